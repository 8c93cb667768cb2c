import { expect, test } from 'vitest';
import { citationKey, findCited, fingerprint } from './citation';
import { riftboundSection } from './documents/riftbound-rules';

const TIDE = 'The tide turns twice a day.';
const cited = { game: 'riftbound', book: 'rules', version: '1.5', number: '102' };
const fingerprints = { [citationKey(cited)]: fingerprint(riftboundSection('102', TIDE)) };

const edition = (version, rules, format = 'rules') => ({
  id: version,
  game: 'riftbound',
  format,
  version,
  sections: Object.entries(rules).map(([number, text]) => riftboundSection(number, text)),
});
const find = (...editions) => findCited(cited, editions, ({ sections }) => sections, fingerprints);

test('a citation opens its own version, though a newer one has the number too', () => {
  expect(find(edition('1.6', { 102: 'Fog.' }), edition('1.5', { 102: TIDE }))).toEqual({
    document: '1.5',
    section: '102',
    exact: true,
  });
});

test('in another version it follows the wording, and not the number', () => {
  expect(find(edition('1.4', { 101: TIDE, 102: 'Fog.' }))).toEqual({ document: '1.4', section: '101', exact: false });
});

test.each([
  ['another version words it differently', edition('1.4', { 102: 'The tide turns once a day.' })],
  ['two rules have the wording', edition('1.4', { 101: TIDE, 102: TIDE })],
  ['another document has the number', edition('1.5', { 102: TIDE }, 'tournament')],
])('nothing opens where %s', (_, other) => {
  expect(find(other)).toBeNull();
});
