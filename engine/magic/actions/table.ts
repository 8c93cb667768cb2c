import { AFFECTED, YOU } from '../../core/language/builders';
import type { Handlers } from '../../core/language/dialect';
import { dispatch, type Handle } from '../../core/language/dialect';
import { coreActions } from '../../core/play/actions';
import { amountOf, holds, perform, playersOf, resolve } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { checked } from '../../core/play/near-misses';
import { askMay, askModes } from '../../core/play/questions';
import { bind, remember } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle } from '../../core/play/state';
import { REFLEXIVE, trigger } from '../../core/play/triggers';
import { RULES } from '../citations';
import type { Action, Magic } from '../language/dialect';
import { AFFECTING, doneName, isPayment, stepsOf } from '../language/instructions';
import { stateOf } from '../language/patterns';
import { ACCEPTED, AMOUNT_DONE, DID, DONE, everyOne } from '../language/phrases';
import { mentions } from '../language/searches';
import { onceKey } from '../play/conditions';
import { canCarryOut, payCost } from '../play/costs';
import { carryOut } from '../play/happening';
import { meld } from '../play/merging';
import { askAmount } from '../play/naming';
import { forPlayers, isSeveral, itemsOf, take } from '../play/selection';
import type { Scope } from '../play/state';
import { reportDoing } from '../play/triggering';
import { withinLimit } from '../play/unclear';
import { canPlay } from '../stack/by-effect';
import { COUNTER_ACTIONS } from './counters';
import { DAMAGE_ACTIONS } from './damage';
import { DESIGNATING } from './designations';
import { EFFECT_ACTIONS } from './effects';
import { enterTogether, onlyEnters } from './entering';
import { LIBRARY_ACTIONS } from './library';
import { MANA_ACTIONS } from './mana';
import { MOVING } from './moving';
import { MULTIPLAYER_ACTIONS } from './multiplayer';
import { PERMANENT_ACTIONS } from './permanents';
import { PLAYER_ACTIONS } from './players';
import { STACK_ACTIONS } from './stack';
import { TURN_ACTIONS } from './turns';

type Actions = Handlers<Action, [Scope], boolean>;
export type ActionsOf<Kind extends Action['kind']> = Pick<Actions, Kind>;

/** An option is on offer if its first step is possible (608.2d). */
function isOnOffer(action: Action, scope: Scope): boolean {
  const first = action.kind === 'sequence' ? (action.of[0] ?? action) : action;
  const isCost =
    isPayment(first) &&
    stepsOf(action).every((step) => isPayment(step) || (step.kind === 'move' && step.to === 'exile'));
  if (first.kind !== 'castNow') return canCarryOut(isCost ? action : first, scope);
  const caster = { ...scope, controller: playersOf(first.who ?? YOU, scope)[0] ?? scope.controller };
  return take(first.what.kind === 'chosen' ? first.what.among : first.what, scope).some((card) =>
    canPlay(card, first, caster),
  );
}

/** An option that is not done unless it acts on something. All of an empty hand can be exiled (118.12). */
const canComeToNothing = (action: Action): boolean =>
  (action.kind === 'search' || action.kind === 'reveal' || action.kind === 'move') && action.what.kind !== 'each';

/** Leave to cast several cards is leave to cast any of them. */
function partTaken(action: Action, player: string, scope: Scope): Action {
  if (action.kind !== 'castNow' || action.what.kind === 'chosen') return action;
  const cards = take(action.what, scope);
  if (cards.length < 2) return action;
  const taken = cards.filter(({ object }) => askMay(scope, player, `cast ${scope.game.nameOf(object)}`));
  return { ...action, what: { kind: 'both', of: taken.map(({ object }) => ({ kind: 'card', ...handleOf(object) })) } };
}

const shared = coreActions<Magic>();

/** Does something for each of several. What was done "this way" is then all that they did. */
function gathering<T>(items: readonly T[], scope: Scope, work: (item: T) => boolean): boolean {
  const gathered = new Map<string, Handle[]>();
  const earlier = Object.entries(scope.memory.bound).filter(([name]) => name.startsWith(DONE.name));
  const outcomes = items.map((item) => {
    const before = { ...scope.memory.bound, ...Object.fromEntries(earlier) };
    scope.memory = { ...scope.memory, bound: before };
    const isDone = work(item);
    for (const [name, handles] of Object.entries(scope.memory.bound))
      if (name.startsWith(DONE.name) && handles !== before[name])
        gathered.set(name, [...(gathered.get(name) ?? []), ...handles]);
    return isDone;
  });
  for (const [name, handles] of gathered) scope.memory = bind(scope.memory, name, handles);
  return outcomes.includes(true);
}

const HANDLERS: Actions = {
  ...shared,
  ...MOVING,
  ...LIBRARY_ACTIONS,
  ...DAMAGE_ACTIONS,
  ...COUNTER_ACTIONS,
  ...PLAYER_ACTIONS,
  ...MANA_ACTIONS,
  ...MULTIPLAYER_ACTIONS,
  ...PERMANENT_ACTIONS,
  ...EFFECT_ACTIONS,
  ...STACK_ACTIONS,
  ...TURN_ACTIONS,
  ...DESIGNATING,
  meld,
  create: enterTogether,
  together: enterTogether,
  forEach: (loop, scope) =>
    onlyEnters(loop)
      ? enterTogether(loop, scope)
      : gathering(itemsOf(loop.of, scope), scope, (handle) => {
          scope.memory = bind(scope.memory, loop.as, [handle]);
          return perform(loop.action, scope);
        }),
  // An option that is taken counts as done however it turns out (118.11).
  may: (option, scope) => {
    const { by = { kind: 'you' }, action } = option;
    if (onlyEnters(action) && playersOf(by, scope).length > 1) return enterTogether(option, scope);
    scope.memory = bind(scope.memory, ACCEPTED.name, []);
    return gathering(
      forPlayers(by, scope, (player) => player),
      scope,
      (player) => {
        if (isSeveral(by)) scope.memory = bind(scope.memory, AFFECTED.name, [playerHandle(player)]);
        const isTaken = isOnOffer(action, scope) && askMay(scope, player, naming(scope).action(action));
        if (isTaken)
          scope.memory = bind(scope.memory, ACCEPTED.name, [...resolve(ACCEPTED, scope), playerHandle(player)]);
        // What is turned down leaves nothing for "this way".
        if (!isTaken && mentions(action, ...AFFECTING)) carryOut(scope, []);
        return isTaken && (perform(partTaken(action, player, scope), scope) || !canComeToNothing(action));
      },
    );
  },
  choose: ({ ref }, scope) => {
    const picked = resolve(ref, scope);
    if (ref.kind === 'chosen') {
      const every = everyOne(ref.as);
      scope.memory = bind(scope.memory, every.name, [...resolve(every, scope), ...picked]);
    }
    return picked.length > 0;
  },
  modeCost: () => false,
  onceEachTurn: ({ action }, scope) => {
    const { game } = scope;
    const isDone = !holds({ kind: 'doneThisTurn' }, scope) && perform(action, scope);
    if (isDone) game.update({ used: { ...game.state.used, [onceKey(scope)]: 1 } });
    return isDone;
  },
  either: ({ by = { kind: 'you' }, of }, scope) =>
    forPlayers(by, scope, (player) => {
      const possible = of.filter((action) => isOnOffer(action, scope));
      const offered = possible.length === 1 ? possible : of;
      const action = offered[askModes(scope, player, offered, 1, 1)[0] ?? 0];
      return action !== undefined && perform(action, scope);
    }).includes(true),
  unlessPaid: ({ who, cost, action, ifPaid, isForAll }, scope) => {
    if (isForAll) return !perform({ kind: 'may', by: who, action: cost }, scope) && perform(action, scope);
    const outcomes = forPlayers(who, scope, (player) => {
      const isPaid = canCarryOut(cost, scope) && askMay(scope, player, naming(scope).action(cost));
      if (isPaid) payCost(cost, scope);
      if (isPaid && ifPaid) perform(ifPaid, scope);
      return !isPaid && perform(action, scope);
    });
    // A player who has left the game pays nothing (800.4f).
    if (outcomes.length === 0 && playersOf(who, scope).length > 0) return perform(action, scope);
    return outcomes.includes(true);
  },
  upgrade: ({ usual, condition, instead }, scope) => {
    if (!checked(condition, scope)) return perform(usual, scope);
    const { game, source } = scope;
    const [before, after] = [usual, instead].map((action) => naming(scope).action(action));
    const text = `${game.nameOf(source)} replaces its own effect, since ${naming(scope).condition(condition)}.`;
    game.log({
      kind: 'replaced',
      source,
      text,
      before,
      after,
      rules: [RULES.selfReplacement, RULES.selfReplacementFirst],
    });
    return perform(instead, scope);
  },
  reflexive: ({ ability }, scope) => {
    if (ability.kind !== 'triggered') return false;
    const { source, controller, memory, via } = scope;
    const [subject = source] = memory.bound.subject ?? [];
    const event = {
      kind: 'step',
      subject,
      agent: memory.bound.agent?.[0],
      player: memory.bound.player?.[0]?.id,
      amount: memory.numbers.amount,
    } as const;
    trigger(
      { ability: { ...ability, on: [stateOf(DID)] }, source, controller, memory, via, key: REFLEXIVE },
      [event],
      scope,
    );
    return true;
  },
  perform: ({ doing, doer, action }, scope) => {
    const doers = resolve(doer, scope);
    const isDone = perform(action, scope);
    for (const one of doers) reportDoing(scope.game, doing, one);
    return isDone;
  },
  process: ({ action }, scope) => {
    let rounds = 0;
    do {
      scope.memory = remember(scope.memory, 'again', 0);
      perform(action, scope);
    } while (scope.memory.numbers.again === 1 && withinLimit(++rounds, 'repetitions', scope) === rounds);
    return true;
  },
  repeatProcess: (_, scope) => {
    scope.memory = remember(scope.memory, 'again', 1);
    return true;
  },
  chooseAmount: ({ who, min, max }, scope) =>
    forPlayers(who, scope, (by) => {
      const amount = askAmount(
        `What amount does ${by} choose for ${scope.game.nameOf(scope.source)}?`,
        min,
        amountOf(max, scope),
        by,
        scope,
      );
      scope.memory = remember(scope.memory, AMOUNT_DONE.name, amount);
    }).length > 0,
  separate: ({ who, what, isOneFaceDown }, scope) => {
    const [by = scope.controller] = playersOf(who, scope);
    const cards = take(what, scope).map(({ object }) => handleOf(object));
    const first = askPick(scope, cards, {
      by,
      text: `What does ${by} put in the ${isOneFaceDown ? 'face-down' : 'first'} pile?`,
      min: 0,
      max: cards.length,
      rules: [RULES.piles],
    });
    scope.memory = bind(
      bind(scope.memory, 'first pile', first),
      'second pile',
      cards.filter((card) => !first.includes(card)),
    );
    if (isOneFaceDown) scope.memory = remember(scope.memory, 'face-down pile', 0);
    return true;
  },
};

/** "Exiled this way" may speak of an instruction before the last, so each kind keeps what it acted on. */
function keeping(action: Action, scope: Scope): boolean {
  const isDone = dispatch<Action, [Scope], boolean>(HANDLERS, action, scope);
  scope.memory = bind(scope.memory, doneName(action), scope.memory.bound[DONE.name] ?? []);
  return isDone;
}

export const ACTIONS: Actions = { ...HANDLERS, ...Object.fromEntries(AFFECTING.map((kind) => [kind, keeping])) };
