import type { Node } from '../../core/language/dialect';
import { rewrite, walk } from '../../core/language/tree';
import { all, any, bound, each, NEXT, sequence, unless, where } from '../language/builders';
import type { Ability, Action, Condition, Ref } from '../language/dialect';
import { mentions, nodesOf } from '../language/searches';
import { pronounIn } from './pronouns';
import type { Sequel } from './sequels';

/** Builds an effect up, sentence by sentence. Each gives undefined where the sentence has nothing to go on from. */

function split(effect: Action): readonly [readonly Action[], Action | undefined] {
  const all = effect.kind === 'sequence' ? effect.of : [effect];
  return [all.slice(0, -1), all.at(-1)];
}

/** Changes the last instruction of a kind, wherever it is. */
function amended(effect: Action, what: string, patch: object): Action | undefined {
  let count = 0;
  walk(effect, (node) => void (node.kind === what && count++));
  if (count === 0) return undefined;
  return rewrite(effect, (node) => (node.kind === what && --count === 0 ? { ...node, ...patch } : node));
}

function playsItself(action: Action | undefined): boolean {
  const isThis = (node: Node): boolean => pronounIn(node) === 'this';
  return nodesOf(action, 'play').some(
    ({ cards }) => mentions(cards, 'self', 'thisCard') || nodesOf(cards, 'bound').some(isThis),
  );
}

function extended(effect: Action, next: Sequel): Action | undefined {
  const [earlier, last] = split(effect);
  switch (next.kind) {
    case 'then': {
      const { action } = next;
      const isDisposal =
        action.kind === 'act' &&
        (pronounIn(action.on) === 'it' || (pronounIn(action.on) === 'this' && playsItself(last))) &&
        (action.verb === 'recycle' || action.verb === 'banish');
      // 391.3.a: "then recycle it" after playing a card is about how that card leaves the chain.
      if (isDisposal && mentions(last, 'play')) return amended(effect, 'play', { afterwards: action.verb });
      return sequence(effect, action);
    }
    case 'otherwise':
      return last?.kind === 'if' && !last.otherwise
        ? sequence(...earlier, { ...last, otherwise: next.action })
        : undefined;
    case 'instead':
      return last && sequence(...earlier, supplanted(last, next));
    case 'recount': {
      if (last?.kind !== 'playToken') return undefined;
      const { condition, count, to = last.to } = next;
      return sequence(...earlier, supplanted(last, { kind: 'instead', condition, action: { ...last, count, to } }));
    }
    case 'whenPlayed': {
      const awaited = last?.kind === 'lasting' && last.ability.terms?.next;
      if (!awaited) return undefined;
      const on = [{ what: { kind: 'played' }, subject: NEXT }] as const;
      return sequence(effect, {
        ...last,
        ability: { kind: 'triggered', on, effect: next.action, terms: { next: awaited } },
      });
    }
    case 'divert':
      return last?.kind === 'act' && last.verb === 'counter'
        ? sequence(...earlier, { ...last, to: next.to })
        : undefined;
    case 'amend':
      return amended(effect, next.what, next.patch);
    case 'terms':
      return undefined;
  }
}

/** The first instruction is linked first, since the second speaks of its target. */
function supplanted(last: Action, next: Sequel & { kind: 'instead' }): Action {
  if (last.kind === 'may') return { ...last, action: supplanted(last.action, next) };
  if (last.kind === 'choose' && next.action.kind === 'choose')
    return { kind: 'choose', ref: widened(last.ref, next.action.ref, next.condition) };
  return { kind: 'if', otherwise: last, condition: next.condition, so: next.action };
}

/** One target, whose restrictions depend on a condition. */
function widened(usual: Ref, other: Ref, so: Condition): Ref {
  if (usual.kind !== 'target' || other.kind !== 'target' || usual.among.kind !== 'each' || other.among.kind !== 'each')
    return bound('?');
  return { ...usual, among: each(any(all(usual.among.filter, where(unless(so))), all(other.among.filter, where(so)))) };
}

export function continued(ability: Ability, next: Sequel): Ability | undefined {
  if (next.kind === 'terms') {
    return ability.kind === 'activated'
      ? { ...ability, terms: { ...ability.terms, ...next.terms }, perTurn: next.perTurn ?? ability.perTurn }
      : undefined;
  }
  if (ability.kind === 'replacement' && 'action' in ability.revision) {
    const action = extended(ability.revision.action, next);
    return action && { ...ability, revision: { ...ability.revision, action } };
  }
  if (ability.kind === 'replacement' && ability.revision.kind === 'entering' && ability.optional) {
    const { action } = next.kind === 'then' ? next : {};
    if (action?.kind !== 'if' || action.condition.kind !== 'did' || action.so.kind !== 'lasting') return undefined;
    return { ...ability, revision: { kind: 'several', of: [ability.revision, { kind: 'also', action: action.so }] } };
  }
  const isOpen = 'effect' in ability && ability.terms?.keyword !== 'Equip' && ability.terms?.keyword !== 'Empower';
  const effect = isOpen ? extendedWithin(ability.effect, next) : undefined;
  return effect && isOpen ? { ...ability, effect } : undefined;
}

/** What follows "do this:" belongs to the new ability, to the end of the text (388). */
function extendedWithin(effect: Action, next: Sequel): Action | undefined {
  const [earlier, last] = split(effect);
  if (last?.kind === 'reflexive') {
    const inner = extendedWithin(last.ability.effect, next);
    return inner && sequence(...earlier, { ...last, ability: { ...last.ability, effect: inner } });
  }
  if (last?.kind === 'may' && last.action.kind === 'reflexive') {
    const action = extendedWithin(last.action, next);
    return action && sequence(...earlier, { ...last, action });
  }
  return extended(effect, next);
}
