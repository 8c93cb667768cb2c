import { AFFECTED } from '../../core/language/builders';
import type { Handlers } from '../../core/language/dialect';
import { canonical } from '../../core/language/tree';
import { nameKey } from '../../core/names';
import { activeRules } from '../../core/play/active';
import { compare, covers, holds, playersOf, resolve } from '../../core/play/evaluate';
import { coreConditions } from '../../core/play/phrases';
import { bind, bindEvent, viewOf } from '../../core/play/scope';
import { handleKey } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import type { Condition, Magic } from '../language/dialect';
import type { Occurrence } from '../language/patterns';
import { DRAWN } from '../language/phrases';
import { chosenWords } from '../layers/chosen';
import { announcedKey, asAnnounced } from './amounts';
import { hasCompleted } from './dungeons';
import type { MagicEvent } from './events';
import { fitsCard } from './filters';
import { askCount } from './naming';
import { isCombat } from './positions';
import type { Scope, State } from './state';
import { isActive } from './teams';

/** Without a phase, a step is taken to have happened when it was allowed, unless it is a response or in a combat. */
export function isMomentKnown({ stack, table }: State): boolean {
  return table.progress.timed || table.progress.isStated === true || stack.length > 0 || isCombat(table.progress.step);
}

export function isSorceryTime(state: State, player: string): boolean {
  const { stack, table } = state;
  return (
    !isMomentKnown(state) || (stack.length === 0 && isActive(state, player) && table.progress.step.endsWith('main'))
  );
}

/** Under which the state notes that this source has done what it may do once each turn. */
export const onceKey = ({ source }: Scope): string => `${handleKey(source)}/once`;

export const CONDITIONS: Handlers<Condition, [Scope], boolean> = {
  ...coreConditions<Magic>(),
  turnOf: ({ players }, scope) => playersOf(players, scope).some((player) => isActive(viewOf(scope).state, player)),
  among: (condition, scope) => {
    const handles = resolve(condition.ref, scope);
    return handles.length > 0 && handles.every((handle) => covers(condition.in, handle, scope));
  },
  someone: ({ among, condition }, scope) =>
    resolve(among, scope).some((player) =>
      holds(condition, { ...scope, memory: bind(scope.memory, AFFECTED.name, [player]) }),
    ),
  during: ({ steps }, scope) => steps.includes(viewOf(scope).state.table.progress.step),
  daytime: ({ is }, scope) => viewOf(scope).state.table.designations.daytime === is,
  doneThisTurn: (_, scope) => onceKey(scope) in viewOf(scope).state.used,
  enduringStory: (_, scope) => scope.game.player(scope.controller).hasEnduringStory === true,
  citysBlessing: (_, scope) => scope.game.player(scope.controller).hasCitysBlessing === true,
  sorceryTime: ({ of }, scope) => playersOf(of, scope).every((player) => isSorceryTime(viewOf(scope).state, player)),
  chose: ({ word }, scope) => chosenWords(scope).all.some((one) => nameKey(one) === nameKey(word)),
  lastTurn: ({ is, than }, scope) => {
    const known = viewOf(scope).state.table.progress.lastTurnSpells;
    const about = 'spells cast last turn by the player who cast most';
    return compare(known ? Math.max(0, ...Object.values(known)) : askCount(about, 2, scope), is, than);
  },
  whenAnnounced: ({ condition }, scope) => {
    const { casting } = lastKnown(viewOf(scope), scope.source)?.object.status ?? {};
    if (!casting || casting.isCopy) return false;
    return (
      casting.announced?.[announcedKey(condition)] ??
      asAnnounced(condition, () => Number(holds(condition, scope)), scope) === 1
    );
  },
  completed: ({ dungeon }, { game, controller }) => hasCompleted(controller, dungeon, game),
  firstResolution: (_, { game, source, controller }) => {
    const name = game.nameOf(source);
    game.assume(`No ${name} of ${controller}'s had resolved before the first step.`);
    return !game.state.lasting.some(
      (one) => one.controller === controller && one.duration.kind === 'forever' && game.nameOf(one.source) === name,
    );
  },
  thatTurn: (_, { game, lasting = 0 }) =>
    game.state.table.progress.isExtra === true && game.state.table.progress.turnBegan > lasting,
  earlyTurn: ({ most }, scope) => {
    const { state } = scope.game;
    const rounds = state.turnNumber / state.players.length;
    if (!isActive(state, scope.controller) || rounds > most) return false;
    return (
      rounds <= most - 1 ||
      askCount(`turns that ${scope.controller} has begun (${most + 1} for any more)`, most + 1, scope) <= most
    );
  },
  gameBegins: (_, { game: { state } }) => state.turnNumber === 1 && state.table.progress.step === 'untap',
  paying: ({ exceptMana }, { game }) => {
    const { kind, how } = game.state.table.underWay.payingFor ?? {};
    return kind === 'cast' || (kind === 'activate' && !(exceptMana && how === 'mana'));
  },
  underWay: ({ keyword }, { game }) => game.state.stack.at(-1)?.details.ability?.terms?.keyword === keyword,
  walkIgnored: ({ quality }, { game }) =>
    activeRules(game, 'noLandwalk').some(({ rule }) => canonical(rule.quality ?? quality) === canonical(quality)),
};

export function occurs(wanted: Occurrence, event: MagicEvent, scope: Scope): boolean {
  const isMove = event.kind === 'move' && (wanted.verb === 'leave' || wanted.verb === 'arrive');
  if (wanted.verb !== event.kind && !isMove) return false;
  const fields = [
    'from',
    'to',
    'how',
    'byEffect',
    'counter',
    'step',
    'door',
    'doing',
    'mark',
    'isExcess',
    'isOwn',
  ] as const;
  // A land has been played, wherever a replacement sends it (305.1).
  const asked = wanted.how === 'play' ? fields.filter((field) => field !== 'to') : fields;
  if (asked.some((field) => wanted[field] !== undefined && wanted[field] !== event[field])) return false;
  if (wanted.notHow !== undefined && wanted.notHow === event.how) return false;
  if (wanted.token && !(event.token && fitsCard(wanted.token, event.token, true, scope))) return false;
  if (wanted.while === undefined) return true;
  const memory = bindEvent(scope.memory, event);
  return holds(wanted.while, { ...scope, memory: event.card ? bind(memory, DRAWN.name, [event.card]) : memory });
}
