import { expect, it } from 'vitest';
import { JSON_NESTING, nestsTooDeep } from './json';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

it.each([
  ['the limit', nested(JSON_NESTING), false],
  ['one past it', nested(JSON_NESTING + 1), true],
  ['many shallow values', `[${'{},'.repeat(999)}{}]`, false],
  ['brackets in a string, after an escaped quotation mark', JSON.stringify([`"${'['.repeat(999)}`]), false],
  ['brackets after a string that ends in a backslash', `["\\\\",${nested(JSON_NESTING)}]`, true],
])('nesting: %s', (_name, json, expected) => {
  expect(nestsTooDeep(json)).toBe(expected);
});
