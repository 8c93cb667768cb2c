import { capitalised } from '../../core/describer/english';
import { KEYWORDS } from '../../magic/language/keywords';
import { COLORS } from '../../magic/printed';
import { PLAIN_KEYWORDS, SUMMED_KEYWORDS } from '../../riftbound/language/abilities';
import type { GameName } from '../../scenario/types';
import { isGameWord } from '../names/game-words';
import { number } from './numbers';
import {
  after,
  and,
  anyOf,
  branch,
  keyword,
  lexicon,
  many,
  map,
  matching,
  optional,
  type Phrase,
  sequence,
  shared,
} from './phrase';

/** Keywords as a judge says them: `flying`, `flier`, `pro green`, `shield 2`. */

/** The card's reader will judge such a word, so a clause that we do know is the better reading of it. */
export const freeWord: Phrase<string> = branch(matching(/^[\p{L}][\p{L}'-]{2,}$/u), ([word]) =>
  isGameWord(word) ? [] : [{ value: capitalised(word.toLowerCase()), cost: 1.5 }],
);

const SLANG = {
  'flier|flyer|fliers|flyers': 'Flying',
  'first striker|fs|firststrike': 'First strike',
  'double striker|doublestrike': 'Double strike',
  'deathtoucher|dt': 'Deathtouch',
  trampler: 'Trample',
  lifelinker: 'Lifelink',
  'indestructable|indes': 'Indestructible',
  hasty: 'Haste',
  vigilant: 'Vigilance',
};

const named = (names: readonly string[]): Phrase<string> => anyOf(...names.map((name) => keyword(capitalised(name))));
const numbered = (names: readonly string[]): Phrase<string> =>
  map(sequence(named(names), number), (parts) => parts.join(' '));

const quality = anyOf(
  ...[...COLORS, 'creatures', 'artifacts', 'instants', 'everything', 'multicolored', 'monocolored'].map((word) =>
    keyword(word),
  ),
);
const protection = anyOf(
  after(keyword('protection from|pro|prot|pro from|prot from|protection'), quality),
  map(matching(new RegExp(`^prot?-?(${COLORS.join('|')})$`, 'i')), ([, color = '']) => color.toLowerCase()),
);

const KNOWN: Readonly<Record<GameName, Phrase<string>>> = {
  magic: shared(
    anyOf(
      named(Object.keys(KEYWORDS.plain)),
      numbered(Object.keys(KEYWORDS.numbered)),
      lexicon(SLANG),
      map(protection, (from) => `Protection from ${from}`),
      map(after(keyword('hexproof from'), quality), (from) => `Hexproof from ${from}`),
      map(after(keyword('ward'), number), (cost) => `Ward {${cost}}`),
    ),
  ),
  riftbound: shared(anyOf(named([...PLAIN_KEYWORDS, ...SUMMED_KEYWORDS]), numbered(SUMMED_KEYWORDS))),
};

export const ability = (game: GameName): Phrase<string> => KNOWN[game];

/** With `any`, a word that is no known keyword is taken as one, for the judge to confirm. */
export function abilityList(game: GameName, which: 'known' | 'any'): Phrase<string[]> {
  const unknown = branch(sequence(freeWord, optional(number)), (parts) => [
    { value: parts.join(' ').trim(), cost: 1, notes: [{ isGuess: true }] },
  ]);
  const one = which === 'any' ? anyOf(KNOWN[game], unknown) : KNOWN[game];
  const more = anyOf(after(and, one), ...(which === 'any' ? [KNOWN[game]] : []));
  return shared(map(sequence(one, many(more)), ([first, rest]) => [first, ...rest]));
}
