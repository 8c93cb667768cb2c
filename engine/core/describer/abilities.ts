import type { Ability, Action, CoreAction, CoreDuration, CoreRevision, Forbid } from '../language/abilities';
import type { Dialect, Handlers } from '../language/dialect';
import type { Describer } from './describer';
import { clause, counted, listOf } from './english';

export function abilityWords<D extends Dialect>(ability: Ability<D>, say: Describer<D>): string {
  const remarks = [
    ...(ability.zones ? [`from the ${listOf(ability.zones, 'or')}`] : []),
    ...('perTurn' in ability && ability.perTurn ? [`${counted(ability.perTurn, 'time')} each turn`] : []),
    ...(ability.terms ? say.wording.terms(ability.terms, say) : []),
  ];
  const condition = ability.while ? `while ${say.condition(ability.while)}, ` : '';
  return condition + body(ability, say) + (remarks.length > 0 ? ` (${remarks.join('; ')})` : '');
}

function body<D extends Dialect>(ability: Ability<D>, say: Describer<D>): string {
  const proviso = 'if' in ability && ability.if ? `if ${say.condition(ability.if)}, ` : '';
  switch (ability.kind) {
    case 'keyword':
      return say.keyword(ability.keyword);
    case 'continuous': {
      const subject = say.ref(ability.affects);
      const predicates = ability.changes.map((change) => clause(subject, say.change(change)).slice(subject.length + 1));
      return `${subject} ${listOf(predicates)}`;
    }
    case 'rule':
      return say.rule(ability.rule);
    case 'replacement': {
      const events = ability.on.map((pattern) => say.pattern(pattern, 'would')).join(' or ');
      return `if ${events}, ${proviso}${ability.optional ? 'you may choose that ' : ''}${say.revision(ability.revision)}`;
    }
    case 'triggered': {
      const events = ability.on.map((pattern) => say.pattern(pattern)).join(' or ');
      return `when ${events}${ability.batched ? ' (once for all at a time)' : ''}, ${proviso}${say.action(ability.effect)}`;
    }
    case 'activated':
      return `${ability.costs.map((cost) => say.cost(cost)).join(', ') || 'at no cost'}: ${say.action(ability.effect)}`;
    case 'spell':
      return say.action(ability.effect);
    case 'unread':
      return notUnderstood(ability.text);
  }
}

function notUnderstood(text: string): string {
  return `[not understood: ${text}]`;
}

export function coreActionWords<D extends Dialect>(): Handlers<CoreAction<D>, [Describer<D>], string> {
  return {
    sequence: ({ of }, say) => of.map((action) => say.action(action)).join('; then ') || 'do nothing',
    if: ({ condition, so, otherwise }, say) =>
      `if ${say.condition(condition)}, ${grouped(so, say)}${otherwise ? `; otherwise ${grouped(otherwise, say)}` : ''}`,
    may: ({ by, action }, say) => `${by ? say.ref(by) : 'you'} may ${grouped(action, say)}`,
    forEach: ({ of, action }, say) => `for ${say.ref(of)}, ${grouped(action, say)}`,
    repeat: ({ times, action }, say) => `${grouped(action, say)}, ${counted(say.amount(times), 'time')}`,
    choose: ({ ref }, say) => `choose ${say.ref(ref)}`,
    remember: ({ name, amount }, say) => `let ${name.toUpperCase()} be ${say.amount(amount)}`,
    modal: ({ min, max, modes }, say) => {
      const numbered = modes.map((mode, index) => `(${index + 1}) ${say.action(mode)}`);
      return `choose ${min === max ? min : `${min} to ${max}`}: ${numbered.join(' ')}`;
    },
    either: ({ by, of }, say) =>
      `${by ? `as ${say.ref(by)} chooses, ` : ''}either ${of.map((action) => grouped(action, say)).join(', or ')}`,
    lasting: ({ ability, duration, uses }, say) =>
      [say.duration(duration), uses === 1 ? 'once' : uses && counted(uses, 'time'), say.ability(ability)]
        .filter(Boolean)
        .join(', '),
    unread: ({ text }) => notUnderstood(text),
  };
}

/** Brackets show how far an "if" or a "may" reaches. */
function grouped<D extends Dialect>(action: Action<D>, say: Describer<D>): string {
  return action.kind === 'sequence' ? `(${say.action(action)})` : say.action(action);
}

export function coreDurationWords<D extends Dialect>(): Handlers<CoreDuration<D>, [Describer<D>], string> {
  return {
    thisTurn: () => 'this turn',
    forever: () => '',
    asLongAs: ({ condition }, say) => `for as long as ${say.condition(condition)}`,
  };
}

export function coreRevisionWords<D extends Dialect>(): Handlers<CoreRevision<D>, [Describer<D>], string> {
  return {
    instead: ({ action }, say) => `instead, ${say.action(action)}`,
    also: ({ action }, say) => `as that happens, ${say.action(action)}`,
    several: ({ of }, say) => listOf(of.map((revision) => say.revision(revision))),
  };
}

export function coreRuleWords<D extends Dialect>(): Handlers<Forbid<D>, [Describer<D>], string> {
  return {
    forbid: ({ pattern, except }, say) =>
      say.pattern(pattern, "can't") + (except ? `, except where ${say.pattern(except)}` : ''),
  };
}
