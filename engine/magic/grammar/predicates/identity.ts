import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase, series } from '../../../core/reader/phrases';
import {
  addTypes,
  type Change,
  type CopyException,
  EVERY_CREATURE_TYPE,
  grant,
  setSize,
  setTypes,
  type TypeWords,
} from '../../language/changes';
import { CHOSEN, type ColorWord } from '../../language/phrases';
import { COLORS } from '../../printed';
import { BASIC_LAND_TYPES, isBasicLandType, SUBTYPES } from '../../types';
import { abilities } from '../keywords';
import { OWN_NAME } from '../mentions';
import { amount, howMuch } from '../nouns/amounts';
import { cardType, colors, counters, size, subtype, supertype } from '../words';

/** What something is or becomes: its types, colors and size, and the exceptions of a copy. */

export const colorWords: Phrase<readonly ColorWord[]> = partOfSpeech(() =>
  oneOf<readonly ColorWord[]>(
    colors,
    lexicon<readonly ColorWord[]>({ colorless: [], 'all colors': COLORS, '(the chosen|that) color': [CHOSEN] }),
  ),
);

/** "Forest land", "Phyrexian Blinkmoth artifact creature". */
export const typeWords: Phrase<TypeWords> = partOfSpeech(() =>
  phrase`${supertype.many()} ${subtype.many()} ${cardType.many()}`.as((supertypes, subtypes, types) =>
    supertypes.length + subtypes.length + types.length === 0
      ? undefined
      : {
          ...(supertypes.length > 0 && { supertypes }),
          ...(types.length > 0 && { types: types.map(({ word }) => word) }),
          ...(subtypes.length > 0 && { subtypes: subtypes.map(({ word }) => word) }),
        },
  ),
);

const sizing: Phrase<Change> = partOfSpeech(() =>
  oneOf<Change>(
    phrase`base power and (base)? toughness ${size}`.as(([power, toughness]) => setSize(power, toughness)),
    phrase`(base)? power and (base)? toughness each equal to ${amount}`.as((value) => setSize(value, value)),
    phrase`base ${lexicon({ power: 'power', toughness: 'toughness' } as const)} ${number}`.as((stat, value) => ({
      kind: 'setSize',
      [stat]: value,
    })),
  ),
);

export const features: Phrase<Change[]> = partOfSpeech(() =>
  oneOf<Change[]>(
    sizing.map((change) => [change]),
    abilities.map((list) => [grant(...list)]),
    phrase`${sizing} (,|and|, and) ${abilities}`.as((change, list) => [change, grant(...list)]),
    phrase`${abilities} (,)? and ${sizing}`.as((list, change) => [grant(...list), change]),
    phrase`${phrase`${abilities} and`.as((list) => [grant(...list)]).or([])} all creature types`.as((granted) => [
      addTypes({ subtypes: [EVERY_CREATURE_TYPE] }),
      ...granted,
    ]),
  ),
);

type Keeps = 'types' | 'colors' | 'both' | 'nothing';
const keeps: Phrase<Keeps> = lexicon<Keeps>({
  'in addition to (its|their|his|her) other (creature|land)? types': 'types',
  'in addition to (its|their) other colors': 'colors',
  'in addition to (its|their) other (colors and types|types and colors)': 'both',
  "(that's|that are) still (a|an)? (land|lands|planeswalker|enchantment|artifact)": 'types',
});

/** 205.1a, 205.1b: "artifact creature" keeps the old card types, though not the old creature types. */
function retyping(words: TypeWords, isAdded: boolean): Change[] {
  const { types = [], subtypes = [], supertypes } = words;
  if (isAdded || (types.length === 0 && subtypes.length === 0)) return [addTypes(words)];
  if (!types.includes('Artifact') || !types.includes('Creature')) return [setTypes(words)];
  return [
    addTypes({ types, ...(supertypes && { supertypes }) }),
    ...(subtypes.length > 0 ? [setTypes({ subtypes })] : []),
  ];
}

const typeChoice: Phrase<TypeWords> = partOfSpeech(() =>
  oneOf<TypeWords>(
    typeWords,
    phrase`${typeWords} and ${typeWords}`.as((a, b) =>
      a.types && b.types
        ? { types: [...a.types, ...b.types], subtypes: [...(a.subtypes ?? []), ...(b.subtypes ?? [])] }
        : undefined,
    ),
    lexicon<TypeWords>({
      '(the chosen|that) (creature)? type': { subtypes: [CHOSEN] },
      'every basic land type': { subtypes: BASIC_LAND_TYPES },
      'every nonbasic land type': { subtypes: SUBTYPES.land.filter((type) => !isBasicLandType(type)) },
      'every land type': { subtypes: SUBTYPES.land },
    }),
    series(subtype, 'and').map((list) =>
      list.length > 2 && list.every(({ word }) => isBasicLandType(word))
        ? { subtypes: list.map(({ word }) => word) }
        : undefined,
    ),
  ),
);

/** What follows "is" or "becomes". */
export const identity: Phrase<Change[]> = partOfSpeech(() =>
  phrase`(a|an)? ${lexicon({ legendary: true }).or(false)} ${size.or(null)} ${colorWords.or(null)} ${typeChoice.or(null)} ${phrase`with ${features}`.as((list) => list).or([])} ${keeps.or<Keeps>('nothing')}`.as(
    (isLegendary, base, hues, words, extras, kept) => {
      if ((!base && !hues && !words) || (isLegendary && !base && !hues) || (!words && extras.length > 0))
        return undefined;
      const types =
        words &&
        retyping(isLegendary ? { ...words, supertypes: ['Legendary'] } : words, kept === 'types' || kept === 'both');
      const recolor: Change[] = hues
        ? [{ kind: kept === 'colors' || kept === 'both' ? 'addColors' : 'setColors', colors: hues }]
        : [];
      return [...(types ?? []), ...recolor, ...(base ? [setSize(...base)] : []), ...extras];
    },
  ),
);

const exception: Phrase<CopyException[]> = partOfSpeech(() =>
  oneOf<CopyException[]>(
    phrase`(it's|it is|he's|she's|they're|the token is|the copy is|is) ${identity}`.as((changes) => changes),
    phrase`(it|he|she|they|the token)? (has|have|gains) ${abilities} ${lexicon<CopyException[]>({ 'and this ability': [{ kind: 'keepAbility' }] }).or([])}`.as(
      (list, own) => [grant(...list), ...own],
    ),
    phrase`it enters with ${howMuch} additional ${counters} on it ${phrase`if it's a ${cardType}`.as(({ word }) => ({ ifType: word })).or({})}`.as(
      (count, counter, proviso) => [{ kind: 'extraCounters', counter, amount: count, ...proviso }],
    ),
    lexicon<CopyException[]>({
      "(it isn't|it's not|they're not|the token isn't|the token is not|the copy isn't) legendary (if that permanent is legendary|if that creature is legendary|if the spell is legendary)?":
        [{ kind: 'removeTypes', supertypes: ['Legendary'] }],
      '(it has|it gains) this ability': [{ kind: 'keepAbility' }],
      "it doesn't copy that creature's color": [{ kind: 'keepColor' }],
      '(its|his|her) name is still ~': [{ kind: 'keepName' }],
      '(its|his|her) name is ~': [{ kind: 'rename', name: OWN_NAME }],
      'it has no mana cost': [{ kind: 'noManaCost' }],
    }),
  ),
);

export const exceptions: Phrase<CopyException[]> = partOfSpeech(() =>
  phrase`, except (that)? ${oneOrMore(exception, 'and')}`.as((lists) => lists.flat()).or([]),
);
