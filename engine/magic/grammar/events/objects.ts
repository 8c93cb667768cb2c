import { AFFECTED, OPPONENTS, PLAYERS, SUBJECT, THAT_MUCH, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, oneOrMore, phrase } from '../../../core/reader/phrases';
import type { Filter, Pattern, Ref } from '../../language/dialect';
import { attacks, dies, enters, leaves, on, performs, type Qualifiers, qualified } from '../../language/patterns';
import {
  all,
  both,
  compare,
  creatures,
  each,
  fitting,
  inZone,
  lifeOf,
  not,
  numberOf,
  OFF_BATTLEFIELD,
  ownedBy,
  related,
  status,
  THEIRS,
  YOURS,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { natureOf } from '../linking/natures';
import { saidOf, speaksOf, WHO } from '../mentions';
import { plurals } from '../nouns/nouns';
import { anyOf } from '../nouns/objects';
import { anyPlayer } from '../nouns/players';
import { qualifiers } from '../nouns/qualifiers';
import { counters } from '../words';
import { BE, damageSort, type Happening, just, origins, several } from './parts';

/** What an object does or undergoes. */

const graveyardOf = lexicon<Filter>({
  '(a graveyard|graveyards)': all(),
  'your graveyard': ownedBy(YOU),
  "an opponent's graveyard": ownedBy(OPPONENTS),
});
const handOf = lexicon<Filter>({
  "(a player's|its owner's|their owners')? (hand|hands)": all(),
  'your hand': ownedBy(YOU),
});

const SOURCE_ZONE = lexicon<Qualifiers>({
  '(graveyards|a graveyard)': { from: 'graveyard' },
  'the battlefield': { from: 'battlefield' },
  anywhere: {},
  'your library': { from: 'library', while: fitting(SUBJECT, ownedBy(YOU)) },
  'your graveyard': { from: 'graveyard', while: fitting(SUBJECT, ownedBy(YOU)) },
  'your hand': { from: 'hand', while: fitting(SUBJECT, ownedBy(YOU)) },
});

/** "A creature", or "one or more creatures". */
const oneOrSome = partOfSpeech(() => several.map((one) => (one.least ? undefined : one)));

const CONTROL = lexicon<Filter>({ 'under your control': YOURS, "under an opponent's control": THEIRS });
const ALONE = (role: 'attacking' | 'blocking'): Qualifiers => ({
  while: compare(numberOf(creatures(status(role))), '=', 1),
});

const EXILED = on('leave', { subject: WHO }, { from: 'battlefield', to: 'exile' });

const targeter: Phrase<Omit<Pattern, 'what'>> = partOfSpeech(() =>
  oneOf<Omit<Pattern, 'what'>>(
    lexicon<Omit<Pattern, 'what'>>({
      'spells or abilities': {},
      'spells or abilities your opponents control': { player: OPPONENTS },
    }),
    anyOf.map((agent) => (agent.kind === 'each' && speaksOf(agent, 'stack') ? { agent } : undefined)),
    phrase`${phrase`${anyOf} (or|and)`.as((spell) => [spell]).or<Ref[]>([])} abilities from ${plurals}`.as(
      (spells, { filter }) =>
        spells.every((one) => speaksOf(one, 'stack'))
          ? { agent: both(...spells, each(inZone('stack'), related('from', each(filter)))) }
          : undefined,
    ),
    phrase`(an ability|abilities) ${qualifiers}`.as((rest) => ({
      agent: each(inZone('stack'), status('an ability'), ...rest),
    })),
  ),
);

const canBeAttacked = (ref: Ref): boolean =>
  mentions(ref, 'you', 'players', 'opponents') ||
  natureOf(ref, () => undefined).words.some((word) => word === 'Planeswalker' || word === 'Battle') ||
  saidOf(ref).noun === 'player';

/** What an object does or undergoes. */
export const objectEvent: Phrase<Happening> = partOfSpeech(() =>
  oneOf<Happening>(
    phrase`(enter|enters|entered|entering) ${CONTROL.or(all())} ${origins}`.as((also, zones) => ({
      patterns: zones.map((from) => qualified(enters(WHO), from)),
      also,
    })),
    phrase`${BE} put into ${graveyardOf} from the battlefield`.as((_, also) => ({ patterns: [dies(WHO)], also })),
    phrase`${BE} put into ${graveyardOf} from (your|a) library`.as((_, also) => ({
      patterns: [on('arrive', { subject: WHO }, { from: 'library', to: 'graveyard' })],
      also,
    })),
    phrase`becomes level ${number}`.as((level) =>
      just(on('levelUp', { subject: WHO }, { while: compare(THAT_MUCH, '=', level) })),
    ),
    phrase`exploits ${anyOf}`.as((subject) =>
      just(on('leave', { agent: WHO, subject }, { how: 'sacrifice', byEffect: true })),
    ),
    phrase`${BE} put into ${graveyardOf} (from anywhere)?`.as((_, also) => ({
      patterns: [on('arrive', { subject: WHO }, { to: 'graveyard' })],
      also,
    })),
    phrase`(leave|leaves|left) ${graveyardOf}`.as((also) => ({
      patterns: [on('leave', { subject: WHO }, { from: 'graveyard' })],
      also,
    })),
    phrase`(attack|attacks|attacked) ${anyOf}`.as((subject) =>
      canBeAttacked(subject) ? just(on('attack', { agent: WHO, subject })) : undefined,
    ),
    phrase`attacks the player with the most life or tied for most life`.as(() =>
      just(
        on(
          'attack',
          { agent: WHO, subject: PLAYERS },
          {
            while: compare(lifeOf(SUBJECT), '=', {
              kind: 'amongPlayers',
              is: 'greatest',
              among: PLAYERS,
              amount: lifeOf(AFFECTED),
            }),
          },
        ),
      ),
    ),
    phrase`${BE} put into ${handOf} from your graveyard`.as((_, also) => ({
      patterns: [on('leave', { subject: WHO }, { from: 'graveyard', to: 'hand' })],
      also,
    })),
    phrase`(enter|enters|entered) face down ${CONTROL.or(all())}`.as((whose) => ({
      patterns: [enters(WHO)],
      also: all(status('face down'), whose),
    })),
    phrase`(block|blocks|blocked) ${anyOf}`.as((subject) => just(on('block', { agent: WHO, subject }))),
    phrase`(become|becomes|be|was|were) blocked by ${oneOrSome}`.as(({ ref, batched }) => ({
      patterns: [on('block', { agent: ref, subject: WHO })],
      batched,
    })),
    phrase`(block|blocks|blocked) or (become|becomes|be|was|were) blocked by ${oneOrSome}`.as(({ ref, batched }) => ({
      patterns: [on('block', { agent: WHO, subject: ref }), on('block', { agent: ref, subject: WHO })],
      batched,
    })),
    phrase`(deal|deals|dealt) ${damageSort} ${phrase`to ${oneOrSome}`.as((to) => to).or(null)}`.as((sort, to) => ({
      patterns: [on('damage', { agent: WHO, ...(to && { subject: to.ref }) }, sort)],
      batched: to?.batched,
    })),
    phrase`${BE} dealt ${lexicon({ excess: { isExcess: true } }).or({})} ${damageSort} ${phrase`by ${anyOf}`.as((agent) => ({ agent })).or({})}`.as(
      (_, excess, sort, by) =>
        'isExcess' in excess
          ? 'agent' in by
            ? undefined
            : just(on('dealt', { subject: WHO }, { ...sort, ...excess }))
          : just(on('damage', { subject: WHO, ...by }, sort)),
    ),
    phrase`deals ${number} or more ${damageSort} ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})}`.as(
      (least, sort, to) =>
        just(on('damage', { agent: WHO, ...to }, { ...sort, while: compare(THAT_MUCH, '>=', least) })),
    ),
    phrase`is dealt ${number} or more damage`.as((least) =>
      just(on('damage', { subject: WHO }, { while: compare(THAT_MUCH, '>=', least) })),
    ),
    phrase`${BE} put into exile ${phrase`from ${oneOrMore(SOURCE_ZONE, '(or|and/or)')}`.as((list) => list).or([{}])}`.as(
      (_, zones) =>
        just(
          ...zones.map((from: Qualifiers) =>
            on(from.from === 'battlefield' ? 'leave' : 'arrive', { subject: WHO }, { ...from, to: 'exile' }),
          ),
        ),
    ),
    phrase`${BE} ${oneOf(phrase`returned to ${handOf}`, phrase`put into ${handOf} from the battlefield`)}`.as(
      (_, [also]) => ({ patterns: [on('leave', { subject: WHO }, { from: 'battlefield', to: 'hand' })], also }),
    ),
    phrase`${BE} put into ${graveyardOf} from anywhere other than the battlefield`.as((_, also) => ({
      patterns: OFF_BATTLEFIELD.map((from) => on('arrive', { subject: WHO }, { from, to: 'graveyard' })),
      also,
    })),
    phrase`(become|becomes) attached to ${anyOf}`.as((subject) => just(on('attach', { agent: WHO, subject }))),
    phrase`be enchanted by ${anyOf}`.as((agent) => just(on('attach', { agent, subject: WHO }))),
    phrase`be countered by ${anyOf}`.as((agent) => just(on('counter', { agent, subject: WHO }))),
    phrase`${lexicon({ '(crew|crews|crewed)': 'crew', '(saddle|saddles|saddled)': 'saddle', enlists: 'enlist' } as const)} ${anyOf}`.as(
      (doing, other) => just(performs(doing, WHO, other)),
    ),
    phrase`(destroys|destroy) ${anyOf}`.as((subject) => just(on('leave', { agent: WHO, subject }, { how: 'destroy' }))),
    phrase`counters ${anyOf}`.as((subject) => just(on('counter', { agent: WHO, subject }))),
    phrase`causes ${anyPlayer} to ${lexicon({ discard: 'discard', sacrifice: 'sacrifice' } as const)} ${anyOf}`.as(
      (player, how, subject) => just(on('leave', { agent: WHO, player, subject }, { how, byEffect: true })),
    ),
    phrase`becomes ${lexicon({ plotted: 'plotted', renowned: 'renowned', saddled: 'saddled', monstrous: 'monstrous' } as const)}`.as(
      (mark) => just(on('designate', { subject: WHO }, { mark })),
    ),
    lexicon({
      connives: 'connive',
      trains: 'train',
      evolves: 'evolve',
      mutates: 'mutate',
      '(phase|phases) in': 'phase in',
      '(phase|phases) out': 'phase out',
    } as const).map((doing) => just(performs(doing, WHO))),
    phrase`(become|becomes|be) the (target|targets) of ${targeter}`.as((roles) =>
      just(on('target', { subject: WHO, ...roles })),
    ),
    phrase`${BE} tapped for ${number} or more mana`.as((_, least) =>
      just(on('addMana', { agent: WHO }, { how: 'mana', while: compare(THAT_MUCH, '>=', least) })),
    ),
    phrase`have ${counters} put on (it|them)`.as((counter) => just(on('addCounters', { subject: WHO }, { counter }))),
    lexicon<Happening>({
      '(die|dies|died|dying)': just(dies(WHO)),
      '(leave|leaves|left) the battlefield': just(leaves(WHO)),
      '(is|be) exiled from the battlefield': just(EXILED),
      '(attack|attacks|attacked)': just(attacks(WHO)),
      'enters tapped': { patterns: [enters(WHO)], also: status('tapped') },
      'enters untapped': { patterns: [enters(WHO)], also: not(status('tapped')) },
      'enters tapped and under your control': { patterns: [enters(WHO)], also: all(status('tapped'), YOURS) },
      '(attack|attacks) alone': just(qualified(attacks(WHO), ALONE('attacking'))),

      'attack or block alone': just(
        qualified(attacks(WHO), ALONE('attacking')),
        on('blocks', { agent: WHO }, ALONE('blocking')),
      ),
      "attacks and isn't blocked": just(on('unblocked', { subject: WHO })),
      "attacks a player and isn't blocked": just(
        on('unblocked', { subject: WHO }, { while: fitting(SUBJECT, related('attacking', PLAYERS)) }),
      ),
      '(block|blocks|blocked)': just(on('blocks', { agent: WHO })),
      '(become|becomes|be|was|were) blocked': just(on('blocked', { subject: WHO })),
      '(become|becomes) tapped': just(on('tap', { subject: WHO })),
      'is tapped for mana': just(on('addMana', { agent: WHO }, { how: 'mana' })),
      '(become|becomes) untapped': just(on('untap', { subject: WHO })),
      '(is|be|are) turned face up': just(on('turnUp', { subject: WHO })),
      '(transforms|transform) (into ~)?': just(on('transform', { subject: WHO })),

      explores: just(on('explore', { subject: WHO })),
      '(be|is) countered': just(on('counter', { subject: WHO })),
      'be regenerated': just(on('regenerate', { subject: WHO })),
      '(be|is|was|were) cast': just(on('cast', { subject: WHO })),
      '(be|is) destroyed': just(on('leave', { subject: WHO }, { how: 'destroy' })),
      '(be|is) sacrificed': just(on('leave', { subject: WHO }, { how: 'sacrifice' })),
      'be equipped': just(on('attach', { subject: WHO, agent: each({ kind: 'subtype', subtype: 'Equipment' }) })),
      'have counters put on (it|them)': just(on('addCounters', { subject: WHO })),
      'be copied': just(on('copy', { subject: WHO })),
      '(is|are) milled': just(on('arrive', { subject: WHO }, { how: 'mill' })),
      '(is|are) put into a library from anywhere': just(on('arrive', { subject: WHO }, { to: 'library' })),
      '(leave|leaves) the battlefield without dying': just(
        ...(['exile', 'hand', 'library', 'command'] as const).map((to) => qualified(leaves(WHO), { to })),
      ),
      'enters transformed': { patterns: [enters(WHO)], also: status('transformed') },
      '(enter|enters) attacking': { patterns: [enters(WHO)], also: status('attacking') },
    }),
  ),
);
