import { groupBy } from '../core/groups';
import type { Book } from './book';
import { type Details, LIMITS } from './entry';
import type { Round } from './event';
import { findInfraction, POLICIES } from './policy';
import { addMinutes, MINUTE, type Time } from './time';

/** Whole minutes, rounded up, for a call that has held up a match for `taken` milliseconds. */
export function suggestExtension({ game, kind }: Pick<Details, 'game' | 'kind'>, taken: number): number {
  const minutes = Math.ceil(taken / MINUTE);
  const earned = kind === 'deck-check' ? minutes + POLICIES[game].extension.deckCheck : taken > MINUTE ? minutes : 0;
  return Math.min(earned, LIMITS.minutes);
}

export interface ExtendedTable {
  readonly table: string;
  readonly minutes: number;
  readonly extraTurns: number;
  readonly endsAt: Time;
}

export const roundEnd = (round: Round): Time => addMinutes(round.startedAt, round.minutes);

/** The tables that play on after a round's time is called, the first to finish first. */
export function extendedTables(book: Book, round: Round): ExtendedTable[] {
  const calls = [...book.calls.values()].filter(({ details }) => details.round === round.round && details.table);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  return [...groupBy(calls, ({ details }) => details.table)]
    .map(([table, atTable]) => {
      const minutes = sum(atTable.map(({ details }) => details.extension));
      const turns = atTable.flatMap(({ details, ruling }) =>
        ruling.penalties
          .filter(({ base }) => base !== 'none')
          .map(({ infraction }) => findInfraction(details.game, infraction.id)?.extraTurns ?? 0),
      );
      return { table, minutes, extraTurns: sum(turns), endsAt: addMinutes(roundEnd(round), minutes) };
    })
    .filter(({ minutes, extraTurns }) => minutes + extraTurns > 0)
    .sort((a, b) => a.minutes - b.minutes);
}
