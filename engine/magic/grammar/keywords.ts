import { OPPONENTS, PLAYERS } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, oneOrMore, phrase } from '../../core/reader/phrases';
import { PREDEFINED_TOKENS } from '../keywords/tokens';
import { type Arrival, act, creatureToken, pay, type Token } from '../language/actions';
import type { Ability, Action, Filter, Ref } from '../language/dialect';
import { KEYWORDS, type KeywordName, keyword } from '../language/keywords';
import { all, CHOSEN, controlledBy, each, ofColor, ofSubtype, ofSupertype, ofType } from '../language/phrases';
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
    lexicon({ landwalk: 'landwalk', protection: 'protection', suspend: 'suspend' } as const),
  ),
);

const qualities: Phrase<Filter[]> = partOfSpeech(() =>
  oneOf<Filter[]>(
    adjective.map((filter) => [filter]),
    plurals.map((one) => (one.hasClass && speaksOf(one.filter, 'stack') ? [one.filter] : [sortOf(one)])),
    lexicon<Filter[]>({
      everything: [all()],
      'the chosen player': [controlledBy({ kind: 'chosenPlayer' })],
      '(all colors|each color)': COLORS.map(ofColor),
      '(the chosen|that) color': [ofColor(CHOSEN)],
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

const RECIPIENT: Ref = { kind: 'chosenPlayer' };
const given = (token: Token, arrival?: Arrival): Action => ({
  kind: 'create',
  who: RECIPIENT,
  amount: 1,
  token,
  ...arrival,
});

/** 702.174d-i. */
const GIFTS = lexicon<Action>({
  card: act('draw', 1, RECIPIENT),
  'extra turn': { kind: 'extraTurn', who: RECIPIENT },
  food: given(PREDEFINED_TOKENS.Food),
  treasure: given(PREDEFINED_TOKENS.Treasure),
  'tapped fish': given(creatureToken([1, 1], ['blue'], ['Fish']), { tapped: true }),
  octopus: given(creatureToken([8, 8], ['blue'], ['Octopus'])),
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
    phrase`${names('costed')} ${price}`.as((name, list) => [keyword(name, { costs: list })]),
    phrase`${lexicon({ suspend: 'suspend', reinforce: 'reinforce', awaken: 'awaken', impending: 'impending' } as const)} ${digits} — ${mana}`.as(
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
    phrase`prototype ${mana} — ${digits} / ${digits}`.as((symbols, ...size) => [
      keyword('prototype', { costs: [pay(symbols)], size }),
    ]),
    phrase`gift (a|an) ${GIFTS}`.as((effect) => [keyword('gift', { effect })]),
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
