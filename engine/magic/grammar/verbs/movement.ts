import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import { type Arrival, discard, move, NO_MANA, sacrifice } from '../../language/actions';
import type { Action, Ref } from '../../language/dialect';
import { cardsIn, each, handOf, inZone, ownedBy, sequence } from '../../language/phrases';
import { placed, speaksOf, WHO } from '../mentions';
import { howMuch } from '../nouns/amounts';
import { plurals, singular } from '../nouns/nouns';
import { objects, picking } from '../nouns/objects';
import { counters } from '../words';
import { destination, OWNERS } from './destinations';
import { digging, searching } from './library';

/** How a player moves cards between zones, or looks at them. */

const fromHand: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    objects.map((ref) =>
      ref.kind === 'chosen' && ref.among.kind === 'each' && !speaksOf(ref, 'hand') ? undefined : ref,
    ),
    placed(
      oneOf<Ref>(
        picking((...filters) => each(inZone('hand'), ownedBy(WHO), ...filters), false),
        phrase`all ${plurals}`.as(({ filter, located }) =>
          located ? undefined : each(inZone('hand'), ownedBy(WHO), filter),
        ),
      ),
    ),
  ),
);

const sending: Phrase<Action> = partOfSpeech(() =>
  phrase`${objects} ${destination}`.as((what, { to, ...arrival }) => move(what, to, arrival, WHO)),
);

const ENDS = lexicon<NonNullable<Arrival['position']>[]>({
  'on (their choice of)? the top or bottom of their library': ['top', 'bottom'],
  'into their library second from the top or on the bottom': [2, 'bottom'],
});

export const movement: Phrase<Action> = partOfSpeech(() =>
  oneOf<Action>(
    phrase`(put|puts|return|returns) ${oneOrMore(sending, 'and')}`.as((list) => sequence(...list)),
    phrase`(put|puts|return|returns) ${destination} ${objects}`.as(({ to, ...arrival }, what) =>
      move(what, to, arrival, WHO),
    ),
    phrase`(exile|exiles) ${objects} ${phrase`with ${howMuch} ${counters} on it`.as((count, counter) => ({ counters: { counter, amount: count } })).or({})}`.as(
      (what, marks) => move(what, 'exile', marks, WHO),
    ),
    phrase`exile ${objects} until ~ leaves the battlefield`.as((what) => ({
      kind: 'move',
      who: WHO,
      what,
      to: 'exile',
      untilSourceLeaves: true,
    })),
    phrase`(shuffle|shuffles) ${objects} into ${OWNERS} (library|libraries)`.map(([what]) =>
      move(what, 'library', { position: 'shuffled' }, WHO),
    ),
    phrase`(shuffle|shuffles) (your|their) hand and graveyard into (your|their) library`.as(() =>
      move(
        { kind: 'both', of: [handOf(WHO), cardsIn('graveyard', ownedBy(WHO))] },
        'library',
        { position: 'shuffled' },
        WHO,
      ),
    ),
    phrase`(sacrifice|sacrifices) ${objects}`.as((what) => sacrifice(what, WHO)),
    phrase`(discard|discards) ${fromHand}`.as((what) => discard(what, WHO)),
    phrase`${lexicon({ '(reveal|reveals)': 'reveal', '(look|looks) at': 'look' } as const)} ${objects}`.as(
      (kind, what) => ({ kind, who: WHO, what }),
    ),
    searching,
    digging,
    phrase`(put|puts) ${objects} ${ENDS}`.as((what, positions) => ({
      kind: 'either',
      by: WHO,
      of: positions.map((position) => move(what, 'library', { position }, WHO)),
    })),
    phrase`${oneOf(
      phrase`reveal (a|an) ${singular} you own from outside the game and put it`,
      phrase`put (a|an) ${singular} you own from outside the game`,
    )} into your hand`.as(([one]) => (one.located ? undefined : { kind: 'fromOutside', who: WHO, sort: one.filter })),
    placed(
      phrase`cast ${objects} without paying its mana cost`.as(
        (what): Action => ({ kind: 'castNow', what, mana: NO_MANA }),
      ),
    ),
  ),
);
