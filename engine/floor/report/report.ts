import { GAME_TITLES } from '../../scenario/titles';
import type { Book } from '../book';
import type { Call } from '../call';
import { keptId } from '../event';
import { findMatters } from '../matters';
import { laptopName, laptopsIn, unreadableIn } from '../merge';
import type { RoundRecord } from '../round/tables';
import { roundRecord } from '../round/tables';
import { callsOf } from '../search';
import type { Time } from '../time';
import { LEVEL_WORDS, tableWords } from '../words';
import { anonymiser } from './anonymise';
import { type CallRecord, callRecord, type Naming, type Redact } from './record';

export type Scope =
  | { readonly of: 'event' }
  | { readonly of: 'round'; readonly round: number }
  | { readonly of: 'player'; readonly player: string }
  | { readonly of: 'calls'; readonly calls: readonly string[] };

/** The official report is the record. The teaching report names no player. */
export type Audience = 'official' | 'teaching';

/** A report as data. The JSON export is exactly this, and every other format is made from it. */
export interface Report {
  readonly format: 'floorjudge-report';
  readonly version: 1;
  readonly audience: Audience;
  readonly scope: Scope['of'];
  readonly title: string;
  readonly event: string;
  readonly level: string | null;
  readonly madeAt: Time;
  /** The laptops whose records it covers. */
  readonly laptops: readonly string[];
  /** How many matters in the event still wait for the head judge. */
  readonly unsettled: number;
  /** How many entries in the event need a newer version, and so are left out. */
  readonly unreadable: number;
  /** Those that an official report of an event or a round covers. */
  readonly rounds: readonly RoundRecord[];
  readonly calls: readonly CallRecord[];
}

export function callsIn(book: Book, scope: Scope): Call[] {
  const calls = [...book.calls.values()];
  switch (scope.of) {
    case 'event':
      return calls;
    case 'round':
      return calls.filter(({ details }) => details.round === scope.round);
    case 'player':
      return callsOf(book, scope.player);
    case 'calls':
      return calls.filter(({ id }) => scope.calls.includes(id));
  }
}

function officialTitle(book: Book, scope: Scope, [first, second]: readonly Call[]): string {
  switch (scope.of) {
    case 'event':
      return 'Event report';
    case 'round':
      return `Round ${scope.round} report`;
    case 'player':
      return `Player report: ${book.event.players.get(scope.player)?.name ?? 'unknown player'}`;
    case 'calls':
      return second
        ? 'Report of chosen calls'
        : ['Call report', first?.details.table && tableWords(first.details.table)].filter(Boolean).join(': ');
  }
}

type Recorder = (call: Call, index: number) => CallRecord;

type Others = Naming['isAnother'];

function officialRecord({ event }: Book, isAnother: Others): Recorder {
  const vendorIdOf = (player: string): string | null => event.players.get(keptId(event, player))?.vendorId ?? null;
  return (call, index) => callRecord(call, index + 1, { redact: (text) => text, vendorIdOf, isAnother });
}

/** What the judge adds to the taking out of names. */
export interface Review {
  /** Cards that the texts name, whose words are no player's. */
  readonly cards: readonly string[];
  /** A passage with the names taken out, to the judge's own wording of it. */
  readonly edits: ReadonlyMap<string, string>;
}

const UNREVIEWED: Review = { cards: [], edits: new Map() };

function teachingRecord(book: Book, { cards, edits }: Review, isAnother: Others): Recorder {
  const anonymise = anonymiser(book, cards);
  const redactor = (call: Call): Redact => {
    const redact = anonymise(call);
    return (text) => edits.get(redact(text)) ?? redact(text);
  };
  return (call, index) => ({
    ...callRecord(call, index + 1, { redact: redactor(call), vendorIdOf: () => null, isAnother }),
    // Pairings are public, so a table and a round would name its players.
    table: '',
    round: null,
  });
}

export function makeReport(
  book: Book,
  scope: Scope,
  audience: Audience,
  madeAt: Time,
  review: Review = UNREVIEWED,
): Report {
  const { settings } = book.event;
  const calls = callsIn(book, scope);
  const isAnother: Others = (person) => scope.of === 'player' && keptId(book.event, person) !== scope.player;
  return {
    format: 'floorjudge-report',
    version: 1,
    audience,
    scope: scope.of,
    title: audience === 'teaching' ? 'Teaching report' : officialTitle(book, scope, calls),
    event: settings?.name ?? 'Unnamed event',
    level: settings && !settings.practice ? `${GAME_TITLES[settings.game]}, ${LEVEL_WORDS[settings.level]}` : null,
    madeAt,
    laptops: laptopsIn(book)
      .map(({ device, judges }) => `${laptopName(device)} (${judges.join(', ')})`)
      .sort(),
    unsettled: findMatters(book).length,
    unreadable: unreadableIn(book),
    rounds: [...book.event.rounds.values()]
      .filter(
        ({ round }) =>
          audience === 'official' && (scope.of === 'event' || (scope.of === 'round' && scope.round === round)),
      )
      .sort((a, b) => a.round - b.round)
      .map((round) => roundRecord(book, round)),
    calls: calls.map(
      audience === 'teaching' ? teachingRecord(book, review, isAnother) : officialRecord(book, isAnother),
    ),
  };
}

/** All that people wrote in a report's calls, each passage once. */
export function passagesOf({ calls }: Report): string[] {
  const passages = calls.flatMap(({ ruling, penalties, appeal, history }) => [
    ruling,
    ...penalties.flatMap(({ comment, departure }) => [comment, departure?.replace(/^[^:]*: /, '')]),
    ...[appeal?.grounds, appeal?.reason],
    ...history.flatMap(({ ruling, note }) => [ruling, note]),
  ]);
  return [...new Set(passages.flatMap((passage) => passage || []))];
}
