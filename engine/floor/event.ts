import type { Body, BodyOf, BookEntry, Judge, Pairing, Player, Settings } from './entry';
import { ofType } from './entry';
import { makeThread } from './thread';
import type { Time } from './time';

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
  /** When each round's pairings were first posted. */
  readonly postedAt: ReadonlyMap<number, Time>;
  /** One record for each person, without those found to be second entries. */
  readonly players: ReadonlyMap<string, Player>;
  /** The id of a second entry to the id of the record that was kept. */
  readonly aliases: ReadonlyMap<string, string>;
  /** Pairs known to be two people, by `pairKey`. */
  readonly distinct: ReadonlySet<string>;
  /** Player id to the entries that listed them. Two names on one list are two people. */
  readonly listedBy: ReadonlyMap<string, readonly string[]>;
  /** Player id to the other names under which they have been listed. */
  readonly formerNames: ReadonlyMap<string, readonly string[]>;
  /** A judge's id, or that and a laptop's, to the judge whose entries those really are. Only where they differ. */
  readonly signers: ReadonlyMap<string, Judge>;
}

const THREADS: Partial<Record<Body['type'], string>> = {
  'event-set': 'settings',
  'judge-listed': 'judges',
  'judge-replaced': 'judges',
  'round-started': 'rounds',
  'players-listed': 'roster',
  'players-compared': 'roster',
  'player-removed': 'roster',
  'pairings-posted': 'pairings',
};
export const EVENT_THREADS: ReadonlySet<string> = new Set(Object.values(THREADS));
/** Those that do not grow with the number of players. */
export const SHORT_THREADS: readonly string[] = ['settings', 'judges', 'rounds'];

/** These are read by the screens that need them, and are no part of `EventState`. */
const OTHER_THREADS: Partial<Record<Body['type'], string>> = {
  'format-set': 'format',
  'ban-set': 'format',
  'decklists-listed': 'decklists',
  'scorekeeper-ticked': 'scorekeeper',
};

export const tablesThread = (round: number): string => `tables ${round}`;

/** Undefined for an entry about a call, whose thread is the call's id. */
export function eventThread(body: Body): string | undefined {
  return body.type === 'tables-marked' ? tablesThread(body.round) : (THREADS[body.type] ?? OTHER_THREADS[body.type]);
}

export const pairKey = (a: string, b: string): string => [a, b].sort().join(' ');

/** The id under which a person's history is counted. */
export function keptId({ aliases }: Pick<EventState, 'aliases'>, id: string): string {
  const kept = aliases.get(id);
  return kept === undefined ? id : keptId({ aliases }, kept);
}

export function readEvent(threads: ReadonlyMap<string, readonly BookEntry[]>): EventState {
  const inOrder = (name: string): readonly BookEntry[] => makeThread(threads.get(name) ?? []).entries;
  const starts = inOrder('rounds')
    .filter(ofType('round-started'))
    .map(({ body }) => body);
  const posts = inOrder('pairings').filter(ofType('pairings-posted'));
  return {
    settings: inOrder('settings').findLast(ofType('event-set'))?.body.settings,
    rounds: new Map(starts.map((start) => [start.round, start])),
    round: starts.at(-1),
    pairings: new Map(posts.map(({ body }) => [body.round, body.pairings])),
    postedAt: new Map(posts.toReversed().map(({ body, at }) => [body.round, at])),
    ...readJudges(inOrder('judges')),
    ...readRoster(inOrder('roster')),
  };
}

export const signerKey = (judge: string, device: string | null): string => (device ? `${judge} ${device}` : judge);

function readJudges(entries: readonly BookEntry[]): Pick<EventState, 'judges' | 'signers'> {
  const listed = new Map<string, Judge>();
  const unlisted = new Set<string>();
  /** Whose entries go to whom. A judge who is renamed stands for themselves. */
  const standsFor = new Map<string, string>();
  for (const { body } of entries) {
    if (body.type === 'judge-listed') {
      const { id, name } = body.judge;
      if (standsFor.has(id) || (listed.get(id)?.name ?? name) !== name) standsFor.set(id, id);
      listed.set(id, body.judge);
      unlisted.delete(id);
    } else if (body.type === 'judge-replaced') {
      const { judge, device, by } = body;
      if (device === null) unlisted.add(judge);
      if (by === null) continue;
      const heir = standsFor.get(by) ?? by;
      for (const [key, id] of standsFor) if (device === null && id === judge) standsFor.set(key, heir);
      standsFor.set(signerKey(judge, device), heir);
      unlisted.delete(heir);
    }
  }
  const signers = [...standsFor].flatMap(([key, id]) =>
    [listed.get(id) ?? []].flat().map((judge) => [key, judge] as const),
  );
  return { judges: [...listed.values()].filter(({ id }) => !unlisted.has(id)), signers: new Map(signers) };
}

type Roster = Pick<EventState, 'players' | 'aliases' | 'distinct' | 'listedBy' | 'formerNames'>;

function readRoster(entries: readonly BookEntry[]): Roster {
  const players = new Map<string, Player>();
  const removed = new Set<string>();
  const listedBy = new Map<string, string[]>();
  const formerNames = new Map<string, string[]>();
  const comparisons = new Map<string, { pair: [string, string]; same: boolean }>();
  const alsoCalled = (id: string, ...names: string[]): unknown =>
    formerNames.set(id, [...(formerNames.get(id) ?? []), ...names]);
  for (const { body, hash } of entries) {
    if (body.type === 'player-removed') removed.add(body.player);
    else if (body.type === 'players-compared') {
      for (const pair of body.pairs) comparisons.set(pairKey(...pair), { pair, same: body.same });
    } else if (body.type === 'players-listed') {
      for (const player of body.players) {
        const { name = player.name } = players.get(player.id) ?? {};
        if (name !== player.name) alsoCalled(player.id, name);
        players.set(player.id, player);
        removed.delete(player.id);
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
  for (const second of aliases.keys())
    alsoCalled(keptId({ aliases }, second), ...[players.get(second)?.name ?? [], formerNames.get(second) ?? []].flat());
  for (const id of [...aliases.keys(), ...removed]) players.delete(id);
  return { players, aliases, distinct, listedBy, formerNames };
}
