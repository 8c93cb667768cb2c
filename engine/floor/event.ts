import type { Body, BodyOf, Entry, Judge, Pairing, Player, Settings } from './entry';
import { makeThread } from './thread';

export type Round = Omit<BodyOf<'round-started'>, 'type'>;

/** Everything about an event but its calls. For each fact, the last word stands. */
export interface EventState {
  /** Undefined until someone sets the event up. */
  readonly settings: Settings | undefined;
  readonly judges: readonly Judge[];
  readonly rounds: ReadonlyMap<number, Round>;
  /** The round that was started last. */
  readonly round: Round | undefined;
  readonly pairings: ReadonlyMap<number, readonly Pairing[]>;
  /** One record for each person, without those found to be second entries. */
  readonly players: ReadonlyMap<string, Player>;
  /** The id of a second entry to the id of the record that was kept. */
  readonly aliases: ReadonlyMap<string, string>;
  /** Pairs known to be two people, by `pairKey`. */
  readonly distinct: ReadonlySet<string>;
  /** Player id to the entries that listed them. Two names on one list are two people. */
  readonly listedBy: ReadonlyMap<string, readonly string[]>;
}

const THREADS: Partial<Record<Body['type'], string>> = {
  'event-set': 'settings',
  'judge-listed': 'judges',
  'round-started': 'rounds',
  'players-listed': 'roster',
  'players-compared': 'roster',
  'pairings-posted': 'pairings',
};
export const EVENT_THREADS: ReadonlySet<string> = new Set(Object.values(THREADS));
/** Those that do not grow with the number of players. */
export const SHORT_THREADS: readonly string[] = ['settings', 'judges', 'rounds'];

/** Undefined for an entry about a call, whose thread is the call's id. */
export const eventThread = (body: Body): string | undefined => THREADS[body.type];

export const pairKey = (a: string, b: string): string => [a, b].sort().join(' ');

/** The id under which a person's history is counted. */
export function keptId({ aliases }: Pick<EventState, 'aliases'>, id: string): string {
  const kept = aliases.get(id);
  return kept === undefined ? id : keptId({ aliases }, kept);
}

export function readEvent(threads: ReadonlyMap<string, readonly Entry[]>): EventState {
  let settings: Settings | undefined;
  let round: Round | undefined;
  const judges = new Map<string, Judge>();
  const rounds = new Map<number, Round>();
  const pairings = new Map<number, readonly Pairing[]>();
  const players = new Map<string, Player>();
  const listedBy = new Map<string, string[]>();
  const comparisons = new Map<string, { pair: [string, string]; same: boolean }>();

  for (const { body, hash } of [...EVENT_THREADS].flatMap((name) => makeThread(threads.get(name) ?? []).entries)) {
    if (body.type === 'event-set') settings = body.settings;
    else if (body.type === 'judge-listed') judges.set(body.judge.id, body.judge);
    else if (body.type === 'pairings-posted') pairings.set(body.round, body.pairings);
    else if (body.type === 'players-compared') {
      for (const pair of body.pairs) comparisons.set(pairKey(...pair), { pair, same: body.same });
    } else if (body.type === 'round-started') {
      round = body;
      rounds.set(body.round, body);
    } else if (body.type === 'players-listed') {
      for (const player of body.players) {
        players.set(player.id, player);
        listedBy.set(player.id, [...(listedBy.get(player.id) ?? []), hash]);
      }
    }
  }

  const aliases = new Map<string, string>();
  const distinct = new Set<string>();
  for (const [key, { pair, same }] of comparisons) {
    const [kept, second] = [keptId({ aliases }, pair[0]), keptId({ aliases }, pair[1])];
    if (!same) distinct.add(key);
    else if (kept !== second) aliases.set(second, kept);
  }
  for (const second of aliases.keys()) players.delete(second);

  return { settings, judges: [...judges.values()], rounds, round, pairings, players, aliases, distinct, listedBy };
}
