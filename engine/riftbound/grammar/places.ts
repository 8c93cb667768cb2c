import { AFFECTED, SELF, YOU } from '../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, phrase } from '../../core/reader/phrases';
import {
  all,
  any,
  at,
  BASES,
  BATTLEFIELD,
  BATTLEFIELDS,
  baseOf,
  CANDIDATE,
  compare,
  count,
  ENEMY,
  each,
  exists,
  FRIENDLY,
  HERE,
  is,
  LOCATIONS,
  locationOf,
  not,
  ORIGIN,
  PLACE,
  state,
  UNIT,
  where,
  YOURS,
} from '../language/builders';
import type { Filter, Ref } from '../language/dialect';
import { nominal } from './nouns';
import { IT, mention, pronoun, THAT_PLAYER, THERE } from './pronouns';
import { quantity } from './words';

const battlefieldAt = (location: Ref): Ref => each(BATTLEFIELD, is(location));
const MY_BATTLEFIELD: Ref = battlefieldAt(HERE);
const THERE_TOO = at(CANDIDATE);

const battlefieldAdjective = lexicon<Filter>({
  open: state('open'),
  occupied: state('occupied'),
  uncontrolled: state('uncontrolled'),
  enemy: ENEMY,
  friendly: FRIENDLY,
  '(other|different)': not(is(locationOf(pronoun('other')))),
});

const battlefieldModifier: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    lexicon({
      'you control': YOURS,
      'you or allies control': FRIENDLY,
      "(you|you've) conquered this turn": { kind: 'conqueredBy', players: YOU },
      "you're attacking": where({
        kind: 'and',
        of: [
          { kind: 'showdown', at: CANDIDATE, combat: true },
          { kind: 'isPlayer', who: YOU, among: { kind: 'side', role: 'attacker' } },
        ],
      }),
      'other than mine': not(is(HERE)),
      'I moved to or from': any(is(PLACE), is(ORIGIN)),
    }),
    phrase`where you (have|control) ${nominal}`.as(({ filter }) => where(exists(filter, YOURS, THERE_TOO))),
    phrase`where there (are|is a|is an|'s a|'s an) ${nominal}`.as(({ filter }) => where(exists(filter, THERE_TOO))),
    phrase`with ${quantity} units there`.as(({ is: comparator, than }) =>
      where(compare(count(UNIT, THERE_TOO), comparator, than)),
    ),
    phrase`if (a|an) ${nominal} is alone there`.as(({ filter }) => where(exists(filter, state('alone'), THERE_TOO))),
  ),
);

export const battlefieldNoun: Phrase<Filter> = partOfSpeech(() =>
  phrase`${battlefieldAdjective.many()} (battlefield|battlefields) ${battlefieldModifier.many()}`.as((before, after) =>
    all(...before, BATTLEFIELD, ...after),
  ),
);

/** One location that the text has in mind. */
const definitePlace: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    lexicon({
      '(here|my location)': HERE,
      'my battlefield': MY_BATTLEFIELD,
      'this battlefield': pronoun('this battlefield'),
      '(there|that battlefield|that location|its destination)': THERE,
      'the same location': pronoun('same location'),
      'the same battlefield': battlefieldAt(pronoun('same location')),
      'its location': locationOf(IT),
      'its battlefield': battlefieldAt(locationOf(IT)),
      'your base': baseOf(YOU),
      'my base': baseOf(SELF),
    }),
    phrase`${mention} 's (location|battlefield)`.as(locationOf),
    phrase`the (location of|same location as) ${mention}`.as(locationOf),
  ),
);

/** Any of the locations of some kind. */
const indefinitePlace: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    phrase`(a|an|any)? ${battlefieldNoun}`.as((filter) => each(filter)),
    phrase`a location where there ('s a|'s an|is a|is an|are) ${nominal}`.as(({ filter }) => locationOf(each(filter))),
    lexicon({ '(a base|base|bases)': BASES, '(a|a single) location': LOCATIONS }),
  ),
);

export const place: Phrase<Ref> = partOfSpeech(() => oneOf(definitePlace, indefinitePlace));

/** Where a permanent is. */
export const locative: Phrase<Filter> = partOfSpeech(() =>
  oneOf<Filter>(
    lexicon({
      '(here|from here|where I was)': at(HERE),
      there: at(THERE),
      '(at|from) a battlefield': at(pronoun('a battlefield')),
      'at a single battlefield': at(pronoun('a single battlefield')),
      'at (another|a different) location': not(at(locationOf(pronoun('elsewhere')))),
      anywhere: all(),
    }),
    phrase`(at|in) ${place}`.as((location) => (isPlainly(location, BATTLEFIELDS) ? undefined : at(location))),
    lexicon({ 'at (battlefield|battlefields)': at(BATTLEFIELDS) }),
  ),
);

function isPlainly(location: Ref, kind: Ref): boolean {
  return location.kind === 'each' && kind.kind === 'each' && location.filter === kind.filter;
}

/** Where a move goes. A kind of location leaves a choice. */
export const destination: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    lexicon({ here: HERE, there: THERE }),
    phrase`to (its|their)? base`.as(() => baseOf(AFFECTED)),
    phrase`to ${definitePlace}`.as((location) => location),
    phrase`to ${indefinitePlace}`.as((among) => (among === BASES ? undefined : chosenFrom(among))),
    lexicon({ 'to or from (its|your) base': chosenFrom({ kind: 'acrossBase', of: AFFECTED }) }),
  ),
);

export function chosenFrom(among: Ref): Ref {
  return { kind: 'destination', among, as: '' };
}

/** Where a card or token is played to. */
export const playedTo: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    lexicon({
      here: HERE,
      there: THERE,
      '(to|into|in|at) their base': baseOf(THAT_PLAYER),
      '(into|in|at) your base': baseOf(YOU),
    }),
    // It is no target (355.10.b), and is chosen once for all that is played.
    lexicon<Ref>({ 'to a single battlefield': { kind: 'chosen', among: BATTLEFIELDS, min: 1, max: 1, as: '' } }),
    phrase`to ${place}`.as((location) => location),
  ),
);
