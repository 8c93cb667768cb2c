import { didYouMean, nameKey } from '../../core/names';
import { reject } from '../../core/play/interruptions';
import { STEPS, type Step } from '../language/patterns';

const PHASES: Readonly<Record<string, Step>> = {
  ...Object.fromEntries(STEPS.map((step) => [step, step])),
  main: 'first main',
  'main 1': 'first main',
  'precombat main': 'first main',
  'main 2': 'second main',
  'postcombat main': 'second main',
  beginning: 'upkeep',
  combat: 'beginning of combat',
  'begin combat': 'beginning of combat',
  attackers: 'declare attackers',
  blockers: 'declare blockers',
  damage: 'combat damage',
  ending: 'end',
  'end of turn': 'end',
};

export function stepNamed(phase: string, field = 'phase'): Step {
  const key = nameKey(phase).replace(/(step|phase)$/, '');
  const step = Object.entries(PHASES).find(([name]) => nameKey(name) === key)?.[1];
  return step ?? reject(`No phase or step is called "${phase}".${didYouMean(phase, Object.keys(PHASES))}`, field);
}
