import { PLAYERS, SELF } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Amount, Filter, Ref } from '../../language/dialect';
import {
  all,
  both,
  cardsIn,
  chosen,
  each,
  not,
  ofType,
  ownedBy,
  permanents,
  TOKEN,
  withStat,
} from '../../language/phrases';
import {
  apartFrom,
  isPronoun,
  placed,
  pronoun,
  pronounsIn,
  saying,
  speaksOf,
  startingWith,
  THAT_MANY,
} from '../mentions';
import { numeral } from '../words';
import { doneTo, howMuch } from './amounts';
import { numericBound, stat } from './bounds';
import { nounAfterEach, pickable, plurals, singular } from './nouns';
import { place } from './places';
import { actor, anyPlayer, playersOwn } from './players';
import { definite, it } from './pronouns';
import { howManyTargets, located, PLANESWALKERS, targets } from './targets';

/** Whole noun phrases: what an instruction acts on, and what an event happens to. */

export const another: Phrase<Filter> = apartFrom(phrase`another`);

interface Quantity {
  readonly min: Amount;
  readonly max: Amount | null;
  readonly other?: Filter;
}

/** How many a player picks. */
export const quantity: Phrase<Quantity> = partOfSpeech(() =>
  oneOf<Quantity>(
    howManyTargets.map(([min, max]) => ({ min, max })),
    another.map((other) => ({ min: 1, max: 1, other })),
    lexicon<Quantity>({
      '(a|an)': { min: 1, max: 1 },
      'that many': { min: THAT_MANY, max: THAT_MANY },
    }),
  ),
);

export function picked(
  { min, max, other }: Quantity,
  from: (...filters: readonly Filter[]) => Ref,
  filter: Filter,
): Ref {
  return chosen(from(filter, ...(other ? [other] : [])), min, max);
}

const PILE = it({ plural: true, part: 'pile' });
const REVEALED = it({ plural: true, part: 'pile', from: ['reveal'] });
const pile = placed(
  lexicon({ '(them|those cards|it|the milled cards|the cards milled this way)': PILE, 'the revealed cards': REVEALED }),
);
const among =
  (of: Ref) =>
  (...filters: readonly Filter[]): Ref => ({ kind: 'those', of, filter: all(...filters) });

/** Every object that fits: "each creature", "creatures you control". */
export const group: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    phrase`each ${nounAfterEach}`.as((filter) => saying(each(filter), { each: true })),
    phrase`(all)? ${plurals}`.as(located),
  ),
);

const harmed: Phrase<Ref> = partOfSpeech(() =>
  phrase`(a|an|each)? ${doneTo}`.as((ref) =>
    pronounsIn(ref).some(({ sense }) => sense.from?.includes('damage')) ? ref : undefined,
  ),
);

const one: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    harmed,
    definite,
    targets,
    placed(
      oneOf<Ref>(
        group,
        phrase`${quantity} ${pickable} (of their choice|of your choice)?`.as((count, { filter, located: isLocated }) =>
          isLocated ? picked(count, each, filter) : undefined,
        ),
        phrase`${quantity} ${pickable} from (among)? ${pile} ${phrase`with ${stat} ${numericBound}`.as((which, { is, than }) => withStat(which, is, than)).or(all())}`.as(
          (count, { filter, located: isLocated }, of, limit) =>
            isLocated ? undefined : picked(count, among(of), all(filter, limit)),
        ),
        phrase`${howMuch} (card|cards) at random (in|from) ${place}`.as((count, where) => ({
          kind: 'atRandom',
          among: each(where, not(TOKEN)),
          count,
        })),
        phrase`all the cards (in|from) ${place}`.as((where) => each(where, not(TOKEN))),
        phrase`the top ${singular} of ${playersOwn} graveyard`.as(({ filter, located: isLocated }, of) =>
          isLocated || filter.kind === 'not'
            ? undefined
            : { kind: 'top', zone: 'graveyard', of, count: 1, only: filter },
        ),
        placed(lexicon({ one: PILE })).map((of) => chosen(among(of)())),
        phrase`${quantity} of ${pile}`.as((count, of) => picked(count, among(of), all())),
        phrase`all ${plurals} ${placed(lexicon({ 'from among them': PILE, 'revealed this way': REVEALED }))}`.as(
          ({ filter, located: isLocated }, of) => (isLocated ? undefined : among(of)(filter)),
        ),
        phrase`the top ${oneOf<Amount>(
          lexicon({ card: 1 }),
          phrase`${numeral} cards`.as((count) => count),
        )} of ${playersOwn} ${lexicon({ library: 'library', graveyard: 'graveyard' } as const)}`.as(
          (count, of, zone) => ({ kind: 'top', zone, of, count }),
        ),
        phrase`that many cards from the top of ${playersOwn} library`.as((of) => ({
          kind: 'top',
          zone: 'library',
          of,
          count: THAT_MANY,
        })),
        phrase`${playersOwn} ${lexicon({ hand: 'hand', '(graveyard|graveyards)': 'graveyard' } as const)}`.as(
          (owner, zone) => cardsIn(zone, ownedBy(owner)),
        ),
        lexicon<Ref>({
          'all graveyards': cardsIn('graveyard'),
          '~ from your graveyard': saying(SELF, { zone: 'graveyard' }),
          '~ from your hand': saying(SELF, { zone: 'hand' }),
        }),
      ),
    ),
  ),
);

/** Two bare plurals joined by "and" are one description, so a later part of a list needs a determiner. */
const determined: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    startingWith(['each', 'all', 'your', 'their'], one),
    one.map((ref) => (ref.kind === 'each' ? undefined : ref)),
  ),
);

export const objects: Phrase<Ref> = partOfSpeech(() =>
  oneOf(
    one,
    phrase`${one} ${phrase`, ${determined}`.as((ref) => ref).many()} (,)? and ${determined}`.as(
      // In "~ and target card from your graveyard" the zone may be for both.
      (first, rest, last) =>
        first.kind === 'self' && speaksOf(last, 'graveyard') ? undefined : both(first, ...rest, last),
    ),
    phrase`${definite} and ${placed(plurals.map(located))}`.as((first, rest) => both(first, rest)),
  ),
);

/** What can be dealt damage. */
export const recipients: Phrase<Ref> = partOfSpeech(() => {
  const either = oneOf(
    one.map((ref) => (isPronoun(ref) && ref.sense.plural && Object.keys(ref.sense).length === 2 ? undefined : ref)),
    actor.map((ref) => (ref.kind === 'both' ? undefined : ref)),
    placed(
      lexicon<Ref>({
        '(that player or planeswalker|that permanent or player|that creature or player|that player or permanent)':
          pronoun({ of: 'either' }),
        '(them|each of them)': pronoun({ of: 'them' }),
      }),
    ),
  );
  const further = oneOf(
    determined,
    actor.map((ref) => (ref.kind === 'both' ? undefined : ref)),
  );
  return oneOf(
    either,
    phrase`${either} and ${further}`.as((first, second) => both(first, second)),
  );
});

/** In an event or a condition, any object or player that fits: "a creature you control", "you or a planeswalker". */
export const anyOf: Phrase<Ref> = partOfSpeech(() => {
  const simple = oneOf<Ref>(
    harmed,
    definite,
    targets,
    anyPlayer,
    phrase`(a|an|any|each) ${singular}`.as(({ filter }) => each(filter)),
    phrase`${another} ${singular}`.as((other, { filter }) => each(filter, other)),
    phrase`(all)? ${plurals}`.as(({ filter }) => saying(each(filter), { plural: true })),
    lexicon<Ref>({
      'a (permanent or player|player or permanent)': both(permanents(), PLAYERS),
      'a player or planeswalker': both(PLAYERS, PLANESWALKERS),
      'a player or battle': both(PLAYERS, permanents(ofType('Battle'))),
      'a creature or player': both(permanents(ofType('Creature')), PLAYERS),
      'a card or token': each(),
    }),
  );
  const unlike = simple.map((ref) => (ref.kind === 'each' ? undefined : ref));
  const articled = startingWith(['a', 'an', 'another'], simple);
  return oneOf(
    simple,
    phrase`${unlike} (or|and|and/or) ${simple}`.as(both),
    phrase`${articled} or ${oneOf(articled, unlike)}`.as(both),
  );
});
