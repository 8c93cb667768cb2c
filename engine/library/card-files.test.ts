import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './card-files';
import { magicPool } from './magic/pool';
import { Refusal } from './refusal';
import { riftboundPool } from './riftbound/pool';
import { errataList, flatCard, openRiftCatalogue, riftcodexCard, scryfallCard, scryfallRuling } from './testing/cards';

const FILES = [
  { cards: [flatCard('Gull')] },
  [riftcodexCard('Gull')],
  openRiftCatalogue(['Gull', 'Nap.']),
  errataList(['Gull', 'draw 1.', 'draw 2.']),
  { object: 'list', data: [scryfallCard('Tern')] },
  [scryfallRuling('Tern', 'It dives.')],
  { meta: { date: '2026-03-01' }, data: { Tern: [{ name: 'Tern', layout: 'normal', type: 'Creature' }] } },
  { kind: 'core', version: '1.5', rules: [{ ruleNumber: '101', sortOrder: 1, content: 'Tides' }] },
];

/** Follows `path` into a file, and puts `junk` where it ends. */
function damaged(value, [step, ...path], junk) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return junk;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], path, junk) });
}

test('a card file with any one part replaced is imported or refused, and never crashes', () => {
  const outcomes = new Set();
  const gull = parseJson(FILES[0]).source;
  const property = fc.property(
    fc.constantFrom(...FILES),
    fc.array(fc.nat(), { maxLength: 6 }),
    fc.jsonValue(),
    (file, path, junk) => {
      try {
        const { source } = parseJson(damaged(file, path, junk));
        if (source.holds === 'riftbound') riftboundPool([source, gull]);
        if (source.holds === 'magic') magicPool([source]);
        outcomes.add('imported');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add('refused');
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 2000 });
  expect(outcomes).toEqual(new Set(['imported', 'refused']));
});

const erratum = (effectiveDate) => ({ correctedRulesText: 'Doze.', correctedEffectText: null, effectiveDate });

test.each([
  ['Scryfall', (date) => [scryfallCard('Tern', { released_at: date })]],
  ['MTGJSON', (date) => ({ ...FILES[6], meta: { date } })],
  ['Riftcodex', (date) => [riftcodexCard('Gull', { metadata: { updated_on: date } })]],
  ['the flattened gallery', (date) => ({ generatedAt: date, cards: [flatCard('Gull')] })],
  ['OpenRift', (date) => openRiftCatalogue(['Gull', 'Nap.', { errata: erratum(date) }])],
])('a date in a file from %s is read as the service writes it, and is otherwise named', (_service, file) => {
  const { source } = parseJson(file('2026-03-04T10:00:00Z'));
  expect(source.date ?? source.errata[0].date).toBe('2026-03-04');
  for (const typed of ['03/04/2026', '4 March 2026', '2026-31-03']) {
    expect(() => parseJson(file(typed))).toThrow(`It gives a date as "${typed}"`);
  }
});
