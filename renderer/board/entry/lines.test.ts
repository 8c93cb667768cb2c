import { expect, test } from 'vitest';
import { applyEdit } from '../../../engine/entry/edit';
import { cardPool } from '../../../engine/entry/pool';
import { rosterOf } from '../../../engine/entry/roster';
import { suggest } from '../../../engine/entry/suggest';
import { ruleOn } from '../../../engine/scenario/rule';
import { GAMES, NO_LIBRARY } from '../../../engine/scenario/types';
import { EXAMPLES } from '../examples';
import { LINES } from './lines';

test.each(GAMES)('every line in the %s help works before any import', (game) => {
  let draft = { game };
  for (const { line } of LINES[game]) {
    const [best] = suggest(line, draft, rosterOf(draft), cardPool(game, NO_LIBRARY));
    expect(best, line).toBeDefined();
    draft = applyEdit(draft, best.edit);
    expect(ruleOn(draft).error, line).toBeUndefined();
  }
});

test('every example is answered before any import', () => {
  expect(EXAMPLES.map(({ scenario }) => ruleOn(scenario).status)).toEqual(['ruled', 'needs-choice', 'ruled', 'ruled']);
});
