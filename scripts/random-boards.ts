import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { cardFacts } from '../engine/scenario/cards';
import { ruleOn } from '../engine/scenario/rule';
import { GAMES, type GameName } from '../engine/scenario/types';
import { defaultLibraryFolder, openShelves } from '../main/library/shelves';

/** Rules on seeded boards of six imported permanents and one event, and counts how many get an answer. */

const { values, positionals } = parseArgs({
  options: {
    library: { type: 'string', default: defaultLibraryFolder() },
    boards: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    need: { type: 'string', default: '0' },
  },
  allowPositionals: true,
});
const shelves = openShelves(values.library);

function permanentsOf(game: GameName): string[] {
  return shelves[game].names().filter((name) => {
    const facts = cardFacts(game, name, shelves);
    return facts !== undefined && !/\b(Legend|Battlefield|Rune|Spell|Instant|Sorcery)\b/.test(facts.typeLine);
  });
}

function boardsOf(game: GameName): fc.Arbitrary<object> {
  const names = permanentsOf(game);
  const card = fc.nat(names.length - 1).map((index) => names[index] ?? '');
  const takesDamage = (name: string): boolean =>
    /\b(Unit|Creature|Planeswalker)\b/.test(cardFacts(game, name, shelves)?.typeLine ?? '');
  const cards = fc.array(card, { minLength: 6, maxLength: 6 });
  return fc.tuple(cards, card, fc.constantFrom('kill', 'damage', 'enter')).map(([placed, newcomer, event]) => {
    const board = placed.map((name, index) => ({ id: `card-${index + 1}`, card: name, controller: 'AB'[index % 2] }));
    const victim = board.find((object) => takesDamage(object.card))?.id;
    const steps = {
      kill: { kill: [victim ?? 'card-1'] },
      damage: { damage: 2, to: victim ?? 'A' },
      enter: { enter: { id: 'newcomer', card: newcomer, controller: 'A' } },
    };
    return { game, board, steps: [steps[event]] };
  });
}

for (const game of GAMES.filter((name) => positionals.length === 0 || positionals.includes(name))) {
  const scenarios = fc.sample(boardsOf(game), {
    numRuns: Number(values.boards),
    seed: Number(values.seed),
    unbiased: true,
  });
  const obstacles = new Map<string, number>();
  let [answered, failed] = [0, 0];
  for (const scenario of scenarios) {
    try {
      const result = ruleOn(scenario, shelves);
      if (result.status === 'invalid') throw new Error(result.error);
      const doubts = result.unread.filter(({ matters }) => matters);
      if (result.status === 'unsure' && doubts.length === 0) throw new Error(result.reason);
      if (result.status !== 'unsure') answered++;
      for (const { text } of doubts) {
        const opening = text.replace(/\d+/g, 'N').split(' ').slice(0, 4).join(' ');
        obstacles.set(opening, (obstacles.get(opening) ?? 0) + 1);
      }
    } catch (error) {
      failed++;
      console.log(`${error}\n  ${JSON.stringify(scenario)}`);
    }
  }
  const share = (100 * answered) / scenarios.length;
  for (const [opening, count] of [...obstacles].sort((a, b) => b[1] - a[1]).slice(0, 10))
    console.log(`${String(count).padStart(5)} ${opening}…`);
  console.log(
    `${game}: ${scenarios.length} boards, ${share.toFixed(1)}% answered, ${failed} crashed or ran out of budget`,
  );
  if (failed > 0 || share < Number(values.need)) process.exitCode = 1;
}
