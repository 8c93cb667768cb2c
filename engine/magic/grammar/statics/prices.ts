import { YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, rule } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Pattern, Ref } from '../../language/dialect';
import { on, qualified } from '../../language/patterns';
import { compare, each, timesThisTurn } from '../../language/phrases';
import { speaksOf } from '../mentions';
import { plurals, singular } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { qualifiers } from '../nouns/qualifiers';

/** What spells and abilities cost. */

export const spellsOf = (ref: Ref): Ref | undefined =>
  ref.kind === 'self' || speaksOf(ref, 'stack') ? ref : undefined;
export const DIRECTION: Phrase<boolean> = lexicon({ less: true, more: false });

export const priced: Phrase<Pattern> = rule(() =>
  oneOf<Pattern>(
    anyOf.map((ref) => spellsOf(ref) && on('cast', { subject: ref })),
    phrase`${oneOf(
      plurals.map(({ filter }) => filter),
      phrase`each ${singular}`.as(({ filter }) => filter),
    )} ${anyPlayer} (cast|casts) ${qualifiers}`.as(
      (filter, player, rest) => spellsOf(each(filter)) && on('cast', { subject: each(filter, ...rest), player }),
    ),
    phrase`the first ${singular} you cast each turn`.as(({ filter }) => {
      const pattern = on('cast', { subject: each(filter), player: YOU });
      return qualified(pattern, { while: compare(timesThisTurn(pattern), '=', 0) });
    }),
  ),
);
