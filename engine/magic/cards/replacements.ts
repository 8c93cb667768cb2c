import { ACTOR, OPPONENTS, PLAYERS, SELF, SUBJECT, THAT_MUCH, X, YOU } from '../../core/language/builders';
import {
  activated,
  afterwards,
  asItEnters,
  CANCEL,
  cant,
  ENTER_TAPPED,
  EXILE_INSTEAD,
  enterWith,
  instead,
  PREVENT,
  replace,
  ruleEffect,
  setAmount,
  when,
  workingIn,
} from '../language/abilities';
import type { Card } from '../language/card';
import { copyOf } from '../language/changes';
import type { Ref } from '../language/dialect';
import { act, deal, discard, lasting, move, pay, put, remove } from '../language/instructions';
import { keyword, keywords } from '../language/keywords';
import { enters, on } from '../language/patterns';
import {
  ANY_TARGET,
  any,
  both,
  CREATURE,
  cardsIn,
  chosen,
  compare,
  creatures,
  DID,
  each,
  handOf,
  not,
  ofType,
  ownedBy,
  permanents,
  plus,
  spells,
  TOKEN,
  target,
  times,
  timesThisTurn,
  YOURS,
  ZONES,
} from '../language/phrases';
import { generic } from '../mana';
import { artifact, card, creature, enchantment, instant, land } from './making';

const DOUBLE = setAmount(times(2, THAT_MUCH));
const ANYONE = both(permanents(), PLAYERS);
const GROWTH = on('addCounters', { subject: creatures(YOURS) }, { counter: '+1/+1' });
const DOUBLE_TOKENS = replace(on('create', { subject: YOU }, { byEffect: true }), DOUBLE);
const toGraveyard = (subject: Ref) => on('arrive', { subject }, { to: 'graveyard' });
const shockLand = (name: string, types: string): Card =>
  land(name, `Land ${types}`, asItEnters({ kind: 'offer', cost: act('payLife', 2), otherwise: ENTER_TAPPED }));
const LEYLINE = ruleEffect({ kind: 'pregame', about: 'opening hand' });

/** The cards behind most questions about replacement effects and "can't". */
export const REPLACEMENT_CARDS: readonly Card[] = [
  enchantment(
    'Doubling Season',
    '4G',
    DOUBLE_TOKENS,
    replace(on('addCounters', { subject: permanents(YOURS) }, { byEffect: true }), DOUBLE),
  ),
  enchantment('Anointed Procession', '3W', DOUBLE_TOKENS),
  enchantment('Hardened Scales', 'G', replace(GROWTH, setAmount(plus(THAT_MUCH, 1)))),
  creature('Corpsejack Menace', '2BG', 'Fungus', '4/4', replace(GROWTH, DOUBLE)),
  creature(
    'Vizier of Remedies',
    '1W',
    'Human Cleric',
    '2/1',
    replace(on('addCounters', { subject: creatures(YOURS) }, { counter: '-1/-1' }), setAmount(plus(THAT_MUCH, -1))),
  ),
  card(
    'Walking Ballista',
    'XX',
    'Artifact Creature Construct',
    '0/0',
    asItEnters(enterWith(X, '+1/+1')),
    activated([pay('{4}')], put(1, '+1/+1', SELF)),
    activated([remove(1, '+1/+1', SELF)], deal(SELF, 1, target(ANY_TARGET))),
  ),

  enchantment('Furnace of Rath', '1RRR', replace(on('damage', { agent: each(), subject: ANYONE }), DOUBLE)),
  enchantment(
    'Fiery Emancipation',
    '3RRR',
    replace(on('damage', { agent: each(YOURS), subject: ANYONE }), setAmount(times(3, THAT_MUCH))),
  ),
  instant('Fog', 'G', lasting(replace(on('damage', {}, { how: 'combat' }), PREVENT))),
  instant('Mending Hands', 'W', { kind: 'shield', what: target(ANY_TARGET), amount: 4, pattern: on('damage') }),
  instant("Harm's Way", 'W', {
    kind: 'shield',
    what: both(YOU, permanents(YOURS)),
    amount: 2,
    pattern: on('damage', { agent: chosen(each()) }),
    redirect: target(ANY_TARGET),
  }),
  enchantment(
    'Chains of Mephistopheles',
    '1B',
    replace(
      on('draw', { subject: PLAYERS }, { notHow: 'turn' }),
      instead(discard(chosen(handOf(SUBJECT)), SUBJECT), {
        kind: 'if',
        condition: DID,
        so: act('draw', 1, SUBJECT),
        otherwise: act('mill', 1, SUBJECT),
      }),
    ),
  ),
  enchantment('Boon Reflection', '4W', replace(on('gainLife', { subject: YOU }), DOUBLE)),
  enchantment(
    'Tainted Remedy',
    '2B',
    replace(on('gainLife', { subject: OPPONENTS }), instead(act('loseLife', THAT_MUCH, SUBJECT))),
  ),
  enchantment('Thought Reflection', '4UUU', replace(on('draw', { subject: YOU }), instead(act('draw', 2)))),
  creature(
    'Notion Thief',
    '2UB',
    'Human Rogue',
    '3/1',
    keyword('flash'),
    replace(on('draw', { subject: OPPONENTS }, { notHow: 'turn' }), CANCEL, afterwards(act('draw', 1))),
  ),
  creature('Laboratory Maniac', '2U', 'Human Wizard', '2/2', {
    ...replace(on('draw', { subject: YOU }), instead({ kind: 'win', who: YOU })),
    if: compare({ kind: 'librarySize', of: YOU }, '=', 0),
  }),

  enchantment(
    'Rest in Peace',
    '1W',
    when(enters(SELF), move(cardsIn('graveyard'), 'exile')),
    replace(toGraveyard(each()), EXILE_INSTEAD),
  ),
  enchantment(
    'Leyline of the Void',
    '2BB',
    LEYLINE,
    replace(toGraveyard(each(not(TOKEN), ownedBy(OPPONENTS))), EXILE_INSTEAD),
  ),
  card(
    'Darksteel Colossus',
    '11',
    'Artifact Creature Golem',
    '11/11',
    ...keywords('trample', 'indestructible'),
    workingIn(
      ZONES,
      replace(
        toGraveyard(SELF),
        { kind: 'also', action: { kind: 'reveal', who: YOU, what: SELF } },
        { kind: 'divert', to: 'library', position: 'shuffled' },
      ),
    ),
  ),
  creature(
    'Containment Priest',
    '1W',
    'Human Cleric',
    '2/2',
    keyword('flash'),
    replace(enters(creatures(not(TOKEN), not({ kind: 'wasCast' }))), EXILE_INSTEAD),
  ),
  artifact('Orb of Dreams', '3', replace(enters(permanents()), ENTER_TAPPED)),
  creature(
    'Essence of the Wild',
    '3GGG',
    'Avatar',
    '6/6',
    replace(enters(creatures(YOURS)), { kind: 'enterAs', copy: copyOf(SELF) }),
  ),
  shockLand('Steam Vents', 'Island Mountain'),
  shockLand('Overgrown Tomb', 'Swamp Forest'),

  enchantment('Leyline of Punishment', '2RR', LEYLINE, cant(on('gainLife', { subject: PLAYERS })), cant(on('prevent'))),
  card(
    'Platinum Angel',
    '7',
    'Artifact Creature Angel',
    '4/4',
    keyword('flying'),
    cant(on('lose', { subject: YOU })),
    cant(on('win', { subject: OPPONENTS })),
  ),
  enchantment(
    'Rule of Law',
    '2W',
    cant(
      on(
        'cast',
        { player: PLAYERS, subject: spells() },
        { while: compare(timesThisTurn(on('cast', { player: ACTOR, subject: spells() })), '>=', 1) },
      ),
    ),
  ),
  artifact('Torpor Orb', '2', ruleEffect({ kind: 'noTrigger', pattern: enters(creatures()) })),
  artifact(
    'Panharmonicon',
    '4',
    ruleEffect({
      kind: 'additionalTrigger',
      pattern: enters(permanents(any(ofType('Artifact'), CREATURE))),
      of: permanents(YOURS),
    }),
  ),
  card(
    'Thalia, Guardian of Thraben',
    '1W',
    'Legendary Creature Human Soldier',
    '2/1',
    keyword('first strike'),
    ruleEffect({
      kind: 'costs',
      pattern: on('cast', { subject: spells(not(CREATURE)) }),
      mana: [generic(1)],
      amount: 1,
      less: false,
    }),
  ),
];
