import { expect, test } from 'vitest';
import { readLists } from './read';
import { RIFTBOUND_LIST, sampleShelf } from './testing';

function found(game, format, text, terms = {}) {
  const shelf = sampleShelf(game, format, terms);
  const [{ cards }] = readLists([{ name: '', text: text.replaceAll('; ', '\n') }], shelf).lists;
  return shelf.check(cards, true).map(({ isFault, rule, text }) => (isFault ? rule : `? ${text}`));
}

test.each([
  ['modern', '56 Island; 4 Harbour Gull; Sideboard; 15 Forest', []],
  ['modern', '59 Island', ['CR 100.2a']],
  ['modern', '60 Island; Sideboard; 16 Forest', ['CR 100.4a']],
  ['modern', '57 Island; 3 Harbour Gull; Sideboard; 2 Harbour Gull', ['CR 100.2a']],
  ['modern', '53 Island; 7 Gull Flock', []],
  ['modern', '53 Island; 8 Gull Flock', ['CR 100.2a']],
  ['modern', '60 Island; 1 Rogue Wave', ['MTR 6.2']],
  ['standard', '60 Island; 1 Rogue Wave', ['MTR 6.2']],
  ['vintage', '60 Island; 1 Rogue Wave', []],
  ['vintage', '60 Island; 1 Rogue Wave; Sideboard; 1 Rogue Wave', ['MTR 6.2']],
  ['modern', '59 Island; 1 Old Chart', ['? Legality in Modern was not checked for: Old Chart.']],
  ['modern', '59 Island; 1 Kraken', ['? Not in the library, and so only counted: Kraken.']],
  ['limited', '30 Island; 10 Rogue Wave; Sideboard; 40 Harbour Gull', []],
  ['modern', 'Companion; 1 Ship’s Cat; Deck; 59 Island; 1 Ebb; Sideboard; 1 Ship’s Cat; 14 Forest', []],
  ['modern', 'Companion; 1 Ship’s Cat; Deck; 59 Island; 1 Tide Heron', ['CR 702.139a']],
  ['modern', '59 Island; 1 Tide Heron; Sideboard; 1 Ship’s Cat', []],
  ['commander', '99 Island; Sideboard; 1 Captain Sample; 1 Ship’s Cat', []],
  ['commander', '100 Island', ['CR 903.3']],
  ['commander', 'Commander; 1 Harbour Gull; Deck; 99 Island', ['CR 903.3']],
  ['commander', 'Commander; 1 Captain Sample; Deck; 98 Island; 2 Harbour Gull', ['CR 903.5a', 'CR 903.5b']],
  ['commander', 'Commander; 1 Captain Sample; Deck; 98 Island; 1 Skerry, the Far Rock', ['CR 903.5c']],
  ['commander', 'Commander; 1 Captain Sample; Deck; 99 Forest', ['CR 903.5c']],
  ['commander', 'Commander; 1 Captain Sample; 1 Bosun Sample; Deck; 98 Forest', []],
  ['commander', 'Commander; 1 Raised at Sea; 1 Admiral Sample; Deck; 98 Island', []],
  ['commander', 'Commander; 1 Captain Sample; 1 Admiral Sample; Deck; 98 Island', ['CR 702.124a']],
  ['duel', 'Commander; 1 Admiral Sample; Deck; 99 Island', ['MTR 6.2']],
  ['duel', 'Commander; 1 Captain Sample; Deck; 98 Island; 1 Admiral Sample', []],
])('%s: %s', (format, text, rules) => expect(found('magic', format, text)).toEqual(rules));

test.each([
  ['', '', []],
  ['39 Nap', '40 Nap', ['TR 402.1']],
  ['12 Calm', '11 Calm', ['TR 402.1']],
  ['1 Haystack', '1 Hammock', ['TR 402.1']],
  ['Dozy, Wide Awake', 'Perky, Early Riser', ['CR 103.3.a.2']],
  ['39 Nap', '1 Angry Poro\n38 Nap', ['CR 103.2.b.1']],
  ['39 Nap', '3 Dozy, Wide Awake\n36 Nap', ['CR 103.3.b']],
  ['39 Nap', '4 Dozy’s Pillow\n35 Nap', ['CR 103.3.b', 'CR 103.3.d.1']],
  ['Runes:', 'Sideboard:\n11 Napping Poro\nRunes:', ['TR 601.1.c.1']],
  ['Runes:', 'Sideboard:\n1 Calm Rune\nRunes:', ['TR 601.1.c.2']],
  [/\w+:/g, '', ['? The list does not say which card is its Chosen Champion.']],
])('Riftbound: %s as %s', (from, to, rules) =>
  expect(found('riftbound', 'standard', RIFTBOUND_LIST.replace(from, to))).toEqual(rules),
);

test('a ban holds from its date, and the head judge outranks it', () => {
  const list = RIFTBOUND_LIST.replace('39 Nap', '1 Loud Snorer\n38 Nap');
  expect(found('riftbound', 'standard', list, { date: '2026-09-17' })).toEqual([]);
  expect(found('riftbound', 'standard', list, { date: '2026-09-18' })).toEqual(['TR 601.2']);
  expect(found('riftbound', 'sealed', list)).toEqual([]);
  expect(found('riftbound', '2v2', list)).toEqual([expect.stringContaining('was not checked for: Loud Snorer')]);
  expect(found('riftbound', 'standard', list, { bans: [{ card: 'Loud Snorer', isBanned: false }] })).toEqual([]);
  expect(found('magic', 'modern', '60 Island', { bans: [{ card: 'island', isBanned: true }] })).toEqual(['MTR 6.2']);
});

test('a list is laid out by pile, and then by cost', () => {
  const cards = ['Island', 'Tide Heron', 'Ebb', 'Harbour Gull'].map((name) => ({ part: 'main', count: 4, name }));
  expect(
    sampleShelf('magic', 'modern')
      .layOut(cards)
      .map(({ title, cards }) => [title, ...cards.map(({ name }) => name)]),
  ).toEqual([
    ['Creatures', 'Harbour Gull', 'Tide Heron'],
    ['Instants and sorceries', 'Ebb // Flood'],
    ['Lands', 'Island'],
  ]);
});
