import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import { PREDEFINED_TOKENS } from '../../keywords/tokens';
import type { Arrival, Token } from '../../language/actions';
import { type Copy, copyOf } from '../../language/changes';
import type { Ability, Action } from '../../language/dialect';
import { COLORS } from '../../printed';
import { BASIC_LAND_TYPES } from '../../types';
import { abilities } from '../keywords';
import { placed, WHO } from '../mentions';
import { colorWords, exceptions, typeWords } from '../predicates/identity';
import { arrival } from '../verbs/destinations';
import { fullName, size } from '../words';
import { measured } from './amounts';
import { objects } from './objects';

const named = partOfSpeech(() => phrase`named ${fullName}`.as((name) => ({ name })).or({}));

type Extra = Partial<Pick<Token, 'colors' | 'subtypes'>>;

const extra = lexicon<Extra>({
  "(that's|that are) all colors": { colors: COLORS },
  'that is every basic land type': { subtypes: BASIC_LAND_TYPES },
}).or<Extra>({});

export const describedToken: Phrase<Token> = partOfSpeech(() =>
  phrase`${lexicon({ legendary: { supertypes: ['Legendary'] } } as const).or({})} ${size.or(null)} ${colorWords.or(null)} ${typeWords} (token|tokens) ${named} ${extra} ${phrase`with ${abilities} ${named}`.or<[Ability[], object]>([[], {}])}`.as(
    (legendary, base, hues, words, name, more, [list, lateName]) => {
      const colors = more.colors ?? hues;
      return !colors ||
        !words.types ||
        (base !== null && !words.types.includes('Creature') && !words.subtypes?.includes('Vehicle'))
        ? undefined
        : {
            kind: 'newToken',
            ...legendary,
            ...words,
            colors,
            ...more,
            ...(base && { power: base[0], toughness: base[1] }),
            abilities: list,
            ...name,
            ...lateName,
          };
    },
  ),
);

interface Made extends Arrival {
  readonly token: Token | Copy;
}

const made: Phrase<Made> = partOfSpeech(() =>
  phrase`${lexicon<Arrival>({ tapped: { tapped: true }, 'tapped and attacking': { tapped: true, attacking: true } }).or({})} ${oneOf<
    Token | Copy
  >(
    describedToken,
    phrase`${lexicon<Token>(PREDEFINED_TOKENS)} (token|tokens)`.as((token) => token),
    phrase`(token that's a copy|tokens that are copies) of ${objects} ${exceptions}`.as((of, except) =>
      of.kind === 'each' ? undefined : copyOf(of, ...except),
    ),
  )} ${arrival}`.as((before, token, after) => ({ token, ...before, ...after })),
);

/** What follows "create". */
export const creation: Phrase<Action> = partOfSpeech(() =>
  placed(
    oneOf<Action>(
      measured(made).map(([amount, rest]) => ({ kind: 'create', who: WHO, amount, ...rest })),
      phrase`${fullName} , (a|an) ${describedToken}`.as((name, token) => ({
        kind: 'create',
        who: WHO,
        amount: 1,
        token: { ...token, name },
      })),
    ),
  ),
);
