import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../engine/entry/edit';
import { wordsOf } from '../../../engine/entry/line';
import { situationOf } from '../../../engine/entry/situation';
import { suggest } from '../../../engine/entry/suggest';
import { jotted } from '../../../engine/entry/testing';
import { ruleOn } from '../../../engine/scenario/rule';
import { checkScenario } from '../../../engine/scenario/schema';
import { GAMES, NO_LIBRARY } from '../../../engine/scenario/types';
import { editsText } from '../edit-words';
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
  const lines = LINES[game].map(({ line }) => line);
  const start = jotted({ game }, lines.slice(0, -3));
  const situation = situationOf(start, ruleOn(start));
  let understood = 0;
  const property = fc.property(mangled(lines.map((line) => wordsOf(line).map(({ text }) => text))), (line) => {
    const { suggestions, fault } = suggest(line, situation, NO_LIBRARY);
    for (const { edits } of suggestions) {
      expect(editsText(edits, start, situation.roster)).not.toMatch(/^$|undefined|\[object/);
      expect(checkScenario(applyEdits(start, edits)).error).toBeUndefined();
    }
    if (fault || suggestions.length === 0) return;
    understood++;
    expect(() => ruleOn(applyEdits(start, suggestions[0].edits))).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(understood).toBeGreaterThan(25);
});
