import { OPPONENTS } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase, series } from '../../../core/reader/phrases';
import type { Amount, Filter, Ref } from '../../language/dialect';
import { all, any, chosen, numberOf, onePer, partsOf } from '../../language/phrases';
import { apartFrom, saidOf, THAT_MANY } from '../mentions';
import { amount, howMuch, rounding } from './amounts';
import { forEach } from './counts';
import { type Noun, noun, pickable, plurals, singular } from './nouns';
import { howManyTargets } from './targets';

/** What a player picks, and how many: "two lands", "another creature". */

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
