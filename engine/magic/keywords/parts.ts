import { SELF } from '../../core/language/builders';
import type { CastingCost } from '../language/abilities';
import { EXILE_INSTEAD, replace, ruleEffect, workingIn } from '../language/abilities';
import type { Change } from '../language/changes';
import { grant } from '../language/changes';
import type { Ability, Action, Condition } from '../language/dialect';
import type { KeywordName } from '../language/keywords';
import { keyword } from '../language/keywords';
import { on } from '../language/patterns';
import type { Designation, Zone } from '../language/phrases';
import { all, fitting, marked, not, paid, status, ZONES } from '../language/phrases';

/** What the keywords for casting a card are built from. */

export function castingCost(name: string, role: CastingCost['role'], costs: readonly Action[], from?: Zone): Ability {
  return workingIn(ZONES, ruleEffect({ kind: 'casting', name, role, costs, ...(from && { from }) }));
}

export const onStack = (ability: Ability): Ability => workingIn(['stack'], ability);

export const alternative = (name: KeywordName, costs: readonly Action[], from?: Zone): Ability =>
  castingCost(name, 'alternative', costs, from);

export const exiledAfter = (name: KeywordName): Ability =>
  onStack({ ...replace(on('leave', { subject: SELF }, { from: 'stack' }), EXILE_INSTEAD), if: paid(name) });

export const HASTE: Change = grant(keyword('haste'));

export const waited = (mark: Designation): Condition => fitting(SELF, all(marked(mark), not(status('new this turn'))));
