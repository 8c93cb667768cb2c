import type { Handle } from '../../core/language/dialect';
import { rewrite } from '../../core/language/tree';
import { activeRules } from '../../core/play/active';
import { covers, resolve } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { naming } from '../../core/play/naming';
import { askMay } from '../../core/play/questions';
import { bind, remember } from '../../core/play/scope';
import { boundsOf } from '../../core/play/selection';
import { current } from '../../core/play/view';
import type { Citation } from '../../core/result';
import { RULES } from '../citations';
import { keywordValue } from '../keywords/meaning';
import type { CostPart } from '../language/abilities';
import type { Cost } from '../language/actions';
import { bound, pay } from '../language/builders';
import type { Ref } from '../language/dialect';
import { candidatesFor, whileCommitted } from '../play/choosing';
import { canPay, unpayableRules } from '../play/costs';
import { statOf } from '../play/filters';
import { locationsOf } from '../play/locations';
import type { Price } from '../play/price';
import { priceOf } from '../play/price';
import type { Scope, Subject } from '../play/state';
import { identify } from '../play/unnamed';

/** An additional cost of a card (356.2), and what paying it does. */
export interface Extra {
  readonly name: string;
  readonly costs: readonly Cost[];
  /** Empty for a mandatory one. */
  readonly parts: readonly CostPart[];
  readonly gives?: 'Accelerate' | 'Repeat' | 'paid';
  readonly requires?: readonly string[];
  readonly less?: Price;
  readonly rule: Citation;
  /** Whose option it is, for the question. */
  readonly scope: Scope;
}

function extrasOf({ object, traits }: Subject, scope: Scope): Extra[] {
  const accelerate: Extra[] =
    keywordValue(traits, 'Accelerate') > 0
      ? [
          {
            name: 'Accelerate',
            costs: [pay(1, 1, ['own'])],
            parts: ['optional'],
            gives: 'Accelerate',
            rule: RULES.accelerate,
            scope,
          },
        ]
      : [];
  const repeats = traits.keywords.flatMap((keyword): Extra[] =>
    keyword.kind === 'Repeat'
      ? [
          {
            name: 'Repeat',
            costs: keyword.costs,
            parts: ['optional', 'Repeat'],
            gives: 'Repeat',
            rule: RULES.repeat,
            scope,
          },
        ]
      : [],
  );
  const written = activeRules(scope.game, 'additionalCost').flatMap(({ rule, scope: own }): Extra[] => {
    if (!covers(rule.of, object, own)) return [];
    const { optional, to } = rule;
    const costs = own.source.id === object.id ? rule.costs : costsFrom(own.source, rule.costs, scope);
    const less = rule.less && priceOf(rule.less, own);
    const gives = optional && own.source.id === object.id ? 'paid' : undefined;
    const requires = to && locationsOf(to, own);
    return [
      {
        name: 'an additional cost',
        costs,
        parts: optional ? ['optional'] : [],
        gives,
        requires,
        less,
        rule: RULES.additionalCost,
        scope: own,
      },
    ];
  });
  return [...accelerate, ...repeats, ...written];
}

/** Another object's cost is paid as the card's own, so its "me" and its choices get names of their own. */
function costsFrom(source: Handle, costs: readonly Cost[], scope: Scope): readonly Cost[] {
  scope.memory = bind(scope.memory, source.id, [source]);
  return rewrite(costs, (node) =>
    node.kind === 'self' ? bound(source.id) : 'as' in node ? { ...node, as: `${node.as} for ${source.id}` } : node,
  );
}

/** The additional costs that will be paid: every mandatory one, and the optional ones that the player takes up. */
export function chooseExtras(card: Subject, scope: Scope): Extra[] {
  const { controller } = scope;
  return extrasOf(card, scope).filter((extra) => {
    const words = `${extra.costs.map((cost) => naming(scope).cost(cost)).join(' and ')} for ${extra.name}`;
    const isPayable = canPay(extra.costs, scope);
    if (extra.parts.length > 0) return isPayable && askMay(extra.scope, controller, words);
    if (!isPayable)
      refuse(
        `${controller} cannot ${words} of ${card.traits.name}.`,
        ...unpayableRules(extra.costs),
        RULES.additionalCost,
      );
    return true;
  });
}

/** Binds what is shown off as `shown`, and notes its numbers as they are now (832.1.d.1). */
export function showOff({ traits }: Subject, scope: Scope): void {
  const { game, controller, source } = scope;
  for (const keyword of traits.keywords) {
    if (keyword.kind !== 'Show Off' || !canShow(keyword.shown, scope)) continue;
    if (!askMay(scope, controller, `show off ${game.rules.say.ref(keyword.shown)}`)) continue;
    const shown = whileCommitted(scope, () => resolve(keyword.shown, scope))
      .flatMap((one) => current(game.view, one) ?? [])
      .map((one) => identify(scope, one));
    scope.memory = bind(
      scope.memory,
      'shown',
      shown.map(({ object }) => object),
    );
    noteNumbers('shown', shown, scope);
    const text = `${controller} shows off ${shown.map((one) => one.traits.name).join(', ')}.`;
    game.log({ kind: 'revealed', source, objects: shown.map(({ object }) => object), text, rules: [RULES.showOff] });
  }
}

/** Keeps the numbers of some objects as they are now, for the card's abilities to read later. */
export function noteNumbers(name: string, subjects: readonly Subject[], scope: Scope): void {
  for (const stat of ['might', 'energy', 'power'] as const)
    scope.memory = remember(
      scope.memory,
      `${name} ${stat}`,
      subjects.reduce((sum, one) => sum + statOf(one, stat), 0),
    );
}

function canShow(shown: Ref, scope: Scope): boolean {
  if (shown.kind !== 'chosen') return false;
  const { min } = boundsOf(shown, scope);
  return candidatesFor(shown, min, scope).length >= min;
}
