import { oneOf, type Phrase, rule } from '../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Occurrence } from '../language/abilities';
import { CARD, each, ownedBy, zone } from '../language/builders';
import type { Pattern } from '../language/dialect';
import { MIGHTY } from '../language/phrases';
import { anyPlayer, whose } from './players';
import { anyOf } from './things';

/** Events as a replacement speaks of them. */
export const wouldEvent: Phrase<Pattern[]> = rule(() =>
  oneOf<Pattern[]>(
    phrase`${anyOf} would ${lexicon<Occurrence>({
      '(die|be killed)': { kind: 'changeZone', how: 'kill' },
      '(take|be dealt) damage (from a source)?': { kind: 'damage' },
      move: { kind: 'move' },
      'be stunned': { kind: 'stun' },
      'become Mighty': { kind: 'reachMight', might: MIGHTY },
      'be banished': { kind: 'changeZone', how: 'banish' },
      'leave the board': { kind: 'changeZone', from: 'board' },
    })}`.as((subject, what) => [{ what, subject }]),
    phrase`${anyPlayer} would ${lexicon<Occurrence>({
      'draw (a card)?': { kind: 'draw' },
      '(score|gain) (a|1) point': { kind: 'gainPoint' },
      '(score|gain) (a|1) point from conquering or holding': { kind: 'gainPoint', how: ['conquer', 'hold'] },
      'play a token': { kind: 'makeToken' },
      'play a (token unit|unit token)': { kind: 'makeToken', type: 'Unit' },
      'play a (token gear|gear token)': { kind: 'makeToken', type: 'Gear' },
    })}`.as((subject, what) => [{ what, subject }]),
    phrase`a spell or ability that chooses ${anyOf} would ${oneOrMore(harm, 'or')}`.as((subject, whats) =>
      whats.map((what) => ({ what: { ...what, chosen: true }, subject })),
    ),
    phrase`${anyPlayer} would put a card into (your|their) trash from (your|their) Main Deck`.as((players) => [
      { what: { kind: 'changeZone', from: 'deck', to: 'trash' }, subject: each(CARD, ownedBy(players)) },
    ]),
    phrase`${anyPlayer} would reveal cards from a deck`.as((player) => [
      { what: { kind: 'reveal' }, subject: each(zone('deck')), player },
    ]),
    phrase`${anyOf} would go to ${whose} trash from anywhere other than (your|their) Main Deck`.as((cards, owner) =>
      cards.kind === 'each'
        ? [{ what: { kind: 'changeZone', notFrom: 'deck', to: 'trash' }, subject: each(cards.filter, ownedBy(owner)) }]
        : undefined,
    ),
  ),
);

const harm = lexicon<Occurrence>({
  'stun (me|it)': { kind: 'stun' },
  'kill (me|it)': { kind: 'changeZone', how: 'kill' },
  'move (me|it)': { kind: 'move' },
  'give (me|it) -[M]': { kind: 'giveMight', size: { is: '<', than: 0 } },
  'return (me|it) to hand': { kind: 'changeZone', how: 'return' },
});
