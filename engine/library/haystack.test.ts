import { expect, test } from 'vitest';
import { haystack } from './haystack';

test('each text that holds a phrase is found once, whatever was searched for before', () => {
  const search = haystack(['a tern, a tern', 'a gull', 'a lantern']);
  const phrases = ['tern', 'ternx', 'ternxy', 'tern', 'terna', 'gull', ''];
  expect(phrases.map((phrase) => Array.from(search(phrase), ({ at }) => at))).toEqual([
    [0, 2],
    [],
    [],
    [0, 2],
    [],
    [1],
    [0, 1, 2],
  ]);
});
