import type { Phrase } from '../../../core/reader/grammar';
import { lexicon } from '../../../core/reader/phrases';
import type { Condition } from '../../language/dialect';
import { STEPS } from '../../language/patterns';
import { and, untrue, YOUR_TURN } from '../../language/phrases';

/** Stretches of a turn: "during your upkeep". */

const UPKEEP: Condition = { kind: 'during', steps: ['upkeep'] };
const BEFORE_ATTACKS: Condition = { kind: 'during', steps: ['upkeep', 'draw', 'first main', 'beginning of combat'] };
const COMBAT: Condition = {
  kind: 'during',
  steps: STEPS.slice(STEPS.indexOf('beginning of combat'), STEPS.indexOf('second main')),
};

/** A stretch of the turn. */
export const period: Phrase<Condition> = lexicon<Condition>({
  'during your turn': YOUR_TURN,
  "during (an opponent's turn|each opponent's turn|turns other than yours)": untrue(YOUR_TURN),
  'during your upkeep': and(YOUR_TURN, UPKEEP),
  'during any upkeep step': UPKEEP,
  'during your turn , before attackers are declared': and(YOUR_TURN, BEFORE_ATTACKS),
  'during combat': COMBAT,
  'during the declare attackers step': { kind: 'during', steps: ['declare attackers'] },
  'during the declare blockers step': { kind: 'during', steps: ['declare blockers'] },
});
