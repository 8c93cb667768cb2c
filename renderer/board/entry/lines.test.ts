import { expect, test } from 'vitest';
import { jotted } from '../../../engine/entry/testing';
import { ruleOn } from '../../../engine/scenario/rule';
import { GAMES } from '../../../engine/scenario/types';
import { EXAMPLES } from '../examples';
import { LINES } from './lines';

test.each(GAMES)('every line in the %s help works before any import', (game) => {
  let draft = { game };
  for (const { line } of LINES[game]) {
    draft = jotted(draft, [line]);
    expect(ruleOn(draft).error, line).toBeUndefined();
  }
});

test('every example is answered before any import', () => {
  expect(EXAMPLES.map(({ scenario }) => ruleOn(scenario).status)).toEqual(['ruled', 'needs-choice', 'ruled', 'ruled']);
});
