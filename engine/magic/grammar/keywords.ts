import { OPPONENTS, PLAYERS } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, oneOrMore, phrase } from '../../core/reader/phrases';
import { pay } from '../language/actions';
import type { Ability, Action, Filter, Ref } from '../language/dialect';
import { KEYWORDS, type KeywordName, keyword } from '../language/keywords';
import {
  all,
  CHOSEN,
  controlledBy,
  each,
  inZone,
  ofColor,
  ofSubtype,
  ofSupertype,
  ofType,
  withStat,
} from '../language/phrases';
import { COLORS } from '../printed';
import { BASIC_LAND_TYPES, SUBTYPES } from '../types';
import { natureOfFilter } from './linking/natures';
import { quoted, speaksOf } from './mentions';
import { adjective } from './nouns/adjectives';
import { plurals, singular, sortOf } from './nouns/nouns';
import { costs } from './verbs/costs';
import { mana } from './words';

const names = <Shape extends keyof typeof KEYWORDS>(shape: Shape): Phrase<KeywordName> =>
  lexicon(Object.fromEntries(Object.keys(KEYWORDS[shape]).map((name) => [name, name as KeywordName])));

/** A keyword as something to have or to lack. */
export const keywordName: Phrase<KeywordName> = partOfSpeech(() =>
  oneOf(
    names('plain'),
    names('numbered'),
    names('costed'),
    lexicon({ landwalk: 'landwalk', protection: 'protection' } as const),
  ),
);

const qualities: Phrase<Filter[]> = partOfSpeech(() =>
  oneOf<Filter[]>(
    adjective.map((filter) => [filter]),
    plurals.map((one) => (one.hasClass && speaksOf(one.filter, 'stack') ? [one.filter] : [sortOf(one)])),
    lexicon<Filter[]>({
      everything: [all()],
      'the chosen player': [controlledBy({ kind: 'chosenPlayer' })],
      'spells that are one or more colors': [all(inZone('stack'), withStat('number of colors', '>=', 1))],
      '(all colors|each color)': COLORS.map(ofColor),
      'the chosen color': [ofColor(CHOSEN)],
    }),
  ),
);

const price: Phrase<Action[]> = partOfSpeech(() =>
  oneOf(
    mana.map((symbols) => [pay(symbols)]),
    phrase`— ${costs}`.as((list) => list),
  ),
);

const WALKS = lexicon(
  Object.fromEntries(
    SUBTYPES.land.filter((type) => /^\w+$/.test(type)).map((type) => [`${type}walk`, ofSubtype(type)]),
  ),
);
const CYCLES = lexicon<Filter>({
  ...Object.fromEntries([...BASIC_LAND_TYPES, 'Sliver', 'Wizard'].map((type) => [`${type}cycling`, ofSubtype(type)])),
  'basic landcycling': all(ofSupertype('Basic'), ofType('Land')),
});

const bearer: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    singular.map(({ filter }) => (speaksOf(filter, 'battlefield') ? each(filter) : undefined)),
    lexicon<Ref>({ player: PLAYERS, opponent: OPPONENTS }),
  ),
);

/** One keyword, which may stand for several abilities: "protection from black and from red". */
export const keywordAbility: Phrase<Ability[]> = partOfSpeech(() =>
  oneOf<Ability[]>(
    names('plain').map((name) => [keyword(name)]),
    phrase`${names('numbered')} ${digits}`.as((name, n) => [keyword(name, { n })]),
    phrase`${names('costed')} ${price}`.as((name, list) =>
      name === 'madness' && list.some(({ kind }) => kind !== 'pay') ? undefined : [keyword(name, { costs: list })],
    ),
    phrase`${lexicon({ suspend: 'suspend', reinforce: 'reinforce' } as const)} ${digits} — ${mana}`.as(
      (name, n, symbols) => [keyword(name, { n, costs: [pay(symbols)] })],
    ),
    phrase`${lexicon({ protection: 'protection', hexproof: 'hexproof' } as const)} ${oneOrMore(
      phrase`from ${qualities}`.as((list) => list),
      'and',
    )}`.as((name, lists) => lists.flat().map((quality) => keyword(name, { quality }))),
    phrase`${adjective.or(all())} ${WALKS}`.as((sort, type) => [keyword('landwalk', { quality: all(sort, type) })]),
    phrase`${adjective} landwalk`.as((quality) => [keyword('landwalk', { quality })]),
    phrase`${CYCLES} ${price}`.as((quality, list) => [keyword('cycling', { quality, costs: list })]),
    phrase`affinity for ${plurals}`.as((one) => [keyword('affinity', { quality: sortOf(one) })]),
    phrase`equip ${singular} ${mana}`.as((one, symbols) =>
      natureOfFilter(one.filter).words.includes('Planeswalker')
        ? undefined
        : [keyword('equip', { quality: sortOf(one), costs: [pay(symbols)] })],
    ),
    phrase`enchant ${bearer}`.as((ref) => [keyword('enchant', { bearer: ref })]),
  ),
);

export const keywordLine: Phrase<Ability[]> = partOfSpeech(() =>
  phrase`${keywordAbility} ${phrase`(,|;) ${keywordAbility}`.as((list) => list).many()} (.)?`.as((first, rest) =>
    [first, ...rest].flat(),
  ),
);

/** Abilities that something has or gains. */
export const abilities: Phrase<Ability[]> = partOfSpeech(() =>
  oneOrMore(
    oneOf(
      keywordAbility,
      lexicon<Ability[]>({ flashback: [keyword('flashback')] }),
      phrase`§ ${digits}`.as((index) => [quoted(index)]),
    ),
    'and',
  ).map((lists) => lists.flat()),
);
