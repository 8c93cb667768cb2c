import { AFFECTED, MADE } from '../../../core/language/builders';
import { canonical, rewrite } from '../../../core/language/tree';
import { EXILE_INSTEAD } from '../../language/abilities';
import type { Action, Amount, Condition } from '../../language/dialect';
import { stepsOf } from '../../language/instructions';
import { bound, controllerOf, DONE, sequence } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { AT_MANA_COST } from '../keywords';
import { unreadable } from '../linking/unreadable';
import { isPronoun, SAME, substitute, uses } from '../mentions';
import { keepingTypes } from '../predicates/changes';
import type { Amendment } from '../sentences/statements';
import { withFurtherTerms } from '../verbs/playing';
import { bindersIn } from './sequels';

/** A sentence that changes the one before. */

/** Changes the last instruction of this kind in the sentence before. */
export function amend<Kind extends Action['kind']>(
  previous: Action,
  kind: Kind,
  change: (action: Action & { kind: Kind }) => Action,
): Action {
  if (!mentions(previous, kind)) unreadable();
  return rewrite(previous, (node) => (node.kind === kind ? change(node as Action & { kind: Kind }) : node));
}

function rounded(previous: Action, round: 'up' | 'down'): Action {
  return mentions(previous, 'half')
    ? rewrite(previous, (node) => (node.kind === 'half' ? { ...node, round } : node))
    : unreadable();
}

export const AMENDMENTS: Readonly<Record<Amendment, (previous: Action) => Action>> = {
  'no regeneration': (previous) => amend(previous, 'destroy', (action) => ({ ...action, noRegeneration: true })),
  'keeps its types': (previous) =>
    amend(previous, 'apply', (action) => ({ ...action, changes: keepingTypes(action.changes) })),
  'new targets': (previous) => amend(previous, 'copySpell', (action) => ({ ...action, newTargets: true })),
  unpreventable: (previous) => amend(previous, 'damage', (action) => ({ ...action, unpreventable: true })),
  'excess to controller': (previous) =>
    amend(previous, 'damage', (action) => ({
      ...action,
      blows: action.blows.map((blow) => ({ ...blow, excess: controllerOf(AFFECTED) })),
    })),
  'once each turn': (previous) => (previous.kind === 'may' ? { kind: 'onceEachTurn', action: previous } : unreadable()),
  // A keyword without a cost already has the card's mana cost.
  'mana cost': (previous) => (mentions(previous, ...AT_MANA_COST) ? previous : unreadable()),

  'round up': (previous) => rounded(previous, 'up'),
  'round down': (previous) => rounded(previous, 'down'),
};

/** What the usual instruction would have named must be worked out by whatever takes its place. */
function standingAlone<T>(tree: T, usual: Action): T {
  return bindersIn(usual)
    .filter(({ as }) => uses(tree, bound(as)) && !bindersIn(tree).some((own) => own.as === as))
    .reduce((now, ref) => (ref.kind === 'atRandom' ? unreadable() : substitute(now, bound(ref.as), ref)), tree);
}

/** A self-replacement takes the place of the last instructions of its own kinds (614.15). */
export function upgraded(previous: Action, condition: Condition, instead: Action): Action {
  const [before, after] = [stepsOf(previous), stepsOf(instead)];
  const isSameShape =
    before.length === after.length || after.every(({ kind }, index) => before.at(index - after.length)?.kind === kind);
  const isSearch = before[0]?.kind === 'search' && after[0]?.kind === 'search';
  if (
    !(isSameShape || before.length === 1 || isSearch) ||
    (previous.kind === 'if' && instead.kind !== 'if') ||
    previous.kind === 'may'
  )
    unreadable();
  const kept = isSameShape ? before.length - after.length : 0;
  const usual = sequence(...before.slice(kept));
  const isTooSoon =
    bindersIn(usual).some(({ as }) => uses(condition, bound(as))) || uses(condition, DONE) || uses(condition, MADE);
  // A player who turns down "you may … instead" gets the usual effect, which an upgrade cannot say.
  if (isTooSoon || instead.kind === 'may' || mentions(instead, 'target')) unreadable();
  const [blow] = usual.kind === 'damage' && usual.blows.length === 1 ? usual.blows : [];
  const other = standingAlone(blow ? substitute(instead, SAME, blow.to) : instead, usual);
  return sequence(...before.slice(0, kept), { kind: 'upgrade', usual, condition, instead: other });
}

/** "Create five of those tokens instead". */
export function moreTokens(usual: Action, condition: Condition, amount: Amount): Action {
  return usual.kind === 'create' && !uses(condition, MADE)
    ? { kind: 'upgrade', usual, condition, instead: { ...usual, amount } }
    : unreadable();
}

/** An "instead" with targets of its own. What was paid settles which of the two the spell has (601.2c). */
export function castOtherwise(previous: Action, condition: Condition, instead: Action): Action {
  const isOfCost = condition.kind === 'matches' && condition.ref.kind === 'self' && condition.filter.kind === 'wasCast';
  const sharesNames = [...nodesOf(previous, 'target'), ...bindersIn(previous)].some(({ as }) =>
    uses(instead, bound(as)),
  );
  const isAlike =
    canonical(stepsOf(previous).map(({ kind }) => kind)) === canonical(stepsOf(instead).map(({ kind }) => kind));
  return isOfCost && isAlike && !sharesNames
    ? { kind: 'if', condition, so: instead, otherwise: previous }
    : unreadable();
}

/** Nobody calls a coin whose effect asks only how it comes up (705.2). */
export const uncalled = (steps: readonly Action[]): Action[] =>
  nodesOf(steps, 'flip').length === 1
    ? rewrite([...steps], (node) => (node.kind === 'flip' ? { ...node, isUncalled: true } : node))
    : unreadable();

/** After leave to cast a card later, "that spell" is whichever one it becomes, so its exile is a term of that leave. */
export function withExileOfSpell(previous: Action, words: Action): Action | undefined {
  if (words.kind !== 'lasting' || words.ability.kind !== 'replacement' || !mentions(previous, 'allow'))
    return undefined;
  const { on, revision, if: test } = words.ability;
  const isOfSpell = on.every(
    ({ what, subject }) => what.to === 'graveyard' && subject && isPronoun(subject) && subject.sense.noun === 'spell',
  );
  return isOfSpell && !test && canonical(revision) === canonical(EXILE_INSTEAD)
    ? withFurtherTerms(previous, { isExiled: true })
    : undefined;
}

/** "Its power is equal to …" gives the size that a creature token's description left out. */
export function withSize(previous: Action, power: Amount, toughness: Amount): Action {
  return amend(previous, 'create', ({ token, ...action }) =>
    token.kind === 'newToken' && token.power === undefined
      ? { ...action, token: { ...token, power, toughness } }
      : unreadable(),
  );
}
