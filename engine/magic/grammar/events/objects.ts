import { OPPONENTS, SUBJECT, THAT_MUCH, YOU } from '../../../core/language/builders';
import { oneOf, type Phrase, partOfSpeech } from '../../../core/reader/grammar';
import { lexicon, number, phrase } from '../../../core/reader/phrases';
import type { Filter, Pattern, Ref } from '../../language/dialect';
import { attacks, dies, enters, leaves, on, type Qualifiers, qualified } from '../../language/patterns';
import {
  all,
  compare,
  creatures,
  each,
  fitting,
  not,
  numberOf,
  ownedBy,
  status,
  THEIRS,
  YOURS,
} from '../../language/phrases';
import { mentions } from '../../language/searches';
import { natureOf } from '../linking/natures';
import { saidOf, speaksOf, WHO } from '../mentions';
import { anyOf } from '../nouns/objects';
import { counters } from '../words';
import { BE, damageSort, type Happening, just, origins } from './parts';

/** What an object does or undergoes. */

const graveyardOf = lexicon<Filter>({
  'a graveyard': all(),
  'your graveyard': ownedBy(YOU),
  "an opponent's graveyard": ownedBy(OPPONENTS),
});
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
  ),
);

const canBeAttacked = (ref: Ref): boolean =>
  mentions(ref, 'you', 'players', 'opponents') ||
  natureOf(ref, () => undefined).words.includes('Planeswalker') ||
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
    phrase`(block|blocks) ${anyOf}`.as((subject) => just(on('block', { agent: WHO, subject }))),
    phrase`(become|becomes|be) blocked by ${anyOf}`.as((agent) => just(on('block', { agent, subject: WHO }))),
    phrase`(block|blocks) or (become|becomes|be) blocked by ${anyOf}`.as((other) =>
      just(on('block', { agent: WHO, subject: other }), on('block', { agent: other, subject: WHO })),
    ),
    phrase`(deal|deals|dealt) ${damageSort} ${phrase`to ${anyOf}`.as((subject) => ({ subject })).or({})}`.as(
      (sort, roles) => just(on('damage', { agent: WHO, ...roles }, sort)),
    ),
    phrase`${BE} dealt ${damageSort}`.as((_, sort) => just(on('damage', { subject: WHO }, sort))),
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
      '(is|be) (put into exile|exiled) from the battlefield': just(EXILED),
      'dies or is put into exile': just(dies(WHO), EXILED),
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
      '(block|blocks|blocked)': just(on('blocks', { agent: WHO })),
      '(become|becomes|be) blocked': just(on('blocked', { subject: WHO })),
      '(become|becomes) tapped': just(on('tap', { subject: WHO })),
      'is tapped for mana': just(on('addMana', { agent: WHO }, { how: 'mana' })),
      '(become|becomes) untapped': just(on('untap', { subject: WHO })),
      '(is|be|are) turned face up': just(on('turnUp', { subject: WHO })),
      'transforms into ~': just(on('transform', { subject: WHO })),
      'becomes monstrous': just(
        on('designate', { subject: WHO }, { while: fitting(SUBJECT, { kind: 'designated', mark: 'monstrous' }) }),
      ),
      explores: just(on('explore', { subject: WHO })),
      'be countered': just(on('counter', { subject: WHO })),
      'be regenerated': just(on('regenerate', { subject: WHO })),
      'be cast': just(on('cast', { subject: WHO })),
      '(be|is) destroyed': just(on('leave', { subject: WHO }, { how: 'destroy' })),
      '(be|is) sacrificed': just(on('leave', { subject: WHO }, { how: 'sacrifice' })),
      'be equipped': just(on('attach', { subject: WHO, agent: each({ kind: 'subtype', subtype: 'Equipment' }) })),
      'have counters put on (it|them)': just(on('addCounters', { subject: WHO })),
    }),
  ),
);
