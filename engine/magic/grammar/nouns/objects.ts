import { OPPONENTS, SELF, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase, series } from '../../../core/reader/phrases';
import type { Amount, Filter, Ref } from '../../language/dialect';
import {
  all,
  both,
  COPIES,
  cardsIn,
  chosen,
  each,
  inZone,
  librarySize,
  minus,
  not,
  ownedBy,
  status,
  TOKEN,
  those,
  topOfLibrary,
  withStat,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { isBound, isPronoun, placed, pronounsIn, saying, speaksOf, startingWith, THAT_MANY } from '../mentions';
import { numeral } from '../words';
import { amount, howMuch, rounding } from './amounts';
import { numericBound, stat } from './bounds';
import { noun, nounAfterEach, pickable, plurals, singular } from './nouns';
import { AN_OPPONENT, oneOfEachSort, picked, picking, quantity } from './picks';
import { place } from './places';
import { playersOwn } from './players';
import { definite, it } from './pronouns';
import { cardTarget, located, targets } from './targets';
import { doneTo } from './this-way';

/** Whole noun phrases: what an instruction acts on, and what an event happens to. */

const PILE = it({ plural: true, part: 'pile' });
const REVEALED = it({ plural: true, part: 'pile', from: ['reveal'] });
const ALL_REVEALED = it({ plural: true, part: 'pile', from: ['reveal'], isEvery: true });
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

/** "Each creature dealt damage this way", or given a counter. */
export const harmed: Phrase<Ref> = partOfSpeech(() =>
  phrase`(a|an|each)? ${doneTo}`.as((ref) =>
    pronounsIn(ref).some(({ sense }) => sense.from?.includes('damage') || sense.from?.includes('addCounters'))
      ? ref
      : undefined,
  ),
);

export const one: Phrase<Ref> = partOfSpeech(() =>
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
        phrase`${placed(lexicon({ '(all|the) (cards revealed this way|revealed cards)': ALL_REVEALED }))} (that weren't put onto the battlefield|that weren't cast|not cast) (this way)?`.as(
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
export const determined: Phrase<Ref> = partOfSpeech(() =>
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
