import examples from '../../assets/examples.json';
import { scenarioSchema } from '../../engine/scenario/schema';
import type { Scenario } from '../../engine/scenario/types';

export interface Example {
  readonly title: string;
  readonly question: string;
  readonly scenario: Scenario;
}

/** Calls to practise on. They use built-in cards alone, so they work before any import. */
export const EXAMPLES: readonly Example[] = examples.map((example) => ({
  ...example,
  scenario: scenarioSchema.parse(example.scenario),
}));
