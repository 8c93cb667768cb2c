import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flatCard, scryfallCard } from '../../engine/library/testing/cards';
import { Finder } from './finder';
import { openPool, openShelves } from './shelves';
import { scratchLibrary } from './testing/scratch';

// These files are never regenerated: every later version has to open them as they are.
const FORMAT_1 = join(import.meta.dirname, 'testing', 'format-1');

function expectWhole(folder) {
  expect(openShelves(folder).riftbound.find('gull').text).toBe('When I nap, draw 2.');
  expect(openPool(folder, 'magic').find('tern')).toMatchObject({
    card: { name: 'Tern' },
    rulings: [{ text: 'It dives.' }],
  });
  const rules = new Finder(folder, { riftbound: [], magic: [] }).search({ query: '101.1', scope: 'rules' });
  expect(rules.map(({ section }) => section.id)).toEqual(['101.1', '101.1a']);
}

test('a library of format 1 opens whole, and stays whole through an import', async () => {
  const { folder, add } = scratchLibrary();
  cpSync(join(FORMAT_1, 'library'), folder, { recursive: true });
  expectWhole(folder);
  await add([flatCard('Dock Cat')], [scryfallCard('Auk')]);
  expectWhole(folder);
});

test('a pack of format 1 imports whole', async () => {
  const { folder, add } = scratchLibrary();
  await add(readFileSync(join(FORMAT_1, 'library.fjpack')));
  expectWhole(folder);
});

test('cards that an earlier version merged gain by later mends, with nothing imported again', () => {
  const { folder } = scratchLibrary();
  cpSync(join(FORMAT_1, 'unmended'), folder, { recursive: true });
  const { riftbound, magic } = openShelves(folder);
  expect(riftbound.find('Oar').text).toBe('[Equip] :rb_energy_1::rb_rune_calm:');
  expect(riftbound.find('Gull')).toMatchObject({ types: ['Unit'], doubts: [expect.stringContaining('card type')] });
  expect([magic.names(), magic.find('A-Tern')]).toEqual([['Tern'], undefined]);
});
