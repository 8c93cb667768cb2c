import { capitalised, listOf } from '../../core/describer/english';
import type { Terms } from '../language/abilities';
import type { Ability, Action, Replacement, Triggered } from '../language/dialect';
import { ZONES } from '../language/phrases';
import { makeMana } from '../mana';
import { joinWords, possessed, type Say, sentences, stated } from './english';
import { zoneWords } from './filters';
import { stepWords } from './patterns';

/** Whole abilities: what sets one off, what it does, and its limits. */

interface Framing {
  /** In place of "whenever" or "if": "the next time". */
  readonly opening?: string | undefined;
  /** It is part of a sentence, and so cannot hold several. */
  readonly isInner?: boolean;
}

const TIMES = ['', 'once', 'twice'];

function eventWords(ability: Triggered, say: Say, opening?: string): string {
  const [only, ...others] = ability.on;
  if (ability.terms?.chapter) return `when this Saga reaches chapter ${ability.terms.chapter}`;
  if (only?.what.verb === 'step' && others.length === 0 && !only.what.while) {
    const step = joinWords(opening && 'next', stepWords(only.what.step)).replace(
      /beginning of combat step/,
      'combat phase',
    );
    const whose = only.subject ? possessed(only.subject, step, say) : `${opening ? 'the' : 'each'} ${step}`;
    return `at the beginning of ${whose}`;
  }
  const events = listOf(
    ability.on.map((pattern) => say.pattern(pattern)),
    'or',
  );
  return joinWords(
    opening ?? 'whenever',
    events,
    ability.batched && `(once${ability.per ? ' for each' : ''}, however many at a time)`,
  );
}

function replacementWords(ability: Replacement, say: Say, opening?: string): string {
  const events = listOf(
    ability.on.map((pattern) => say.pattern(pattern, 'would')),
    'or',
  );
  const proviso = ability.if && `and ${say.condition(ability.if)}`;
  return `${joinWords(opening ?? 'if', events, proviso)}, ${joinWords(ability.optional && 'you may choose that', say.revision(ability.revision))}`;
}

function body(ability: Ability, say: Say, { opening, isInner }: Framing): string {
  const effect = (action: Action): string => (isInner ? say.action(action) : sentences(action, say));
  switch (ability.kind) {
    case 'keyword':
      return say.keyword(ability.keyword);
    case 'continuous':
      return stated(ability.affects, say, ...ability.changes.map((change) => say.change(change)));
    case 'rule':
      return say.rule(ability.rule);
    case 'replacement':
      return replacementWords(ability, say, opening);
    case 'triggered':
      return joinWords(
        `${eventWords(ability, say, opening)},`,
        ability.if && `if ${say.condition(ability.if)},`,
        effect(ability.effect),
      );
    case 'activated':
      return `${ability.costs.map((cost) => say.cost(cost)).join(', ') || 'at no cost'}: ${capitalised(effect(ability.effect))}`;
    case 'spell':
      return effect(ability.effect);
    case 'unread':
      return say.action(ability);
  }
}

export function termWords({ asSorcery, once, anyPlayer, special, leastX, xMana }: Terms): string[] {
  return [
    asSorcery && 'only as a sorcery',
    once && 'only once',
    anyPlayer && `${anyPlayer === true ? 'any player' : 'only opponents'} may activate it`,
    xMana && `X is paid only with {${xMana}}`,
    special && 'a special action',
    leastX && `X is at least ${leastX}`,
  ].filter((words) => typeof words === 'string');
}

function discountWords({ mana, amount, if: test }: NonNullable<Terms['discount']>, say: Say): string {
  const less = `costs ${mana ? makeMana(mana) : 'its own mana cost'} less`;
  return joinWords(less, amount !== 1 && `multiplied by ${say.amount(amount)}`, test && `if ${say.condition(test)}`);
}

function limitsOf(ability: Ability, say: Say): string[] {
  const { zones, terms } = ability;
  const perTurn = 'perTurn' in ability ? ability.perTurn : terms?.perTurn;
  // A rule for casting the card says for itself where it works.
  const isPlain = !zones || (ability.kind === 'rule' && (ability.rule.kind === 'casting' || zones[0] === 'stack'));
  return [
    ...(ability.kind === 'activated' && ability.while ? [`only if ${say.condition(ability.while)}`] : []),
    ...(isPlain
      ? []
      : [`works ${zones.length === ZONES.length ? 'in every zone' : listOf(zones.map(zoneWords), 'or')}`]),
    ...(perTurn ? [`only ${TIMES[perTurn] ?? `${perTurn} times`} each turn`] : []),
    ...(terms ? termWords(terms) : []),
    ...(terms?.x === undefined ? [] : [`X is ${say.amount(terms.x)}`]),
    ...(terms?.discount ? [discountWords(terms.discount, say)] : []),
  ];
}

export function abilityWords(ability: Ability, say: Say, framing: Framing = {}): string {
  const limits = limitsOf(ability, say);
  return joinWords(
    ability.kind !== 'activated' && ability.while && `as long as ${say.condition(ability.while)},`,
    body(ability, say, framing),
    limits.length > 0 && `(${limits.join('; ')})`,
  );
}
