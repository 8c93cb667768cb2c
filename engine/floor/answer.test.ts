import { expect, it } from 'vitest';
import { differencesInSubstance } from '../scenario/differences';
import { ruleOn } from '../scenario/rule';
import { saveAnswer, shownResult } from './answer';
import { makeEventFile } from './event-file';
import { details, EVENT, ruling, SampleLaptop } from './testing';

const CARDS = [
  'Humility',
  'Opalescence',
  'Glorious Anthem',
  'Blood Artist',
  'Young Wolf',
  'Kitchen Finks',
  'Soul Warden',
  'Baneslayer Angel',
  'Blood Moon',
  'Urborg, Tomb of Yawgmoth',
  'Doubling Season',
  'Serra Angel',
  'Lord of Atlantis',
  'Vampire Nighthawk',
  'Mutavault',
];
const scenario = {
  game: 'magic',
  board: CARDS.map((card, index) => ({ id: `card-${index}`, card, controller: 'AB'[index % 2] })),
  steps: [{ play: 'Giant Growth', targets: ['card-4'] }, { play: 'Pyroclasm' }],
};
const result = ruleOn(scenario);

it('shows all that the engine said, with no library', () => {
  const cards = result.cards.map(({ definition: _, ...card }) => card);
  expect(shownResult('magic', saveAnswer(result))).toEqual(JSON.parse(JSON.stringify({ ...result, cards })));
});

it('keeps a ruling on 15 cards under 12 KB in an exported file', () => {
  const laptop = new SampleLaptop('one');
  const { openedAt } = details();
  laptop.rule(
    'call',
    ruling(result.summary.join(' '), {
      board: { scenario, enteredAt: Array(3).fill(openedAt), answer: saveAnswer(result) },
    }),
  );
  const entries = [...laptop.book.entries.values()].map(({ written }) => written);
  expect(
    Buffer.byteLength(makeEventFile({ event: EVENT, device: laptop.device, exportedAt: openedAt, entries })),
  ).toBeLessThan(12_000);
});

it('still gives the answer where its working is damaged', () => {
  const shown = shownResult('magic', { ...saveAnswer(result), working: { bytes: 10, deflated: '!' } });
  expect(shown).toMatchObject({
    summary: result.summary,
    log: [],
    assumptions: [expect.stringMatching(/cannot be read/)],
  });
});

it('differs from a later run in neither wording nor new fields', () => {
  const today = ruleOn({ game: 'magic', board: [{ id: 'a', card: 'Serra Angel' }] });
  const { colors: _, ...older } = { ...today.objects.a, abilities: ['It flies'] };
  expect(differencesInSubstance({ ...today, objects: { a: older } }, today)).toEqual([]);
  expect(differencesInSubstance({ ...today, objects: { a: { ...older, power: 5 } } }, today)).toHaveLength(1);
});
