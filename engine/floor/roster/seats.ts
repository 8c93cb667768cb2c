import { type Details, LIMITS, type Person, type Player } from '../entry';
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

export const NOBODY: Person = { id: '', name: '' };

export function namedSeats(seated: readonly Person[]): Details['players'] {
  return seated.map(({ id, name }, seat) => ({ id, name: name.trim(), seat })).filter(({ name }) => name);
}

export function bySeat({ players }: Details): Person[] {
  const length = (players.at(-1)?.seat ?? -1) + 1;
  return Array.from({ length }, (_, seat) => players.find((player) => player.seat === seat) ?? NOBODY).map(
    ({ id, name }) => ({ id, name }),
  );
}

/** Who a table's pairing seats. Of namesakes it gives the name alone, and the judge must choose. */
export function pairedAt(event: EventState, round: number | null, table: string): Person[] {
  return seatsAt(event, round, table)
    .slice(0, LIMITS.seats)
    .map(([only = NOBODY, another]) => ({ id: another ? '' : only.id, name: only.name }));
}
