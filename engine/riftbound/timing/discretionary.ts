import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { cardNamed } from '../../core/play/cards';
import { covers } from '../../core/play/evaluate';
import { refuse, reject } from '../../core/play/interruptions';
import { changeZone, objectNamed, playerNamed } from '../../core/play/objects';
import { askMay } from '../../core/play/questions';
import { restrictionOn } from '../../core/play/restrictions';
import { playerScope } from '../../core/play/scope';
import { handleOf, playerAfter, turnOrder } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { keywordValue } from '../keywords/meaning';
import { type GameEvent, happen, proclaim } from '../play/events';
import { isBase, isClosedTo, isUnit, locationHandle, locationName, locationNamed, playersAt } from '../play/locations';
import { payForStandardMove } from '../play/move-costs';
import { limitOn } from '../play/objections';
import { updateShowdown } from '../play/positions';
import { anyPower, Bill, priceOf, settle } from '../play/price';
import { BLANK_STATUS, type Game, type Subject } from '../play/state';
import type { HideStep, MoveStep, PassStep } from '../scenario';
import { bringIn } from '../stack/announcing';
import { checkTiming } from '../stack/permission';
import { putTriggersOnChain } from '../stack/triggering';
import { agreeToClose } from './suppositions';

/** What a player may do without using the chain: the standard move (144) and hiding a card (422). */

export function standardMove(game: Game, step: MoveStep): void {
  const units = [...new Set(step.move.map((id) => objectNamed(game, id, 'move')))].map((one) =>
    subjectOf(game.view, one),
  );
  const player = playerNamed(game, step.by ?? units[0]?.traits.controller ?? undefined, 'by');
  const word = locationNamed(game, step.to, 'to');
  const to = word === 'base' ? player : word;
  const { stack, table, turn } = game.state;
  if (units.length === 0) reject('A move needs at least one unit.', 'move');
  if (stack.length > 0 || table.showdown || table.phase !== 'main' || (table.strictTiming && player !== turn)) {
    refuse(
      "A standard move is made in its player's Main Phase, with no chain and no showdown.",
      RULES.standardMoveTiming,
    );
  }
  checkTiming(game, 'A standard move', player, undefined, false);
  const moves = units.map((unit) => checkedMove(unit, to, player, game));
  const scope = playerScope(game, player);

  const names = units.map(({ traits }) => traits.name).join(', ');
  const objects = units.map(({ object }) => handleOf(object));
  game.log({
    kind: 'standardMove',
    objects,
    text: `${player} makes a standard move with ${names}.`,
    rules: [RULES.standardMove],
  });
  payForStandardMove(scope, to, units.length);
  happen(
    scope,
    objects.map((subject) => ({ kind: 'exhaust', subject, player })),
  );
  // The cost comes before the move, and so do its triggers (203).
  if (game.state.triggers.length > 0) putTriggersOnChain(game);
  happen(scope, moves);
}

function checkedMove(unit: Subject, to: string, player: string, game: Game): GameEvent {
  const { object, traits } = unit;
  const { state, view } = game;
  const from = object.status.at ?? player;
  if (object.zone !== 'board' || !isUnit(unit) || traits.controller !== player) {
    refuse(`${traits.name} is not a unit on the board that ${player} controls.`, RULES.standardMove);
  }
  if (object.status.exhausted)
    breach(game, `${traits.name} is exhausted, and cannot pay for a standard move.`, RULES.standardMoveCost);
  const isOpened = activeRules(game, 'mayMoveTo').some(({ rule, scope }) =>
    covers(rule.to, locationHandle(state, to), scope),
  );
  if (!isBase(state, from) && !isBase(state, to) && keywordValue(traits, 'Ganking') === 0 && !isOpened) {
    breach(
      game,
      `${traits.name} cannot go from one battlefield to another without Ganking.`,
      RULES.standardMove,
      RULES.ganking,
    );
  }
  if (isClosedTo(view, to, player))
    breach(
      game,
      `${playersAt(view, to).length > 1 ? 'Two other players have' : 'A teammate has'} units at ${locationName(game, to)}.`,
      RULES.thirdPlayer,
    );
  const move: GameEvent = { kind: 'move', subject: handleOf(object), from, at: to, player };
  const objection = restrictionOn(move, game);
  if (objection) breach(game, objection.reason, ...objection.rules);
  return move;
}

export function hide(game: Game, step: HideStep): void {
  const placed = game.state.objects.get(step.hide);
  const player = playerNamed(game, step.by ?? placed?.owner ?? undefined, 'by');
  const card = placed ?? bringIn(game, cardNamed(game, step.hide, 'hide'), player, step.as);
  const battlefield = game.state.objects.get(locationNamed(game, step.to, 'to'));
  const { stack, table, turn, objects } = game.state;
  if (
    !['hand', 'champion'].includes(card.zone) ||
    card.owner !== player ||
    keywordValue(game.view.traitsOf(card), 'Hidden') === 0
  ) {
    breach(game, `${card.card.name} is not a card with Hidden in ${player}'s hand.`, RULES.hidden);
  }
  if (stack.length > 0 || (table.strictTiming && player !== turn))
    breach(game, "A card is hidden on its player's turn, with no chain.", RULES.hidden);
  if (battlefield?.controller !== player)
    refuse(`${player} can hide a card only at a battlefield that they control.`, RULES.hide);
  const there = [...objects.values()].filter(({ zone, status }) => zone === 'facedown' && status.at === battlefield.id);
  if (there.length >= limitOn(game, battlefield, 'facedown'))
    breach(game, `There is no room to hide a card at ${game.nameOf(battlefield)}.`, RULES.hidden);

  const scope = playerScope(game, player);
  const offers = activeRules(game, 'hideCost').filter(({ scope: own }) => own.controller === player);
  const offer = offers.find(({ rule, scope: own }) => askMay(own, player, game.rules.say.rule(rule)));
  const status = { ...BLANK_STATUS, at: battlefield.id };
  const subject = handleOf(changeZone(game, card.id, { zone: 'facedown', enteredThisTurn: true, status }));
  game.log({
    kind: 'hid',
    source: subject,
    text: `${player} hides ${card.card.name} at ${game.nameOf(battlefield)}.`,
    rules: [RULES.hide],
  });
  settle(
    new Bill(offer ? priceOf(offer.rule, offer.scope) : { energy: 0, power: 1, needs: anyPower(1) }),
    scope,
    'hiding it',
  );
  proclaim(scope, [{ kind: 'hide', subject, player }]);
}

/** 347.2. */
export function passFocus(game: Game, step: PassStep): void {
  const player = playerNamed(game, step.passFocus, 'passFocus');
  const { stack, table } = game.state;
  const { at, focus, passes = 0 } = table.showdown ?? {};
  if (!at || !focus) refuse('There is no showdown in which to pass focus.', RULES.passingFocus);
  if (stack.length > 0) refuse('Focus cannot be passed until the chain has resolved.', RULES.passingFocus);
  if (focus !== player) refuse(`${focus} has focus, and ${player} does not.`, RULES.passingFocus);
  const next = playerAfter(game.state, player);
  const isLast = passes + 1 >= turnOrder(game.state).length;
  game.log({
    kind: 'focus',
    text: `${player} passes${isLast ? '' : ` focus to ${next}`}.`,
    rules: [RULES.passingFocus],
  });
  updateShowdown(game, { focus: next, passes: passes + 1 });
  if (isLast) agreeToClose(game, { ...step, combat: at });
}
