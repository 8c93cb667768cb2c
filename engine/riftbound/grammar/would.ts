import { oneOf, type Phrase, partOfSpeech } from '../../core/reader/grammar';
import { lexicon, oneOrMore, phrase } from '../../core/reader/phrases';
import type { Occurrence } from '../language/abilities';
import { each, ownedBy, zone } from '../language/builders';
import type { Kind, Pattern, Ref } from '../language/dialect';
import { MIGHTY } from '../language/phrases';
import { anyPlayer, whose } from './players';
import { IT } from './pronouns';
import { anyOf } from './things';
import { fromScoring, optional } from './words';

/** Events as a replacement speaks of them. */
export const wouldEvent: Phrase<Pattern[]> = partOfSpeech(() =>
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
      'channel runes': { kind: 'channel' },
      'play a token': { kind: 'makeToken' },
      'play a (token unit|unit token) (to a location)?': { kind: 'makeToken', type: 'Unit' },
      'play a (token gear|gear token)': { kind: 'makeToken', type: 'Gear' },
    })}`.as((subject, what) => [{ what, subject }]),
    phrase`a spell or ability ${phrase`${anyPlayer} (control|controls)`.as((player) => player).or(undefined)} ${phrase`that chooses ${anyOf}`.as((chosen) => chosen).or(undefined)} would ${oneOrMore(deed, 'or')}`.as(
      (player, chosen, deeds) => {
        if (chosen && deeds.some(({ victim }) => victim.ref !== IT && victim.ref !== chosen)) return undefined;
        return deeds.map(({ what, victim }) => ({
          what: chosen || victim.isChosen ? { ...what, chosen: true } : { ...what, cause: ['spell', 'ability'] },
          subject: chosen ?? victim.ref,
          player,
        }));
      },
    ),
    phrase`${anyPlayer} would reveal cards from a deck`.as((player) => [
      { what: { kind: 'reveal' }, subject: each(zone('deck')), player },
    ]),
    phrase`${anyPlayer} would (score|gain) (a|1) point ${fromScoring}`.as((subject, how) => [
      { what: { kind: 'gainPoint', how }, subject },
    ]),
    phrase`${anyPlayer} would put ${anyOf} into (your|their) trash ${origin}`.as((owner, cards, from) =>
      trashing(cards, owner, from),
    ),
    phrase`${anyOf} would go to ${whose} trash ${origin}`.as(trashing),
  ),
);

type Origin = Pick<Kind<Occurrence, 'changeZone'>, 'from' | 'notFrom'>;

const origin: Phrase<Origin> =
  phrase`from ${optional('anywhere other than')} (your|their) ${lexicon({ 'Main Deck': 'deck', hand: 'hand' })}`.as(
    (isElsewhere, name) => (isElsewhere ? { notFrom: name } : { from: name }),
  );

function trashing(cards: Ref, owner: Ref, from: Origin): Pattern[] | undefined {
  if (cards.kind !== 'each') return undefined;
  return [{ what: { kind: 'changeZone', ...from, to: 'trash' }, subject: each(cards.filter, ownedBy(owner)) }];
}

interface Victim {
  readonly ref: Ref;
  readonly isChosen: boolean;
}

const victim: Phrase<Victim> = phrase`${anyOf} ${optional('it chooses')}`.as((ref, isChosen) => ({ ref, isChosen }));

const mightGiven: Phrase<Occurrence> = phrase`${lexicon({ '-': '<', '+': '>' })} [M]`.as((is) => ({
  kind: 'giveMight',
  size: { is, than: 0 },
}));

const harm = lexicon<Occurrence>({
  stun: { kind: 'stun' },
  kill: { kind: 'changeZone', how: 'kill' },
  move: { kind: 'move' },
});

/** What a spell or ability would do to an object. */
const deed = oneOf<{ readonly what: Occurrence; readonly victim: Victim }>(
  phrase`${harm} ${victim}`.as((what, one) => ({ what, victim: one })),
  phrase`give ${victim} ${mightGiven}`.as((one, what) => ({ what, victim: one })),
  phrase`give ${mightGiven} to ${victim}`.as((what, one) => ({ what, victim: one })),
  phrase`return ${victim} to hand`.as((one) => ({ what: { kind: 'changeZone', how: 'return' }, victim: one })),
);
