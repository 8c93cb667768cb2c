import { THAT_MUCH, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import { PREDEFINED_TOKENS } from '../../keywords/tokens';
import { replace } from '../../language/abilities';
import type { Token } from '../../language/actions';
import type { Amount, Filter, Pattern, Replacement, Revision } from '../../language/dialect';
import type { Qualifiers } from '../../language/patterns';
import { on, type Roles } from '../../language/patterns';
import { ofSubtype, ofType } from '../../language/phrases';
import { describedToken } from '../nouns/tokens';
import { cardType, subtype } from '../words';

/** Replacements that change which tokens are created (614.16). */

const PREDEFINED = lexicon<Token>(PREDEFINED_TOKENS);

/** "Creature tokens", "Treasure tokens" or just "tokens". */
const sort: Phrase<Qualifiers> = partOfSpeech(() =>
  oneOf<Filter>(
    cardType.map(({ word }) => ofType(word)),
    subtype.map(({ word }) => ofSubtype(word)),
  )
    .map((token) => ({ token }))
    .or({}),
);

const UNDER = lexicon<Roles>({ 'under your control': { subject: YOU } }).or<Roles>({});

export const tokensForeseen: Phrase<readonly Pattern[]> = partOfSpeech(() =>
  oneOf<readonly Pattern[]>(
    phrase`one or more ${sort} tokens would be created ${UNDER}`.as((which, roles) => [on('create', roles, which)]),
    phrase`an effect would create one or more tokens ${UNDER}`.as((roles) => [on('create', roles, { byEffect: true })]),
    phrase`you would create one or more ${sort} tokens`.as((which) => [on('create', { subject: YOU }, which)]),
  ),
);

const some: Phrase<{ amount: Amount; of: Token[] }> = partOfSpeech(() =>
  phrase`${lexicon<Amount>({ 'that many': THAT_MUCH, '(a|an) (additional)?': 1 })} ${oneOf(
    describedToken,
    phrase`${PREDEFINED} (token|tokens)`.as((token) => token),
  )}`.as((amount, token) => ({ amount, of: [token] })),
);

const others: Phrase<Revision> = partOfSpeech(() =>
  oneOf<Revision>(
    phrase`those tokens plus ${some}`.as((tokens) => ({ kind: 'tokens', ...tokens, plus: true })),
    some.map((tokens) => (tokens.amount === 1 ? undefined : { kind: 'tokens', ...tokens })),
  ),
);

export const tokensInstead: Phrase<Revision> = partOfSpeech(() =>
  oneOf<Revision>(
    phrase`${others} are created`.as((revision) => revision),
    phrase`create ${oneOrMore(others, 'or')}`.as((of) => (of.length > 1 ? { kind: 'oneOf', of } : of[0])),
  ),
);

/** "If you would create a Fish token, create a Shark token instead": so many of each. */
export const otherTokens: Phrase<Replacement> = partOfSpeech(() =>
  phrase`if you would create (a|an) ${sort} token , (instead)? create ${oneOrMore(some, 'and')} (instead)?`.as(
    (which, list) =>
      list.every(({ amount }) => amount === 1)
        ? replace(on('create', { subject: YOU }, which), {
            kind: 'tokens',
            amount: THAT_MUCH,
            of: list.flatMap(({ of }) => of),
          })
        : undefined,
  ),
);
