import type { Player } from '../entry';
import { type EventState, keptId } from '../event';
import { tableKey } from './listing';

/** For each seat at a table, everyone who could be in it. */
export function seatsAt(event: EventState, round: number | null, table: string): Player[][] {
  const pairing = event.pairings.get(round ?? currentRound(event))?.find((posted) => posted.table === tableKey(table));
  const records = (ids: readonly string[]): Player[] =>
    [...new Set(ids.map((id) => keptId(event, id)))].flatMap((id) => event.players.get(id) ?? []);
  return pairing?.seats.map(records) ?? [];
}

/** The round on the clock, or a later one whose pairings are up. */
export function currentRound({ round, pairings }: EventState): number {
  return Math.max(round?.round ?? 1, ...pairings.keys());
}
