import { addEntries, type Book, emptyBook } from '../../engine/floor/book';
import type { WrittenEntry } from '../../engine/floor/entry';
import { HALL_LIMITS, HallRefusal, REFUSED_ENTRY } from '../../engine/floor/hall/limits';
import { historyFor, newsFor, setUpFor } from '../../engine/floor/hall/phone-window';
import { phoneRefusal } from '../../engine/floor/hall/phone-writes';
import { readEntry } from '../../engine/floor/reading';
import { checkEntry } from '../../engine/floor/seal';
import { takeTurns } from '../../engine/floor/turns';
import type { Channels } from '../bridge/channels';
import type { Changes } from './channels';
import type { Holdings } from './holdings';
import type { Laptop } from './laptop';
import type { Device } from './saved';

/** All that a phone may ask of the bridge. None of these writes anything, or takes a path. */
const PHONE_CHANNELS: readonly (keyof Channels)[] = [
  'engine.prepare',
  'engine.rule',
  'engine.suggest',
  'engine.abilities',
  'library.overview',
  'library.prepare',
  'library.search',
  'library.cardNames',
  'library.cardsNamed',
  'library.card',
  'library.rulings',
  'library.document',
  'library.cited',
  'decks.layOut',
  'decks.check',
];

/** Past this many new entries, as after a merge, a phone starts afresh. */
const MOST_NEWS = 500;

/** What a host does for its phones. */
export class PhoneDesk {
  private read: Book;
  private readUpTo = 0;
  private asked = 0;
  private readonly inTurn = takeTurns();

  constructor(
    private readonly holdings: Holdings,
    private readonly laptop: Laptop,
  ) {
    this.read = emptyBook(holdings.event);
  }

  get book(): Book {
    const { log } = this.holdings;
    if (this.readUpTo < log.length) this.read = addEntries(this.read, log.slice(this.readUpTo).map(readEntry));
    this.readUpTo = log.length;
    return this.read;
  }

  /** Undefined is the cursor of a phone that holds nothing yet. */
  since(cursor: number | undefined): Pick<Changes, 'cursor' | 'entries' | 'isStart'> {
    const { log } = this.holdings;
    const isStart = cursor === undefined || log.length - cursor > MOST_NEWS;
    const entries = isStart
      ? setUpFor(this.book)
      : newsFor(
          this.book,
          log.slice(cursor).map(({ hash }) => hash),
        );
    return { cursor: log.length, isStart, entries: entries.map(({ written }) => written) };
  }

  history(): WrittenEntry[] {
    return historyFor(this.book).map(({ written }) => written);
  }

  /** One at a time, so that each is judged by a book that holds the last. */
  take(data: unknown, { judge }: Device): Promise<null> {
    return this.inTurn(async () => {
      const { value: entry, problem } = checkEntry(data);
      if (entry && this.holdings.has(entry.hash)) return null;
      const refusal = entry ? phoneRefusal(this.book, judge, readEntry(entry)) : problem;
      if (!entry || refusal) throw new HallRefusal(REFUSED_ENTRY, refusal ?? '');
      await this.holdings.take([entry]);
      return null;
    });
  }

  async ask(name: string, request: unknown, gone: AbortSignal): Promise<unknown> {
    if (!PHONE_CHANNELS.some((channel) => channel === name)) throw new HallRefusal(403, 'That needs a laptop.');
    const id = ++this.asked;
    const cancel = (): void => this.laptop.cancel(id);
    const timer = setTimeout(cancel, HALL_LIMITS.work);
    gone.addEventListener('abort', cancel);
    return this.laptop.ask(id, name, request).finally(() => {
      clearTimeout(timer);
      gone.removeEventListener('abort', cancel);
    });
  }
}
