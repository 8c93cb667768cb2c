import { OPPONENTS, OTHER, PLAYERS, SELF, X, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import { PREDEFINED_TOKENS } from '../keywords/tokens';
import type { Arrival, Token } from '../language/actions';
import type { Ability, Action, Amount, Filter, Ref } from '../language/dialect';
import { act, creatureToken, move, pay } from '../language/instructions';
import { KEYWORDS, type KeywordName, keyword } from '../language/keywords';
import { on } from '../language/patterns';
import {
  all,
  any,
  CHOSEN,
  chosen,
  controlledBy,
  each,
  IN_PLAY,
  inZone,
  marked,
  ofColor,
  ofSubtype,
  ofSupertype,
  ofType,
  ownedBy,
  THEIRS,
  withStat,
  YOURS,
} from '../language/phrases';
import { makeMana } from '../mana';
import { COLORS } from '../printed';
import { BASIC_LAND_TYPES, SUBTYPES } from '../types';
import { natureOfFilter } from './linking/natures';
import { quoted, speaksOf, substitute } from './mentions';
import { adjective } from './nouns/adjectives';
import { amount } from './nouns/amounts';
import { chosenQuality, numericBound } from './nouns/bounds';
import { noun, plurals, singular, sortOf } from './nouns/nouns';
import { objectsOwn } from './nouns/pronouns';
import { costs } from './verbs/costs';
import { fullName, mana } from './words';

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
    phrase`mana value ${numericBound}`.as(({ is, than }) => [withStat('mana value', is, than)]),
    plurals.map((one) => (one.hasClass && speaksOf(one.filter, 'stack') ? [one.filter] : [sortOf(one)])),
    lexicon<Filter[]>({
      everything: [all()],
      'the chosen player': [controlledBy({ kind: 'chosenPlayer' })],
      '(all colors|each color)': COLORS.map(ofColor),
      '(the chosen|that) color': [ofColor(CHOSEN)],
      'the chosen card name': [{ kind: 'chosenName' }],
      '(the chosen|that) (card|creature)? type': [ofSubtype(CHOSEN)],
      'each of your opponents': [THEIRS],
      '(its colors|each of its colors)': [{ kind: 'shares', quality: 'color', with: SELF }],
      'ring - bearers': [marked('Ring-bearer')],
    }),
    phrase`each of ${objectsOwn} ${lexicon({ 'card types': 'card type', 'creature types': 'creature type' } as const)}`.as(
      (of, quality) => [{ kind: 'shares', quality, with: of }],
    ),
    phrase`each ${chosenQuality}`.as((filter) => [filter]),
  ),
);

const price: Phrase<Action[]> = partOfSpeech(() =>
  oneOf<Action[]>(
    mana.map((symbols) => [pay(symbols)]),
    phrase`— ${costs}`.as((list) => list),
    phrase`${mana} or ${mana}`.as((...options) => [{ kind: 'either', of: options.map((symbols) => pay(symbols)) }]),
  ),
);

export const WALKS: Phrase<Filter> = lexicon(
  Object.fromEntries(
    SUBTYPES.land.filter((type) => /^\w+$/.test(type)).map((type) => [`${type}walk`, ofSubtype(type)]),
  ),
);
const CYCLES = lexicon<Filter>({
  ...Object.fromEntries(
    [...BASIC_LAND_TYPES, 'Sliver', 'Wizard', 'Halfling'].map((type) => [`${type}cycling`, ofSubtype(type)]),
  ),
  'basic landcycling': all(ofSupertype('Basic'), ofType('Land')),
  'artifact landcycling': all(ofType('Artifact'), ofType('Land')),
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

/** 702.167b. */
const materials: Phrase<Ref> = partOfSpeech(() =>
  phrase`${oneOf<[Amount, Amount | null]>(
    number.map((count) => [count, count]),
    phrase`${number} or more`.as((least) => [least, null]),
  ).or<[Amount, Amount | null]>([1, 1])} ${noun.or(null)}`.as(([min, max], sort) => {
    const inGraveyard = all(inZone('graveyard'), ownedBy(YOU));
    const place = sort?.hasClass && !sort.located ? inGraveyard : any(all(IN_PLAY, YOURS), inGraveyard);
    return sort || max !== 1 ? chosen(each(place, OTHER, ...(sort ? [sortOf(sort)] : [])), min, max) : undefined;
  }),
);

const spellWord: Phrase<Filter> = lexicon({
  arcane: ofSubtype('Arcane'),
  'instant or sorcery': any(ofType('Instant'), ofType('Sorcery')),
});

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
    phrase`landwalk of the chosen type`.as(() => [keyword('landwalk', { quality: ofSubtype(CHOSEN) })]),
    phrase`${oneOf(adjective, lexicon({ artifact: ofType('Artifact') }))} landwalk`.as((quality) => [
      keyword('landwalk', { quality }),
    ]),
    phrase`${CYCLES} ${price}`.as((quality, list) => [keyword('cycling', { quality, costs: list })]),
    phrase`bands with other ${plurals}`.as((one) => [keyword('bands with other', { quality: sortOf(one) })]),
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
    phrase`${lexicon({ firebending: 'firebending', mobilize: 'mobilize', annihilator: 'annihilator', bushido: 'bushido', soulshift: 'soulshift' } as const)} x`.as(
      (name) => [keyword(name, { n: X })],
    ),
    lexicon({
      'bloodthirst x': [
        keyword('bloodthirst', { n: { kind: 'sumThisTurn', pattern: on('damage', { subject: OPPONENTS }) } }),
      ],
    }),
    phrase`${lexicon({ reinforce: 'reinforce', suspend: 'suspend' } as const)} x — ${mana}`.as((name, symbols) => [
      keyword(name, { n: X, costs: [pay(symbols)] }),
    ]),
    phrase`kicker ${mana} and/or ${mana}`.as((...both) =>
      both.map((symbols) => keyword('kicker', { name: makeMana(symbols), costs: [pay(symbols)] })),
    ),
    phrase`splice onto ${spellWord} ${price}`.as((quality, list) => [keyword('splice', { quality, costs: list })]),
    phrase`champion (a|an) ${singular}`.as((one) => [keyword('champion', { quality: sortOf(one) })]),
    phrase`${singular} offering`.as((one) => [keyword('offering', { quality: sortOf(one) })]),
    phrase`devour ${singular} ${digits}`.as((one, n) => [keyword('devour', { n, quality: sortOf(one) })]),
    phrase`partner with ${fullName}`.as((name) => [keyword('partner with', { name })]),
    phrase`craft with ${materials} ${mana}`.as((what, symbols) => [
      keyword('craft', { costs: [pay(symbols), move(SELF, 'exile'), move(what, 'exile')] }),
    ]),
    phrase`enchant ${bearer}`.as((ref) => [keyword('enchant', { bearer: ref })]),
  ),
);

export const keywordLine: Phrase<Ability[]> = partOfSpeech(() =>
  phrase`${keywordAbility} ${phrase`(,|;) ${keywordAbility}`.as((list) => list).many()} ${phrase`, where x is ${amount}`.as((x) => x).or(null)} (.)?`.as(
    (first, rest, x) => {
      const list = [first, ...rest].flat();
      return x === null ? list : substitute(list, X, x);
    },
  ),
);

/** These can be given with no cost, which a later sentence then says is the card's mana cost. */
export const AT_MANA_COST = [
  'flashback',
  'madness',
  'replicate',
  'emerge',
  'miracle',
  'scavenge',
  'encore',
  'embalm',
  'blitz',
  'harmonize',
  'mayhem',
  'plot',
  'unearth',
] as const;
export const atManaCost: Phrase<KeywordName> = lexicon(Object.fromEntries(AT_MANA_COST.map((name) => [name, name])));

/** Abilities that something has or gains. */
export const abilities: Phrase<Ability[]> = partOfSpeech(() =>
  oneOrMore(
    oneOf(
      keywordAbility,
      atManaCost.map((name) => [keyword(name)]),
      phrase`§ ${digits}`.as((index) => [quoted(index)]),
    ),
    'and',
  ).map((lists) => lists.flat()),
);
