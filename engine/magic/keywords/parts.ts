import { SELF, YOU } from '../../core/language/builders';
import type { CastingCost } from '../language/abilities';
import { afterwards, asItEnters, ruleEffect, when, workingIn } from '../language/abilities';
import type { Change } from '../language/changes';
import { grant } from '../language/changes';
import type { Ability, Action, Condition, Filter } from '../language/dialect';
import { later, move, sacrifice } from '../language/instructions';
import type { KeywordName } from '../language/keywords';
import { keyword } from '../language/keywords';
import { beginning, enters } from '../language/patterns';
import type { Designation } from '../language/phrases';
import {
  all,
  bound,
  cardsIn,
  chosen,
  controllerOf,
  fitting,
  marked,
  not,
  OUT_OF_TURN,
  ownedBy,
  paid,
  status,
  ZONES,
} from '../language/phrases';

/** What the keywords for casting a card are built from. */

type Manner = Omit<CastingCost, 'kind' | 'name' | 'role' | 'costs'>;

export function castingCost(
  name: CastingCost['name'],
  role: CastingCost['role'],
  costs: readonly Action[],
  manner?: Manner,
): Ability {
  return workingIn(ZONES, ruleEffect({ kind: 'casting', name, role, costs, ...manner }));
}

export const onStack = (ability: Ability): Ability => workingIn(['stack'], ability);

export const alternative = (name: KeywordName, costs: readonly Action[], manner?: Manner): Ability =>
  castingCost(name, 'alternative', costs, manner);
export const HASTE: Change = grant(keyword('haste'));

export const waited = (mark: Designation): Condition => fitting(SELF, all(marked(mark), not(status('new this turn'))));

export function tutor(filter: Filter): Action[] {
  const found = bound('choice');
  const search: Action = { kind: 'search', who: YOU, what: chosen(cardsIn('library', ownedBy(YOU), filter)) };
  return [search, { kind: 'reveal', who: YOU, what: found }, move(found, 'hand'), { kind: 'shuffle', who: YOU }];
}

export const ifPaid = (name: KeywordName, ...effect: Action[]): Ability => ({
  ...when(enters(SELF), ...effect),
  if: paid(name),
});

/** The price of casting some enchantments as though they had flash. */
export const SACRIFICED_AT_CLEANUP: Ability = {
  ...asItEnters(afterwards(later(beginning('cleanup'), sacrifice(SELF, controllerOf(SELF))))),
  if: paid(OUT_OF_TURN),
};
