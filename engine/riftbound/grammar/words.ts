import type { Comparator } from '../../core/language/phrases';
import { oneOf, type Phrase, wordWhere } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import { type KeywordName, PLAIN_KEYWORDS, SUMMED_KEYWORDS } from '../language/abilities';
import type { Resources } from '../language/actions';
import type { Phase } from '../language/phrases';
import type { Price } from '../play/price';

/** Symbols, numbers and names. */

/** Words that stand for themselves. */
export function named<const T extends string>(names: readonly T[], suffix = ''): Phrase<T> {
  return lexicon(Object.fromEntries(names.map((name) => [name + suffix, name])));
}

/** Whether some words are there. */
export function optional(words: string): Phrase<boolean> {
  return lexicon({ [words]: true }).or(false);
}

export const energy: Phrase<number> = phrase`[${digits}]`.as((amount) => amount);
const powerSymbol = lexicon({
  '[A]': 'any',
  '[C]': 'own',
  '[R]': 'Fury',
  '[G]': 'Calm',
  '[B]': 'Mind',
  '[O]': 'Body',
  '[P]': 'Chaos',
  '[Y]': 'Order',
});
const powerSymbols: Phrase<string[]> = phrase`${powerSymbol} ${powerSymbol.many()}`.as((first, rest) => [
  first,
  ...rest,
]);
export const power: Phrase<number> = powerSymbols.map(({ length }) => length);

export const resource: Phrase<'energy' | 'power'> = named(['energy', 'power']);

type Printed = Price & Pick<Resources, 'domains'>;

export const resources: Phrase<Printed> = oneOf<Printed>(
  energy.map((amount) => ({ energy: amount, power: 0 })),
  phrase`${energy.or(0)} ${powerSymbols}`.as((amount, domains) => ({ energy: amount, power: domains.length, domains })),
);

export const signed: Phrase<number> = phrase`${lexicon({ '+': 1, '-': -1 })} ${digits}`.as(
  (sign, amount) => sign * amount,
);

/** Some card files print a token's Might as though it were Energy. */
export const mightValue: Phrase<number> = phrase`${oneOf(digits, energy)} ([M]|Might)`.as((amount) => amount);

export const orMoreOrLess: Phrase<Comparator> = lexicon({ 'or (more|greater)': '>=', 'or (less|fewer)': '<=' });
export const comparedTo: Phrase<Comparator> = lexicon({
  'no more than': '<=',
  'at least': '>=',
  '(less|fewer) than': '<',
  '(more|greater) than': '>',
  'equal to': '=',
});

export interface Quantity {
  readonly is: Comparator;
  readonly than: number;
}

export const quantity: Phrase<Quantity> = oneOf<Quantity>(
  lexicon({ '(a|an|any)': { is: '>=', than: 1 }, no: { is: '=', than: 0 } }),
  phrase`${number} ${orMoreOrLess}`.as((than, is) => ({ is, than })),
  phrase`${digits} +`.as((than) => ({ is: '>=', than })),
  phrase`exactly ${number}`.as((than) => ({ is: '=', than })),
  phrase`${comparedTo} ${number}`.as((is, than) => ({ is, than })),
);

export const times: Phrase<number> = oneOf(
  lexicon({ once: 1, twice: 2 }),
  phrase`${number} times`.as((count) => count),
);

const DOMAINS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'] as const;
export const domain: Phrase<string> = named(DOMAINS);

export const phase: Phrase<Phase> =
  phrase`${named(['awaken', 'beginning', 'channel', 'draw', 'main', 'ending'])} Phase`.as((name) => name);

export const fromScoring: Phrase<('conquer' | 'hold')[]> =
  phrase`from ${oneOrMore(lexicon({ conquering: 'conquer', holding: 'hold' }), 'or')}`.as((ways) => ways);

const KEYWORD_NAMES: readonly KeywordName[] = [
  ...PLAIN_KEYWORDS,
  ...SUMMED_KEYWORDS,
  'Repeat',
  'Flow',
  'Show Off',
  'Deathknell',
  'Equip',
  'Empower',
  'Legion',
  'Level',
];
export const keywordName: Phrase<KeywordName> = named(KEYWORD_NAMES);

/** The tags that exist (763.1). */
const TAGS = `Ahri, Akali, Akshan, Ambessa, Anivia, Annie, Aphelios, Ashe, Azir, Bandle City, Bard, Bilgewater, Bird,
  Blitzcrank, Bomb, Caitlyn, Cat, Darius, Demacia, Demon, Diana, Dog, Dr. Mundo, Dragon, Draven, Ekko, Elite, Equipment,
  Evelynn, Ezreal, Fae, Fiora, Fizz, Freljord, Galio, Gangplank, Garen, Graves, Heimerdinger, Hwei, Icathia, Illaoi,
  Ionia, Irelia, Ivern, Ixtal, Janna, Jarvan IV, Jax, Jayce, Jhin, Jinx, K'Sante, Kai'Sa, Karma, Karthus, Katarina,
  Kathkan, Kayle, Kayn, Kennen, Kha'Zix, Kog'Maw, LeBlanc, Lee Sin, Leona, Lillia, Lucian, Lulu, Lux, Malzahar,
  Master Yi, Mech, Mel, Miss Fortune, Mordekaiser, Morgana, Mount Targon, Nami, Nasus, Neeko, Nidalee, Nilah, Nocturne,
  Noxus, Orianna, Ornn, Piltover, Pirate, Poppy, Poro, Pyke, Qiyana, Recruit, Rek'Sai, Rell, Renata Glasc, Renekton,
  Rengar, Riven, Rumble, Sentinel, Seraphine, Sett, Shadow Isles, Shen, Shurima, Sivir, Sona, Soraka, Spider, Spirit,
  Swain, Syndra, Taric, Teemo, The Void, Trifarian, Tryndamere, Twisted Fate, Udyr, Vayne, Vex, Vi, Viktor, Volibear,
  Warwick, Xerath, Xin Zhao, Yasuo, Yone, Yordle, Yuumi, Zaun, Zed, Ziggs, Zilean`.split(/,\s+/);

export const knownTag: Phrase<string> = named(TAGS);

/** Capitalised words that mean something else, and so are never a new tag. */
const RESERVED = new Set(
  [
    ...TAGS,
    ...DOMAINS,
    ...KEYWORD_NAMES,
    'Might Mighty Energy Power Bonus Damage Main Deck Phase Victory Score Chosen Champion Signature',
  ]
    .concat(
      'Unit Gear Spell Card Rune Legend Battlefield Token Buff Gold Sand Soldier Clone Sprite Reflection Tentacle Empowered',
    )
    .flatMap((words) => words.toLowerCase().split(' ')),
);

/** A capitalised noun in mid-sentence is a tag that was printed after these rules. */
function newTag(isPlural: boolean): Phrase<string> {
  return wordWhere((_, raw) => {
    const stem = /^(\p{Lu}\p{Ll}+?)(s?)$/u.exec(raw);
    const [, name = '', ending] = stem ?? [];
    const isFree = !RESERVED.has(name.toLowerCase()) && !RESERVED.has(raw.toLowerCase()) && !/(ed|ing)$/.test(name);
    return stem && isFree && (ending === 's') === isPlural ? name : undefined;
  });
}

export const singularTag: Phrase<string> = oneOf(knownTag, newTag(false));
export const pluralTag: Phrase<string> = oneOf(
  named(
    TAGS.filter((tag) => tag !== 'Equipment'),
    's',
  ),
  newTag(true),
);
