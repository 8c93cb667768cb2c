import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { amountOf, covers, playersOf } from '../../core/play/evaluate';
import { askValues } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { playerHandle } from '../../core/play/state';
import { current } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { priceWords } from '../describer/costs';
import { keywordValue } from '../keywords/meaning';
import type { CostPart } from '../language/abilities';
import type { Cost, Manner, Resources } from '../language/actions';
import { proclaim } from './events';
import { locationHandle, locationsOf } from './locations';
import type { PlayTerms, Scope, Subject } from './state';

/** Energy and Power are worked out and logged, and then taken as paid. */

export interface Price {
  readonly energy: number;
  readonly power: number;
}

/** A total cost being worked out (356), with a note of each thing that changed it. */
export class Bill {
  readonly notes: string[] = [];
  readonly rules: Citation[] = [RULES.totalCost];

  constructor(public price: Price) {}

  add({ energy, power }: Price, note: string, ...rules: readonly Citation[]): void {
    if (energy === 0 && power === 0) return;
    this.price = { energy: this.price.energy + energy, power: this.price.power + power };
    this.notes.push(`${priceWords({ energy, power })} more for ${note}`);
    this.rules.push(...rules);
  }

  /** A minimum binds only its own discount (356.4.e), and nothing goes below 0 (356.6). */
  reduce({ energy, power }: Price, note: string, minimum = 0): void {
    const saved = {
      energy: Math.max(0, Math.min(energy, this.price.energy - minimum)),
      power: Math.min(power, this.price.power),
    };
    if (saved.energy === 0 && saved.power === 0) return;
    this.price = { energy: this.price.energy - saved.energy, power: this.price.power - saved.power };
    this.notes.push(`${priceWords(saved)} less for ${note}`);
    this.rules.push(RULES.discount);
  }
}

export function priceOf({ energy, power }: Resources, scope: Scope): Price {
  return { energy: amountOf(energy, scope) || 0, power: amountOf(power, scope) || 0 };
}

/** The Energy and Power in some costs. */
export function resourcesIn(costs: readonly Cost[], scope: Scope): Price {
  const prices = costs.flatMap((cost) => (cost.kind === 'pay' ? [priceOf(cost, scope)] : []));
  const sum = (part: keyof Price): number => prices.reduce((total, price) => total + price[part], 0);
  return { energy: sum('energy'), power: sum('power') };
}

export function basePrice({ traits }: Subject, { ignoring, for: alternative }: PlayTerms = {}): Price {
  const { energy, power } = alternative ?? traits;
  return { energy: ignoring ? 0 : energy, power: ignoring && ignoring !== 'energy' ? 0 : power };
}

/** Applies the increases and then the discounts for these parts of what `payer` is paying for. */
export function applyCostChanges(
  bill: Bill,
  payer: Scope,
  parts: readonly (CostPart | undefined)[],
  halfOf: (price: Price, payer: Scope) => Price = chosenHalf,
): void {
  const { game, source } = payer;
  const changes = activeRules(game, 'cost').flatMap(({ rule, scope }) => {
    if (!parts.includes(rule.part) || !covers(rule.of, source, scope)) return [];
    // A card's own discount can speak of what was chosen to pay for it.
    const memory = bind(scope.source.id === source.id ? payer.memory : scope.memory, 'affected', [source]);
    return [{ rule, name: game.nameOf(scope.source), price: priceOf(rule, { ...scope, memory }) }];
  });
  for (const { rule, name, price } of changes) if (rule.direction === 'more') bill.add(price, name, RULES.costIncrease);
  // Discounts go in any order (356.4.d.1), and those with a minimum save most when they go first.
  const discounts = changes.filter(({ rule }) => rule.direction === 'less');
  for (const { rule, name, price } of discounts.sort((a, b) => (b.rule.minimum ?? 0) - (a.rule.minimum ?? 0))) {
    const hasChoice = rule.either && bill.price.energy > 0 && bill.price.power > 0;
    bill.reduce(hasChoice ? halfOf(price, payer) : price, name, rule.minimum);
  }
}

function chosenHalf({ energy, power }: Price, { game, source, controller: by }: Scope): Price {
  const halves = [
    { energy, power: 0 },
    { energy: 0, power },
  ];
  const options = halves.map((half, index) => ({ value: String(index + 1), label: priceWords(half) }));
  const [taken] = askValues(game, { kind: 'fact', by, source, text: `Which discount does ${by} take?`, options });
  return halves[Number(taken) - 1] ?? { energy, power };
}

/** Each time that an opponent's Deflect is targeted, its value is added in Power (809). */
export function addDeflect(bill: Bill, targets: readonly Handle[], { game, source, controller }: Scope): void {
  const isIgnored = activeRules(game, 'ignore').some(
    ({ rule, scope }) =>
      rule.keyword === 'Deflect' &&
      playersOf(rule.players, scope).includes(controller) &&
      (rule.for.kind === 'self' ? [source] : targets).some((one) => covers(rule.for, one, scope)),
  );
  for (const target of targets) {
    const traits = current(game.view, target)?.traits;
    const power = traits && traits.controller !== controller ? keywordValue(traits, 'Deflect') : 0;
    if (!isIgnored) bill.add({ energy: 0, power }, `the Deflect of ${game.nameOf(target)}`, RULES.deflect);
    else if (power > 0) bill.rules.push(RULES.ignoring);
  }
}

export function settle(bill: Bill, scope: Scope, what?: string): void {
  const { game, source, via, controller } = scope;
  const { energy, power } = bill.price;
  if (energy + power === 0 && bill.notes.length === 0) return;
  game.assume('Energy and Power costs were paid.');
  const working = bill.notes.length > 0 ? ` (${bill.notes.join(', ')})` : '';
  const text = `${controller} pays ${priceWords(bill.price)} for ${what ?? game.nameOf(via ?? source)}${working}.`;
  game.log({ kind: 'paid', source: via ?? source, text, rules: bill.rules });
  if (power > 0) proclaim(scope, [{ kind: 'payPower', subject: playerHandle(controller), amount: power }]);
}

/** The applied costs of moving several units to one place, by any means (204.4). */
export function payForGroupMove(scope: Scope, player: string, to: string, units: number): void {
  const { game } = scope;
  const bill = new Bill({ energy: 0, power: 0 });
  for (const { rule, scope: own } of activeRules(game, 'groupMoveCost')) {
    if (playersOf(rule.players, own).includes(player) && covers(rule.to, locationHandle(game.state, to), own))
      bill.add({ energy: 0, power: rule.power * (units - 1) }, game.nameOf(own.source), RULES.appliedCost);
  }
  settle(bill, { ...scope, controller: player }, 'the move');
}

export function termsOf({ to, mayGoTo, less, for: cost, ignoring, afterwards }: Manner, scope: Scope): PlayTerms {
  return {
    to: to && locationsOf(to, scope),
    hiddenAt: scope.memory.bound['hidden at']?.[0]?.id,
    mayGoTo: mayGoTo && locationsOf(mayGoTo, scope),
    less: less === undefined ? undefined : amountOf(less, scope) || 0,
    for: cost && priceOf(cost, scope),
    ignoring,
    afterwards,
  };
}
