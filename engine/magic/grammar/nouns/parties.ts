import { AFFECTED, OPPONENTS, PLAYERS, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, phrase } from '../../../core/reader/phrases';
import type { Ref } from '../../language/dialect';
import { all, both, each, ofType, ownedBy, partsOf, permanents, status, untrue } from '../../language/phrases';
import { mentions } from '../../language/searches';
import { isPronoun, placed, pronoun, saying, speaksOf, startingWith } from '../mentions';
import { plurals, singular } from './nouns';
import { determined, harmed, one } from './objects';
import { another } from './picks';
import { actor, anyPlayer, playersWho } from './players';
import { definite } from './pronouns';
import { PLANESWALKERS, targets } from './targets';

/** Those that an event happens to, which may be players as well as objects. */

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
