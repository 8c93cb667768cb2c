import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { cardFacts } from '../engine/scenario/cards';
import { ruleOn } from '../engine/scenario/rule';
import type { GameResult } from '../engine/scenario/types';
import { defaultLibraryFolder, openShelves } from '../main/library/shelves';
import { magicDecks } from './shared-decks';

/** Plays three spells on seeded boards of ten permanents from two tournament decks, and counts how many get an answer. */

const { values } = parseArgs({
  options: {
    library: { type: 'string', default: defaultLibraryFolder() },
    boards: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    need: { type: 'string', default: '0' },
  },
});
const shelves = openShelves(values.library);
const randoms = fc.sample(fc.infiniteStream(fc.nat()), { numRuns: 1, seed: Number(values.seed), unbiased: true })[0];

const below = (size: number): number => (randoms?.next().value ?? 0) % size;
const drawn = <T>(items: readonly T[], count: number): T[] => {
  const left = [...items];
  return Array.from({ length: count }).flatMap(() => left.splice(below(left.length), 1));
};

const typeLineOf = (name: string): string => cardFacts('magic', name, shelves)?.typeLine.split(' // ')[0] ?? '';
const cardsOf = (list: string): string[] =>
  Array.from(list.matchAll(/^(\d+) (.+)$/gm))
    .flatMap(([, count, name]) => Array<string>(Number(count)).fill(name ?? ''))
    .filter(typeLineOf);

interface Step {
  readonly play: string;
  readonly by: string;
  readonly answers: object[];
}

const MOST_ANSWERS = 60;

/** Each question is answered at random, and a spell that cannot be cast gives its place to the next. */
function playOut(board: readonly object[], spells: Step[]): GameResult {
  const answers: object[] = [];
  for (let tries = 0; ; tries++) {
    const steps = spells.slice(0, 3);
    const result = ruleOn({ game: 'magic', board, answers, steps }, shelves);
    if (result.status === 'invalid') throw new Error(result.error);
    const { status, choice, step: stopped } = result;
    if (tries === MOST_ANSWERS) return result;
    if (status === 'illegal' && stopped) spells.splice(stopped - 1, 1);
    else if (status === 'unsure' || !choice) return result;
    else {
      const { key, options, min, max, step } = choice;
      const pool = options.length > 0 ? options : [key.kind === 'fact' ? 'Forest' : '1'];
      const picked =
        key.kind === 'divide'
          ? Array.from({ length: min }).flatMap(() => drawn(pool, 1))
          : drawn(pool, min + below(Math.min(max, pool.length) - min + 1));
      (steps[step - 1]?.answers ?? answers).push({ ...key, values: picked });
    }
  }
}

function ruleOnTable(decks: readonly (readonly string[])[]): GameResult {
  const seats = drawn(decks, 2).map((cards, seat) => ({ cards, by: seat === 0 ? 'A' : 'B' }));
  const board = seats.flatMap(({ cards, by }) =>
    drawn(
      cards.filter((name) => !/Instant|Sorcery/.test(typeLineOf(name))),
      5,
    ).map((card, place) => ({ id: `${by}${place}`, card, controller: by })),
  );
  const spells = seats.flatMap(({ cards, by }) =>
    cards.filter((name) => !/Land/.test(typeLineOf(name))).map((play) => ({ play, by, answers: [] })),
  );
  return playOut(board, drawn(spells, 20));
}

const formats = [...magicDecks()].map(([, decks]) => decks.map(({ text }) => cardsOf(text)));
const results = Array.from({ length: Number(values.boards) }, (_, place) =>
  ruleOnTable(formats[place % formats.length] ?? []),
);
const tally = (words: readonly string[]): [string, number][] =>
  [...new Set(words)]
    .map((word): [string, number] => [word, words.filter((one) => one === word).length])
    .sort((a, b) => b[1] - a[1]);

const obstacles = results.flatMap(({ status, unread, reason }) =>
  status !== 'unsure' ? [] : (unread.find(({ matters }) => matters)?.card ?? String(reason)),
);
for (const [obstacle, count] of tally(obstacles).slice(0, 15)) console.log(`${String(count).padStart(5)} ${obstacle}`);
const share = (100 * results.filter(({ status }) => status === 'ruled').length) / results.length;
const statuses = tally(results.map(({ status }) => status)).map(([status, count]) => `${count} ${status}`);
console.log(
  `magic: ${results.length} boards from decks, ${share.toFixed(1)}% played to the end (${statuses.join(', ')})`,
);
if (share < Number(values.need)) process.exitCode = 1;
