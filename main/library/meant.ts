import type { Guide } from '../../engine/core/guide';
import { nameKey } from '../../engine/core/names';
import { cardNamesIn } from '../../engine/entry/grammar/names';
import { wordsOf } from '../../engine/entry/line';
import type { CardPool } from '../../engine/entry/names/pool';
import { findSituations } from '../../engine/floor/guide/situations';
import { findInfraction } from '../../engine/floor/policy';
import { rulesOnTopic } from '../../engine/library/topics';
import type { GameName } from '../../engine/scenario/types';

/** What a judge means by a nickname, an abbreviation or their own words, which a search of the texts would miss. */

/** A name that costs more than this is a guess, and is left to the search. */
const PLAIN = 1;
const MOST_CARDS = 3;

/** The cards that the entry line would take these words for: one card, or two side by side. */
export function cardsMeant(game: GameName, query: string, pool: CardPool): string[] {
  const words = wordsOf(query).slice(0, 10);
  const card = cardNamesIn({ draft: { game }, roster: [] }, pool, false).card();
  const from = (at: number, to: number, most: number): string[] =>
    card(words, at).flatMap(({ value, next, cost }) => (next === to && cost <= most ? value.name : []));
  const whole = from(0, words.length, Infinity);
  if (whole.length > 0) return from(0, words.length, PLAIN).slice(0, MOST_CARDS);
  const pairs = words
    .slice(1)
    .map((_, index) => [from(0, index + 1, 2 * PLAIN), from(index + 1, words.length, 2 * PLAIN)]);
  const [first = [], second = []] =
    pairs.find((pair) => pair.every(({ length }) => length > 0) && words.length > 1) ?? [];
  const isWhole = (name: string): boolean => nameKey(query).includes(nameKey(name));
  return [...first, ...second].some(isWhole)
    ? [first, second].flatMap((names) => names.slice(0, isWhole(names[0] ?? '') ? 1 : MOST_CARDS))
    : [];
}

function infractionsIn(guide: Guide): string[] {
  return guide.flatMap((part) => {
    if (part.kind === 'question') return infractionsIn([...part.yes, ...part.no]);
    if (part.kind === 'level') return infractionsIn([...part.otherwise, ...part.so]);
    return part.kind === 'infraction' ? part.id : [];
  });
}

/** As look-up's rule numbers: `ipg 2.5`. */
export function rulesMeant(game: GameName, query: string): string[] {
  const topical = rulesOnTopic(game, query);
  const [likeliest] = query.trim() ? findSituations(game, query) : [];
  const known = `${likeliest?.title} ${likeliest?.words}`.toLowerCase().split(/[^\p{L}@]+/u);
  const typed = query
    .toLowerCase()
    .split(/\s+/)
    .filter(({ length }) => length > 1);
  // One everyday word, such as `draw`, is as likely to be about the game as about a mistake.
  const isPlain = typed.every((word) => known.includes(word)) && (typed.length > 1 || likeliest?.guide.length === 1);
  const infractions = likeliest && isPlain ? infractionsIn(likeliest.guide) : [];
  return [
    ...new Set([...topical, ...infractions.flatMap((id) => findInfraction(game, id)?.section.toLowerCase() ?? [])]),
  ];
}
