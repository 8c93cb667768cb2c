import { expect, test } from 'vitest';
import { possibleAnswers } from './questions';

const options = ['a', 'b', 'c'].map((value) => ({ value, label: value }));
const answers = (question, most = 64) =>
  possibleAnswers({ kind: 'pick', options, ...question }, most)?.map((values) => values.join(''));

test.each([
  ['one of three', {}, ['a', 'b', 'c']],
  ['up to two', { min: 0, max: 2 }, ['', 'a', 'ab', 'ac', 'b', 'bc', 'c']],
  ['all of them', { min: 3 }, ['abc']],
  ['a division of two', { kind: 'divide', min: 2 }, ['aa', 'ab', 'ac', 'bb', 'bc', 'cc']],
  ['two under a condition', { min: 2, allows: (values) => !values.includes('b') }, ['ac']],
  ['an open question', { open: true }, undefined],
])('the answers to %s', (_, question, expected) => {
  expect(answers(question)).toEqual(expected);
});

test('more answers than were asked for are not listed', () => {
  expect(answers({}, 2)).toBeUndefined();
});
