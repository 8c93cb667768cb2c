import { MADE } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { afterwards, several } from '../../language/abilities';
import { stepsOf } from '../../language/actions';
import type { Action, Ref } from '../../language/dialect';
import { bound, DONE, sequence, untrue } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { asEarlier, usesRoles } from '../linking/parties';
import { unreadable } from '../linking/unreadable';
import { isBound, isSeveralPlayers, uses } from '../mentions';

/** A sentence that only makes sense as part of the one before. */

const withLast = (action: Action, last: Action): Action => sequence(...stepsOf(action).slice(0, -1), last);

const IS_STATE =
  /^(It's|It is|It has|They're|They have|(That|The) \w+ (is|has)|Those \w+ (are|have)|Each of (them|those \w+) (is|has)) /;
const LEANS_BACK = /^(It|Its|They|That|Those|The (token|tokens|copy)|(Untap|Sacrifice|Exile) (it|that|them))\b/;

/** "It's a Skeleton" is so as the permanent enters (611.2e), and what a token "has" is its own text (111.3). */
function asItEnters(last: Action, action: Action, text: string): Action | undefined {
  if (!IS_STATE.test(text) || action.kind !== 'apply' || action.duration.kind !== 'forever') return undefined;
  if (last.kind === 'move' && last.to === 'battlefield') return { ...last, being: action.changes };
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

const PAYMENTS: readonly Action['kind'][] = ['pay', 'sacrifice', 'discard', 'removeCounters'];

/** An option is on offer if its first step is possible, which says too little of a cost in two parts (118.12). */
function isCostInParts(action: Action): boolean {
  const [first, ...rest] = stepsOf(action);
  return rest.some(({ kind }) => first?.kind === 'pay' || PAYMENTS.includes(kind)) || mentions(rest, 'jointly');
}

/** Counters follow a card onto the battlefield, but not into exile. */
export function putsCountersInExile(effect: Action): boolean {
  const nameOf = (ref: Ref): string => canonical('as' in ref && ref.as !== undefined ? bound(ref.as) : ref);
  const zones = new Map<string, string>();
  return nodesOf(effect, 'sequence').some((steps) =>
    stepsOf(steps).some((step) => {
      const isLost = nodesOf(step, 'addCounters').some(
        (put) => put.kind === 'addCounters' && zones.get(nameOf(put.to)) === 'exile',
      );
      for (const move of nodesOf(step, 'move')) if (move.kind === 'move') zones.set(nameOf(move.what), move.to);
      return isLost;
    }),
  );
}

/** Whether "if you do" has a plain answer. An instruction that is carried out in part counts as done. */
export function hasOutcome(previous: Action): boolean {
  const last = stepsOf(previous).at(-1) ?? previous;
  if (last.kind === 'may') return !(last.by && isSeveralPlayers(last.by)) && !isCostInParts(last.action);
  if (last.kind === 'removeCounters') return last.amount === undefined || last.amount === 1;
  const isSeveral = 'what' in last && last.what.kind === 'chosen' && last.what.min !== 0 && last.what.min !== 1;
  return last.kind !== 'unlessPaid' && last.kind !== 'forEach' && !isSeveral;
}

function afterLasting(last: Action & { kind: 'lasting' }, action: Action, text: string): Action | undefined {
  const { ability } = last;
  if (ability.kind === 'replacement' && /prevented this way/.test(text))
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
  // Nothing says whether this happens now or then.
  const isOfEvent = !isAtMoment && 'on' in ability && usesRoles(action);
  const leansBack = ability.kind === 'triggered' && /^(It|Its|That|They|If (it|that))\b/.test(text);
  return isOfEvent || (leansBack && !mentions(action, 'triggered', 'replacement')) ? unreadable() : undefined;
}

function afterCondition(last: Action & { kind: 'if' }, action: Action, text: string): Action | undefined {
  const { so, condition, otherwise } = last;
  // "When you do" goes on to the end of the paragraph.
  if (so.kind === 'reflexive' && so.ability.kind === 'triggered')
    return { ...last, so: { ...so, ability: { ...so.ability, effect: joined(so.ability.effect, action, text) } } };
  if (otherwise) return LEANS_BACK.test(text) ? unreadable() : undefined;
  const isOpposite = asksOutcome(action) && canonical(action.condition) === canonical(untrue(condition));
  if (isOpposite && stepsOf(so).at(-1)?.kind !== 'may') return { ...last, otherwise: action.so };
  const isOfThose = uses(condition, DONE) && /^If (that|it) /.test(text);
  const isPartOfIt = asksOutcome(action) || LEANS_BACK.test(text) || isOfThose || needsWhatItNames(action, so);
  return isPartOfIt ? { ...last, so: joined(so, action, text) } : undefined;
}

/** What an instruction chooses, looks at or makes is not there to be spoken of if it is skipped. */
function needsWhatItNames(action: Action, skipped: Action): boolean {
  const names = bindersIn(skipped).map(({ as }) => bound(as));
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

/** The instruction before, with this one inside it; or nothing, where this one stands alone. */
export function merged(previous: Action, action: Action, text: string): Action | undefined {
  const last = stepsOf(previous).at(-1) ?? previous;
  const whole =
    last.kind === 'lasting'
      ? afterLasting(last, action, text)
      : last.kind === 'if'
        ? afterCondition(last, action, text)
        : last.kind === 'may' && IS_STATE.test(text)
          ? { ...last, action: joined(last.action, action, text) }
          : asItEnters(last, action, text);
  return whole && withLast(previous, whole);
}

const joined = (previous: Action, action: Action, text: string): Action =>
  merged(previous, action, text) ?? sequence(previous, action);
