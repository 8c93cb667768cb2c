import { askValues, JUDGE } from '../../core/play/questions';
import { playerHandle } from '../../core/play/state';
import { RULES } from '../citations';
import type { Scope } from './state';
import { report } from './triggering';
/** Asks the judge what a player rolls. The result is the amount of the event, for "whenever you roll a 6". */
export function rollDie(sides: number, player: string, { game, source }: Scope): number {
  const options = Array.from({ length: sides }, (_, index) => ({ value: String(index + 1), label: String(index + 1) }));
  const text = `What does ${player} roll on the d${sides}?`;
  const amount = Number(askValues(game, { kind: 'fact', by: JUDGE, source, text, options, rules: [RULES.die] })[0]);
  report(game, [{ kind: 'perform', doing: 'roll a die', subject: playerHandle(player), amount }]);
  return amount;
}
