import { expect } from 'vitest';
import { parse } from 'yaml';
import { unmetExpectations } from './expectation';
import { ruleOn } from './rule';
import type { GameResult, Shelves } from './types';

/** Rules on a scenario, given as YAML or as data, and throws if it is invalid. */
export function ruled(scenario: string | object, shelves?: Shelves): GameResult {
  const result = ruleOn(typeof scenario === 'string' ? parse(scenario) : scenario, shelves);
  if (result.status === 'invalid') throw new Error(result.error);
  return result;
}

/** Asserts the scenario's own `expect`. */
export function check(scenario: string | object, shelves?: Shelves): void {
  const input = typeof scenario === 'string' ? parse(scenario) : scenario;
  expect(input.expect, 'the scenario needs an `expect`').toBeDefined();
  expect(unmetExpectations(input.expect, ruleOn(input, shelves))).toEqual([]);
}
