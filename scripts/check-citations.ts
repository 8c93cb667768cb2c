/**
 * Checks every rule number that the engine and the penalty policies cite against the published
 * documents in ../shared/data. With --write, it also records the fingerprints of their wordings.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { citationKey, fingerprint } from '../engine/library/citation';
import CITED_WORDINGS from '../engine/library/cited-wordings.json';
import { parseDocument } from '../engine/library/documents/recognise';
import { withSubrules, wordingOf } from '../engine/library/documents/sections';
import { isRecord, unique } from '../engine/library/rows';
import type { Section } from '../engine/library/source';
import { RULES as MAGIC_RULES } from '../engine/magic/citations';
import { keywordRules } from '../engine/magic/keywords/meaning';
import { MAGIC_POLICY } from '../engine/magic/policy';
import { RULES as RIFTBOUND_RULES } from '../engine/riftbound/citations';
import { RIFTBOUND_POLICY } from '../engine/riftbound/policy';

const DATA = '../shared/data';
const FINGERPRINTS = 'engine/library/cited-wordings.json';

if (!existsSync(DATA)) {
  console.log(`Citations were not checked: there is no ${DATA}.`);
  process.exit(0);
}

const read = (path: string): string => readFileSync(`${DATA}/${path}`, 'utf8');
const sectionsOf = (path: string): readonly Section[] => parseDocument(read(path)).sections;

const COMPREHENSIVE = sectionsOf('magic/rules/MagicCompRules-20260807.txt');
const CORE_EXCERPTS = sectionsOf('riftbound/core-rules-1.5-excerpts.txt');
const CORE_OLD = sectionsOf('riftbound/core-rules-1.4.txt');
const CHANGES = read('riftbound/changes-1.4-to-1.5.md');
const POLICIES: Readonly<Record<string, readonly Section[]>> = {
  IPG: sectionsOf('magic/policy/IPG-20240923-extracted.txt'),
  MTR: sectionsOf('magic/policy/MTR-20260227-extracted.txt'),
  TR: sectionsOf('riftbound/tournament-rules-2026-07-16.txt'),
};

/** A top-level number in 1.5 to its number in 1.4, which is empty for a new rule. */
const OLD_NUMBERS = new Map(
  read('riftbound/renumbering-1.4-to-1.5.tsv')
    .split('\n')
    .map((row) => [row.split('\t')[1], row.split('\t')[0]]),
);
/** Subrules that moved within their rule, from 1.5 to 1.4. */
const MOVED_SUBRULES: Readonly<Record<string, string>> = {
  '143.2.b': '143.2.a',
  '143.2.c': '143.2.b',
  '323.4': '323.5',
  '323.5': '323.6',
  '323.6.a': '323.7',
  '323.6': '323.7',
  '355.18': '355.17',
  '811.1.d.5': '811.1.d.3',
};

const tally = new Map<string, number>();
const faults: string[] = [];
const fingerprints: Record<string, string> = {};

function passed(how: string): void {
  tally.set(how, (tally.get(how) ?? 0) + 1);
}

/** A summary is in our own words, but one that shares no word with its rule is about another rule. */
function sharesWords(summary: string, rule: readonly Section[]): boolean {
  const text = rule.map(wordingOf).join(' ').toLowerCase();
  return (summary.toLowerCase().match(/[a-z]{4,}/g) ?? []).some((word) => text.includes(word.slice(0, 5)));
}

function check(name: string, summary: string | null, rule: readonly Section[], how: string): void {
  if (rule.length === 0) faults.push(`${name} is not ${how}.`);
  else if (summary && !sharesWords(summary, rule)) faults.push(`${name} shares no word with the rule ${how}.`);
  else passed(how);
}

function checkCoreRule(number: string, summary: string): void {
  const name = `Riftbound ${number}`;
  const [top = '', ...levels] = number.split('.');
  const excerpt = withSubrules(CORE_EXCERPTS, number);
  if (excerpt.length > 0 || CORE_EXCERPTS.some(({ id }) => id === top)) {
    check(name, summary, excerpt, 'in the excerpts of Core Rules 1.5');
    return;
  }
  const moved = Object.keys(MOVED_SUBRULES).find((subrule) => `${number}.`.startsWith(`${subrule}.`));
  const old = moved ? MOVED_SUBRULES[moved] + number.slice(moved.length) : [OLD_NUMBERS.get(top), ...levels].join('.');
  const rule = withSubrules(CORE_OLD, old);
  const isNew =
    OLD_NUMBERS.get(top) === '' || new RegExp(`\\b${number.replaceAll('.', '\\.')}(?!\\.?\\w)`).test(CHANGES);
  if (isNew && !sharesWords(summary, rule)) passed('new in 1.5, known only from the list of changes');
  else check(name, summary, rule, 'in Core Rules 1.4, renumbered');
}

function sectionsCitedIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(sectionsCitedIn);
  if (!isRecord(value)) return [];
  return [
    ...(typeof value.section === 'string' ? [value.section] : []),
    ...Object.values(value).flatMap(sectionsCitedIn),
  ];
}

/** The Tournament Rules of October, which the policy cites, moved two subrules of the edition that is checked against. */
const asInJuly = (number: string): string => number.replace(/^(702\.13|703\.4)\.c/, '$1.b');

const MAGIC_CITATIONS = [...Object.values(MAGIC_RULES), ...keywordRules()];
for (const { number, summary } of MAGIC_CITATIONS) {
  check(`Magic ${number}`, summary, withSubrules(COMPREHENSIVE, number), 'in the Comprehensive Rules');
}
for (const { number, summary } of Object.values(RIFTBOUND_RULES)) checkCoreRule(number, summary);
for (const cited of unique(sectionsCitedIn([MAGIC_POLICY, RIFTBOUND_POLICY]))) {
  const [book = '', number = ''] = cited.split(' ');
  // Judging at Regular has no numbers to check.
  if (!book.startsWith('JAR'))
    check(
      cited,
      null,
      withSubrules(POLICIES[book] ?? [], book === 'TR' ? asInJuly(number) : number),
      'in its policy document',
    );
}

const MAGIC_WORDINGS = COMPREHENSIVE.filter(({ number }) => number !== null).map(fingerprint);
const cited = [
  { game: 'magic', citations: MAGIC_CITATIONS, sections: COMPREHENSIVE },
  { game: 'riftbound', citations: RIFTBOUND_RULES, sections: CORE_EXCERPTS },
] as const;
for (const { game, citations, sections } of cited) {
  for (const { number, version } of Object.values(citations)) {
    const section = sections.find(({ id }) => id === number);
    if (!section) continue;
    const wording = fingerprint(section);
    fingerprints[citationKey({ game, book: 'rules', version, number })] = wording;
    if (game === 'magic' && MAGIC_WORDINGS.filter((other) => other === wording).length > 1)
      faults.push(`Magic ${number} is worded like another rule, so it cannot be found in a renumbered edition.`);
  }
}

const recorded: Readonly<Record<string, string>> = CITED_WORDINGS;
const unrecorded = Object.keys(fingerprints).filter((key) => recorded[key] !== fingerprints[key]);
// Saved rulings still cite rules that the engine has stopped citing, so their fingerprints stay.
const merged = Object.entries({ ...recorded, ...fingerprints }).sort(([a], [b]) =>
  a.localeCompare(b, 'en', { numeric: true }),
);
if (process.argv.includes('--write'))
  writeFileSync(FINGERPRINTS, `${JSON.stringify(Object.fromEntries(merged), null, 2)}\n`);
else if (unrecorded.length > 0)
  console.log(`${unrecorded.length} wordings have no fingerprint yet; --write records them.`);

for (const [how, count] of tally) console.log(`${count} ${how}`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
