import { expect, test, vi } from 'vitest';
import { oneOf, readOnce } from './grammar';
import { withObstacles } from './obstacles';
import { lexicon, number, phrase } from './phrases';
import { sentencesOf } from './tokens';

const animal = lexicon({ otters: 'otters', crabs: 'crabs', '~': 'this' });
const tank = oneOf(lexicon({ 'the big tank': 'the reef' }), lexicon({ 'the (big|small) tank': 'the pool' }));
const order = oneOf(
  phrase`feed ${number} ${animal} at dawn .`.as((count, who) => `${who} get ${count}`),
  phrase`clean ${tank} .`.as((place) => `${place} is cleaned`),
);

function obstacleIn(text) {
  const read = () => {
    const meanings = sentencesOf(text).map((one) => readOnce(order, one.replace('Old Sam', '~')));
    return [{ text, reading: meanings.includes(undefined) ? null : meanings.join(', '), kinds: [] }];
  };
  return withObstacles(read(), read)[0].obstacle;
}

test.each([
  ['Feed two otters at dusk.', 'dusk.'],
  ['Feed two hungry otters at dawn.', 'hungry otters at dawn.'],
  ['Polish two otters.', 'Polish two otters.'],
  ['Feed 2 crabs at dawn. Feed 2 crabs at once. Sing.', 'once. Sing.'],
  ['Feed one Old Sam before dawn.', 'before dawn.'],
])('reading "%s" stops at "%s"', (text, rest) => {
  expect(obstacleIn(text)).toMatchObject({ kind: 'stopped', rest });
});

test('a sentence can end too soon', () => {
  expect(obstacleIn('Feed two otters.')).toMatchObject({ kind: 'incomplete' });
});

test('both meanings are given in the words of a reading', () => {
  expect(obstacleIn('Feed 2 crabs at dawn. Clean the big tank.')).toMatchObject({
    kind: 'ambiguous',
    meanings: ['crabs get 2, the reef is cleaned', 'crabs get 2, the pool is cleaned'],
  });
});

test('no word is blamed where each sentence parses', () => {
  const read = () => [{ text: 'Clean the small tank.', reading: readOnce(order, 'Clean the small tank.') && null }];
  expect(withObstacles(read(), read)[0].obstacle).toMatchObject({ kind: 'unconnected' });
});

test('a card that is read is not read again', () => {
  const read = vi.fn();
  withObstacles([{ text: 'Swim.', reading: 'Swim.', kinds: [] }], read);
  expect(read).not.toHaveBeenCalled();
});
