import { expect, test } from 'vitest';
import { withoutObject, withoutStep } from './removal';

const DRAFT = {
  game: 'magic',
  board: [
    { id: 'bears', card: 'Grizzly Bears' },
    { id: 'giant', card: 'Hill Giant' },
    { id: 'wings', card: 'Cobbled Wings', attachedTo: 'bears' },
  ],
  steps: [
    { play: 'Giant Growth', as: 'growth', targets: ['bears'], hold: true },
    { play: 'Counterspell', targets: ['growth'] },
    { kill: ['bears', 'giant'] },
    { damage: 1, to: 'B', from: 'bears' },
    { endTurn: true },
  ],
};

test('an object takes with it the steps that needed it, and leaves the rest', () => {
  const { board, steps } = withoutObject(DRAFT, 'bears');
  expect(board).toEqual([DRAFT.board[1], { id: 'wings', card: 'Cobbled Wings' }]);
  expect(steps).toEqual([{ kill: ['giant'] }, { damage: 1, to: 'B' }, { endTurn: true }]);
});

test('a step takes with it the steps that named what it brought in', () => {
  expect(withoutStep(DRAFT, 0).steps).toEqual(DRAFT.steps.slice(2));
});

test('an answer that names a removed object is asked for again', () => {
  const answers = [{ source: 'Edict', kind: 'pick', occurrence: 1, values: ['bears'] }];
  const draft = { ...DRAFT, steps: [{ play: 'Edict', answers }] };
  expect(withoutObject(draft, 'bears').steps).toEqual([{ play: 'Edict' }]);
  expect(withoutObject(draft, 'giant').steps).toEqual(draft.steps);
});

test('a step that is not touched keeps its identity, and so its time of entry', () => {
  expect(withoutObject(DRAFT, 'bears').steps.at(-1)).toBe(DRAFT.steps.at(-1));
});
