import { X } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech, wordWhere } from '../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Amount } from '../language/dialect';
import { COUNTER_KEYWORDS } from '../language/keywords';
import { times } from '../language/phrases';
import type { ManaCost, ManaType } from '../mana';
import { parseMana, typesOf } from '../mana';
import { COLORS, type Color } from '../printed';
import { CARD_TYPES, type CardType, pluralOf, RENAMED_SUBTYPES, SUBTYPES, SUPERTYPES, type Supertype } from '../types';

/** Single words and symbols. */

const entries = <T>(words: readonly T[], spell: (word: T) => string): Record<string, T> =>
  Object.fromEntries(words.map((word) => [spell(word), word]));

export const color: Phrase<Color> = lexicon(entries(COLORS, String));
export const colors: Phrase<Color[]> = oneOrMore(color, 'and');
export const supertype: Phrase<Supertype> = lexicon(entries(SUPERTYPES, String));

export interface Inflected<Word> {
  readonly word: Word;
  readonly plural: boolean;
}

export const cardType: Phrase<Inflected<CardType>> = lexicon(
  Object.fromEntries(
    CARD_TYPES.flatMap((word) => [
      [word, { word, plural: false }],
      [pluralOf(word), { word, plural: true }],
    ]),
  ),
);

const SPELLINGS = [...Object.values(SUBTYPES).flat(), ...Object.keys(RENAMED_SUBTYPES)].flatMap((written) => {
  const word = RENAMED_SUBTYPES[written] ?? written;
  const isUnchanging = pluralOf(written) === written;
  return [
    { written, word, plural: false },
    ...(word === 'Food' ? [{ written: 'Foods', word, plural: true }] : []),
    ...(isUnchanging ? [] : [{ written: pluralOf(written), word, plural: true }]),
  ];
});
const SIMPLE = new Map(
  SPELLINGS.filter(({ written }) => /^\p{L}+$/u.test(written)).map(({ written, word, plural }) => [
    written,
    { word, plural },
  ]),
);

/** A subtype is known by its capital. */
export const subtype: Phrase<Inflected<string>> = oneOf(
  wordWhere((_, raw) => SIMPLE.get(raw), new Set([...SIMPLE.keys()].map((word) => word.toLowerCase()))),
  lexicon(
    Object.fromEntries(
      SPELLINGS.filter(({ written }) => !SIMPLE.has(written)).map(({ written, word, plural }) => [
        written,
        { word, plural },
      ]),
    ),
  ),
);

const symbolPart = wordWhere((word) => (/^(\d+|[wubrgcxsp])$/.test(word) ? word.toUpperCase() : undefined));
const manaSymbol = phrase`{ ${symbolPart} ${phrase`/ ${symbolPart}`.as((part) => `/${part}`).many()} }`.as(
  (first, rest) => `{${first}${rest.join('')}}`,
);

/** Takes every symbol in a row, so that a cost has one reading. */
export const mana: Phrase<ManaCost> = partOfSpeech(() =>
  phrase`${manaSymbol} ${manaSymbol.many()}`.as((first, rest) => parseMana(first + rest.join(''))),
);
/** Symbols that stand for mana itself. */
export const manaTypes: Phrase<ManaType[]> = mana.map(typesOf);
export const energy: Phrase<number> = phrase`{e} ${phrase`{e}`.many()}`.as((rest) => 1 + rest.length);

export const numeral: Phrase<Amount> = oneOf<Amount>(number, lexicon({ x: X }));
const sign = lexicon({ '+': 1, '-': -1 });
export const signedAmount: Phrase<Amount> = phrase`${sign} ${numeral}`.as(times);

type Size = readonly [power: Amount, toughness: Amount];
export const size: Phrase<Size> = phrase`${numeral} / ${numeral}`;
export const bonus: Phrase<Size> = phrase`${signedAmount} / ${signedAmount}`;

const mark = lexicon({ '+': '+', '-': '-' });
const NOT_COUNTERS =
  /^(counters?|a|an|the|that|those|no|more|all|any|each|of|another|additional|many|and|or|then|to|may|x|one|two|three|four|five|same|other|different|defense|ticket)$/;

/** A counter with no rules of its own can have any name (122.1). */
export const counterKind: Phrase<string> = partOfSpeech(() =>
  oneOf(
    phrase`${mark} ${digits} / ${mark} ${digits}`.as((a, power, b, toughness) => `${a}${power}/${b}${toughness}`),
    lexicon(
      entries(
        COUNTER_KEYWORDS.filter((name) => name.includes(' ')),
        String,
      ),
    ),
    wordWhere((word, raw) => (/^\p{Ll}+$/u.test(raw) && !NOT_COUNTERS.test(word) ? word : undefined)),
  ),
);
export const counters: Phrase<string> = phrase`${counterKind} (counter|counters)`.as((kind) => kind);

const capitalWord = wordWhere((_, raw) => (/^\p{Lu}/u.test(raw) ? raw : undefined));
const nameJoint = lexicon({ 'of the': ' of the ', of: ' of ', the: ' the ', to: ' to ', "'s": "'s ", '-': '-' }).or(
  ' ',
);

export const properName: Phrase<string> = partOfSpeech(() =>
  phrase`${capitalWord} ${phrase`${nameJoint} ${capitalWord}`.as((joint, word) => joint + word).many()}`.as(
    (first, rest) => first + rest.join(''),
  ),
);

export const conjoined = <T>(item: Phrase<T>): Phrase<T[]> =>
  phrase`${item} ${phrase`(,|and|, and|, and it|, and they|and it) (also)? ${item}`.as((one) => one).many()}`.as(
    (first, rest) => [first, ...rest],
  );

/** What can be voted for is any one plain word. */
export const voteWord: Phrase<string> = wordWhere((word, raw) =>
  /^\p{Ll}{3,}$/u.test(raw) && !NOT_COUNTERS.test(word) ? word : undefined,
);

/** A name that may have a title: "Bruna, the Fading Light". */
export const fullName: Phrase<string> = partOfSpeech(() =>
  phrase`${properName} ${phrase`, ${lexicon({ the: 'the ' }).or('')} ${properName}`.as((the, title) => `, ${the}${title}`).or('')}`.as(
    (name, title) => name + title,
  ),
);
