import MiniSearch from 'minisearch';
import { type Guides, infraction, type Situation, situation } from '../../core/guide';
import { MAGIC_GUIDES } from '../../magic/policy/guides';
import { RIFTBOUND_GUIDES } from '../../riftbound/policy/guides';
import type { GameName } from '../../scenario/types';
import { POLICIES } from '../policy';

export const GUIDES: Readonly<Record<GameName, Guides>> = { magic: MAGIC_GUIDES, riftbound: RIFTBOUND_GUIDES };

/** Judges shorten a name to its initials, with the small words or without: `grv`, `ftmgs`, `lec`. */
function initialsOf(name: string): string[] {
  const initials = (words: string[]): string =>
    words
      .map((word) => word[0])
      .join('')
      .toLowerCase();
  const words: string[] = name.match(/\p{L}+/gu) ?? [];
  return [initials(words), initials(words.filter((word) => /^\p{Lu}/u.test(word)))].filter(({ length }) => length > 1);
}

const SMALL_WORDS = new Set([
  'a',
  'an',
  'the',
  'to',
  'in',
  'of',
  'or',
  'and',
  'was',
  'is',
  'their',
  'his',
  'her',
  'player',
]);

interface SituationIndex {
  /** One for each infraction, by its name. */
  readonly named: readonly Situation[];
  readonly all: readonly Situation[];
  readonly index: MiniSearch;
}

const indexes: Partial<Record<GameName, SituationIndex>> = {};

function indexOf(game: GameName): SituationIndex {
  const named = POLICIES[game].infractions.map(({ id, name }) =>
    situation(name, initialsOf(name).join(' '), infraction(id)),
  );
  const all = [...GUIDES[game].situations, ...named];
  const index = new MiniSearch({
    fields: ['title', 'words'],
    processTerm: (term) => (SMALL_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase()),
  });
  index.addAll(all.map(({ title, words }, id) => ({ id, title, words })));
  return { named, all, index };
}

/** What the judge may mean, likeliest first. With nothing typed, it is the short list. */
export function findSituations(game: GameName, typed: string): readonly Situation[] {
  const { situations } = GUIDES[game];
  if (!typed.trim()) return situations;
  indexes[game] ??= indexOf(game);
  const { named, all, index } = indexes[game];
  // What happened comes before a name that shares its words, since its questions tell the infractions apart.
  const boostDocument = (id: number): number => (id < situations.length ? 2 : 1);
  const found = index
    .search(typed, { prefix: true, fuzzy: (term) => term.length > 4 && 0.2, boostDocument })
    .flatMap(({ id }) => all[id] ?? []);
  const key = typed.trim().toLowerCase();
  const exact = named.filter(({ title, words }) => title.toLowerCase() === key || words.split(' ').includes(key));
  return [...new Set([...exact, ...found])];
}
