import { parseArgs } from 'node:util';
import { GAMES } from '../engine/scenario/types';
import { cardsNeeding, fixedWordsIn, noteUses, recordRules } from './rules/uses';

/**
 * Lists the grammar rules that spell out one card's wording, and fails if there are more than `--most`.
 * Such a rule is needed by one card only, and has at least `--words` fixed words. A shorter one is vocabulary.
 */

// The grammars make their rules as they load, so they load after this.
recordRules();
const { withGame } = await import('../engine/scenario/games');
const { defaultLibraryFolder, openShelves } = await import('../main/library/shelves');

const { values, positionals } = parseArgs({
  options: {
    library: { type: 'string', default: defaultLibraryFolder() },
    most: { type: 'string', default: 'Infinity' },
    words: { type: 'string', default: '7' },
  },
  allowPositionals: true,
});
const game = GAMES.find((name) => name === positionals[0]);
const [most, words] = [Number(values.most), Number(values.words)];
if (!game || !(most >= 0 && words >= 0)) throw new Error('Give GAME [--library DIR] [--most N] [--words N].');

const uses = withGame(game, openShelves(values.library), ({ cards }, shelf) => {
  const pool = shelf.names().flatMap((name) => shelf.find(name) ?? []);
  if (pool.length === 0) throw new Error(`The library has no cards for ${game}.`);
  return noteUses(pool, (card) => cards.read(card));
});

const found = [...uses].flatMap(([rule, sentences]) => {
  const [card, another] = fixedWordsIn(rule) >= words ? cardsNeeding(rule, sentences) : [];
  return card && !another ? `${rule.place} | ${card} | ${rule.wording}` : [];
});
for (const line of found.sort(new Intl.Collator('en', { numeric: true }).compare)) console.log(line);
console.log(`${game}: ${found.length} rules of ${words} or more fixed words are needed by one card only`);
if (found.length > most) process.exitCode = 1;
