import { expect, test } from 'vitest';
import { parseJson } from '../card-files';
import { scryfallCard, scryfallRuling } from '../testing/cards';
import { magicPool } from './pool';

const poolOf = (...files) => magicPool(files.map((file) => parseJson(file).source));
const face = (name, fields = {}) => ({ name, type_line: 'Creature — Bird', oracle_text: `${name} flies.`, ...fields });

test('a back face takes its colours from its indicator, and a flipped half from its card', () => {
  const [turning, flipping] = poolOf([
    scryfallCard('Tern // Skua', {
      layout: 'transform',
      card_faces: [face('Tern'), face('Skua', { color_indicator: ['G', 'B'] })],
    }),
    scryfallCard('Egg // Chick', { layout: 'flip', card_faces: [face('Egg'), face('Chick')] }),
  ]);
  expect(turning.card.faces).toMatchObject([
    { name: 'Tern', colors: null },
    { text: 'Skua flies.', colors: ['black', 'green'] },
  ]);
  expect(flipping.card.faces[1].colors).toEqual(['blue']);
});

test('an unknown layout is reported and skipped, and the rest imports', () => {
  const { source, skipped } = parseJson([scryfallCard('Tern'), scryfallCard('Kite', { layout: 'origami' })]);
  expect(source.cards.map(({ name }) => name)).toEqual(['Tern']);
  expect(skipped).toEqual([{ name: 'Kite', why: 'unknown layout "origami"' }]);
});

test('a card outranks its token, and tokens that share a name but differ are not guessed between', () => {
  const token = (name, power) => scryfallCard(name, { layout: 'token', power });
  const { source, skipped } = parseJson([
    token('Tern', '4'),
    scryfallCard('Tern'),
    token('Bird', '1'),
    token('Bird', '3'),
  ]);
  expect(source.cards).toMatchObject([{ name: 'Tern', layout: 'normal' }]);
  expect(skipped).toMatchObject([{ name: 'Bird' }]);
});

test('a reversible printing is one ordinary card', () => {
  const reversible = scryfallCard('Tern // Tern', {
    layout: 'reversible_card',
    card_faces: [face('Tern'), face('Tern')],
  });
  expect(poolOf([reversible])).toMatchObject([{ card: { name: 'Tern', layout: 'normal', faces: [{ name: 'Tern' }] } }]);
});

const rows = [
  { name: 'Ebb // Flow', faceName: 'Flow', side: 'b', layout: 'aftermath', type: 'Sorcery', text: 'Rise.' },
  { name: 'Ebb // Flow', faceName: 'Ebb', side: 'a', layout: 'aftermath', type: 'Instant', text: 'Fall.' },
  { name: 'Hull // Ark', faceName: 'Hull', side: 'a', layout: 'meld', type: 'Artifact' },
  {
    name: 'Mara',
    layout: 'normal',
    type: 'Planeswalker',
    text: '[+1]: Nap.',
    rulings: [{ date: '2026-01-01', text: 'Briefly.' }],
  },
];

test.each([
  ['AtomicCards', { meta: { date: '2026-03-01' }, data: { a: rows.slice(0, 2), b: [rows[2]], c: [rows[3]] } }],
  ['set', { meta: {}, data: { code: 'BAY', name: 'The Bay', cards: [...rows, ...rows] } }],
  ['set without its wrapper', { code: 'BAY', cards: rows }],
])("MTGJSON's %s reads as Scryfall's cards do", (_, file) => {
  expect(poolOf(file)).toMatchObject([
    { card: { name: 'Ebb // Flow', layout: 'split', faces: [{ text: 'Fall.' }, { text: 'Rise.' }] } },
    { card: { name: 'Hull' } },
    { card: { faces: [{ text: '+1: Nap.' }] }, rulings: [{ text: 'Briefly.' }] },
  ]);
});

test('rulings find their card by id or by name, and the newest source of them decides', () => {
  const byName = { object: 'ruling', name: 'Skua', published_at: '2020-01-01', comment: 'By name.' };
  const newer = { object: 'list', data: [scryfallRuling('Tern', 'Current.')] };
  const pool = poolOf(
    newer,
    [scryfallRuling('Tern', 'Withdrawn.'), byName],
    [scryfallCard('Tern'), scryfallCard('Skua')],
  );
  expect(pool.map(({ rulings }) => rulings.map(({ text }) => text))).toEqual([['Current.'], ['By name.']]);
});

const flock = (fields) => Array.from({ length: 30 }, (_, at) => scryfallCard(`Tern ${at}`, fields));

test('one bad entry is skipped, and a changed format is refused', () => {
  expect(parseJson([...flock(), scryfallCard('Kite', { power: 3 })]).skipped).toMatchObject([{ name: 'Kite' }]);
  expect(() => parseJson(flock({ type_line: undefined }))).toThrow(
    '30 of its 30 entries are not in the expected shape',
  );
  expect(() => parseJson(flock({ oracle_text: undefined }))).toThrow('None of its cards has any text');
});

test('a tournament card outranks its playtest namesake, in one file or two and in either order', () => {
  const playtest = scryfallCard('Tern', { power: '9', oracle_id: 'other', promo_types: ['playtest'] });
  const legal = scryfallCard('Tern');
  for (const files of [[[playtest, legal]], [[legal, playtest]], [[playtest], [legal]], [[legal], [playtest]]]) {
    expect(poolOf(...files)).toMatchObject([{ card: { oracleId: 'id of Tern', faces: [{ power: '1' }] } }]);
  }
  const row = (power, more) => ({ name: 'Tern', layout: 'normal', type: 'Creature', power, ...more });
  const atomic = { data: { Tern: [row('9', { isFunny: true }), row('1', { legalities: { vintage: 'Legal' } })] } };
  expect(poolOf(atomic)[0].card.faces).toMatchObject([{ power: '1' }]);
});

test('digital-only cards are skipped, but not a paper card shown by a digital printing', () => {
  const { source, skipped } = parseJson([
    scryfallCard('Tern', { digital: true, legalities: { vintage: 'restricted' } }),
    scryfallCard('A-Tern'),
    scryfallCard('Conjured Auk', { digital: true, legalities: { vintage: 'not_legal' } }),
    scryfallCard('Previewed Skua', { digital: false, legalities: { vintage: 'not_legal' } }),
  ]);
  expect(source.cards.map(({ name }) => name)).toEqual(['Tern', 'Previewed Skua']);
  expect(skipped.map(({ name }) => name)).toEqual(['A-Tern', 'Conjured Auk']);
});
