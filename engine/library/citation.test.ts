import { expect, test } from 'vitest';
import { RULES } from '../magic/citations';
import { keywordRules } from '../magic/keywords/meaning';
import { citationKey, findCited, fingerprint } from './citation';
import CITED_WORDINGS from './cited-wordings.json';
import { parseDocument } from './documents/recognise';
import { riftboundSection } from './documents/riftbound-rules';
import { comprehensiveRules } from './testing/documents';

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

test('a Magic citation follows its rule when a new section pushes the later ones up', () => {
  const withSections = (date, sections) => {
    const document = parseDocument(
      comprehensiveRules(date).replace('Glossary\n\nNeap', `${sections}\nGlossary\n\nNeap`),
    );
    return { ...document, id: document.version };
  };
  const buoys = (at) => `${at}. Buoys\n${at}.1. A buoy floats. See rule ${at + 1}.1.\n`;
  const knots = (at) => `${at}. Knots\n${at}.1. A knot holds.\n`;
  const august = withSections('August 7, 2026', buoys(713) + knots(714));
  const november = withSections('November 6, 2026', `713. Fog\n713.1. Fog hides.\n${buoys(714)}${knots(715)}`);
  const opened = ['101.1', '713.1', '714.1'].map((number) => {
    const rule = { game: 'magic', book: 'rules', version: august.version, number };
    const recorded = { [citationKey(rule)]: fingerprint(august.sections.find(({ id }) => id === number)) };
    return findCited(rule, [november], ({ sections }) => sections, recorded)?.section;
  });
  expect(opened).toEqual(['101.1', '714.1', '715.1']);
});

test('the wording of every Magic rule that can be cited is on record', () => {
  const keys = [...Object.values(RULES), ...keywordRules()].map((rule) =>
    citationKey({ game: 'magic', book: 'rules', ...rule }),
  );
  expect(keys.filter((key) => !(key in CITED_WORDINGS))).toEqual([]);
});
