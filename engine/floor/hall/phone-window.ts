import { isPending } from '../appeal';
import type { Book } from '../book';
import { type Call, rulingIn } from '../call';
import type { BookEntry } from '../entry';
import { EVENT_THREADS, tablesThread } from '../event';
import { currentRound } from '../roster/seats';

/** A phone holds only part of the event: the round in hand and the one before, and all that a penalty depends on. */

const MOST_RECENT = 1000;

const entriesIn = ({ threads }: Book, ...ids: string[]): BookEntry[] => ids.flatMap((id) => threads.get(id) ?? []);

function pairingsWhere(book: Book, isWanted: (round: number) => boolean): BookEntry[] {
  return entriesIn(book, 'pairings').filter(({ body }) => body.type === 'pairings-posted' && isWanted(body.round));
}

/** Enough to take a call. */
export function setUpFor(book: Book): BookEntry[] {
  const round = currentRound(book.event);
  return [
    ...entriesIn(book, ...[...EVENT_THREADS].filter((id) => id !== 'pairings'), 'format'),
    ...pairingsWhere(book, (posted) => posted === round),
  ];
}

/** The rest, which follows once the page is up. */
export function historyFor(book: Book): BookEntry[] {
  const round = currentRound(book.event);
  const calls = [...book.calls.values()];
  const recent = new Set(calls.filter(({ details }) => (details.round ?? round) >= round - 1).slice(-MOST_RECENT));
  const matters = ({ history, appeal, details }: Call): boolean =>
    isPending(appeal) || details.kind === 'deck-check' || history.some((entry) => rulingIn(entry)?.penalties.length);
  return [
    ...pairingsWhere(book, (posted) => posted === round - 1),
    ...entriesIn(book, 'decklists', tablesThread(round), tablesThread(round - 1)),
    ...entriesIn(book, ...calls.filter((call) => recent.has(call) || matters(call)).map(({ id }) => id)),
  ];
}

/** What is new, with the whole of any call that it touches, which the phone may not have had. */
export function newsFor(book: Book, hashes: readonly string[]): BookEntry[] {
  const added = hashes.flatMap((hash) => book.entries.get(hash) ?? []).filter(({ thread }) => thread !== 'scorekeeper');
  const touched = added.flatMap(({ thread, body }) =>
    body.type === 'placeholder-joined' ? body.call : book.calls.has(thread) ? thread : [],
  );
  return [...new Set([...entriesIn(book, ...touched), ...added])];
}
