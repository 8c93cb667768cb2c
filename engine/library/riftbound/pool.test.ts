import { expect, test } from 'vitest';
import { parseJson } from '../card-files';
import { errataList, flatCard, openRiftCatalogue, riftcodexCard } from '../testing/cards';
import { riftboundPool } from './pool';

const cardsOf = (...files) => riftboundPool(files.map((file) => parseJson(file).source)).map(({ card }) => card);

test('text has a line for each paragraph and list item', () => {
  const abilityHtml = '<p>[Tank][&gt;]<br />Choose one —</p><ul><li>Nap.</li><li>Say &quot;ahoy&quot;.</li></ul>';
  expect(cardsOf([flatCard('Gull', { abilityHtml })])[0].text).toBe('[Tank][>]\nChoose one —\nNap.\nSay "ahoy".');
});

test("printings fold into one card with the newest set's wording and every tag", () => {
  const printings = [
    flatCard('Gull (DE)', { tags: ['Bird'] }),
    flatCard('Gull', { code: 'VEN-190/166', abilityHtml: 'Alternate art.' }),
    flatCard('Gull', { code: 'VEN-009/166', abilityHtml: 'Newest.', tags: ['Ionia'] }),
  ];
  expect(cardsOf(printings)).toMatchObject([{ name: 'Gull', text: 'Newest.', tags: ['Ionia', 'Bird'] }]);
});

test('a card of two types has both, though its file’s type field keeps only the first', () => {
  const description = 'Riftbound Unit, Gear: Clockwork Gull. When I nap, draw 1.';
  const files = [
    [flatCard('Clockwork Gull', { rulesText: description })],
    [riftcodexCard('Clockwork Gull', { media: { accessibility_text: description } })],
  ];
  for (const file of files) expect(cardsOf(file)[0].types).toEqual(['Unit', 'Gear']);
});

test.each([
  ['Mara - Tide Keeper (Metal)', 'Unit', ['Mara'], 'Mara, Tide Keeper', undefined],
  ['Mara, Tide Keeper', 'Unit', ['Old Mara'], 'Old Mara, Tide Keeper', ['Mara, Tide Keeper']],
  ['Mara - Lamp of the Bay', 'Legend', ['Mara'], 'Lamp of the Bay', expect.arrayContaining(['Mara, Lamp of the Bay'])],
  ['Lamp - Starter', 'Legend', ['Mara'], 'Lamp', expect.arrayContaining(['Lamp, Starter'])],
])('%s is filed under one name', (spelt, type, tags, name, aliases) => {
  const [card] = cardsOf([flatCard(spelt, { type, tags })]);
  expect([card.name, card.aliases]).toEqual([name, aliases]);
});

const oar = { type: 'Gear', tags: ['Equipment'], might: null, mightBonus: '+2', effectHtml: '<p>[Tank]</p>' };
const poorOar = riftcodexCard('Oar', {
  attributes: { energy: 2, might: null, power: null },
  classification: { type: 'Gear', supertype: 'Signature', domain: ['Calm'] },
  text: { rich: 'Poorer text.' },
  tags: ['Equipment'],
});

test('a poorer source fills gaps and overwrites nothing, in either order', () => {
  const [card] = cardsOf([poorOar], [flatCard('Oar', oar)]);
  expect(card).toMatchObject({
    text: 'When I nap, draw 1.',
    effectText: '[Tank]',
    mightBonus: 2,
    supertypes: ['Signature'],
  });
  expect(card.doubts).toBeUndefined();
  expect(cardsOf([flatCard('Oar', oar)], [poorOar])).toEqual([card]);
});

test('Equipment known only from a source without effect text is doubted', () => {
  expect(cardsOf([poorOar])[0].doubts).toEqual([expect.stringContaining('Might bonus and effect text')]);
});

test('an erratum finds a legend under its champion, and the printed wording is kept', () => {
  const errata = errataList(['Mara, Lamp', 'draw 1.', 'draw 2.']);
  expect(cardsOf(errata, [flatCard('Lamp', { type: 'Legend', tags: ['Mara'] })])).toMatchObject([
    { text: 'When I nap, draw 2.', beforeErrata: { text: 'When I nap, draw 1.' } },
  ]);
});

test('an erratum can change effect text', () => {
  expect(cardsOf([flatCard('Oar', oar)], errataList(['Oar', '[Tank]', '[Shield]']))[0].effectText).toBe('[Shield]');
});

test('an erratum that does not fit is not applied, and the card is doubted', () => {
  const [card] = cardsOf([flatCard('Gull')], errataList(['Gull', 'Kill a boat.', 'Sink a boat.']));
  expect(card).toMatchObject({ text: 'When I nap, draw 1.', doubts: [expect.stringContaining('Sink a boat.')] });
});

test("OpenRift's catalogue gives its own errata, and loses its Markdown", () => {
  const errata = { correctedRulesText: '**Give** me +2 :rb_might:. _(Once.)_', correctedEffectText: null };
  expect(cardsOf(openRiftCatalogue(['Gull', 'Give me +1 :rb_might:.', { errata }]))).toMatchObject([
    {
      types: ['Unit'],
      domains: ['Calm'],
      text: 'Give me +2 :rb_might:. (Once.)',
      beforeErrata: { text: 'Give me +1 :rb_might:.' },
    },
  ]);
});

test("the raw gallery adds a champion's subtitle to its name, but not a signature card's", () => {
  const item = (name, subtitle, type, superType) => ({
    name,
    subtitle,
    publicCode: 'RAD-001/200',
    cardType: { type: [{ id: type.toLowerCase(), label: type }], superType: [{ label: superType }] },
    mightBonus: { value: { id: 1, label: '+1' } },
    text: { richText: { body: '<p>Nap.</p>' } },
  });
  const items = [item('Mara', 'Tide Keeper', 'Unit', 'Champion'), item('Big Wave', 'Mara', 'Spell', 'Signature')];
  const page = { props: { pageProps: { page: { blades: [{ type: 'riftboundCardGallery', cards: { items } }] } } } };
  expect(cardsOf(page)).toMatchObject([
    { name: 'Mara, Tide Keeper', mightBonus: 1, text: 'Nap.' },
    { name: 'Big Wave' },
  ]);
  expect(cardsOf({ data: items })).toEqual(cardsOf(page));
});
