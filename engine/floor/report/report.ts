import { GAME_TITLES } from '../../scenario/titles';
import type { Book } from '../book';
import type { Call } from '../call';
import { keptId } from '../event';
import { findMatters } from '../matters';
import { laptopName, laptopsIn, unreadableIn } from '../merge';
import { callsOf } from '../search';
import type { Time } from '../time';
import { LEVEL_WORDS, tableWords } from '../words';
import { anonymiser } from './anonymise';
import { type CallRecord, callRecord } from './record';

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
  readonly calls: readonly CallRecord[];
}

function callsIn(book: Book, scope: Scope): Call[] {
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

function officialRecord({ event }: Book): Recorder {
  const vendorIdOf = (player: string): string | null => event.players.get(keptId(event, player))?.vendorId ?? null;
  return (call, index) => callRecord(call, index + 1, { redact: (text) => text, vendorIdOf });
}

function teachingRecord(book: Book): Recorder {
  const redactor = anonymiser(book);
  return (call, index) => ({
    ...callRecord(call, index + 1, { redact: redactor(call), vendorIdOf: () => null }),
    // Pairings are public, so a table and a round would name its players.
    table: '',
    round: null,
  });
}

export function makeReport(book: Book, scope: Scope, audience: Audience, madeAt: Time): Report {
  const { settings } = book.event;
  const calls = callsIn(book, scope);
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
    calls: calls.map(audience === 'teaching' ? teachingRecord(book) : officialRecord(book)),
  };
}
