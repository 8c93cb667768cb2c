import { nameKey } from '../../core/names';
import { activeRules } from '../../core/play/active';
import { amountOf, fits } from '../../core/play/evaluate';
import { askMay, askValues } from '../../core/play/questions';
import { bindEvent } from '../../core/play/scope';
import { RULES } from '../citations';
import type { CastingCost } from '../language/abilities';
import type { Action } from '../language/dialect';
import { sequence, usesName } from '../language/phrases';
import { nodesOf } from '../language/searches';
import { totalCost } from '../mana';
import { canCarryOut, payCost } from '../play/costs';
import type { MagicEvent } from '../play/events';
import { isListed } from '../play/shorthand';
import type { GameObject, Scope } from '../play/state';
import type { Proposal } from './ways';

export function askNumber(scope: Scope, what: string): number {
  const { game, controller: by, source } = scope;
  const text = `What does ${by} choose for ${what} of ${game.nameOf(source)}?`;
  const allows = ([value = '']: readonly string[]): boolean => /^\d{1,4}$/.test(value);
  return Number(
    askValues(game, {
      kind: 'name',
      by,
      source,
      text,
      options: [],
      open: true,
      allows,
      constraint: 'It must be a whole number from 0 to 9999.',
      rules: [RULES.modes],
    })[0],
  );
}

export const needsX = (costs: readonly Action[]): boolean =>
  usesName(costs, 'x') || nodesOf(costs, 'pay').some(({ mana }) => mana.includes('{X}'));

/** Works out the mana, logs it, and carries out the rest of the cost (601.2f-h). */
export function payTotal(costs: readonly Action[], event: MagicEvent, scope: Scope): void {
  const { game } = scope;
  const mana = costs.flatMap((cost) =>
    cost.kind === 'pay' ? Array<string>(Math.max(0, amountOf(cost.amount ?? 1, scope))).fill(cost.mana) : [],
  );
  const modifiers = activeRules(game, 'costs').flatMap(({ rule, scope: own }) => {
    if (!fits(rule.pattern, event, own)) return [];
    const count = Math.max(0, amountOf(rule.amount, { ...own, memory: bindEvent(own.memory, event) }));
    return count > 0 ? [{ less: rule.less, mana: rule.mana.repeat(count), name: game.nameOf(own.source) }] : [];
  });
  if (mana.length + modifiers.length > 0) {
    const side = (less: boolean): string[] => modifiers.filter((one) => one.less === less).map((one) => one.mana);
    const total = totalCost([...mana, ...side(false)], side(true), scope.memory.numbers.x ?? 0);
    const reasons = modifiers
      .map((one) => `${totalCost([one.mana], [], 0)} ${one.less ? 'less' : 'more'} for ${one.name}`)
      .join(', ');
    game.assume('Mana costs were paid.');
    game.log({
      kind: 'paid',
      source: scope.source,
      text: `${scope.controller} pays ${total}${reasons && ` (${reasons})`}.`,
      rules: reasons ? [RULES.totalCost] : [],
    });
  }
  payCost(sequence(...costs.filter(({ kind }) => kind !== 'pay')), scope);
}

/** How many times each optional cost is paid. A way of paying mana is used only where the step asks for it. */
export function timesPaid(cost: CastingCost, spell: GameObject, { using = '' }: Proposal, scope: Scope): number {
  const { game, controller } = scope;
  const isNamed = nameKey(using) === nameKey(cost.name);
  if (cost.role === 'required') return cost.from ? 0 : 1;
  if (cost.role === 'alternative') return 0;
  if (cost.role === 'payment') {
    if (isNamed || isListed('accept', spell, game)) return 1;
    game.assume(`${game.nameOf(spell)} was paid for without ${cost.name}.`);
    return 0;
  }
  const action = sequence(...cost.costs);
  const isTaken =
    isNamed ||
    (canCarryOut(action, scope) && askMay(scope, controller, `${game.rules.say.action(action)} for ${cost.name}`));
  return isTaken && cost.role === 'repeatable'
    ? askNumber(scope, `the number of ${cost.name} payments`)
    : Number(isTaken);
}
