import { ACTOR, OTHER, SELF, SUBJECT, THAT_MUCH } from '../../../core/language/builders';
import { canonical } from '../../../core/language/tree';
import { namesZone } from '../../../core/play/evaluate';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { digits, lexicon, number, oneOrMore, ordinal, phrase } from '../../../core/reader/phrases';
import type { Amount, Pattern } from '../../language/dialect';
import { beginning, type Doing, enters, on, performs, type Qualifiers, qualified } from '../../language/patterns';
import {
  all,
  and,
  both,
  compare,
  controlledBy,
  each,
  fitting,
  minus,
  not,
  ofType,
  ownedBy,
  partsOf,
  status,
  timesThisTurn,
  untrue,
  YOUR_TURN,
} from '../../language/phrases';
import { mentions, nodesOf } from '../../language/searches';
import { setOf } from '../../types';
import { natureOfFilter } from '../linking/natures';
import { OWN_NAME, saying, speaksOf, WHO } from '../mentions';
import { plurals, singular, sortOf } from '../nouns/nouns';
import { anyOf } from '../nouns/parties';
import { PLANESWALKERS } from '../nouns/targets';
import { counters } from '../words';
import { damageSort, type Happening, just, oneOrMany, origins, several } from './parts';

/** What a player does or undergoes. */

/** The event is this player's n-th such of the turn. It is already in the history when a trigger looks. */
function nth(pattern: Pattern, n: number): Pattern {
  const own = pattern.what.verb === 'cast' ? { ...pattern, player: ACTOR } : { ...pattern, subject: SUBJECT };
  return qualified(pattern, { while: compare(timesThisTurn(own), '=', n) });
}

const DRAW = on('draw', { subject: WHO });

export const abilityKind: Phrase<Qualifiers> = lexicon<Qualifiers>({
  cycling: { how: 'cycling' },
  loyalty: { how: 'loyalty' },
  exhaust: { how: 'exhaust' },
  boast: { how: 'boast' },
  ninjutsu: { how: 'ninjutsu' },
  equip: { how: 'equip' },
  'power - up': { how: 'power-up' },
});

const PERFORMED = lexicon<Doing>({
  '(collect|collects) evidence': 'collect evidence',
  '(complete|completes) a dungeon': 'complete a dungeon',
  '(clash|clashes)': 'clash',
  'clash and win': 'win a clash',
  '(discover|discovers)': 'discover',
  '(forage|forages)': 'forage',
  '(become|becomes) the monarch': 'become the monarch',
  '(investigate|investigates)': 'investigate',
  'manifest dread': 'manifest dread',
  '(proliferate|proliferates)': 'proliferate',
  '(flip|flips) a coin': 'flip a coin',
  '(win|wins) a coin flip': 'win a flip',
  '(lose|loses) a coin flip': 'lose a flip',
  '(roll|rolls) (a die|one or more dice)': 'roll a die',
  '(shuffle|shuffles) (your|their) library': 'shuffle',
  '(open|opens) an attraction': 'open an Attraction',
  earthbend: 'earthbend',
  airbend: 'airbend',
  waterbend: 'waterbend',
});

/** What a player does. */
export const playerEvent: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`(cast|casts) ${several} ${origins}`.as(({ ref, batched, least }, zones) =>
      ref.kind === 'self' ||
      speaksOf(ref, 'stack') ||
      (ref.kind === 'each' &&
        !namesZone(ref.filter) &&
        nodesOf(ref, 'status').some((one) => one.status === 'commander'))
        ? { patterns: zones.map((from) => on('cast', { player: WHO, subject: ref }, from)), batched, least }
        : undefined,
    ),
    phrase`cast spells from graveyards or libraries`.as(() =>
      just(...(['graveyard', 'library'] as const).map((from) => on('cast', { player: WHO }, { from }))),
    ),
    phrase`(cast|casts) (your|their) ${ordinal} ${singular} ${lexicon<Qualifiers>({ '(each turn|in a turn)': {}, "during each opponent's turn": { while: untrue(YOUR_TURN) }, 'during each of your turns': { while: YOUR_TURN } })}`.as(
      (n, { filter }, when) => just(qualified(nth(on('cast', { player: WHO, subject: each(filter) }), n), when)),
    ),
    phrase`(draw|draws) (your|their) ${ordinal} card (each turn|in a turn)`.as((n) => just(nth(DRAW, n))),
    phrase`(cast or copy|casts or copies) ${anyOf}`.as((subject) =>
      speaksOf(subject, 'stack')
        ? just(on('cast', { player: WHO, subject }), on('copy', { player: WHO, subject }))
        : undefined,
    ),
    phrase`(drawn|drew) ${oneOf(
      phrase`${number} or more`.as((least) => least),
      phrase`more than ${number}`.as((most) => most + 1),
    )} (card|cards)`.as((least) => ({ patterns: [DRAW], least })),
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
    phrase`(activate|activates|activated) (a|an)? ${abilityKind.or({})} (ability|abilities) ${phrase`of ${anyOf}`.as((subject) => ({ subject })).or({})} ${lexicon({ "(that aren't mana abilities|that isn't a mana ability|, if it isn't a mana ability)": { notHow: 'mana' } } as const).or({})}`.as(
      (how, of, except) => just(on('activate', { player: WHO, ...of }, { ...how, ...except })),
    ),
    phrase`(play|plays|played) ${anyOf} ${origins}`.as((subject, zones) => {
      if (subject.kind !== 'each') return undefined;
      const sort = sortOf(subject);
      const isLand = natureOfFilter(sort).words.some((word) => word === 'Land' || setOf(word) === 'land');
      if (
        (!isLand && speaksOf(subject, 'battlefield')) ||
        (namesZone(subject.filter) && !speaksOf(subject, 'battlefield'))
      )
        return undefined;
      const land = on(
        'arrive',
        { player: WHO, ...(canonical(sort) !== canonical(ofType('Land')) && { subject: each(sort) }) },
        { to: 'battlefield', how: 'play' },
      );
      return just(
        ...[land, ...(isLand ? [] : [on('cast', { player: WHO, subject: each(sort) })])].flatMap((one) =>
          zones.map((from) => qualified(one, from)),
        ),
      );
    }),
    phrase`(mill|mills|milled) ${several}`.as(({ ref, batched, least }) => ({
      patterns: [on('arrive', { player: WHO, subject: ref }, { how: 'mill' })],
      batched,
      least,
    })),
    phrase`(create|creates|created) ${several}`.as(({ ref, batched, least }) =>
      mentions(ref, 'token') && ref.kind === 'each'
        ? {
            patterns: [enters({ ...ref, filter: all(ref.filter, ownedBy(WHO), not(status('copy of a spell'))) })],
            batched,
            least,
          }
        : undefined,
    ),
    phrase`(tap|taps) ${several}`.as(({ ref, batched, least }) =>
      ref.kind === 'each' && !least
        ? {
            patterns: [
              on('tap', {
                player: WHO,
                subject: {
                  ...ref,
                  filter: all(
                    ...partsOf(ref.filter).filter((part) => canonical(part) !== canonical(not(status('tapped')))),
                  ),
                },
              }),
            ],
            batched,
          }
        : undefined,
    ),
    phrase`(turn|turns|turned) ${anyOf} face up`.as((ref) =>
      ref.kind === 'each' ? just(on('turnUp', { player: WHO, subject: ref })) : undefined,
    ),
    phrase`(copy|copies) ${anyOf}`.as((subject) =>
      speaksOf(subject, 'stack') ? just(on('copy', { player: WHO, subject })) : undefined,
    ),
    phrase`(block|blocks) with ${anyOf}`.as((agent) => just(on('block', { player: WHO, agent }))),
    phrase`(attack|attacks|attacked) ${anyOf} ${phrase`with one or more ${plurals}`.as(({ filter }) => ({ agent: saying(each(filter), { plural: true }) })).or({})}`.as(
      (subject, roles) =>
        mentions(subject, 'you', 'players', 'opponents')
          ? { patterns: [on('attack', { player: WHO, subject, ...roles })], batched: true }
          : undefined,
    ),
    phrase`(put|puts) ${oneOrMany} on ${anyOf}`.as((which, subject) =>
      just(on('addCounters', { player: WHO, subject }, which)),
    ),
    phrase`expend ${number}`.as((n) => {
      const total: Amount = { kind: 'sumThisTurn', pattern: on('expend', { subject: SUBJECT }) };
      return just(
        on(
          'expend',
          { subject: WHO },
          { while: and(compare(total, '>=', n), compare(minus(total, THAT_MUCH), '<', n)) },
        ),
      );
    }),
    phrase`(exert|exerts) ${anyOf}`.as((ref) =>
      ref.kind === 'each' ? just(performs('exert', each(ref.filter, controlledBy(WHO)))) : undefined,
    ),
    phrase`(visit|visits|visited) ${anyOf}`.as((what) => just(performs('visit', WHO, what))),
    phrase`(roll|rolls) a ${digits}`.as((result) =>
      just(qualified(performs('roll a die', WHO), { while: compare(THAT_MUCH, '=', result) })),
    ),
    PERFORMED.map((doing) => just(performs(doing, WHO))),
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

      '(scry|scries|scried)': just(on('scry', { subject: WHO })),
      '(surveil|surveils|surveilled)': just(on('surveil', { subject: WHO })),

      "activate planeswalkers' loyalty abilities": just(
        on('activate', { player: WHO, subject: PLANESWALKERS }, { how: 'loyalty' }),
      ),
      '(search|searches|searched) (libraries|a library)': just(on('search', { subject: WHO })),
      '(search|searches|searched) (your|their) library': just(on('search', { subject: WHO }, { isOwn: true })),
      '(win|wins) the game': just(on('win', { subject: WHO })),
      '(lose|loses) the game': just(on('lose', { subject: WHO })),
      '(get|gets) (one or more)? counters': just(on('addCounters', { subject: WHO })),
      '(is|are|was|were|be|been) dealt damage': just(on('damage', { subject: WHO })),
      '(cycle|cycles) another card': just(on('activate', { player: WHO, subject: each(OTHER) }, { how: 'cycling' })),
      'cast or cycle ~': just(
        on('cast', { player: WHO, subject: SELF }),
        on('activate', { player: WHO, subject: SELF }, { how: 'cycling' }),
      ),
      '(get|gets) one or more {e}': just(on('addCounters', { subject: WHO }, { counter: 'energy' })),
      '(pay|pays) life': just(on('loseLife', { subject: WHO }, { how: 'payment' })),
      '(is|are) attacked': { patterns: [on('attack', { subject: WHO })], batched: true },
      '(gain|gains) or (lose|loses) life': just(on('gainLife', { subject: WHO }), on('loseLife', { subject: WHO })),
      '(is|are|was|were|be|been) dealt combat damage': just(on('damage', { subject: WHO }, { how: 'combat' })),
      '(is|are|was|were|be|been) dealt noncombat damage': just(on('damage', { subject: WHO }, { notHow: 'combat' })),
      'begin an extra turn': just(on('turn', { subject: WHO }, { byEffect: true })),
      'begin your draw step': just(beginning('draw', WHO)),
      'begin your turn': just(on('turn', { subject: WHO })),
    }),
    phrase`(is|are|was|were) dealt ${damageSort} ${oneOrMore(
      phrase`by ${anyOf}`.as((agent) => agent),
      'or',
    )}`.as((sort, agents) => just(on('damage', { subject: WHO, agent: both(...agents) }, sort))),
  ),
);
