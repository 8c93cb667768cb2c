import { describe, expect, test } from 'vitest';
import { readLists } from './read';
import { RIFTBOUND_LIST, sampleShelf } from './testing';

const read = (text, format = 'modern', game = 'magic') =>
  readLists([{ name: 'lists/Ada Example.txt', text }], sampleShelf(game, format));
const spelt = ({ cards }) => cards.map(({ part, count, name }) => `${part} ${count} ${name}`);
const cardsIn = (...args) => spelt(read(...args).lists[0]);

const CLEAN = ['main 4 Skerry, the Far Rock', 'main 56 Island', 'side 2 Ebb // Flood'];

describe('every usual shape gives the same list', () => {
  test.each(
    Object.entries({
      'Magic Online': '4 Skerry, the Far Rock\r\n56 Island\r\n\r\n2 Ebb/Flood\r\n',
      Arena:
        'About\nName Harbour Gull\n\nDeck\n4 Skerry, the Far Rock (SMP) 12\n50 Island (SMP) 270\n6 Island (OLD) 3\n\nSideboard\n2 Ebb /// Flood (SMP) 9',
      Moxfield: '4 Skerry, the Far Rock (PLST) SMP-12 *F*\n56 Island (SMP) 270\n\nSIDEBOARD:\n2 Ebb / Flood (SMP) 9',
      Melee: 'MainDeck\n4 Skerry, the Far Rock\n56 Island\n\nSideboard\n2 Ebb // Flood',
      'prefixed lines': '// Lands\n4x [SMP] skerry the far rock\n56 x ISLAND\nSB: 2 Ebb',
      'counts after names': 'Skerry, the Far Rock x4\nIsland\t56\nSideboard (2)\nEbb x2',
      'a title that is a card’s name':
        'Harbour Gull\n\n60 Lands\n4 Skerry, the Far Rock\n56 Island\n2 Sideboard\n2 Ebb\nMaybeboard\n4 Tide Heron',
      'an empty line within the deck': '4 Skerry, the Far Rock\n\n56 Island\n\n2 Ebb',
      'double spacing': '4 Skerry, the Far Rock\n\n20 Island\n\n20 Island\n\n16 Island\n\n\n\n2 Ebb',
      'a spreadsheet': 'My deck;;\nQty;Card Name;Board\n4;Skerry, the Far Rock;main\n;;\n５６;Island;\n2;Ebb;Sideboard',
      '.dek':
        '<?xml version="1.0"?><Deck><Cards Quantity="4" Sideboard="false" Name="Skerry, the Far Rock"/><Cards Quantity="56" Sideboard="false" Name="Island"/><Cards Quantity="2" Sideboard="true" Name="Ebb/Flood"/></Deck>',
    }),
  )('%s', (_, text) => {
    expect(cardsIn(text)).toEqual(CLEAN);
    expect(read(text).lists[0].owners).toEqual(['Ada Example']);
  });
});

test.each(
  Object.entries({
    text: 'Sample Open\n\nPlayer: Ada Example\n60 Island\n\n2 Ebb\n\nPlayer: Bo Specimen\n60 Forest',
    'a row for each card':
      'Player,Count,Card,Sideboard\nAda Example,60,Island,no\n,2,Ebb,yes\nBo Specimen,60,Forest,no',
    'a row for each player':
      'Name,Deck,Decklist\nAda Example,Gulls,"60 Island\n\n2 Ebb"\nBo Specimen,Trees,"60 Forest\n"',
    Melee: JSON.stringify({
      Content: [
        {
          OwnerFirstName: 'Ada',
          OwnerLastName: 'Example',
          Name: 'Gulls',
          Records: [
            { n: 'Island', q: 60, c: 0 },
            { n: 'Ebb', q: 2, c: 99 },
          ],
        },
        { OwnerDisplayName: 'Bo Specimen', Records: [{ n: 'Forest', q: 60, c: 0 }] },
      ],
    }),
  }),
)('an export has a list for each player: %s', (_, text) => {
  expect(read(text).lists.map((list) => [...list.owners, ...spelt(list)])).toEqual([
    ['Ada Example', 'main 60 Island', 'side 2 Ebb // Flood'],
    ['Bo Specimen', 'main 60 Forest'],
  ]);
});

test('a commander may stand first, last or under its heading, with or without counts', () => {
  const wanted = ['commander 1 Captain Sample', 'main 99 Island'];
  for (const text of [
    '1 Captain Sample\n\n99 Island',
    'Commander\nCaptain Sample\n\n99 Island',
    '1 Captain Sample *CMDR*\n99 Island',
  ])
    expect(cardsIn(text, 'commander')).toEqual(wanted);
  expect(
    sampleShelf('magic', 'commander').layOut(read('99 Island\n\n1 Captain Sample', 'commander').lists[0].cards)[0]
      .title,
  ).toBe('Commander');
});

test('a Riftbound list may go by names or by codes', () => {
  expect(cardsIn(RIFTBOUND_LIST, 'standard', 'riftbound').slice(0, 3)).toEqual([
    'legend 1 Keeper of Naps',
    'champion 1 Dozy, Wide Awake',
    'main 39 Napping Poro',
  ]);
  for (const text of ['1xSMP-001\n2 smp-003a/166', '1 Gardien [SMP-001]\n2 SMP-003', 'SMP-001-1 SMP-003-1 SMP-003-2'])
    expect(cardsIn(text, 'standard', 'riftbound')).toEqual(['main 1 Keeper of Naps', 'main 2 Napping Poro']);
});

test('an unknown name is kept, and asked about', () => {
  const { lists, unknown } = read('56 Island\n4 Harbor Gul (SMP) 3');
  expect(spelt(lists[0])).toContain('main 4 Harbor Gul');
  expect(unknown).toEqual([{ name: 'Harbor Gul', nearest: ['Harbour Gull'] }]);
});

test('a guess at the sideboard is said, and where there is none to make the list is refused', () => {
  expect(read('60 Island\n\n1 Forest\n\n2 Ebb\n1 Tide Heron').lists[0].guesses).toEqual([
    'With no heading, the sideboard was taken to begin at Forest.',
  ]);
  expect(read('30 Island\n\n29 Forest\n\n15 Ebb').refused[0].why).toMatch(/Put a line “Sideboard”/);
});

test.each([
  ['%PDF-1.7', /not text/],
  ['Dear judge, see you on Saturday.', /no cards/],
  ['Count,Name\n#REF!,Island', /count of “Island” is “#REF!”/],
  ['Player,Card\nAda Example,Island', /need a count/],
  ['9999 Island', /may have 250/],
  ['[{"Records": [', /damaged, cut short/],
  ['Count,Name\n4,Skerry, the Far Rock', /quotation marks round a name/],
  ['1 Island\n'.repeat(3000), /more than 2000 lines/],
])('bad input is refused with its cause (%#)', (text, why) => {
  expect(read(text)).toMatchObject({ lists: [], refused: [{ why: expect.stringMatching(why) }] });
});
