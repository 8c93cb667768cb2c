import { ACTOR, OTHER, SELF, SUBJECT } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, ordinal, phrase } from '../../../core/reader/phrases';
import type { Pattern } from '../../language/dialect';
import { on, qualified } from '../../language/patterns';
import { compare, each, fitting, status, timesThisTurn } from '../../language/phrases';
import { OWN_NAME, speaksOf, WHO } from '../mentions';
import { plurals, singular } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { PLANESWALKERS } from '../nouns/targets';
import { counters } from '../words';
import { type Happening, just, origins, several } from './parts';

/** What a player does or undergoes. */

/** The event is this player's n-th such of the turn. It is already in the history when a trigger looks. */
function nth(pattern: Pattern, n: number): Pattern {
  const own = pattern.what.verb === 'cast' ? { ...pattern, player: ACTOR } : { ...pattern, subject: SUBJECT };
  return qualified(pattern, { while: compare(timesThisTurn(own), '=', n) });
}

const DRAW = on('draw', { subject: WHO });

/** What a player does. */
export const playerEvent: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`(cast|casts) ${several} ${origins}`.as(({ ref, batched, least }, zones) =>
      ref.kind === 'self' || speaksOf(ref, 'stack')
        ? {
            patterns: zones.map((from) => on('cast', { player: WHO, subject: ref }, from)),
            batched,
            least,
          }
        : undefined,
    ),
    phrase`cast spells from graveyards or libraries`.as(() =>
      just(...(['graveyard', 'library'] as const).map((from) => on('cast', { player: WHO }, { from }))),
    ),
    phrase`(cast|casts) (your|their) ${ordinal} ${singular} each turn`.as((n, { filter }) =>
      just(nth(on('cast', { player: WHO, subject: each(filter) }), n)),
    ),
    phrase`(draw|draws) (your|their) ${ordinal} card (each turn|in a turn)`.as((n) => just(nth(DRAW, n))),
    phrase`(cast or copy|casts or copies) ${anyOf}`.as((subject) =>
      speaksOf(subject, 'stack')
        ? just(on('cast', { player: WHO, subject }), on('copy', { player: WHO, subject }))
        : undefined,
    ),
    phrase`drawn ${number} or more cards`.as((least) => ({ patterns: [DRAW], least })),
    phrase`${lexicon({ '(discard|discards|discarded)': 'discard', '(sacrifice|sacrifices|sacrificed)': 'sacrifice' } as const)} ${several}`.as(
      (how, { ref, batched, least }) => ({
        patterns: [on('leave', { player: WHO, subject: ref }, { how })],
        batched,
        least,
      }),
    ),
    phrase`(attack|attacks|attacked) with ${several}`.as(({ ref, batched, least }) => ({
      patterns: [on('attack', { player: WHO, agent: ref })],
      batched,
      least,
    })),
    phrase`(tap|taps) ${anyOf} for mana`.as((agent) => just(on('addMana', { player: WHO, agent }, { how: 'mana' }))),
    phrase`activate abilities of ${plurals}`.as(({ filter }) =>
      just(on('activate', { player: WHO, subject: each(filter) })),
    ),
    phrase`(get|gets) (one or more)? ${counters}`.as((counter) =>
      just(on('addCounters', { subject: WHO }, { counter })),
    ),
    lexicon<Happening>({
      '(draw|draws|drew|drawn) (a card|cards)': just(DRAW),
      '(draw|draws) a card except the first one (you|they) draw in each of (your|their) draw steps': just(
        qualified(DRAW, { notHow: 'turn' }),
      ),
      '(gain|gains|gained) life': just(on('gainLife', { subject: WHO })),
      '(lose|loses|lost) life': just(on('loseLife', { subject: WHO })),
      '(attack|attacks|attacked)': { patterns: [on('attack', { player: WHO })], batched: true },
      '(cycle|cycles) ~': just(on('activate', { player: WHO, subject: SELF }, { how: 'cycling' })),
      '(cycle|cycles) (a card|cards)': just(on('activate', { player: WHO }, { how: 'cycling' })),
      '(cycle or discard) a card': just(on('leave', { player: WHO }, { how: 'discard' })),
      '(cycle or discard) another card': just(on('leave', { player: WHO, subject: each(OTHER) }, { how: 'discard' })),
      '(commit|commits|committed) a crime': just(on('crime', { subject: WHO })),
      'unlock this door': just(on('unlock', { player: WHO, subject: SELF }, { door: OWN_NAME })),
      'fully unlock a room': just(on('unlock', { player: WHO }, { while: fitting(SUBJECT, status('fully unlocked')) })),
      '(play|plays|played) (a land|lands)': just(on('arrive', { player: WHO }, { to: 'battlefield', how: 'play' })),
      '(scry|scries)': just(on('scry', { subject: WHO })),
      '(surveil|surveils)': just(on('surveil', { subject: WHO })),
      'activate abilities': just(on('activate', { player: WHO })),
      "activate abilities that aren't mana abilities": just(on('activate', { player: WHO }, { notHow: 'mana' })),
      "activate planeswalkers' loyalty abilities": just(
        on('activate', { player: WHO, subject: PLANESWALKERS }, { how: 'loyalty' }),
      ),
      'search libraries': just(on('search', { subject: WHO })),
      '(win|wins) the game': just(on('win', { subject: WHO })),
      '(lose|loses) the game': just(on('lose', { subject: WHO })),
      '(get|gets) (one or more)? counters': just(on('addCounters', { subject: WHO })),
      '(is|are|was|were|be|been) dealt damage': just(on('damage', { subject: WHO })),
    }),
  ),
);
