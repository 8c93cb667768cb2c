import { expect, test } from 'vitest';
import { didYouMean, freshId, nameKey, withId } from './names';

test.each([
  ['Fiora, Victorious', 'fiora - victorious'],
  ["Zhonya's Hourglass", 'ZHONYA’S HOURGLASS'],
  ['Séance Æther', 'Seance Aether'],
])('%s and %s are one name', (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
});

test('an object is named after its card, and numbered when that id is taken', () => {
  const taken = new Set(['recruit', 'recruit-2']);
  expect(freshId('Baron Pit', (id) => taken.has(id))).toBe('baron-pit');
  expect(freshId('Recruit', (id) => taken.has(id))).toBe('recruit-3');
});

test('like cards are told apart by number, or by the id that a person gave', () => {
  const labels = ['recruit', 'recruit-2', 'scout'].map((id) => withId('Recruit', id));
  expect(labels).toEqual(['Recruit 1', 'Recruit 2', 'Recruit (scout)']);
});

test.each([
  ['Blod Moon', ' Did you mean "Blood Moon"?'],
  ['urborg', ' Did you mean "Urborg, Tomb of Yawgmoth"?'],
  ['Teapot', ''],
])('the suggestion for %s', (typed, suggestion) => {
  expect(didYouMean(typed, ['Blood Moon', 'Urborg, Tomb of Yawgmoth'])).toBe(suggestion);
});
