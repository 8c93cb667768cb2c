import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../../core/reader/phrases';
import { discard, move, NO_MANA, sacrifice } from '../../language/actions';
import type { Action, Ref } from '../../language/dialect';
import { cardsIn, each, handOf, inZone, ownedBy, sequence } from '../../language/phrases';
import { placed, speaksOf, WHO } from '../mentions';
import { howMuch } from '../nouns/amounts';
import { noun, plurals } from '../nouns/nouns';
import { objects, picked, quantity } from '../nouns/objects';
import { playersOwn } from '../nouns/players';
import { counters } from '../words';
import { destination, OWNERS } from './destinations';

/** How a player moves cards between zones, or looks at them. */

const fromHand: Phrase<Ref> = partOfSpeech(() =>
  oneOf<Ref>(
    objects.map((ref) =>
      ref.kind === 'chosen' && ref.among.kind === 'each' && !speaksOf(ref, 'hand') ? undefined : ref,
    ),
    placed(
      oneOf<Ref>(
        phrase`${quantity} ${noun}`.as((count, { filter, located }) =>
          located ? undefined : picked(count, (...filters) => each(inZone('hand'), ownedBy(WHO), ...filters), filter),
        ),
        phrase`${howMuch} (card|cards) at random`.as((count) => ({ kind: 'atRandom', among: handOf(WHO), count })),
        phrase`all ${plurals}`.as(({ filter, located }) =>
          located ? undefined : each(inZone('hand'), ownedBy(WHO), filter),
        ),
        lexicon({ 'all the cards in (your|their) hand': handOf(WHO) }),
      ),
    ),
  ),
);

const sending: Phrase<Action> = partOfSpeech(() =>
  phrase`${objects} ${destination}`.as((what, { to, ...arrival }) => move(what, to, arrival, WHO)),
);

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
    phrase`(search|searches) ${playersOwn} library for ${placed(phrase`${quantity} ${noun}`.as((count, { filter, located }) => (located ? undefined : picked(count, (...filters) => each(inZone('library'), ...filters), filter))))}`.as(
      (owner, what) =>
        what.kind === 'chosen' && what.among.kind === 'each'
          ? { kind: 'search', who: WHO, what: { ...what, among: each(what.among.filter, ownedBy(owner)) } }
          : undefined,
    ),
    placed(
      phrase`cast ${objects} without paying its mana cost`.as(
        (what): Action => ({ kind: 'castNow', what, mana: NO_MANA }),
      ),
    ),
  ),
);
