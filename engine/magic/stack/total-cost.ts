import { listOf } from '../../core/describer/english';
import { OTHER } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { nameKey } from '../../core/names';
import { activeRules } from '../../core/play/active';
import { amountOf, fits, holds, knownOf } from '../../core/play/evaluate';
import { objectNamed } from '../../core/play/objects';
import { askMay, askValues } from '../../core/play/questions';
import { bind, bindEvent } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { isKeyword, keywordRule } from '../keywords/meaning';
import type { CastingCost, Terms } from '../language/abilities';
import type { Action } from '../language/dialect';
import { bound, sequence, usesName } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import type { CostChanges, ManaType } from '../mana';
import { COLOR_SYMBOLS, generic, hasX, type ManaCost, makeMana, manaValue, repeated, totalCost, withX } from '../mana';
import { castsOf } from '../play/commanders';
import { canCarryOut } from '../play/costs';
import type { MagicEvent } from '../play/events';
import { statOf } from '../play/filters';
import { take } from '../play/selection';
import { isListed } from '../play/shorthand';
import type { Game, GameObject, Payment, Scope } from '../play/state';
import { waterbending } from '../play/waterbending';
import type { Paying } from '../scenario';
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
  usesName(costs, 'x') || nodesOf(costs, 'pay').some(({ mana }) => hasX(mana));

/** How many times each optional cost is paid. A way of paying mana is used only where the step asks for it. */
export function timesPaid(cost: CastingCost, spell: GameObject, { using = '' }: Proposal, scope: Scope): number {
  const { game, controller } = scope;
  const isNamed = nameKey(using) === nameKey(cost.name);
  if (cost.role === 'required') return cost.from ? 0 : 1;
  if (cost.role === 'alternative' || cost.role === 'for each further mode') return 0;
  if (cost.role === 'payment') {
    if (isNamed || isListed('accept', spell, controller, game)) return 1;
    game.assume(`${game.nameOf(spell)} was paid for without ${cost.name}.`);
    return 0;
  }
  const action = sequence(...cost.costs);
  const words = cost.name === 'gift' ? 'promise a gift' : `${game.rules.say.action(action)} for ${cost.name}`;
  const isTaken = isNamed || (canCarryOut(action, scope) && askMay(scope, controller, words));
  return isTaken && cost.role === 'repeatable'
    ? askNumber(scope, `the number of ${cost.name} payments`)
    : Number(isTaken);
}

/** What a player proposes to pay for. */
export interface Purchase extends Pick<Payment, 'event' | 'outcome' | 'before' | 'leaving' | 'sources'> {
  readonly costs: readonly Action[];
  readonly ways?: readonly CastingCost[];
  readonly discount?: Terms['discount'];
  readonly xMana?: Terms['xMana'];
}

interface Modifier {
  readonly changes: Partial<CostChanges>;
  readonly words: string;
  readonly rules?: readonly Citation[];
}

function modifiersOf(event: MagicEvent, game: Game): Modifier[] {
  const tax = event.kind === 'cast' && event.from === 'command' ? 2 * castsOf(event.subject.id, game) : 0;
  const taxes =
    tax > 0
      ? [
          {
            changes: { increase: [generic(tax)] },
            words: `{${tax}} more in commander tax`,
            rules: [RULES.commanderTax],
          },
        ]
      : [];
  const effects = activeRules(game, 'costs').flatMap(
    ({ rule: { pattern, amount, less, least, mana: each }, scope }) => {
      if (!fits(pattern, event, scope)) return [];
      const mana = repeated(each, Math.max(0, amountOf(amount, { ...scope, memory: bindEvent(scope.memory, event) })));
      const words = `${makeMana(totalCost(mana))} ${less ? 'less' : 'more'} for ${game.nameOf(scope.source)}`;
      return mana.length === 0
        ? []
        : {
            changes: less ? { reductions: [{ mana, least }] } : { increase: mana },
            words,
            rules: less ? [RULES.reductions] : [],
          };
    },
  );
  const minimums = activeRules(game, 'minimumCost').flatMap(({ rule: { pattern, amount }, scope }) =>
    fits(pattern, event, scope)
      ? { changes: { minimum: amount }, words: `at least ${amount} mana for ${game.nameOf(scope.source)}` }
      : [],
  );
  return [...taxes, ...effects, ...minimums];
}

/** What convoke and its like will use is chosen now, since that decides how much mana is needed. */
function chooseStandIns(
  ways: readonly CastingCost[],
  scope: Scope,
): { readonly costs: Map<Action, Action>; readonly types: ManaType[][] } {
  const costs = new Map<Action, Action>();
  const types = ways.flatMap(({ role, name, costs: [cost], paysColors }) => {
    if (role !== 'payment' || !cost || !('what' in cost)) return [];
    const used = take(cost.what, scope);
    scope.memory = bind(
      scope.memory,
      name,
      used.map(({ object }) => object),
    );
    if (used.length > 0) costs.set(cost, { ...cost, what: bound(name) });
    return used.map(({ traits }) => (paysColors ? traits.colors.map((color) => COLOR_SYMBOLS[color]) : []));
  });
  return { costs, types };
}

/** Convoke and its like pay for no more mana than the total has (702.51a). */
function withinTotal(cost: Action, ways: readonly CastingCost[], total: ManaCost): Action {
  const way = ways.find(({ role, costs }) => role === 'payment' && costs.includes(cost));
  if (!way || !('what' in cost) || cost.what.kind !== 'chosen') return cost;
  return {
    ...cost,
    what: { ...cost.what, max: manaValue(total.filter(({ is }) => way.paysColors || is === 'generic')) },
  };
}

/** The permanent that harmonize or emerge will use is chosen now, and reduces the total (702.119c, 702.180b). */
function withDiscount(
  costs: readonly Action[],
  ways: readonly CastingCost[],
  scope: Scope,
): [readonly Action[], Modifier[]] {
  const way = ways.find(({ lessBy }) => lessBy);
  const cost = way?.costs.at(-1);
  if (!way?.lessBy || !cost || !('what' in cost)) return [costs, []];
  const [used] = take(cost.what, scope);
  if (!used) return [canCarryOut(cost, scope) ? costs.filter((one) => one !== cost) : costs, []];
  scope.memory = bind(scope.memory, way.name, [used.object]);
  const mana =
    way.lessBy === 'mana cost'
      ? withX(used.traits.manaCost, 0)
      : [generic(Math.max(0, statOf(used, way.lessBy, scope)))];
  return [
    costs.map((one) => (one === cost ? { ...cost, what: bound(way.name) } : one)),
    [{ changes: { reductions: [{ mana }] }, words: `${makeMana(totalCost(mana))} less for ${used.traits.name}` }],
  ];
}

function ownDiscount(discount: Terms['discount'], scope: Scope): Modifier[] {
  if (!discount || !holds(discount.if, scope)) return [];
  const each = discount.mana ?? lastKnown(scope.game.view, scope.source)?.traits.manaCost ?? [];
  const mana = repeated(each, Math.max(0, amountOf(discount.amount, scope)));
  const words = `${makeMana(totalCost(mana))} less by its own text`;
  return mana.length === 0 ? [] : [{ changes: { reductions: [{ mana }] }, words, rules: [RULES.reductions] }];
}

/** Works out the total cost, and locks it in (601.2f). */
export function lockIn(
  { costs: announced, ways = [], discount, xMana = ways.find((way) => way.xMana)?.xMana, ...purchase }: Purchase,
  scope: Scope,
): Payment {
  const extra = activeRules(scope.game, 'extraCost').flatMap(({ rule, scope: own }) =>
    fits(rule.pattern, purchase.event, own) ? rule.costs : [],
  );
  const [costs, discounts] = withDiscount([...announced, ...extra], ways, scope);
  const { game, source, controller, via } = scope;
  const parts = costs.flatMap((cost) =>
    cost.kind === 'pay'
      ? repeated(
          cost.costOf ? knownOf(cost.costOf, scope).flatMap(({ traits }) => traits.manaCost) : cost.mana,
          Math.max(0, amountOf(cost.amount ?? 1, scope)),
        )
      : [],
  );
  const { x = 0 } = scope.memory.numbers;
  const mana = xMana
    ? parts.flatMap((one) => (one.is === 'variable' ? repeated([{ is: 'typed', types: [xMana] }], x) : one))
    : withX(parts, x);
  const modifiers = [...modifiersOf(purchase.event, game), ...discounts, ...ownDiscount(discount, scope)];
  const changes = {
    increase: modifiers.flatMap((one) => one.changes.increase ?? []),
    reductions: modifiers.flatMap((one) => one.changes.reductions ?? []),
    minimum: Math.max(0, ...modifiers.map((one) => one.changes.minimum ?? 0)),
  };
  const working = modifiers.map(({ words }) => words);
  const rules = [RULES.totalCost, ...modifiers.flatMap((one) => one.rules ?? [])];
  const total = makeMana(totalCost(mana, changes));
  const named = ways.flatMap(({ name, role }) => (isKeyword(name) && role !== 'payment' ? name : []));
  const start = `${makeMana(totalCost(mana))}${named.length > 0 ? ` with ${listOf(named)}` : ''}`;
  game.quote({ value: total, words: total, working: [start, ...working], rules });
  if (
    game.transcript.step.triedFor === 'cost' &&
    changes.minimum > 0 &&
    mana.some((one) => one.is === 'typed' && (one.orLife || one.orGeneric))
  )
    game.doubt(game.nameOf(source), 'Its total depends on how its hybrid or Phyrexian symbols are to be paid.');

  const standIns = chooseStandIns(purchase.sources ? ways : [], scope);
  const unused = (cost: Action): boolean =>
    purchase.sources !== undefined && ways.some((way) => way.role === 'payment' && way.costs.includes(cost));
  const otherCosts = costs.flatMap(
    (cost) =>
      standIns.costs.get(cost) ??
      (cost.kind === 'pay' || unused(cost) ? [] : withinTotal(cost, ways, totalCost(mana, changes))),
  );
  const bendings = costs.flatMap((cost) =>
    cost.kind === 'pay' && cost.isWaterbend
      ? waterbending(withX(cost.mana, x), scope, ...(mentions(costs, 'tapSymbol') ? [OTHER] : []))
      : [],
  );
  otherCosts.unshift(...bendings.map(({ action }) => action));
  standIns.types.push(...bendings.flatMap(({ saved }) => Array.from({ length: saved }, () => [])));
  const payment = { ...purchase, source, controller, via, memory: scope.memory, mana, changes, working, otherCosts };
  return {
    ...payment,
    rules: [
      ...rules,
      ...ways.flatMap(({ name, role }) => (role === 'payment' && isKeyword(name) ? keywordRule(name) : [])),
    ],
    standIns: standIns.types,
  };
}

/** The sources that a step's `pay` names. */
export function sourcesOf({ pay }: Paying, game: Game): Handle[] | undefined {
  return game.transcript.step.triedFor === 'cost'
    ? undefined
    : pay?.map((word) => handleOf(objectNamed(game, word, 'pay')));
}
