import type { Handlers } from '../../core/language/dialect';
import { coreActions } from '../../core/play/actions';
import { perform, playersOf } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { askMay } from '../../core/play/questions';
import type { Cost } from '../language/actions';
import type { Action, Riftbound } from '../language/dialect';
import { performName } from '../layers/naming';
import { whileCommitted } from '../play/choosing';
import { canPay } from '../play/costs';
import type { Scope } from '../play/state';
import { performActivateTriggers, performNewChoices, performPayTo, performReflexive } from './abilities';
import { performDeal, performDuel } from './damage';
import { performLook, performOnTopCards, performRevealUntil, performTopOrBottom, reorder } from './deck';
import { performAddLegend, performGuessType, performRevealAndRecycleRune } from './facts';
import { performGive, performLoseControl, performSwapMight } from './giving';
import { performAttach, performEquipCheaply, performMove, performSwapLocations } from './moving';
import {
  performAdd,
  performAdditionalTurn,
  performCounted,
  performPay,
  performPayAny,
  performPayEither,
  performWin,
} from './players';
import {
  performAddBattlefield,
  performPlay,
  performPlayAgain,
  performPlayToken,
  performReplaceBattlefield,
} from './playing';
import { actedOn, performAct } from './verbs';

/** What has to be possible for an optional instruction to be on offer at all. */
function upFront(action: Action): readonly Cost[] {
  if (action.kind === 'sequence') return action.of[0] ? upFront(action.of[0]) : [];
  if (action.kind === 'payTo') return action.costs;
  return action.kind === 'counted' || (action.kind === 'act' && action.on.kind === 'chosen') ? [action] : [];
}

export const ACTIONS: Handlers<Action, [Scope], boolean> = {
  ...coreActions<Riftbound>(),
  may: ({ by, action }, scope) => {
    const [player] = by ? playersOf(by, scope) : [scope.controller];
    if (
      !player ||
      !canPay(upFront(action), { ...scope, controller: action.kind === 'payTo' ? player : scope.controller })
    )
      return false;
    if (!askMay(scope, player, naming(scope).action(action))) return false;
    return whileCommitted(scope, () => perform(action, scope));
  },
  act: (act, scope) => (act.on.kind === 'topCards' ? performOnTopCards(act, act.on, scope) : performAct(act, scope)),
  counted: performCounted,
  pay: performPay,
  payAny: performPayAny,
  payEither: performPayEither,
  payTo: performPayTo,
  unlessPaid: ({ action, by, cost }, scope) => {
    const [player] = playersOf(by, scope);
    const isPaid = !!player && askMay(scope, player, naming(scope).action(cost));
    if (isPaid) perform(cost, cost.kind === 'pay' ? { ...scope, controller: player } : scope);
    return !isPaid && perform(action, scope);
  },
  deal: performDeal,
  duel: performDuel,
  give: performGive,
  swapMight: performSwapMight,
  loseControl: performLoseControl,
  move: performMove,
  swapLocations: performSwapLocations,
  attach: performAttach,
  equipCheaply: performEquipCheaply,
  play: performPlay,
  playAgain: performPlayAgain,
  playToken: performPlayToken,
  addBattlefield: performAddBattlefield,
  replaceBattlefield: performReplaceBattlefield,
  look: performLook,
  revealUntil: performRevealUntil,
  topOrBottom: performTopOrBottom,
  reorder: ({ cards }, scope) => {
    const inDeck = actedOn(cards, scope).filter(({ object }) => object.zone === 'deck');
    reorder(
      scope,
      scope.controller,
      inDeck.map(({ object }) => object),
    );
    return true;
  },
  add: performAdd,
  reflexive: performReflexive,
  activateTriggers: performActivateTriggers,
  newChoices: performNewChoices,
  name: performName,
  guessType: performGuessType,
  revealAndRecycleRune: performRevealAndRecycleRune,
  addLegend: performAddLegend,
  win: performWin,
  additionalTurn: performAdditionalTurn,
};
