import { expect, test } from 'vitest';
import { applyInOrder } from './ordering';

/** Effects are letters, oldest first. `needs` gives those that each depends on, after some have been applied. */
function order(effects, needs) {
  let applied = '';
  const arrows = applyInOrder([...effects], {
    dependency: (effect, other) => (needs(applied)[effect]?.includes(other) ? 'it changes it' : undefined),
    apply: (effect) => {
      applied += effect;
    },
  });
  return { applied, arrows: arrows.map(({ effect, on, loop }) => `${effect}${loop ? '~' : '>'}${on}`) };
}

test.each([
  ['independent effects go by timestamp', 'abc', {}, 'abc', []],
  ['an effect goes just after the one that it waits for', 'abc', { a: 'b' }, 'bac', ['a>b']],
  ['a chain is followed to its end', 'abc', { a: 'b', b: 'c' }, 'cba', ['a>b', 'b>c']],
  ['a loop goes by timestamp', 'ab', { a: 'b', b: 'a' }, 'ab', ['a~b', 'b~a']],
  [
    'an effect waits for a whole loop that it is not in',
    'abc',
    { a: 'c', b: 'c', c: 'b' },
    'bca',
    ['a>c', 'b~c', 'c~b'],
  ],
])('%s', (_, effects, needs, applied, arrows) => {
  expect(order(effects, () => needs)).toEqual({ applied, arrows });
});

test('a dependency that appears only after an application is found', () => {
  expect(order('abc', (applied) => (applied.includes('a') ? { b: 'c' } : {})).applied).toBe('acb');
});
