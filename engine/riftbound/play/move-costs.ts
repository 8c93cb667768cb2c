import { groupBy } from '../../core/groups';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { covers, playersOf } from '../../core/play/evaluate';
import { askMay } from '../../core/play/questions';
import { restrictionOn } from '../../core/play/restrictions';
import { subjectOf } from '../../core/play/view';
import { RULES } from '../citations';
import { priceWords } from '../describer/costs';
import { declinesToPay } from './costs';
import type { GameEvent } from './events';
import { attributed } from './events';
import { isUnit, locationHandle, locationName } from './locations';
import type { Price } from './price';
import { Bill, priceOf, settle } from './price';
import { canAfford } from './rune-pool';
import type { Game, Scope } from './state';

/** The costs that effects put on moving units, by any means (204.4). */

interface MoveCost {
  readonly price: Price;
  readonly scope: Scope;
}

function costsOfMoving(player: string, to: string, units: number, game: Game): MoveCost[] {
  return activeRules(game, 'moveCost').flatMap(({ rule, scope }) => {
    const times = rule.beyondFirst ? units - 1 : 1;
    const applies =
      playersOf(rule.players, scope).includes(player) && covers(rule.to, locationHandle(game.state, to), scope);
    return applies ? Array<MoveCost>(times).fill({ price: priceOf(rule, scope), scope }) : [];
  });
}

function billFor(costs: readonly MoveCost[], game: Game): Bill {
  const bill = new Bill({ energy: 0, power: 0 });
  for (const { price, scope } of costs) bill.add(price, game.nameOf(scope.source), RULES.appliedCost);
  return bill;
}

const isDeclined = (costs: readonly MoveCost[], controller: string): boolean =>
  costs.some(({ scope }) => declinesToPay({ ...scope, controller }));

/** A standard move that is not paid for is undone. */
export function payForStandardMove(scope: Scope, to: string, units: number): void {
  const { game, controller } = scope;
  const costs = costsOfMoving(controller, to, units, game);
  if (isDeclined(costs, controller))
    breach(
      game,
      `${controller} does not pay to move to ${locationName(game, to)}, so the whole move is undone.`,
      RULES.appliedCost,
    );
  settle(billFor(costs, game), scope, 'the move');
}

/** An effect's events, less the moves that their player cannot or will not pay for. */
export function paidFor(events: readonly GameEvent[], player: string, scope: Scope): GameEvent[] {
  const { game } = scope;
  if (activeRules(game, 'moveCost').length === 0) return [...events];
  const payer = { ...scope, controller: player };
  const moves = events.filter(
    (event) =>
      event.kind === 'move' &&
      isUnit(subjectOf(game.view, game.object(event.subject.id))) &&
      !restrictionOn(attributed(scope, event), game),
  );
  const unpaid = [...groupBy(moves, ({ at }) => at ?? '')].flatMap(([to, group]) => {
    const costs = costsOfMoving(player, to, group.length, game);
    const [first] = costs;
    if (!first) return [];
    const bill = billFor(costs, game);
    const offer = `pay ${priceWords(bill.price)} to move to ${locationName(game, to)}`;
    // Whoever chose the move is taken to pay for it. A player who is made to move is asked.
    const isPaid =
      canAfford(bill.price, payer) &&
      (player === scope.controller ? !isDeclined(costs, player) : askMay(first.scope, player, offer));
    if (isPaid) {
      settle(bill, payer, 'the move');
      return [];
    }
    if (costs.length > 1 && group.length > 1)
      game.doubt(game.nameOf(first.scope.source), 'Fewer units might have been moved, for less.');
    game.log({
      kind: 'stopped',
      source: first.scope.source,
      objects: group.map(({ subject }) => subject),
      text: `${player} does not ${offer}.`,
      rules: [RULES.appliedCost],
    });
    return group;
  });
  return events.filter((event) => !unpaid.includes(event));
}
