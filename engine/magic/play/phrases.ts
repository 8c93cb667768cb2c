import { AFFECTED } from '../../core/language/builders';
import type { Handle, Handlers } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import {
  amountOf,
  compare,
  covers,
  fits,
  holds,
  knownOf,
  matches,
  objectsOf,
  playersOf,
  resolve,
} from '../../core/play/evaluate';
import { coreAmounts, coreConditions, coreRefs } from '../../core/play/phrases';
import { askValues, JUDGE } from '../../core/play/questions';
import { bind, bindEvent, viewOf } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isPlayer, isSame, playerAfter, playerHandle } from '../../core/play/state';
import { lastKnown, subjectsIn } from '../../core/play/view';
import type { Traits } from '../language/card';
import type { Amount, Condition, Magic, Ref } from '../language/dialect';
import type { Occurrence } from '../language/patterns';
import { DONE, type Variety } from '../language/phrases';
import { devotionOf } from '../mana';
import { isBasicLandType } from '../types';
import { chosenWords } from './chosen';
import type { MagicEvent } from './events';
import { fitsCard, namesOf, statOf } from './filters';
import { isUnknown, revealed, topCards } from './hidden';
import { choose } from './selection';
import type { Scope, State } from './state';

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

function kept(scope: Scope, as: string | undefined, handles: readonly Handle[]): readonly Handle[] {
  if (as !== undefined) scope.memory = bind(scope.memory, as, handles);
  return handles;
}

/** Once an effect has put a card onto the battlefield, its words speak of that permanent (400.7j). */
function onwards(handles: readonly Handle[], scope: Scope): readonly Handle[] {
  if (scope.memory.followed.length === 0) return handles;
  return handles.map((handle) => {
    const followed = scope.memory.followed.findLast(({ id }) => id === handle.id);
    const object =
      followed && followed.incarnation > handle.incarnation ? lastKnown(viewOf(scope), followed)?.object : undefined;
    return object?.zone === 'battlefield' ? handleOf(object) : handle;
  });
}

export const REFS: Handlers<Ref, [Scope], readonly Handle[]> = {
  ...coreRefs<Magic>(),
  self: (_, scope) => onwards([scope.source], scope),
  bound: ({ name }, scope) => onwards(scope.memory.bound[name] ?? [], scope),
  target: ({ as }, scope) => onwards(scope.memory.bound[as] ?? [], scope),
  chosen: (chosen, scope) => choose(chosen, scope),
  player: ({ name }) => [playerHandle(name)],
  monarch: (_, scope) => [viewOf(scope).state.table.monarch ?? []].flat().map(playerHandle),
  chosenPlayer: (_, scope) => [chosenWords(scope).player ?? []].flat().map(playerHandle),
  defendingPlayer: (_, scope) => [playerHandle(playerAfter(viewOf(scope).state, viewOf(scope).state.turn))],
  sources: (_, scope) => {
    const { objects, stack } = viewOf(scope).state;
    const behindStack = stack.flatMap(({ source }) =>
      objects.get(source.id)?.zone === 'battlefield' && objects.get(source.id)?.incarnation === source.incarnation
        ? []
        : [source],
    );
    return [...subjectsIn(viewOf(scope), 'battlefield').map(({ object }) => handleOf(object)), ...behindStack];
  },
  exiled: (_, scope) =>
    [...viewOf(scope).state.objects.values()]
      .filter(
        ({ zone, status }) => zone === 'exile' && status.exiledBy && isSame(status.exiledBy, scope.via ?? scope.source),
      )
      .map(handleOf),
  top: ({ zone, of, count, as }, scope) => {
    const size = amountOf(count, scope);
    const cards = playersOf(of, scope).flatMap((player) => {
      if (zone === 'library') return topCards(scope.game, player, size);
      const graveyard = subjectsIn(viewOf(scope), 'graveyard')
        .map(({ object }) => object)
        .filter(({ owner, token }) => owner === player && !token);
      return graveyard
        .sort((a, b) => b.timestamp - a.timestamp)
        .slice(0, size)
        .map(handleOf);
    });
    return kept(scope, as, cards);
  },
  // Words such as "creatures destroyed this way" describe objects as they were.
  those: ({ of, filter, as }, scope) => {
    const fitsNow = objectsOf(of, scope).filter((subject) => matches(filter, subject, scope));
    const fitted =
      of.kind === 'bound' && of.name === DONE.name
        ? knownOf(of, scope).filter((subject) => matches(filter, subject, scope))
        : [];
    return kept(scope, as, [
      ...new Map([...fitted, ...fitsNow].map(({ object }) => [object.id, handleOf(object)])).values(),
    ]);
  },
  atRandom: ({ among, count, as }, scope) => {
    const candidates = resolve(among, scope);
    const min = amountOf(count, scope);
    const areAlike = candidates.every((handle) => !isPlayer(handle) && isUnknown(scope.game.object(handle.id)));
    const text = `What does chance pick for ${scope.game.nameOf(scope.source)}?`;
    return kept(scope, as, areAlike ? candidates.slice(0, min) : askPick(scope, candidates, { by: JUDGE, text, min }));
  },
};

const VARIETIES: Readonly<Record<Variety, (traits: Traits) => readonly (string | number | null)[]>> = {
  'card type': ({ types }) => types,
  'basic land type': ({ subtypes }) => subtypes.filter(isBasicLandType),
  color: ({ colors }) => colors,
  name: namesOf,
  power: ({ power }) => [power],
  'mana value': ({ manaValue }) => [manaValue],
};

export function countersOf(handle: Handle, scope: Scope): Readonly<Record<string, number>> {
  const view = viewOf(scope);
  return (
    (isPlayer(handle) ? view.state.table.playerCounters[handle.id] : lastKnown(view, handle)?.object.status.counters) ??
    {}
  );
}

/** An entering permanent is judged as it would be on the battlefield, but does not count as being there (614.12). */
function isCounted({ id }: Handle, scope: Scope): boolean {
  return id !== viewOf(scope).state.table.entering;
}

function askCount(about: string, most: number, { game, source }: Scope): number {
  const options = Array.from({ length: most + 1 }, (_, n) => ({ value: String(n), label: String(n) }));
  const text = `For ${game.nameOf(source)}, what is the number of ${about}?`;
  return Number(askValues(game, { kind: 'fact', by: JUDGE, source, text, options })[0]);
}

export const AMOUNTS: Handlers<Exclude<Amount, number>, [Scope], number> = {
  ...coreAmounts<Magic>(),
  count: ({ of }, scope) =>
    resolve(of, scope).filter((handle) => of.kind !== 'each' || isCounted(handle, scope)).length,
  // A permanent's abilities can use the X that it was cast with (107.3m).
  remembered: ({ name }, scope) =>
    scope.memory.numbers[name] ??
    (name === 'x' ? lastKnown(viewOf(scope), scope.source)?.object.status.casting?.x : undefined) ??
    0,
  least: ({ stat, of }, scope) => {
    const values = knownOf(of, scope).map((subject) => statOf(subject, stat, scope));
    return values.length > 0 ? Math.min(...values) : 0;
  },
  countersOn: ({ counter, of }, scope) =>
    sum(
      resolve(of, scope).flatMap((handle) =>
        counter === undefined ? Object.values(countersOf(handle, scope)) : (countersOf(handle, scope)[counter] ?? 0),
      ),
    ),
  life: ({ of }, scope) => sum(playersOf(of, scope).map((name) => scope.game.player(name).life)),
  librarySize: ({ of }, scope) => sum(playersOf(of, scope).map((name) => scope.game.player(name).deck.length)),
  devotion: ({ colors }, scope) =>
    sum(
      subjectsIn(viewOf(scope), 'battlefield').map(({ object, traits }) =>
        traits.controller === scope.controller && isCounted(object, scope) ? devotionOf(traits.manaCost, colors) : 0,
      ),
    ),
  variety: ({ what, of }, scope) =>
    new Set(
      knownOf(of, scope)
        .filter(({ object }) => isCounted(object, scope))
        .flatMap((subject) => VARIETIES[what](revealed(subject, scope).traits)),
    ).size,
  sumThisTurn: ({ pattern }, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    return sum(viewOf(scope).state.history.map((event) => (fits(pattern, event, scope) ? (event.amount ?? 0) : 0)));
  },
  spellsBefore: (_, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    return Math.max(
      0,
      viewOf(scope)
        .state.history.filter(({ kind }) => kind === 'cast')
        .findIndex(({ subject }) => isSame(subject, scope.source)),
    );
  },
  startingLife: (_, scope) => {
    if (scope.game.state.players.length === 2) scope.game.assume('The starting life total was 20.');
    else
      scope.game.doubt(scope.game.nameOf(scope.source), 'The starting life total of a multiplayer game is not known.');
    return 20;
  },
  timesPaid: ({ cost }, scope) => lastKnown(viewOf(scope), scope.source)?.object.status.casting?.paid[cost] ?? 0,
  asked: ({ about, most }, scope) => {
    const source = lastKnown(viewOf(scope), scope.source)?.object;
    // No mana is spent on a copy of a spell (707.10).
    return source?.zone === 'stack' && source.status.casting?.isCopy ? 0 : askCount(about, most, scope);
  },
  half: ({ of, round }, scope) => (round === 'up' ? Math.ceil : Math.floor)(amountOf(of, scope) / 2),
};

/** Without a phase, an empty stack is taken to be a moment when it was allowed. */
export function isSorceryTime({ stack, turn, table }: State, player: string): boolean {
  return stack.length === 0 && (!table.timed || (turn === player && table.step.endsWith('main')));
}

export const CONDITIONS: Handlers<Condition, [Scope], boolean> = {
  ...coreConditions<Magic>(),
  among: (condition, scope) => {
    const handles = resolve(condition.ref, scope);
    return handles.length > 0 && handles.every((handle) => covers(condition.in, handle, scope));
  },
  someone: ({ among, condition }, scope) =>
    resolve(among, scope).some((player) =>
      holds(condition, { ...scope, memory: bind(scope.memory, AFFECTED.name, [player]) }),
    ),
  during: ({ steps }, scope) => steps.includes(viewOf(scope).state.table.step),
  daytime: ({ is }, scope) => viewOf(scope).state.table.daytime === is,
  blessed: (_, scope) => viewOf(scope).state.table.blessed.includes(scope.controller),
  sorceryTime: ({ of }, scope) => playersOf(of, scope).every((player) => isSorceryTime(viewOf(scope).state, player)),
  chose: ({ word }, scope) => chosenWords(scope).all.some((one) => nameKey(one) === nameKey(word)),
  lastTurn: ({ is, than }, scope) => {
    const known = viewOf(scope).state.table.lastTurnSpells;
    const about = 'spells cast last turn by the player who cast most';
    return compare(known ? Math.max(0, ...Object.values(known)) : askCount(about, 2, scope), is, than);
  },
};

export function occurs(wanted: Occurrence, event: MagicEvent, scope: Scope): boolean {
  const isMove = event.kind === 'move' && (wanted.verb === 'leave' || wanted.verb === 'arrive');
  if (wanted.verb !== event.kind && !isMove) return false;
  const fields = ['from', 'to', 'how', 'byEffect', 'counter', 'step'] as const;
  if (fields.some((field) => wanted[field] !== undefined && wanted[field] !== event[field])) return false;
  if (wanted.notHow !== undefined && wanted.notHow === event.how) return false;
  if (wanted.token && !(event.token && fitsCard(wanted.token, event.token, true, scope))) return false;
  return wanted.while === undefined || holds(wanted.while, { ...scope, memory: bindEvent(scope.memory, event) });
}
