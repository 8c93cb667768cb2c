import { MADE } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { afterwards, several } from '../../language/abilities';
import type { Arrival } from '../../language/actions';
import type { Action, Ref } from '../../language/dialect';
import { isPayment, stepsOf } from '../../language/instructions';
import { bound, COPIES, DONE, sequence, untrue } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { asEarlier, usesRoles } from '../linking/parties';
import { unreadable } from '../linking/unreadable';
import { isBound, isSeveralPlayers, uses } from '../mentions';
import type { Cohesion } from './cohesion';

/** A sentence that only makes sense as part of the one before. */

const withLast = (action: Action, last: Action): Action => sequence(...stepsOf(action).slice(0, -1), last);

/** What "it enters tapped" says, as part of the instruction that puts it there. */
function arrivalIn(action: Action): Arrival | undefined {
  if (!entersLater(action) || action.ability.kind !== 'replacement' || action.ability.if) return undefined;
  const { revision } = action.ability;
  const parts = (revision.kind === 'several' ? revision.of : [revision]).map(
    (one): Arrival =>
      one.kind === 'enterTapped'
        ? { tapped: true }
        : one.kind === 'enterAttacking'
          ? { attacking: true }
          : one.kind === 'enterWith'
            ? { counters: { counter: one.counter, amount: one.amount } }
            : unreadable(),
  );
  return parts.filter(({ counters }) => counters).length > 1 ? unreadable() : Object.assign({}, ...parts);
}

/** It says how something that has been spoken of is to enter. */
export const entersLater = (action: Action): action is Action & { kind: 'lasting' } =>
  action.kind === 'lasting' &&
  action.ability.kind === 'replacement' &&
  action.ability.on.some(({ what, subject }) => what.to === 'battlefield' && subject?.kind !== 'each');

/** "It's a Skeleton" is so as the permanent enters (611.2e), and what a token "has" is its own text (111.3). */
function asItEnters(last: Action, action: Action, tie: Cohesion): Action | undefined {
  const arrival = arrivalIn(action);
  if (arrival && (last.kind === 'create' || (last.kind === 'move' && last.to === 'battlefield')))
    return last.counters && arrival.counters ? unreadable() : { ...last, ...arrival };
  const states = stepsOf(action).flatMap((one) => (one.kind === 'apply' && one.duration.kind === 'forever' ? one : []));
  const isOfOne = states.length === stepsOf(action).length && new Set(states.map(({ to }) => canonical(to))).size === 1;
  if (tie.isState && isOfOne && last.kind === 'move' && last.to === 'battlefield')
    return { ...last, being: states.flatMap(({ changes }) => changes) };
  if (!tie.isState || action.kind !== 'apply' || action.duration.kind !== 'forever') return undefined;

  if (last.kind !== 'create' || !isBound(action.to, MADE)) return undefined;
  const { token } = last;
  const [only, ...others] = action.changes;
  if (token.kind === 'copy') return { ...last, token: { ...token, except: [...token.except, ...action.changes] } };
  return only?.kind === 'grant' && others.length === 0
    ? { ...last, token: { ...token, abilities: [...token.abilities, ...only.abilities] } }
    : unreadable();
}

export const asksOutcome = (action: Action): action is Action & { kind: 'if' } =>
  action.kind === 'if' && mentions(action.condition, 'did');

/** An option is on offer if its first step is possible, which says too little where only some later steps are costs (118.12). */
function isCostInParts(action: Action): boolean {
  const [first, ...rest] = stepsOf(action);
  return (
    first?.kind !== 'chooseAmount' &&
    !stepsOf(action).every(isPayment) &&
    (rest.some((step) => first?.kind === 'pay' || isPayment(step)) || mentions(rest, 'jointly'))
  );
}

/** Whether "if you do" has a plain answer. An instruction that is carried out in part counts as done. */
export function hasOutcome(previous: Action, isOfAnyone = false): boolean {
  const last = stepsOf(previous).at(-1) ?? previous;
  if (last.kind === 'may')
    return isOfAnyone === (last.by !== undefined && isSeveralPlayers(last.by)) && !isCostInParts(last.action);
  if (isOfAnyone) return false;
  // After "sacrifice it and attach …", both must have been done, and only the last would be asked.
  if (last.kind !== 'flip' && last.kind !== 'clash' && stepsOf(previous).slice(0, -1).some(isPayment)) return false;
  if (last.kind === 'removeCounters') return last.amount === undefined || last.amount === 1;
  const isSeveral = 'what' in last && last.what.kind === 'chosen' && last.what.min !== 0 && last.what.min !== 1;
  return (last.kind !== 'unlessPaid' || last.action.kind === 'counter') && last.kind !== 'forEach' && !isSeveral;
}

function afterLasting(last: Action & { kind: 'lasting' }, action: Action, tie: Cohesion): Action | undefined {
  const { ability } = last;
  if (ability.kind === 'replacement' && tie.isOfPrevention)
    return { ...last, ability: { ...ability, revision: several(ability.revision, afterwards(action)) } };
  const isAtMoment = ability.kind === 'triggered' && ability.on.every(({ what }) => what.verb === 'step');
  if (asksOutcome(action)) {
    // A permission or a shield is always "done", whatever becomes of it.
    if (ability.kind !== 'triggered') unreadable();
    return {
      ...last,
      ability: { ...ability, effect: sequence(ability.effect, isAtMoment ? asEarlier(action) : action) },
    };
  }
  if (ability.kind === 'triggered' && needsWhatItNames(action, ability.effect))
    return { ...last, ability: { ...ability, effect: joined(ability.effect, action, tie) } };
  // Nothing says whether this happens now or then.
  const isOfEvent = !isAtMoment && 'on' in ability && usesRoles(action);
  const leansBack = ability.kind === 'triggered' && (tie.leansBack || tie.testsPronoun);
  return isOfEvent || (leansBack && !mentions(action, 'triggered', 'replacement')) ? unreadable() : undefined;
}

function afterCondition(last: Action & { kind: 'if' }, action: Action, tie: Cohesion): Action | undefined {
  const { so, condition, otherwise } = last;
  // "When you do" goes on to the end of the paragraph.
  if (so.kind === 'reflexive' && so.ability.kind === 'triggered')
    return { ...last, so: { ...so, ability: { ...so.ability, effect: joined(so.ability.effect, action, tie) } } };
  if (otherwise) return tie.leansBack ? unreadable() : undefined;
  const isOpposite = asksOutcome(action) && canonical(action.condition) === canonical(untrue(condition));
  if (tie.outcomeOf === 'cast') return undefined;
  if (isOpposite && (tie.outcomeOf === 'flip' || stepsOf(so).at(-1)?.kind !== 'may'))
    return { ...last, otherwise: action.so };
  const isOfThose = uses(condition, DONE) && tie.testsPronoun;
  const isPartOfIt = asksOutcome(action) || tie.leansBack || isOfThose || needsWhatItNames(action, so);
  return isPartOfIt ? { ...last, so: joined(so, action, tie) } : undefined;
}

/** What an instruction chooses, looks at or makes is not there to be spoken of if it is skipped. */
function needsWhatItNames(action: Action, skipped: Action): boolean {
  const names = bindersIn(skipped).map(({ as }) => bound(as));
  if (mentions(skipped, 'copySpell') && !mentions(action, 'copySpell')) names.push(COPIES);
  return [...names, ...(mentions(skipped, 'create') && !mentions(action, 'create') ? [MADE] : [])].some((name) =>
    uses(action, name),
  );
}

/** The phrases that name what they come to as they are carried out. A target is named beforehand. */
export function bindersIn(tree: unknown): (Ref & { readonly as: string })[] {
  return (['chosen', 'each', 'those', 'top', 'atRandom'] as const)
    .flatMap((kind): Ref[] => nodesOf(tree, kind))
    .filter((ref): ref is Ref & { as: string } => 'as' in ref && ref.as !== undefined);
}

export const isPrevention = (action: Action): boolean =>
  action.kind === 'shield'
    ? !action.redirect && !action.afterwards
    : action.kind === 'lasting' && mentions(action, 'prevent');

/** The instruction before, with this one inside it; or nothing, where this one stands alone. */
export function merged(previous: Action, action: Action, tie: Cohesion): Action | undefined {
  const last = stepsOf(previous).at(-1) ?? previous;
  // A delayed trigger would be made once, for all that the shield comes to prevent.
  if (last.kind === 'shield' && tie.isOfPrevention)
    return mentions(action, 'triggered') ? unreadable() : withLast(previous, { ...last, afterwards: action });
  if (last.kind === 'unlessPaid' && asksOutcome(action) && action.condition.kind !== 'did') unreadable();
  const whole =
    last.kind === 'lasting'
      ? afterLasting(last, action, tie)
      : last.kind === 'if'
        ? afterCondition(last, action, tie)
        : last.kind === 'unlessPaid' &&
            last.action.kind === 'counter' &&
            action.kind === 'if' &&
            action.condition.kind === 'did'
          ? { ...last, ifPaid: action.so }
          : last.kind === 'may' && (tie.isState || entersLater(action))
            ? { ...last, action: joined(last.action, action, tie) }
            : asItEnters(last, action, tie);
  return whole && withLast(previous, whole);
}

const joined = (previous: Action, action: Action, tie: Cohesion): Action =>
  merged(previous, action, tie) ?? sequence(previous, action);
