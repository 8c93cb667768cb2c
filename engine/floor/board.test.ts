import { expect, it } from 'vitest';
import { retime } from './board';

it('keeps a step’s time when it moves or is answered, and times a new one', () => {
  const scenario = (...steps) => ({ game: 'magic', steps });
  const first = retime(retime(null, scenario(), 't0'), scenario({ play: 'A' }), 't1');
  const second = retime(first, scenario({ play: 'A' }, { play: 'B' }), 't2');
  const edited = retime(second, scenario({ play: 'B', hold: true, answers: [] }, { play: 'A' }, { play: 'A' }), 't3');
  expect(edited.enteredAt).toEqual(['t0', 't2', 't1', 't3']);
});
