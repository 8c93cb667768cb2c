import type { Handle, Handlers } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import { activeAbilities, activeScope } from '../../core/play/active';
import { amountOf, covers, fits, holds, knownOf, locate, matches, resolve } from '../../core/play/evaluate';
import { coreFilters } from '../../core/play/phrases';
import { bind, viewOf } from '../../core/play/scope';
import { handleKey, isPlayer, isSame, playerHandle } from '../../core/play/state';
import { lastKnown, subjectOf } from '../../core/play/view';
import { has } from '../keywords/meaning';
import type { Card, Traits } from '../language/card';
import { hasAdventure, isDoubleFaced } from '../language/card';
import type { Filter, Magic, Ref } from '../language/dialect';
import { VARIANTS } from '../language/keywords';
import { CHOSEN, type Quality, type Relation, type Standing, type Stat, TESTED } from '../language/phrases';
import { Board } from '../layers/board';
import { chosenWords } from '../layers/chosen';
import { doorsOf, printedTraits, withFace } from '../layers/traits';
import { hasX, makeMana } from '../mana';
import { PERMANENT_TYPES, setOf } from '../types';
import { isCommander } from './commanders';
import { goadersOf } from './designations';
import { revealed } from './hidden';
import { producibleBy } from './pool';
import type { Combat, Scope, State, Subject } from './state';
import { type Casting, FRESH, itemOf } from './state';
import { noteCounters } from './unstated';

export function statOf(subject: Subject, stat: Stat, scope: Scope): number {
  const { object, traits } = revealed(subject, scope);
  if (stat === 'total power and toughness')
    return statOf(subject, 'power', scope) + statOf(subject, 'toughness', scope);
  if (stat === 'base power' || stat === 'base toughness')
    return (
      traits.base?.[Number(stat === 'base toughness')] ??
      statOf(subject, stat === 'base power' ? 'power' : 'toughness', scope)
    );
  if (stat === 'level') return object.status.level;
  if (stat === 'mana value') return traits.manaValue;
  if (stat === 'number of colors') return traits.colors.length;
  // A permanent that is not a creature has no power or toughness (208.3).
  return object.zone === 'battlefield' && !traits.types.includes('Creature') ? 0 : (traits[stat] ?? 0);
}

/** A split card has both of its names (709.4a). */
export const namesOf = ({ name }: Traits): string[] => (name ? name.split(' // ').map(nameKey) : []);

export const QUALITIES: Readonly<Record<Quality, (traits: Traits) => readonly string[]>> = {
  color: ({ colors }) => colors,
  'card type': ({ types }) => types,
  'creature type': ({ subtypes }) => subtypes.filter((one) => setOf(one) === 'creature'),
  name: namesOf,
  'land type': ({ subtypes }) => subtypes.filter((one) => setOf(one) === 'land'),
  'permanent type': ({ types }) => types.filter((one) => PERMANENT_TYPES.includes(one)),
  'mana value': ({ manaValue }) => [String(manaValue)],
};

/** An object that has left keeps the place in combat that it last had. */
function combatOf({ object }: Subject, state: State): Combat {
  return state.objects.get(object.id)?.incarnation === object.incarnation
    ? state.table.combat
    : (object.status.lastCombat ?? state.table.combat);
}

const STANDINGS: Readonly<Record<Standing, (subject: Subject, state: State) => boolean>> = {
  tapped: ({ object }) => object.status.tapped,
  commander: ({ object }, state) => isCommander(object, state),
  goaded: ({ object }, state) => goadersOf(object, state).length > 0,
  'face down': ({ object }) => object.status.faceDown,
  'new this turn': ({ object }) => object.enteredThisTurn,
  'with a single target': ({ object }, state) => itemOf(state, object)?.details.targets.length === 1,
  'with an Adventure': ({ object }) => hasAdventure(object.card) && !object.status.faceDown,
  'fully unlocked': ({ object }) => doorsOf(object).length > 1,
  'with only one thing targeted': ({ object }, state) =>
    new Set(itemOf(state, object)?.details.targets.map(handleKey)).size === 1,
  'an ability': ({ object }) => object.status.standsFor !== undefined,
  'a triggered ability': ({ object }) => object.status.standsFor?.kind === 'triggered',
  attacking: (subject, state) => subject.object.id in combatOf(subject, state).attackers,
  blocking: (subject, state) => combatOf(subject, state).blockers.includes(subject.object.id),
  blocked: (subject, state) => combatOf(subject, state).blocked.includes(subject.object.id),
  transformed: ({ object }) =>
    object.card.layout === 'transform' && object.status.face === 1 && !object.status.components,
  // A merged permanent is not double-faced, whatever it contains (730.2i).
  'double-faced': ({ object }) => isDoubleFaced(object.card) && !object.status.components,
  paired: (
    {
      object: {
        status: { pairedWith },
      },
    },
    { objects },
  ) => pairedWith !== undefined && objects.get(pairedWith.id)?.incarnation === pairedWith.incarnation,
  'copy of a spell': ({ object }) => object.status.casting?.isCopy === true,
};

const RELATIONS: Readonly<Record<Relation, (subject: Subject, state: State) => readonly Handle[]>> = {
  bearing: ({ object }, state) =>
    object.status.lastAttached ?? [...state.objects.values()].filter(({ attachedTo }) => attachedTo === object.id),
  // A target that has left its zone no longer counts (115.9b).
  targeting: ({ object }, state) =>
    (itemOf(state, object)?.details.targets ?? []).filter(
      (one) => isPlayer(one) || state.objects.get(one.id)?.incarnation === one.incarnation,
    ),
  attacking: (subject, state) => [combatOf(subject, state).attackers[subject.object.id] ?? []].flat(),
  blocking: (subject, state) =>
    combatOf(subject, state).blocks.flatMap(
      ({ blocker, attacker }) => (blocker === subject.object.id && state.objects.get(attacker)) || [],
    ),
  blockedBy: (subject, state) =>
    combatOf(subject, state).blocks.flatMap(
      ({ blocker, attacker }) => (attacker === subject.object.id && state.objects.get(blocker)) || [],
    ),
  from: ({ object }) => [object.status.standsFor?.source ?? []].flat(),
};

/** Whether a creature that is still in combat blocked, or was blocked by, one that has since left (608.2h). */
function wereInBlock(how: 'blocking' | 'blockedBy', { object }: Subject, gone: Subject, { table }: State): boolean {
  const [blocker, attacker] = how === 'blocking' ? [object.id, gone.object.id] : [gone.object.id, object.id];
  const isInCombat = object.id in table.combat.attackers || table.combat.blockers.includes(object.id);
  const blocks = gone.object.status.lastCombat?.blocks ?? [];
  return isInCombat && blocks.some((block) => block.blocker === blocker && block.attacker === attacker);
}

/** What was attached to an object that has left the battlefield (608.2h). */
export const lastAttachedTo = (ref: Ref, scope: Scope): Handle[] =>
  ref.kind === 'each' ? [] : knownOf(ref, scope).flatMap(({ object }) => object.status.lastAttached ?? []);

/** Each of several kickers is a kicker (702.33f). */
export function timesPaidFor(cost: string, { paid }: Pick<Casting, 'paid'>): number {
  return Object.entries(paid).reduce(
    (sum, [name, times]) => sum + (name === cost || name.endsWith(` ${cost}`) ? times : 0),
    0,
  );
}

function isOffBattlefield(filter: Filter): boolean {
  return filter.kind === 'any'
    ? filter.of.every(isOffBattlefield)
    : filter.kind === 'zone' && filter.zone !== 'battlefield';
}

function matchesAsItIs(filter: Filter, { object }: Subject, scope: Scope): boolean {
  const { view } = scope.game;
  return matches(filter, lastKnown(view, object) ?? subjectOf(view, object), { ...scope, view: undefined });
}

const shared = coreFilters<Magic>();
const traitsOf = (subject: Subject, scope: Scope): Traits => revealed(subject, scope).traits;

const testing = ({ object }: Subject, scope: Scope): Scope => ({
  ...scope,
  memory: bind(scope.memory, TESTED.name, [object]),
});

function isGoadedByStatic({ object }: Subject, scope: Scope): boolean {
  const view = viewOf(scope);
  if (view instanceof Board && view.isInProgress) return false;
  return activeAbilities(scope.game, 'rule', view).some((active) => {
    const { rule, terms } = active.ability;
    return (
      terms?.inherent === 'goad' &&
      rule.kind === 'must' &&
      rule.pattern.agent !== undefined &&
      covers(rule.pattern.agent, object, activeScope(scope.game, active, view))
    );
  });
}

/** The spell that a permanent was, if it was one. */
const asSpell = ({ id, incarnation, zone, status }: Subject['object']): Handle => ({
  id,
  incarnation: incarnation - Number(zone === 'battlefield' && status.casting !== undefined),
});

export const holderKey = ({ id }: Handle): string => `controller of ${id}`;

export const FILTERS: Handlers<Filter, [Subject, Scope], boolean> = {
  ...shared,
  // "Creature cards in graveyards can't enter" speaks of the card where it still is.
  all: (filter, subject, scope) => {
    const { view } = scope;
    const isSettled = view instanceof Board && !view.isInProgress;
    const isLeftBehind =
      isSettled && view.state.table.underWay.entering === subject.object.id && filter.of.some(isOffBattlefield);
    return isLeftBehind ? matchesAsItIs(filter, subject, scope) : shared.all(filter, subject, scope);
  },
  is: ({ ref }, { object }, scope) =>
    covers(ref, object, scope) ||
    ((ref.kind === 'bound' || ref.kind === 'self') &&
      resolve(ref, scope).some((handle) => handle.id === object.id && locate(handle, scope)?.object === object)),
  type: ({ type }, subject, scope) => traitsOf(subject, scope).types.some((one) => one === type),
  supertype: ({ supertype }, subject, scope) => traitsOf(subject, scope).supertypes.includes(supertype),
  // "The chosen type" may be a card type.
  subtype: ({ subtype }, subject, scope) => {
    const { subtypes, types } = traitsOf(subject, scope);
    const wanted = subtype === CHOSEN ? (chosenWords(scope).subtype ?? '') : subtype;
    return subtypes.includes(wanted) || types.some((type) => type === wanted);
  },
  color: ({ color }, subject, scope) => {
    const wanted = color === CHOSEN ? chosenWords(scope).color : color;
    return wanted !== undefined && traitsOf(subject, scope).colors.includes(wanted);
  },
  named: ({ name }, subject, scope) => namesOf(traitsOf(subject, scope)).includes(nameKey(name)),
  chosenName: (_, subject, scope) =>
    chosenWords(scope).all.some((word) => namesOf(traitsOf(subject, scope)).includes(nameKey(word))),
  having: ({ keyword }, subject, scope) =>
    [keyword, VARIANTS[keyword]].some((name) => name && has(traitsOf(subject, scope), name)),
  manaCost: ({ is }, subject, scope) => {
    const { manaCost, manaValue } = traitsOf(subject, scope);
    if (typeof is !== 'string') return manaCost.length > 0 && makeMana(manaCost) === makeMana(is);
    return is === 'variable'
      ? hasX(manaCost)
      : manaValue % 2 ===
          Number(is === 'chosen' ? chosenWords(scope).all.some((word) => nameKey(word) === 'odd') : is === 'odd');
  },
  vanilla: (_, subject, scope) => traitsOf(subject, scope).abilities.length === 0,
  shares: (filter, subject, scope) => {
    const own = QUALITIES[filter.quality](traitsOf(subject, scope));
    // An entering permanent already is what it enters as a copy of (614.12).
    const copying =
      filter.with.kind === 'self' && scope.replacing && isSame(scope.replacing.subject, scope.source)
        ? scope.replacing.entry?.copying
        : undefined;
    return knownOf(filter.with, scope).some((other) =>
      QUALITIES[filter.quality](copying ? withFace(other.traits, copying) : traitsOf(other, scope)).some((word) =>
        own.includes(word),
      ),
    );
  },
  // A card has no controller, and its owner stands in where one is asked for (108.4a).
  controlledBy: ({ players }, { object, traits }, scope) => {
    const id = traits.controller ?? object.owner;
    return (
      id !== null && (players.kind === 'you' ? id === scope.controller : covers(players, { id, incarnation: 0 }, scope))
    );
  },
  status: ({ status }, subject, scope) =>
    (status === 'goaded' && isGoadedByStatic(subject, scope)) ||
    STANDINGS[status](status === 'with an Adventure' ? revealed(subject, scope) : subject, viewOf(scope).state),
  jointly: () => true,
  designated: ({ mark }, { object }) => object.status.marks.includes(mark),
  counters: ({ counter }, { object }, { game }) => {
    noteCounters(object, counter, game);
    return Object.entries(object.status.counters).some(([kind, count]) => count > 0 && (counter ?? kind) === kind);
  },
  attachedTo: ({ ref }, { object }, scope) => {
    const bearer =
      object.attachedTo === null
        ? undefined
        : (viewOf(scope).state.objects.get(object.attachedTo) ?? { id: object.attachedTo, incarnation: 0 });
    return (
      (bearer !== undefined && covers(ref, bearer, scope)) ||
      lastAttachedTo(ref, scope).some((one) => isSame(one, object))
    );
  },
  related: ({ how, ref }, subject, scope) =>
    RELATIONS[how](subject, viewOf(scope).state).some((other) => covers(ref, other, scope)) ||
    ((how === 'blocking' || how === 'blockedBy') &&
      ref.kind !== 'each' &&
      knownOf(ref, scope).some((other) => wereInBlock(how, subject, other, viewOf(scope).state))),
  involved: ({ role, pattern, isThisCombat }, { object }, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    const { history } = viewOf(scope).state;
    const since = isThisCombat ? history.findLastIndex(({ step }) => step === 'beginning of combat') : 0;
    const party = pattern.what.verb === 'cast' && role === 'subject' ? asSpell(object) : object;
    return history
      .slice(Math.max(0, since))
      .some((event) => event[role] !== undefined && isSame(event[role], party) && fits(pattern, event, scope));
  },
  wasCast: ({ from, paying, by }, { object }, scope) => {
    const { casting } = object.status;
    if (!casting || (from ?? casting.from) !== casting.from) return false;
    if (by && casting.by && !covers(by, playerHandle(casting.by), scope)) return false;
    return paying === undefined ? !casting.isCopy : timesPaidFor(paying, casting) > 0;
  },
  asItIs: ({ filter }, subject, scope) => matchesAsItIs(filter, subject, scope),
  stat: (filter, subject, scope) =>
    shared.stat(filter, subject, typeof filter.than === 'number' ? scope : testing(subject, scope)),
  such: ({ condition }, subject, scope) => holds(condition, testing(subject, scope)),
  nth: ({ pattern, n }, { object }, scope) => {
    scope.game.assume('Nothing happened earlier this turn beyond what was entered.');
    const { history } = viewOf(scope).state;
    const events = history.filter((event) => fits(pattern, event, scope));
    const isPermanent = object.zone === 'battlefield';
    const place = events.findIndex(({ subject }) => isSame(subject, asSpell(object)));
    const isToCome =
      !isPermanent &&
      !object.status.casting?.isCopy &&
      !history.some(({ kind, subject }) => kind === 'cast' && isSame(subject, object));
    return (place >= 0 || isToCome) && (place >= 0 ? place : events.length) + 1 === amountOf(n, scope);
  },
  couldProduce: ({ mana }, subject, scope) => producibleBy(subject, scope).some((type) => mana.includes(type)),
  nowIn: ({ zone }, { object }, scope) => viewOf(scope).state.objects.get(object.id)?.zone === zone,
  sameController: (_, { object, traits }, { memory }) =>
    memory.bound[holderKey(object)]?.every(({ id }) => id === traits.controller) ?? true,
};

/** Tests a card that is not in the game, or not yet: a token to be created, or a card that is named. */
export function fitsCard(filter: Filter, card: Card, token: boolean, scope: Scope): boolean {
  const { controller } = scope;
  const place = { id: '', incarnation: 1, zone: 'battlefield', timestamp: 0, owner: controller, controller };
  const object = {
    ...place,
    card,
    token,
    origin: 'hidden',
    damage: 0,
    attachedTo: null,
    enteredThisTurn: false,
    status: FRESH,
  } as const;
  return matches(filter, { object, traits: printedTraits(object) }, scope);
}
