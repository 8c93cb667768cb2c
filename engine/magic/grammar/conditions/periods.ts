import type { Phrase } from '../../../core/reader/grammar';
import { lexicon } from '../../../core/reader/phrases';
import type { Condition } from '../../language/dialect';
import { beginning, STEPS, type Step } from '../../language/patterns';
import { and, compare, timesThisTurn, untrue, YOUR_TURN } from '../../language/phrases';

/** Stretches of a turn: "during your upkeep". */

const between = (first: Step, last: Step): Condition => ({
  kind: 'during',
  steps: STEPS.slice(STEPS.indexOf(first), STEPS.indexOf(last) + 1),
});

const UPKEEP: Condition = { kind: 'during', steps: ['upkeep'] };
/** Before a point of combat means before that point of the first combat (506.7d). */
const before = (last: Step): Condition =>
  and(between('upkeep', last), compare(timesThisTurn(beginning('beginning of combat')), '<=', 1));
const BEFORE_ATTACKS = before('beginning of combat');
const COMBAT = between('beginning of combat', 'end of combat');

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
  'during (your|each of your) main (phase|phases)': and(YOUR_TURN, {
    kind: 'during',
    steps: ['first main', 'second main'],
  }),
  'during each of your turns': YOUR_TURN,
  'during your end step': and(YOUR_TURN, { kind: 'during', steps: ['end'] }),
  "during (an|each) opponent's upkeep": and(untrue(YOUR_TURN), UPKEEP),
  "during (an|each) opponent's end step": and(untrue(YOUR_TURN), { kind: 'during', steps: ['end'] }),
  'during your draw step': and(YOUR_TURN, { kind: 'during', steps: ['draw'] }),
  'during the end of combat step': { kind: 'during', steps: ['end of combat'] },
  'during combat on your turn': and(YOUR_TURN, COMBAT),
  "during combat on an opponent's turn": and(untrue(YOUR_TURN), COMBAT),
  "during an opponent's turn , before attackers are declared": and(untrue(YOUR_TURN), BEFORE_ATTACKS),
  'during combat before blockers are declared': between('beginning of combat', 'declare attackers'),
  'during combat after blockers are declared': between('declare blockers', 'end of combat'),
  'before attackers are declared': BEFORE_ATTACKS,
  'before blockers are declared': before('declare attackers'),
  'before the combat damage step': before('declare blockers'),
  'before the end of combat step': before('combat damage'),
  'after combat': between('second main', 'cleanup'),
});
