import { expect, test } from 'vitest';
import { parseJson } from '../card-files';
import { errataList, flatCard, openRiftCatalogue, riftcodexCard } from '../testing/cards';
import { riftboundPool } from './pool';

const costless = { energy: null, might: null };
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
  const [card] = cardsOf([flatCard(spelt, { type, tags, ...(type === 'Legend' && costless) })]);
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
  expect(cardsOf(errata, [flatCard('Lamp', { type: 'Legend', tags: ['Mara'], ...costless })])).toMatchObject([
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

test("OpenRift's typography is undone, in names, tags, costs and errata", () => {
  const errata = {
    correctedRulesText: '[Empower :rb_energy_2: :rb_rune_calm:]\nI can’t move.',
    correctedEffectText: null,
  };
  const text = 'Spells have “[Repeat :rb_energy_1:]” and −1. _(So.)_';
  expect(cardsOf(openRiftCatalogue(['Keeper’s Gull', text, { errata, tags: ['Kai’Sa'] }]))).toMatchObject([
    {
      name: "Keeper's Gull",
      tags: ["Kai'Sa"],
      text: "[Empower] :rb_energy_2::rb_rune_calm:\nI can't move.",
      beforeErrata: { text: 'Spells have "[Repeat] :rb_energy_1:" and -1. (So.)' },
    },
  ]);
});

test.each([
  [null, '2', 'When I nap, draw 1.', 'Unit'],
  ['Spell', '2', 'When I nap, draw 1.', 'Unit'],
  ['Gear', '2', 'When I nap, draw 1.', 'Unit'],
  [null, null, 'Deal 9 to a Gull.', 'Spell'],
  ['Unit', null, 'Deal 9 to a Gull.', 'Spell'],
  ['Gear', null, '[Action]<br>Deal 9 to a Gull.', 'Spell'],
  ['Spell', null, 'Kill this, :rb_exhaust:: Draw 9.', 'Gear'],
  ['Spell', null, 'When you nap, choose one —<br>Draw 9.<br>Buff a Gull.', 'Gear'],
  ['Legend', null, 'This enters asleep.', 'Gear'],
])('type %s with Might %s and "%s" is doubted, and taken for a %s', (type, might, abilityHtml, likeliest) => {
  expect(cardsOf([flatCard('Gull', { type, might, abilityHtml })])).toMatchObject([
    { types: [likeliest], doubts: [expect.stringContaining('card type')] },
  ]);
});

test("a poorer source's sound type mends a richer one's faulty type", () => {
  const [card] = cardsOf([flatCard('Gull', { type: 'Gear' })], [riftcodexCard('Gull')]);
  expect([card.types, card.doubts]).toEqual([['Unit'], undefined]);
});
