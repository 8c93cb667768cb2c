import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdit } from '../../../engine/entry/edit';
import { wordsOf } from '../../../engine/entry/line';
import { cardPool } from '../../../engine/entry/pool';
import { rosterOf } from '../../../engine/entry/roster';
import { suggest } from '../../../engine/entry/suggest';
import { ruleOn } from '../../../engine/scenario/rule';
import { checkScenario } from '../../../engine/scenario/schema';
import { GAMES, NO_LIBRARY } from '../../../engine/scenario/types';
import { editText } from '../words';
import { LINES } from './lines';

const ODD = ['0', '9999', '"', '""', '“ ”', 'x=0', 'hold', 'constructor', '__proto__', 'base', '(', '0/0', 'copying'];

/** The help's lines with words swapped, added and cut off, so that many still mean something. */
function mangled(lines) {
  const word = fc.oneof(fc.constantFrom(...lines.flat()), fc.constantFrom(...ODD), fc.string({ unit: 'binary' }));
  const splice = fc.tuple(fc.nat(6), fc.nat(2), fc.array(word, { maxLength: 2 }));
  return fc
    .tuple(fc.constantFrom(...lines), fc.array(splice, { maxLength: 2 }), fc.nat(3))
    .map(([words, splices, cut]) => {
      const line = splices.reduce((now, [at, gone, added]) => now.toSpliced(at, gone, ...added), words).join(' ');
      return line.slice(0, line.length - cut);
    });
}

test.each(GAMES)('whatever is typed in %s, each suggestion can be worded, added and ruled on', (game) => {
  const pool = cardPool(game, NO_LIBRARY);
  const lines = LINES[game].map(({ line }) => line);
  const start = lines
    .slice(0, -3)
    .reduce((draft, line) => applyEdit(draft, suggest(line, draft, rosterOf(draft), pool)[0].edit), { game });
  const roster = rosterOf(start);
  let understood = 0;
  const property = fc.property(mangled(lines.map(wordsOf)), (line) => {
    const found = suggest(line, start, roster, pool);
    for (const { edit } of found) {
      expect(editText(edit, start, roster)).not.toMatch(/^$|undefined|\[object/);
      expect(checkScenario(applyEdit(start, edit)).error).toBeUndefined();
    }
    if (found.length === 0) return;
    understood++;
    expect(() => ruleOn(applyEdit(start, found[0].edit))).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(understood).toBeGreaterThan(50);
});
