import { counted } from '../../core/describer/english';
import type { Handle } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import { activeRules, hasUsesLeft, spendUse } from '../../core/play/active';
import { amountOf, covers, playersOf } from '../../core/play/evaluate';
import { askMay, askValues } from '../../core/play/questions';
import { bind, playerScope, viewOf } from '../../core/play/scope';
import { handleKey, playerHandle, teamOf } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { priceWords } from '../describer/costs';
import { keywordValue } from '../keywords/meaning';
import type { CostPart } from '../language/abilities';
import type { Cost, Manner, Resources } from '../language/actions';
import { proclaim } from './events';
import { locationsOf } from './locations';
import { spendRunes } from './rune-pool';
import type { PowerNeed } from './rune-states';
import { DOMAINS } from './rune-states';
import type { PlayTerms, Scope, Subject } from './state';

export interface Price {
  readonly energy: number;
  readonly power: number;
  /** What each Power before any discount has to be, where that is known. */
  readonly needs?: readonly (PowerNeed | undefined)[];
}

export const anyPower = (amount: number): PowerNeed[] => Array.from({ length: amount }, () => []);
const needsOf = ({ power, needs }: Price): readonly (PowerNeed | undefined)[] =>
  needs ?? Array.from({ length: power }, () => undefined);

/** A total cost being worked out (356), with a note of each thing that changed it. */
export class Bill {
  readonly notes: string[] = [];
  /** The discounts that met their minimum. */
  readonly limits: string[] = [];
  readonly rules: Citation[] = [RULES.totalCost];

  readonly base: Price;

  constructor(public price: Price) {
    this.base = price;
  }

  add(more: Price, note: string, ...rules: readonly Citation[]): void {
    const { energy, power } = more;
    if (energy === 0 && power === 0) return;
    this.price = {
      energy: this.price.energy + energy,
      power: this.price.power + power,
      needs: [...needsOf(this.price), ...needsOf(more)],
    };
    this.notes.push(`${priceWords({ energy, power })} more for ${note}`);
    this.rules.push(...rules);
  }

  /** A minimum binds only its own discount (356.4.e), and nothing goes below 0 (356.6). */
  reduce({ energy, power }: Price, note: string, minimum = 0): void {
    const saved = {
      energy: Math.max(0, Math.min(energy, this.price.energy - minimum)),
      power: Math.min(power, this.price.power),
    };
    if (minimum > 0 && saved.energy < energy) this.limits.push(`${note} stopping at ${minimum} Energy`);
    if (saved.energy === 0 && saved.power === 0) return;
    this.price = {
      energy: this.price.energy - saved.energy,
      power: this.price.power - saved.power,
      needs: needsOf(this.price),
    };
    this.notes.push(`${priceWords(saved)} less for ${note}`);
    this.rules.push(RULES.discount);
  }
}

export function priceOf({ energy, power, domains }: Resources, scope: Scope): Price {
  const amount = amountOf(power, scope) || 0;
  const own = (): PowerNeed =>
    lastKnown(viewOf(scope), scope.via ?? scope.source)?.traits.domains.filter((one) =>
      DOMAINS.some((domain) => domain === one),
    ) ?? [];
  const symbols = typeof power !== 'number' && domains?.[0] ? Array<string>(amount).fill(domains[0]) : domains;
  const needs =
    symbols?.length === amount
      ? symbols.map((word) => (word === 'any' ? [] : word === 'own' ? own() : [word]))
      : undefined;
  return { energy: amountOf(energy, scope) || 0, power: amount, ...(needs && { needs }) };
}

/** The Energy and Power in some costs. */
export function resourcesIn(costs: readonly Cost[], scope: Scope): Price {
  const prices = costs.flatMap((cost) => (cost.kind === 'pay' ? [priceOf(cost, scope)] : []));
  const sum = (part: 'energy' | 'power'): number => prices.reduce((total, price) => total + price[part], 0);
  return { energy: sum('energy'), power: sum('power'), needs: prices.flatMap(needsOf) };
}

export function basePrice({ traits }: Subject, { ignoring, for: alternative }: PlayTerms = {}): Price {
  const { energy, power } = alternative ?? traits;
  const owed = ignoring && ignoring !== 'energy' ? 0 : power;
  const own = traits.domains.filter((one) => DOMAINS.some((domain) => domain === one));
  const needs = alternative ? needsOf(alternative).slice(0, owed) : Array.from({ length: owed }, () => own);
  return { energy: ignoring ? 0 : energy, power: owed, needs };
}

/** Applies the increases and then the discounts for these parts of what `payer` is paying for. */
export function applyCostChanges(
  bill: Bill,
  payer: Scope,
  parts: readonly (CostPart | undefined)[],
  isQuote = false,
): void {
  const { game, source } = payer;
  const changes = activeRules(game, 'cost').flatMap(({ rule, scope }) => {
    if (!parts.includes(rule.part) || !covers(rule.of, source, scope)) return [];
    // A card's own discount can speak of what was chosen to pay for it.
    const memory = bind(scope.source.id === source.id ? payer.memory : scope.memory, 'affected', [source]);
    return [
      {
        rule,
        scope,
        source: scope.source,
        name: game.nameOf(scope.source),
        price: priceOf(rule, { ...scope, memory }),
      },
    ];
  });
  for (const { rule, name, price } of changes) if (rule.direction === 'more') bill.add(price, name, RULES.costIncrease);
  // Discounts go in any order (356.4.d.1). Unless the step gives one, those with a minimum go first, which saves most.
  const discounts = changes.filter(({ rule }) => rule.direction === 'less');
  const order = (game.transcript.step.options.choose?.order ?? []).map(nameKey);
  const placeOf = ({ source: { id }, name }: (typeof discounts)[number]): number =>
    [...order, nameKey(id)].findIndex((word) => word === nameKey(id) || word === nameKey(name));
  for (const { rule, scope, name, price } of discounts.sort(
    (a, b) => placeOf(a) - placeOf(b) || (b.rule.minimum ?? 0) - (a.rule.minimum ?? 0),
  )) {
    const hasChoice = rule.either && bill.price.energy > 0 && bill.price.power > 0;
    // In a quote nobody is paying, so nobody can be asked.
    if (rule.timesIfWanted && (isQuote || !takesDiscount(rule.timesIfWanted, price, bill, scope))) continue;
    const taken = !hasChoice ? price : isQuote ? { energy: price.energy, power: 0 } : chosenHalf(price, payer);
    bill.reduce(taken, name, rule.minimum);
  }
}

/** A discount that is declined has not been used (386.3.a). */
function takesDiscount(perTurn: number, price: Price, bill: Bill, scope: Scope): boolean {
  const { game, source, controller } = scope;
  const uses = { key: `${handleKey(source)}/discount`, ability: { perTurn } };
  const saves = Math.min(price.energy, bill.price.energy) + Math.min(price.power, bill.price.power) > 0;
  if (!saves || !hasUsesLeft(game, uses) || !askMay(scope, controller, `pay ${priceWords(price)} less`)) return false;
  spendUse(game, uses);
  bill.rules.push(RULES.onceEachTurn);
  return true;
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
    const power =
      traits && !teamOf(game.state, controller).includes(traits.controller ?? '') ? keywordValue(traits, 'Deflect') : 0;
    if (!isIgnored)
      bill.add({ energy: 0, power, needs: anyPower(power) }, `the Deflect of ${game.nameOf(target)}`, RULES.deflect);
    else if (power > 0) bill.rules.push(RULES.ignoring);
  }
}

/** Pays from the player's runes where those are known. Otherwise it counts as paid. */
export function settle(bill: Bill, scope: Scope, what: string = scope.game.nameOf(scope.via ?? scope.source)): void {
  const { game, source, via, controller } = scope;
  const { energy, power } = bill.price;
  game.quote({
    value: { energy, power },
    words: priceWords(bill.price),
    working: [priceWords(bill.base), ...bill.notes, ...bill.limits],
    rules: bill.rules,
  });
  if (energy + power === 0 && bill.notes.length === 0) return;
  const recycled = spendRunes(bill.price, needsOf(bill.price), what, scope);
  if (recycled === undefined) game.assume('Energy and Power costs were paid.');
  const working = bill.notes.length > 0 ? ` (${bill.notes.join(', ')})` : '';
  const text = `${controller} pays ${priceWords(bill.price)} for ${what}${working}${recycled ? `, recycling ${counted(recycled, 'rune')}` : ''}.`;
  game.log({
    kind: 'paid',
    source: via ?? source,
    text,
    rules: [...bill.rules, ...(recycled === undefined ? [] : [RULES.runePool])],
  });
  const subject = playerHandle(controller);
  if (recycled)
    proclaim(playerScope(game, controller), [{ kind: 'recycleRune', subject, player: controller, amount: recycled }]);
  if (power > 0) proclaim(scope, [{ kind: 'payPower', subject, amount: power }]);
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
