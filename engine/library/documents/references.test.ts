import { expect, test } from 'vitest';
import { runsOf } from './references';

test.each([
  ['See rule 101.1a, and rule 102.', 'rules', ['101.1a', '102']],
  ['As 479.4.e.1.a. says, boats float.', 'rules', ['479.4.e.1.a']],
  ['A fleet has 100 boats.', 'rules', []],
  ['See section 2.3 for knots.', 'tournament', ['2.3']],
  ['See 103.1 of the Core Rules. See 204.8 for spectators.', 'tournament', ['204.8']],
  ['See rule 999.', 'rules', []],
])('the references in "%s"', (text, format, numbers) => {
  const runs = runsOf(text, format, (number) => number !== '999');
  expect(runs.flatMap(({ number }) => number ?? [])).toEqual(numbers);
  expect(runs.map((run) => run.text).join('')).toBe(text);
});
