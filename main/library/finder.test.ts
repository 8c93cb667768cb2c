import { expect, test } from 'vitest';
import { flatCard, scryfallCard, scryfallRuling } from '../../engine/library/testing/cards';
import { CORE_RULES, comprehensiveRules, policyGuide } from '../../engine/library/testing/documents';
import { Finder } from './finder';
import { scratchLibrary } from './testing/scratch';

async function stocked() {
  const library = scratchLibrary();
  await library.add(
    [flatCard('Lamp of the Bay', { type: 'Legend', tags: ['Mara'], energy: null, might: null }), flatCard('Quay Cat')],
    [
      scryfallCard('Quayside Tern'),
      scryfallCard('Tern'),
      scryfallCard('Séance of Eels', { type_line: 'Sorcery', oracle_text: 'Each player mills nine cards.' }),
    ],
    [scryfallRuling('Tern', 'It may perch on a mast.')],
    CORE_RULES,
    comprehensiveRules(),
    policyGuide('MAGIC INFRACTION PROCEDURE GUIDE'),
  );
  const finder = new Finder(library.folder, { riftbound: ['Quay Cat', 'Built-in Poro'], magic: [] });
  const search = (query, options) =>
    finder.search({ query, scope: 'all', ...options }).map((hit) => hit.name ?? hit.section.id);
  return { library, finder, search };
}

test.each([
  ['a whole name before part of one', 'tern', { scope: 'cards' }, ['Tern', 'Quayside Tern']],
  ['the start of a name', 'quay', {}, ['Quay Cat', 'Quayside Tern']],
  ['slips of the finger', 'qauyside tren', {}, ['Quayside Tern']],
  ['words in any order, without accents', 'eels seance', {}, ['Séance of Eels']],
  ['a legend by its champion', 'mara lamp', {}, ['Lamp of the Bay']],
  ["a phrase of a card's text", 'mills nine', {}, ['Séance of Eels']],
  ['the words of a ruling', 'mast perch', {}, ['Tern']],
  ['a type', '', { scope: 'cards', type: 'bird creature' }, ['Tern', 'Quayside Tern']],
  ['a name narrowed by text', 'quay', { scope: 'cards', text: 'FLYING' }, ['Quayside Tern']],
  ['a rule and its subrules', '101.1', { game: 'magic' }, ['101.1', '101.1a']],
  ["a number in the other game's notation", '101.1a', { game: 'riftbound' }, ['101.1.a']],
  ['a number without its zeros', '1', { game: 'riftbound' }, ['001']],
  ['a number in a named book', 'IPG 1', {}, ['1', '1.1']],
  ['a question', 'which harbour shelters boats best', { scope: 'rules' }, ['100.1']],
  ['misspelt words of a rule', 'sheltters boat', {}, ['100.1']],
  ['policy alone', 'boat', { scope: 'policy' }, ['2.1']],
  ['nothing for punctuation', '?!', {}, []],
])('a search finds %s', async (_, query, options, expected) => {
  expect((await stocked()).search(query, options)).toEqual(expected);
});

test("the board's card box offers a built-in card once, and follows an import", async () => {
  const { library, finder } = await stocked();
  const names = (query) => finder.cardNames('riftbound', query, 12).map(({ name }) => name);
  expect([names('poro'), names('quay')]).toEqual([['Built-in Poro'], ['Quay Cat']]);
  await library.add([flatCard('Quay Dog')]);
  expect(names('quay').sort()).toEqual(['Quay Cat', 'Quay Dog']);
});

test.each([
  ['magic', 'Does quayside tern’s trigger see Seance of Eels?', ['Quayside Tern', 'Séance of Eels']],
  ['magic', 'Tern attacks', ['Tern']],
  ['magic', 'casts a Tern', ['Tern']],
  ['magic', 'one good tern deserves another', []],
  ['riftbound', 'built in poro blocks Quayside Tern', ['Built-in Poro']],
])('in %s, %j names %j', async (game, text, names) => {
  const { library, finder } = await stocked();
  await library.add([scryfallCard('A-Tern')]);
  expect(finder.cardsNamed(game, text)).toEqual(names);
});
