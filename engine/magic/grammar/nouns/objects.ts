import { AFFECTED, OPPONENTS, PLAYERS, SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase, series } from '../../../core/reader/phrases';
import type { Amount, Filter, Ref } from '../../language/dialect';
import {
  all,
  any,
  both,
  COPIES,
  cardsIn,
  chosen,
  each,
  inZone,
  librarySize,
  minus,
  not,
  numberOf,
  ofType,
  onePer,
  ownedBy,
  partsOf,
  permanents,
  status,
  TOKEN,
  those,
  topOfLibrary,
  untrue,
  withStat,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import {
  apartFrom,
  isBound,
  isPronoun,
  placed,
  pronoun,
  pronounsIn,
  saidOf,
  saying,
  speaksOf,
  startingWith,
  THAT_MANY,
} from '../mentions';
import { numeral } from '../words';
import { amount, doneTo, forEach, howMuch, rounding } from './amounts';
import { numericBound, stat } from './bounds';
import { type Noun, noun, nounAfterEach, pickable, plurals, singular } from './nouns';
import { place } from './places';
import { actor, anyPlayer, playersOwn, playersWho } from './players';
import { definite, it } from './pronouns';
import { cardTarget, howManyTargets, located, PLANESWALKERS, targets } from './targets';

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
  if (!other) return chosen(from(filter), min, max);
  // In "another creature or an artifact", only the creature need be another.
  const ofFirst = (part: Filter): Filter =>
    part.kind === 'any' ? any(...part.of.map((one, place) => (place === 0 ? all(one, other) : one))) : part;
  return chosen(saidOf(filter).isPair ? from(...partsOf(filter).map(ofFirst)) : from(filter, other), min, max);
}

/** A quantity with its noun, however the number is worded: "two lands", "a card for each Swamp", "half the lands they control". */
export function picking(from: (...filters: Filter[]) => Ref, isLocated: boolean): Phrase<Ref> {
  const fits = (one: Noun): Filter | undefined => (one.located === isLocated ? one.filter : undefined);
  const exactly = (count: Amount, filter: Filter): Ref => chosen(from(filter), count);
  return oneOf<Ref>(
    phrase`${quantity} ${pickable.map(fits)} ${chooser}`.as((count, filter, by) => ({
      ...picked(count, from, filter),
      ...by,
    })),
    phrase`(a|an) ${singular.map(fits)} (of their choice)? ${forEach}`.as((filter, count) => exactly(count, filter)),
    phrase`(a number of)? ${plurals.map(fits)} (of their choice)? equal to ${amount}`.as((filter, count) =>
      exactly(count, filter),
    ),
    phrase`half the ${plurals.map(fits)} (of their choice)? ${rounding}`.as((filter, round) =>
      exactly({ kind: 'half', of: numberOf(from(filter)), round }, filter),
    ),
    phrase`${howMuch} ${noun.map(fits)} (chosen)? at random`.as((count, filter) => ({
      kind: 'atRandom',
      among: from(filter),
      count,
    })),
  );
}

/** "An opponent", of whom the controller picks one. */
export const AN_OPPONENT: Ref = chosen(OPPONENTS);

const chooser: Phrase<{ by?: Ref }> = lexicon<{ by?: Ref }>({
  '(of their choice|of your choice)': {},
  "of an opponent's choice": { by: AN_OPPONENT },
}).or({});

/** "A creature card and/or a land card": at most one of each. */
export const oneOfEachSort: Phrase<{ filter: Filter; count: number; isEach: boolean }> = partOfSpeech(() => {
  const sort = phrase`(a|an) ${singular}`.as(({ filter, located: isLocated }) => (isLocated ? undefined : filter));
  return oneOf(
    ...(['and', 'and/or'] as const).map((word) =>
      series(sort, word).map((sorts) => ({ filter: onePer(sorts), count: sorts.length, isEach: word === 'and' })),
    ),
  );
});

const PILE = it({ plural: true, part: 'pile' });
const REVEALED = it({ plural: true, part: 'pile', from: ['reveal'] });
const EXILED = it({ plural: true, part: 'pile', from: ['move'] });
export const pile: Phrase<Ref> = placed(
  lexicon({
    '(them|those cards|it|the milled cards|the cards milled this way)': PILE,
    '(the revealed cards|the cards revealed this way)': REVEALED,
    '(those exiled cards|the cards exiled this way|cards exiled this way)': EXILED,
  }),
);
export const among =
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
        picking(each, true),
        phrase`${quantity} ${pickable} (from|from among|in) ${pile} ${phrase`with ${stat} ${numericBound}`.as((which, { is, than }) => withStat(which, is, than)).or(all())}`.as(
          (count, { filter, located: isLocated }, of, limit) =>
            isLocated ? undefined : picked(count, among(of), all(filter, limit)),
        ),
        phrase`${howMuch} ${noun} at random (in|from) ${place}`.as((count, { filter, located: isLocated }, where) =>
          isLocated ? undefined : { kind: 'atRandom', among: each(where, filter), count },
        ),
        phrase`${howMuch} of ${pile} at random`.as((count, of) => ({ kind: 'atRandom', among: of, count })),
        phrase`${oneOfEachSort} from among ${pile}`.as(({ filter, count, isEach }, of) =>
          isEach ? undefined : chosen(among(of)(filter), 0, count),
        ),
        phrase`all but ${number} of ${pile}`.as((count, of) => ({
          kind: 'allBut',
          among: among(of)(),
          kept: [chosen(among(of)(), count)],
        })),
        phrase`${quantity} ${pickable} ${placed(lexicon({ 'revealed this way': REVEALED, 'milled this way': PILE, 'exiled this way': EXILED }))}`.as(
          (count, { filter, located: isLocated }, of) => (isLocated ? undefined : picked(count, among(of), filter)),
        ),
        phrase`the bottom ${oneOf<Amount>(
          lexicon({ card: 1 }),
          phrase`${numeral} cards`.as((count) => count),
        )} of ${playersOwn} ${lexicon({ library: 'library', graveyard: 'graveyard' } as const)}`.as(
          (count, of, zone) => ({ kind: 'top', zone, of, count, fromBottom: true }),
        ),
        phrase`the top half of ${playersOwn} library ${rounding}`.as((of, round) =>
          topOfLibrary({ kind: 'half', of: librarySize(of), round }, of),
        ),
        phrase`all but the bottom ${oneOf<Amount>(
          lexicon({ card: 1 }),
          phrase`${numeral} cards`.as((count) => count),
        )} of ${playersOwn} library`.as((left, of) => topOfLibrary(minus(librarySize(of), left), of)),
        phrase`(all cards|all the cards) from ${playersOwn} library`.as((of) => topOfLibrary(librarySize(of), of)),
        phrase`(a number of)? cards from the top of ${playersOwn} library equal to ${amount}`.as((of, count) =>
          topOfLibrary(count, of),
        ),
        phrase`(a number of)? cards equal to ${amount} from the top of ${playersOwn} library`.as(topOfLibrary),
        lexicon<Ref>({
          'your commander from the command zone': chosen(each(inZone('command'), status('commander'), ownedBy(YOU))),
          "all opponents' graveyards": cardsIn('graveyard', ownedBy(OPPONENTS)),
        }),

        phrase`(all)? the cards (in|from) ${place}`.as((where) => each(where, not(TOKEN))),
        phrase`the top ${singular} of ${playersOwn} graveyard`.as(({ filter, located: isLocated }, of) =>
          isLocated || filter.kind === 'not'
            ? undefined
            : { kind: 'top', zone: 'graveyard', of, count: 1, only: filter },
        ),
        phrase`${quantity} ${pickable} of an opponent's choice from ${place}`.as(
          (count, { filter, located: isLocated }, where) =>
            isLocated ? undefined : { ...picked(count, each, all(where, filter)), by: AN_OPPONENT },
        ),
        phrase`${quantity} of ${definite}`.as((count, of) =>
          isBound(of, COPIES) ||
          (isPronoun(of) &&
            (of.sense.part === 'exiled' || (of.sense.plural && of.sense.noun && of.sense.noun !== 'card')))
            ? picked(count, among(of), all())
            : undefined,
        ),
        phrase`${placed(lexicon({ '(all|the) (cards revealed this way|revealed cards)': REVEALED }))} (that weren't put onto the battlefield|that weren't cast|not cast) (this way)?`.as(
          (of) => those(of, inZone('library')),
        ),
        phrase`${placed(lexicon({ '(the exiled cards|all cards exiled this way)': EXILED }))} (that weren't cast|not cast) (this way)?`.as(
          (of) => those(of, inZone('exile')),
        ),
        placed(lexicon({ one: PILE })).map((of) => chosen(among(of)())),
        phrase`${quantity} of ${pile}`.as((count, of) => picked(count, among(of), all())),
        phrase`${oneOf(phrase`all ${plurals}`, phrase`each ${singular}`).map(([one]) => one)} ${placed(lexicon({ '(from among them|from among those cards|milled this way)': PILE, '(revealed this way|from among the revealed cards)': REVEALED, 'exiled this way': EXILED }))}`.as(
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
          "~ from its owner's graveyard": saying(SELF, { zone: 'graveyard' }),
          '~ from exile': saying(SELF, { zone: 'exile' }),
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
    placed(
      phrase`${one} ${phrase`, ${determined}`.as((ref) => ref).many()} (,)? and ${determined}`.as(
        // In "~ and target card from your graveyard" the zone may be for both.
        (first, rest, last) =>
          first.kind === 'self' && speaksOf(last, 'graveyard') && mentions(last, 'you')
            ? undefined
            : both(first, ...rest, last),
      ),
    ),
    phrase`${definite} and ${placed(plurals.map(located))}`.as((first, rest) => both(first, rest)),
    phrase`${definite} from (your|their|a|its owner's) graveyard`.as((ref) =>
      isPronoun(ref) ? those(ref, inZone('graveyard')) : undefined,
    ),
    phrase`${series(targets, 'and/or')}`.as((list) =>
      list.every((ref) => ref.kind === 'target' && ref.min === 0) ? both(...list) : undefined,
    ),
    phrase`${series(cardTarget, '(and|and/or)')} from ${place}`.as((list, where) =>
      both(
        ...list.map((ref) =>
          ref.kind === 'target' && ref.among.kind === 'each' ? { ...ref, among: each(where, ref.among.filter) } : ref,
        ),
      ),
    ),
  ),
);

/** What can be dealt damage. */
export const recipients: Phrase<Ref> = partOfSpeech(() => {
  const either = oneOf<Ref>(
    one.map((ref) => (isPronoun(ref) && ref.sense.plural && Object.keys(ref.sense).length === 2 ? undefined : ref)),
    actor.map((ref) => (ref.kind === 'both' ? undefined : ref)),
    placed(
      lexicon<Ref>({
        '(that player or planeswalker|that permanent or player|that creature or player|that player or permanent)':
          pronoun({ of: 'either' }),
        '(them|each of them)': pronoun({ of: 'them' }),
      }),
    ),
    phrase`each ${placed(lexicon({ 'other opponent': pronoun({ of: 'player' }) }))}`.as((ref) => ({
      kind: 'playersWho',
      among: OPPONENTS,
      condition: untrue({ kind: 'among', ref: AFFECTED, in: ref }),
    })),
    phrase`the player or planeswalker ${definite} ('s|is) attacking`.as((of) => ({ kind: 'attackedBy', of })),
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

/** In "a Shaman or another Wizard you control", you control either. */
function withControlOf(last: Ref, first: Ref): Ref {
  if (
    first.kind !== 'each' ||
    last.kind !== 'each' ||
    mentions(first, 'controlledBy', 'ownedBy') ||
    !speaksOf(first, 'battlefield')
  )
    return first;
  return { ...first, filter: all(first.filter, ...partsOf(last.filter).filter(({ kind }) => kind === 'controlledBy')) };
}

/** In an event or a condition, any object or player that fits: "a creature you control", "you or a planeswalker". */
export const anyOf: Phrase<Ref> = partOfSpeech(() => {
  const simple = oneOf<Ref>(
    harmed,
    definite,
    targets,
    anyPlayer,
    phrase`(a|an|any|each) ${singular}`.as(({ filter }) => each(filter)),
    phrase`${another} ${singular}`.as((other, { filter }) => each(filter, other)),
    lexicon<Ref>({ 'your commander': each(status('commander'), ownedBy(YOU)) }),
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
    phrase`${articled} or ${oneOf(articled, unlike)}`.as((first, last) => both(withControlOf(last, first), last)),
    phrase`${articled} or on yourself`.as((ref) => both(ref, YOU)),
    phrase`(the|a|an) ${playersWho}`.as((ref) => ref),
  );
});
