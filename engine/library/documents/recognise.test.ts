import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../refusal';
import { CORE_RULES, comprehensiveRules, policyGuide } from '../testing/documents';
import { parseDocument } from './recognise';
import { wordingOf } from './sections';

const GUIDE = policyGuide('MAGIC INFRACTION PROCEDURE GUIDE');
const wordings = (text) => Object.fromEntries(parseDocument(text).sections.map((each) => [each.id, wordingOf(each)]));

describe("Riftbound's rules", () => {
  test('wrapped lines stay with their rule, even one that begins with a number', () => {
    expect(wordings(CORE_RULES)).toEqual({
      '000': 'Harbour Rules',
      '001':
        'Gulls land wherever they please, and no keeper of any harbour may hinder them. See rule 101. Tides for more information.',
      100: 'The Sea',
      101: 'Tides',
      101.1: 'The tide turns twice a day.',
      '101.1.a': '1. It comes in.\nExample: A boat on the sand floats.',
      101.2: 'A spring tide runs higher.',
    });
  });

  test('the date gives the version, and an excerpt is labelled partial', () => {
    expect(parseDocument(CORE_RULES)).toMatchObject({ version: '1.5', partial: expect.stringContaining('7 rules') });
  });

  test("a PDF's page markers, doubled spaces and ligatures make no difference", () => {
    const raw = CORE_RULES.replaceAll(' ', '  ')
      .replace('fl', 'ﬂ')
      .replace('please,', 'please ,')
      .replace('100.', '=== PAGE 2 ===\n100.');
    expect(parseDocument(raw)).toEqual(parseDocument(CORE_RULES));
  });

  test.each(['7/16/2026', '2026-07-16', 'July 16, 2026', '16 Jul 2026'])('Tournament Rules dated %s', (date) => {
    const text = `RIFTBOUND TOURNAMENT RULES\nLast Updated ${date}\n101. Keepers arrive early.`;
    expect(parseDocument(text)).toMatchObject({ format: 'tournament', version: '2026-07-16' });
  });

  test('numbers beside the wrong text are refused', () => {
    const columns =
      'Riftbound Core Rules\nLast Updated: 2025-12-01\n001. Gulls land\n002. where they please.\n003.\n004.\nThe Sea\n005. turns twice.';
    expect(() => parseDocument(columns)).toThrow(/beside the wrong text.*starting with 002/);
  });

  test('rules with no date are refused, since their numbers could be any version', () => {
    expect(() => parseDocument(CORE_RULES.replace(/Last Updated.*/, ''))).toThrow('no date');
  });
});

describe("Magic's rules", () => {
  test('the body and the glossary are kept, and not the contents or credits', () => {
    expect(wordings(comprehensiveRules())).toEqual({
      1: 'Harbours',
      100: 'General',
      100.1: 'A harbour shelters boats. See rule 101.1a.',
      101: 'Tides',
      101.1: 'The tide turns twice a day.',
      '101.1a': 'A spring tide runs higher than a neap tide.\nExample: A boat on the sand floats.',
      Glossary: 'Glossary',
      Neap: 'Neap\nA weak tide. See rule 101, “Tides”',
      'Slack Water': 'Slack Water\n1. The pause between two tides.\n2. A dull afternoon.',
    });
    expect(parseDocument(comprehensiveRules())).toMatchObject({ version: '2026-04-17', partial: null });
  });

  test('a reference that a PDF wraps onto a new line starts no rule', () => {
    expect(wordings(comprehensiveRules().replace('rule 101.1a.', 'rule\n101.1. It is short.'))[100.1]).toMatch(
      /It is short\.$/,
    );
  });

  test('a copy that is cut short says what it lacks', () => {
    const text = comprehensiveRules();
    expect(parseDocument(text.slice(0, text.lastIndexOf('101. Tides'))).partial).toBe('It lacks 101, Glossary.');
  });

  test('a policy guide loses its contents and page numbers, and a numbered list is no chapter', () => {
    expect(wordings(GUIDE)).toEqual({
      Introduction: 'Introduction\nThis guide is for harbour keepers.',
      1: 'Moorings',
      1.1: 'Knots\nTie up in this order:\n1. Bow line\n2. Stern line\nA keeper who finds that a line has been tied badly ties it again before the next tide.',
      2: 'Errors\nErrors are rare.',
      2.1: 'Harbour Error — Loose Boat (Warning)\nDefinition\nA boat drifts.',
      'Appendix A': 'Appendix A: Tide Tables\nHigh water is at noon.',
    });
    expect(parseDocument(GUIDE.slice(0, GUIDE.lastIndexOf('2. Errors'))).partial).toBe('It lacks 2.1, Appendix A.');
  });
});

test('an FAQ is divided at its questions, and any other text is a reference', () => {
  const faq = '# Riftbound Harbour FAQ\nPublished: 2026-08-14\nDo gulls nap?\nOften.';
  expect(parseDocument(faq)).toMatchObject({ format: 'faq', game: 'riftbound', date: '2026-08-14' });
  expect(wordings(faq)['Do gulls nap?']).toBe('Do gulls nap?\nOften.');
  expect(parseDocument('Hall notes\nLunch is at one.')).toMatchObject({
    format: 'reference',
    game: null,
    title: 'Hall notes',
  });
});

test('an article with no title of its own goes by its file’s', () => {
  expect(parseDocument('Harbour cards\nGull\nIt naps.', 'Spring errata').title).toBe('Spring errata');
  expect(parseDocument('Harbour news\nPublished: 2026-08-14\nIt naps.', 'draft 3').title).toBe('Harbour news');
});

const SAMPLES = [CORE_RULES, comprehensiveRules(), GUIDE];

test.each(['\r\n', '\r', ' \n\n\t'])('line ends of %j make no difference', (end) => {
  expect(SAMPLES.map((text) => parseDocument(text.replaceAll('\n', end)))).toEqual(
    SAMPLES.map((text) => parseDocument(text)),
  );
});

test('shuffled and damaged documents are read or refused, and ids stay unique', () => {
  const lines = fc.array(fc.oneof(fc.constantFrom(...SAMPLES.join('\n').split('\n')), fc.string({ unit: 'binary' })), {
    size: 'medium',
  });
  const heads = fc.constantFrom(...SAMPLES.map((text) => text.split('\n').slice(0, 3)), []);
  const property = fc.property(heads, lines, (head, body) => {
    try {
      const ids = parseDocument([...head, ...body].join('\n')).sections.map(({ id }) => id);
      return new Set(ids).size === ids.length;
    } catch (error) {
      return error instanceof Refusal;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
