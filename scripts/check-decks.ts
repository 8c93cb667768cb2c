import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DeckFinding, DeckLine, DeckPart } from '../engine/core/decks';
import type { DeckTerms } from '../engine/decks/types';
import { checkDecklists, readDecklists } from '../main/decks/work';
import { libraryWithBans, magicDecks, riftboundDecks, type SharedDeck } from './shared-decks';

/** Checks real tournament decks, and then the same decks with a fault planted in each. */

type Cards = readonly DeckLine[];
type Planted = readonly [what: string, rule: RegExp, plant: (cards: Cards) => Cards, formats?: RegExp];

const line = (part: DeckPart, count: number, name: string): DeckLine => ({ part, count, name });
const without = (cards: Cards, part: DeckPart): Cards => cards.filter((one) => one.part !== part);
const plus =
  (part: DeckPart, count: number, name: string) =>
  (cards: Cards): Cards => [...cards, line(part, count, name)];
const only =
  (part: DeckPart, count: number, name: string) =>
  (cards: Cards): Cards => [...without(cards, part), line(part, count, name)];
const SIXTY = /standard|pioneer|modern|legacy|pauper/;

const PLANTED: Readonly<Record<DeckTerms['game'], readonly Planted[]>> = {
  magic: [
    ['59 cards', /100\.2a/, only('main', 59, 'Wastes'), SIXTY],
    ['16 in the sideboard', /100\.4a/, only('side', 16, 'Island'), SIXTY],
    [
      'five copies across deck and sideboard',
      /100\.2a/,
      (cards) => [...cards, line('main', 3, 'Duress'), line('side', 2, 'Duress')],
      SIXTY,
    ],
    ['a banned card', /banned/, plus('main', 1, 'Sol Ring'), /legacy|duel/],
    ['a card outside the format', /Not legal/, plus('main', 1, 'Tundra'), /standard|pioneer|modern|pauper/],
    [
      'an unmet companion',
      /702\.139a/,
      (cards) => [...cards, line('companion', 1, 'Lurrus of the Dream-Den'), line('main', 1, 'Serra Angel')],
    ],
    ['101 cards', /903\.5a/, plus('main', 1, 'Wastes'), /duel/],
    ['two of a card', /903\.5b/, plus('main', 2, 'Ornithopter'), /duel/],
    [
      'a card outside the colour identity',
      /903\.5c/,
      (cards) => [...without(cards, 'side'), line('commander', 1, 'Isamaru, Hound of Konda'), line('main', 1, 'Opt')],
      /duel/,
    ],
    ['a commander that cannot be one', /903\.3/, only('side', 1, 'Serra Angel'), /duel/],
    [
      'two commanders that are no partners',
      /702\.124/,
      (cards) => [...only('side', 1, 'Isamaru, Hound of Konda')(cards), line('side', 1, "Kraum, Ludevic's Opus")],
      /duel/,
    ],
    ['a card that is banned as a commander', /as a commander/, only('side', 1, 'Edgar Markov'), /duel/],
  ],
  riftbound: [
    ['41 cards', /41 Main Deck/, plus('main', 1, 'Mystic Poro')],
    ['11 in the sideboard', /601\.1\.c\.1/, only('side', 11, 'Spiderling')],
    ['four copies', /103\.3\.b/, plus('side', 4, 'Mystic Poro')],
    ['a banned card', /banned/, plus('side', 1, 'Stacked Deck')],
    ['no legend', /0 Champion Legends/, (cards) => without(cards, 'legend')],
    ['the wrong champion', /103\.3\.a\.2/, only('champion', 1, "Kog'Maw, Caustic")],
    [
      'a card outside the domains',
      /103\.2\.b/,
      (cards) => [...cards, ...['Fury', 'Calm', 'Mind'].map((domain) => line('rune', 1, `${domain} Rune`))],
    ],
    ['another champion’s signature card', /103\.3\.d\.2/, plus('side', 1, 'Tibbers')],
    [
      'four signature cards',
      /103\.3\.d\.1/,
      (cards) => [...cards, line('main', 2, 'Tibbers'), line('main', 2, 'Encore')],
    ],
    [
      '13 runes',
      /13 runes/,
      (cards) => [
        ...cards,
        ...cards
          .filter(({ part }) => part === 'rune')
          .slice(0, 1)
          .map((rune) => ({ ...rune, count: 1 })),
      ],
    ],
    ['a battlefield twice', /different names/, only('battlefield', 3, 'Void Gate')],
    ['two of a Unique card', /825\.3/, plus('side', 2, 'Forgefire Cape')],
  ],
};

const library = mkdtempSync(join(tmpdir(), 'floorjudge-decks-'));
const spelt = (findings: readonly DeckFinding[]): string =>
  findings.map(({ text, rule }) => `${text} ${rule ?? ''}`).join(' ');

async function check(
  game: DeckTerms['game'],
  format: string,
  date: string,
  decks: readonly SharedDeck[],
): Promise<void> {
  const terms = { game, format, date, bans: [] };
  const { lists, refused } = await readDecklists(
    library,
    terms,
    decks.map(({ text }, at) => ({ name: `${at}.txt`, bytes: Buffer.from(text) })),
  );
  const found = (cards: readonly Cards[]): readonly (readonly DeckFinding[])[] =>
    checkDecklists(library, terms, cards).findings;
  const problems = refused.map(({ source, why }) => `${source} ${why}`);
  const results = found(lists.map(({ cards }) => cards));
  for (const [at, findings] of results.entries()) {
    const faults = findings.filter(({ isFault }) => isFault);
    const isForbidden = decks[at]?.forbidden.length ?? 0;
    const others = findings.filter(({ text }) => !/banned|Not legal/.test(text));
    if (faults.some(({ text }) => /banned|Not legal/.test(text)) !== isForbidden > 0)
      problems.push(`${at}: holds ${decks[at]?.forbidden}, and gave ${spelt(findings)}`);
    if (others.some(({ isFault }) => isFault)) problems.push(`${at}: ${spelt(others)}`);
  }
  const whole = lists.filter((_, at) => !spelt(results[at] ?? []).includes('Not in the library'));
  const planted = PLANTED[game].filter(([, , , formats = /./]) => formats.test(format));
  for (const [what, rule, plant] of planted) {
    const missed = found(whole.map(({ cards }) => plant(cards))).filter(
      (findings) => !rule.test(spelt(findings.filter(({ isFault }) => isFault))),
    );
    if (missed.length > 0) problems.push(`${what} was missed in ${missed.length} lists: ${spelt(missed[0] ?? [])}`);
  }
  const doubted = results.filter((findings) => findings.some(({ isFault }) => !isFault)).length;
  const illegal = results.filter((findings) => findings.some(({ isFault }) => isFault)).length;
  console.log(
    `${game} ${format}: ${lists.length} lists, ${illegal} illegal, ${doubted} with a doubt; ${planted.length} kinds of fault planted in each of ${whole.length}`,
  );
  for (const problem of problems) console.error(`  ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}

try {
  await libraryWithBans(library);
  for (const [format, decks] of magicDecks()) await check('magic', format, '2026-08-12', decks);
  await check('riftbound', 'standard', '2026-11-25', riftboundDecks(library));
} finally {
  rmSync(library, { recursive: true });
}
