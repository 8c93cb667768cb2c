import { SELF, YOU } from '../../../core/language/builders';
import type { Node } from '../../../core/language/dialect';
import { canonical, rewrite } from '../../../core/language/tree';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import { type PlayTerms, ruleEffect, several } from '../../language/abilities';
import type { Ability, Action, Amount, Filter, Ref } from '../../language/dialect';
import { act, FOR_FREE, pay, remove } from '../../language/instructions';
import {
  all,
  any,
  chosen,
  each,
  inZone,
  is,
  not,
  ofType,
  partsOf,
  statOf,
  those,
  topOfLibrary,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { setOf } from '../../types';
import { keywordName } from '../keywords';
import { natureOfFilter } from '../linking/natures';
import { placed, pronounsIn, saidOf, speaksOf, WHO } from '../mentions';
import { noun, plurals, singular, sortOf } from '../nouns/nouns';
import { among, objects, pile } from '../nouns/objects';
import { quantity } from '../nouns/picks';
import { place } from '../nouns/places';
import { it } from '../nouns/pronouns';
import { qualifiers } from '../nouns/qualifiers';
import { located } from '../nouns/targets';
import { enteringManner } from '../replacements/entering';
import { mana } from '../words';
import { costs } from './costs';
/** Playing a card by an effect: now, or by a permission that lasts. */

/** What may be played. `pool` is the cards, and `sort` what one must be as it is played. */
export interface Playable {
  readonly pool: Ref;
  readonly sort: Filter;
  readonly orLand: boolean;
  /** Without one, all of them. */
  readonly count?: { readonly min: Amount; readonly max: Amount | null };
}

const LAND = ofType('Land');

const source: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    phrase`from among ${pile}`.as((of) => among(of)()),
    phrase`from among (the)? ${plurals}`.as((one) =>
      speaksOf(one.filter, 'exile') && !mentions(one.filter, 'is', 'counters', 'ownedBy') ? undefined : located(one),
    ),
    phrase`from ${place}`.as((where) => each(where)),
    phrase`from among ${placed(lexicon({ 'the exiled cards': it({ plural: true, part: 'pile', from: ['move'] }) }))}`.as(
      (of) => among(of)(),
    ),
    lexicon({ 'from the top of your library': each(inZone('library'), is(topOfLibrary(1))) }),
  ),
);

/** A spell's description, as it can be said of a card. */
export const spellSort: Phrase<Filter> = partOfSpeech(() =>
  noun.map((one) =>
    speaksOf(one.filter, 'stack') && one.hasClass && !speaksOf(sortOf(one), 'stack') ? sortOf(one) : undefined,
  ),
);

const spellSorts = partOfSpeech(() => oneOrMore(spellSort, 'and').map((sorts) => any(...sorts)));

const landSort: Phrase<Filter> = partOfSpeech(() =>
  noun.map((one) =>
    natureOfFilter(one.filter).words.some((word) => word === 'Land' || setOf(word) === 'land')
      ? sortOf(one)
      : undefined,
  ),
);

const howMany = partOfSpeech(() => quantity.map(({ other, ...count }) => (other ? undefined : { count })).or({}));

export const playable: Phrase<Playable> = partOfSpeech(() =>
  oneOf<Playable>(
    phrase`${lexicon({ '(play|plays)': true, '(cast|casts)': false })} ${objects}`.as((orLand, what) =>
      speaksOf(what, 'stack') || speaksOf(what, 'battlefield')
        ? undefined
        : what.kind === 'chosen'
          ? { pool: what.among, sort: all(), orLand, count: { min: what.min, max: what.max } }
          : { pool: what, sort: all(), orLand },
    ),
    phrase`(cast|casts) ${howMany} ${spellSorts} ${source} ${qualifiers}`.as((count, sort, pool, rest) =>
      rest.some(namesZone) ? undefined : { pool, sort: all(sort, ...rest), orLand: false, ...count },
    ),
    phrase`play ${howMany} ${landSort} ${source}`.as((count, sort, pool) => ({ pool, sort, orLand: true, ...count })),
    phrase`play ${landSort} and cast ${spellSorts} ${source}`.as((land, spell, pool) => ({
      pool,
      sort: any(land, all(spell, not(LAND))),
      orLand: true,
    })),
    phrase`play a ${landSort} or cast (a|an) ${spellSort} ${source}`.as((land, spell, pool) => ({
      pool,
      sort: any(land, all(spell, not(LAND))),
      orLand: true,
      count: { min: 1, max: 1 },
    })),
    phrase`play (a|an) ${singular} from outside the game`.as(({ filter, located }) =>
      located
        ? undefined
        : { pool: each(inZone('outside'), filter), sort: all(), orLand: true, count: { min: 1, max: 1 } },
    ),
  ),
);

const KIND_OF_MANA = lexicon({ color: 'color', type: 'type' } as const);
const TO_CAST = phrase`to cast (it|them|that spell|those spells|that card|those cards|spells this way)`;

export const anyMana: Phrase<PlayTerms> = oneOf<[NonNullable<PlayTerms['anyMana']>, unknown]>(
  phrase`(you|they) may spend mana as though it were mana of any ${KIND_OF_MANA} ${TO_CAST}`,
  phrase`mana of any ${KIND_OF_MANA} can be spent ${TO_CAST}`,
).as((kind, _) => ({ anyMana: kind }));

export const andAnyMana: Phrase<PlayTerms> = partOfSpeech(() =>
  phrase`(,)? and ${anyMana}`.as((terms) => terms).or({}),
);

const PAY_LIFE: Action = act('payLife', statOf('mana value', SELF));

/** What is paid for the spell. It is the spell that "its" means. */
export const priceOfSpell: Phrase<readonly Action[]> = partOfSpeech(() =>
  oneOf<readonly Action[]>(
    costs.map((list) => (pronounsIn(list).length > 0 || mentions(list, 'self') ? undefined : list)),
    phrase`(pay|paying) ${lexicon<Action>({ life: PAY_LIFE, 'an amount of {e}': remove(statOf('mana value', SELF), 'energy', YOU) })} equal to (its|the spell's|that spell's) mana value`.as(
      (cost) => [cost],
    ),
  ),
);

export const playTerms: Phrase<PlayTerms> = partOfSpeech(() =>
  oneOf<PlayTerms>(
    lexicon<PlayTerms>({
      'without paying (its|their) mana (cost|costs)': FOR_FREE,
      '(and)? as though (it|they) had flash': { flash: true },
    }),
    phrase`by ${priceOfSpell} rather than paying (its|their) mana (cost|costs)`.as((instead) => ({ instead })),
    phrase`by ${priceOfSpell} in addition to paying (its|their) other costs`.as((also) => ({ also })),
    phrase`using its ${keywordName} ability`.as((using) => ({ using })),
  )
    .many()
    .map((parts): PlayTerms => Object.assign({}, ...parts)),
);

const narrowed = (pool: Ref, filter: Filter): Ref =>
  partsOf(filter).length === 0
    ? pool
    : pool.kind === 'each' || pool.kind === 'those'
      ? { ...pool, filter: all(pool.filter, filter) }
      : those(pool, filter);

const withTerms = (terms: PlayTerms): { terms?: PlayTerms } => (Object.keys(terms).length > 0 ? { terms } : {});

export function permission(by: Ref, { pool, sort, orLand }: Playable, terms: PlayTerms): Ability {
  const to = pool.kind === 'self' ? pool : narrowed(pool, all(sort, ...(orLand ? [] : [not(LAND)])));
  return ruleEffect({ kind: 'allow', permission: 'play', to, ...(by.kind !== 'you' && { by }), ...withTerms(terms) });
}

/** With no duration, it is done as the effect resolves (608.2g). */
export const playingNow: Phrase<Action> = partOfSpeech(() =>
  placed(
    phrase`${playable} (if able)? ${lexicon({ transformed: { transformed: true } }).or({})} ${playTerms} ${phrase`, and ${anyMana}`.as((terms) => terms).or({})} (if able)?`.as(
      ({ pool, sort, orLand, count }, face, terms, mana): Action | undefined => {
        if (pool.kind === 'self' && !saidOf(pool).zone && !terms.instead) return undefined;
        if (terms.flash || terms.using || (!count && (pool.kind === 'each' || partsOf(sort).length > 0)))
          return undefined;
        const what = count ? chosen(pool, count.min, count.max) : pool;
        return {
          kind: 'castNow',
          who: WHO,
          what,
          ...(partsOf(sort).length > 0 && { only: sort }),
          ...(orLand && { orLand }),
          ...face,
          ...withTerms({ ...terms, ...mana }),
        };
      },
    ),
  ),
);

/** A sentence that adds to the terms of the one before. */
export const furtherTerms: Phrase<PlayTerms> = partOfSpeech(() =>
  oneOf<PlayTerms>(
    phrase`(if you cast a spell this way ,)? ${anyMana}`.as((terms) => terms),
    phrase`if you cast a spell this way , (you)? ${priceOfSpell} rather than (pay|paying) its mana cost`.as(
      (instead) => ({ instead }),
    ),
    phrase`(a spell|each spell) cast this way costs ${mana} more to cast`.as((symbols) => ({ also: [pay(symbols)] })),
    phrase`if you cast a spell this way , (that creature|that artifact|that permanent|it) enters ${enteringManner}`.as(
      (revisions) => ({ entering: several(...revisions) }),
    ),
    lexicon<PlayTerms>({
      'if you cast a spell this way , you may cast it as though it had flash': { flash: true },
    }),
    phrase`if ${lexicon({ 'a spell': true, 'an instant or sorcery spell': 'instant or sorcery' } as const)} cast this way would be put into (a|your) graveyard (this turn)? , exile it instead`.as(
      (isExiled) => ({ isExiled }),
    ),
  ),
);

export function withFurtherTerms<T>(tree: T, more: PlayTerms): T | undefined {
  const isPlay = (node: Node): boolean =>
    node.kind === 'castNow' || (node.kind === 'allow' && Reflect.get(node, 'permission') === 'play');
  const amended = rewrite(tree, (node) =>
    isPlay(node) ? { ...node, terms: { ...Reflect.get(node, 'terms'), ...more } } : node,
  );
  return canonical(amended) === canonical(tree) ? undefined : amended;
}
