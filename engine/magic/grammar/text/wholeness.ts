import { MADE } from '../../../core/language/builders';
import type { Token } from '../../language/actions';
import type { Action, Amount, Ref } from '../../language/dialect';
import { ACCEPTED, bound, COPIES, SEARCHED_LIBRARY, SEARCHERS } from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { unreadable } from '../linking/unreadable';
import { uses } from '../mentions';
import { bindersIn, entersLater } from './sequels';

/** Words that need an earlier instruction of some kind, and that instruction. */
const NEEDS: readonly (readonly [Ref | Amount, Action['kind']])[] = [
  [COPIES, 'copySpell'],
  [ACCEPTED, 'may'],
  [SEARCHERS, 'search'],
  [SEARCHED_LIBRARY, 'search'],
];

/** A creature token needs a size, or its own words for one. */
export const isSizeless = ({ types = [], power, abilities }: Token): boolean =>
  types.includes('Creature') && power === undefined && !mentions(abilities, 'defineSize');

/** The condition speaks of what only its own instruction would choose or cast. */
const asksTooSoon = ({ condition, so }: Action & { readonly kind: 'if' }): boolean =>
  bindersIn(so).some(({ as }) => uses(condition, bound(as)) && !bindersIn(condition).some((own) => own.as === as)) ||
  (uses(condition, MADE) && mentions(so, 'castNow'));

/** Refuses an effect whose sentences each have a meaning, but do not add up. */
export function checkWhole(effect: Action): void {
  const isMissing =
    NEEDS.some(([words, kind]) => uses(effect, words) && !mentions(effect, kind)) ||
    (mentions(effect, 'thatTurn') && !mentions(effect, 'extraTurn')) ||
    (mentions(effect, 'pile') && !mentions(effect, 'separate'));
  // "It enters with …" comes too late for a permanent that is already there.
  const hasEntered = mentions(effect, 'create') || nodesOf(effect, 'move').some(({ to }) => to === 'battlefield');
  const isTooLate = nodesOf(effect, 'lasting').some(
    (one) => entersLater(one) && (hasEntered || mentions(one.ability, 'enterAs', 'enterNaming')),
  );
  const missesEntering =
    hasEntered &&
    nodesOf(effect, 'triggered').some(({ on }) =>
      on.some(({ what, subject }) => what.to === 'battlefield' && subject?.kind === 'bound'),
    );
  const unrounded = (tree: unknown): number => nodesOf(tree, 'half').filter(({ round }) => round === 'exact').length;
  if (
    unrounded(effect) > unrounded(nodesOf(effect, 'compare')) ||
    isMissing ||
    isTooLate ||
    missesEntering ||
    nodesOf(effect, 'if').some(asksTooSoon) ||
    nodesOf(effect, 'newToken').some(isSizeless)
  )
    unreadable();
}
