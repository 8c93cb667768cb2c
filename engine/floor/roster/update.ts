import { groupBy } from '../../core/groups';
import { LIMITS, type Pairing, type Player } from '../entry';
import { type EventState, keptId } from '../event';
import { looseKey, personKey } from '../names';
import { derivedId } from '../seal';
import type { Act } from '../write';
import type { Listed } from './listing';

/** What importing a list would do. */
export interface RosterUpdate {
  readonly added: number;
  readonly changed: number;
  readonly unchanged: number;
  readonly tables: number;
  /** Names shared by players whom this list and the roster give no way to match up. */
  readonly ambiguous: readonly string[];
  /** New names that differ from a listed one only in their accents or marks. */
  readonly lookalikes: readonly string[];
  readonly acts: readonly Act[];
}

/** Gives each listed player their record: by id, then by name, and otherwise a new one that another laptop would make too. */
function identify(event: EventState, listed: readonly Listed[]): Map<Listed, Player> {
  const roster = [...event.players.values()];
  const byVendorId = groupBy(roster, ({ vendorId }) => vendorId?.toLowerCase());
  // A list goes on using a name that a judge has since put right.
  const keysOf = ({ id, name }: Player): string[] => [name, ...(event.formerNames.get(id) ?? [])].map(personKey);
  const byName = groupBy(
    roster.flatMap((player) => keysOf(player).map((key) => ({ key, ...player }))),
    ({ key }) => key,
  );
  const found = new Map<Listed, Player>();
  const taken = new Set<string>();
  const claim = (one: Listed, id: string, vendorId: string | null): void => {
    const known = event.players.get(id);
    const name = known && keysOf(known).includes(personKey(one.name)) ? known.name : one.name;
    found.set(one, { id, name, vendorId: known?.vendorId ?? vendorId });
    taken.add(id);
  };

  for (const one of listed) {
    const known = one.vendorId && byVendorId.get(one.vendorId.toLowerCase())?.[0];
    if (known) claim(one, known.id, one.vendorId);
  }
  for (const one of listed.filter((unmatched) => !found.has(unmatched))) {
    const key = personKey(one.name);
    const namesake = byName.get(key)?.find(({ id, vendorId }) => !taken.has(id) && !(vendorId && one.vendorId));
    let id =
      namesake?.id ?? keptId(event, derivedId(one.vendorId ? `id ${one.vendorId.toLowerCase()}` : `name ${key}`));
    if (!namesake && !one.vendorId)
      for (let n = 2; taken.has(id) || event.players.has(id); n++) id = derivedId(`name ${key} ${n}`);
    claim(one, id, one.vendorId);
  }
  return found;
}

/** `round` is the round of the pairings, if the list has tables. */
export function planUpdate(event: EventState, listed: readonly Listed[], round: number): RosterUpdate {
  const found = identify(event, listed);
  const players = listed.flatMap((one) => found.get(one) ?? []);
  const everyone = new Map([...event.players, ...players.map((player) => [player.id, player] as const)]);
  const byName = groupBy(everyone.values(), ({ name }) => personKey(name));
  const namesakes = ({ name }: Listed | Player): Player[] => byName.get(personKey(name)) ?? [];

  const added = players.filter(({ id }) => !event.players.has(id));
  const changed = players.filter(({ id, name, vendorId }) => {
    const known = event.players.get(id);
    return known && (known.name !== name || known.vendorId !== vendorId);
  });
  // Namesakes go in one entry, which is what shows them to be two people.
  const touched = new Set([...added, ...changed].flatMap(namesakes));
  const written = players.filter((player) => touched.has(player));

  const seat = (one: Listed): string[] =>
    (one.vendorId ? [found.get(one) ?? []].flat() : namesakes(found.get(one) ?? one)).map(({ id }) => id);
  const tables = groupBy(
    listed.filter(({ table }) => table),
    ({ table }) => table,
  );
  const pairings: Pairing[] = [...tables].map(([table, seated]) => ({ table, seats: seated.map(seat) }));
  const arePosted = pairings.length === 0 || JSON.stringify(pairings) === JSON.stringify(event.pairings.get(round));

  const isGuess = (one: Listed): boolean =>
    !one.vendorId || event.players.get(found.get(one)?.id ?? '')?.vendorId === null;
  const loosely = groupBy(event.players.values(), ({ name }) => looseKey(name));
  const acts: Act[] = [];
  if (written.length > 0) acts.push({ body: { type: 'players-listed', players: written } });
  if (!arePosted) acts.push({ body: { type: 'pairings-posted', round, pairings } });
  return {
    added: added.length,
    changed: changed.length,
    unchanged: players.length - added.length - changed.length,
    tables: pairings.length,
    ambiguous: [...new Set(listed.filter((one) => namesakes(one).length > 1 && isGuess(one)).map(({ name }) => name))],
    lookalikes: added
      .filter(({ name }) => loosely.get(looseKey(name))?.some((other) => personKey(other.name) !== personKey(name)))
      .map(({ name }) => name),
    acts,
  };
}

/** A list that mostly repeats a round's pairings is a correction of them. Any other is for the next round. */
export function likelyRound(event: EventState, listed: readonly Listed[]): number {
  const seated = new Set(listed.map(({ name, table }) => `${table} ${personKey(name)}`));
  const isSeated = (table: string, id: string): boolean =>
    seated.has(`${table} ${personKey(event.players.get(id)?.name ?? '')}`);
  const [repeated] =
    [...event.pairings].findLast(([, pairings]) => {
      const alike = pairings.filter(({ table, seats }) =>
        seats.every((seat) => seat.some((id) => isSeated(table, id))),
      );
      return alike.length * 2 > pairings.length;
    }) ?? [];
  const next = Math.max(event.round?.round ?? 1, ...[...event.pairings.keys()].map((posted) => posted + 1));
  return repeated ?? Math.min(next, LIMITS.rounds);
}
