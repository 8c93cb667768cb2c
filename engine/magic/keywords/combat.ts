import { AFFECTED, AGENT, MADE, OPPONENTS, OTHER, PLAYERS, SELF, SUBJECT, YOU } from '../../core/language/builders';
import { asLongAs, cant, ruleEffect, when } from '../language/abilities';
import { boost, copyOf } from '../language/changes';
import type { Ability, Filter, Pattern, Ref } from '../language/dialect';
import {
  act,
  addMana,
  create,
  creatureToken,
  doTo,
  lasting,
  later,
  may,
  move,
  performing,
  provided,
  put,
  sacrifice,
  thisTurn,
} from '../language/instructions';
import type { Meanings } from '../language/keywords';
import { attacks, beginning, combatDamage, on, performs, qualified } from '../language/patterns';
import {
  any,
  atLeast,
  both,
  bound,
  chosen,
  compare,
  controlledBy,
  count,
  creatures,
  DEFENDER,
  DID,
  each,
  fitting,
  having,
  lands,
  lifeOf,
  marked,
  not,
  ofColor,
  ofType,
  permanents,
  plus,
  related,
  statOf,
  status,
  target,
  targeted,
  times,
  topOfLibrary,
  untrue,
  withStat,
  YOURS,
} from '../language/phrases';

const notBlockedBy = (blocker: Filter): Ability => cant(on('block', { agent: each(blocker), subject: SELF }));
const onlyBlockedBy = (...blockers: readonly Filter[]): Ability => notBlockedBy(not(any(...blockers)));

const ATTACKS: Pattern = attacks(SELF);
const BLOCKED: Pattern = on('blocked', { subject: SELF });
const HITS_PLAYER: Pattern = combatDamage(SELF, PLAYERS);
const ATTACKING: Filter = status('attacking');
const OWN_POWER = statOf('power', SELF);
const GROW = put(1, '+1/+1', SELF);

/** Evasion, and the abilities that trigger in combat. */
export const COMBAT_KEYWORDS = {
  flying: () => [onlyBlockedBy(having('flying'), having('reach'))],
  fear: () => [onlyBlockedBy(ofType('Artifact'), ofColor('black'))],
  intimidate: () => [onlyBlockedBy(ofType('Artifact'), { kind: 'shares', quality: 'color', with: SELF })],
  horsemanship: () => [onlyBlockedBy(having('horsemanship'))],
  shadow: () => [
    onlyBlockedBy(having('shadow')),
    cant(on('block', { agent: SELF, subject: each(not(having('shadow'))) })),
  ],
  skulk: () => [notBlockedBy(withStat('power', '>', OWN_POWER))],
  menace: () => [ruleEffect({ kind: 'blockers', attacker: SELF, min: 2 })],
  landwalk: ({ quality }) => [
    asLongAs(
      atLeast(1, lands(quality, controlledBy(DEFENDER))),
      cant(on('block', { subject: SELF }, { while: untrue({ kind: 'walkIgnored', quality }) })),
    ),
  ],
  decayed: () => [
    cant(on('block', { agent: SELF })),
    when(ATTACKS, later(beginning('end of combat'), sacrifice(SELF))),
  ],

  flanking: () => [
    when(on('block', { agent: creatures(not(having('flanking'))), subject: SELF }), thisTurn(AGENT, boost(-1, -1))),
  ],
  bushido: ({ n }) => [
    { kind: 'triggered', on: [on('blocks', { agent: SELF }), BLOCKED], effect: thisTurn(SELF, boost(n, n)) },
  ],
  rampage: ({ n }) => {
    const bonus = times(n, plus(count(related('blocking', SELF)), -1));
    return [
      when(BLOCKED, {
        kind: 'if',
        condition: atLeast(1, each(related('blocking', SELF))),
        so: thisTurn(SELF, boost(bonus, bonus)),
      }),
    ];
  },
  afflict: ({ n }) => [when(BLOCKED, act('loseLife', n, DEFENDER))],
  exalted: () => [
    when(
      qualified(attacks(creatures(YOURS)), { while: compare(count(ATTACKING), '=', 1) }),
      thisTurn(AGENT, boost(1, 1)),
    ),
  ],
  annihilator: ({ n }) => [when(ATTACKS, sacrifice(chosen(permanents(), n), DEFENDER))],
  'battle cry': () => [when(ATTACKS, thisTurn(creatures(OTHER, ATTACKING), boost(1, 0)))],
  // A scenario's attack is against one player.
  melee: () => [
    when(qualified(ATTACKS, {}), {
      kind: 'if',
      condition: {
        kind: 'someone',
        among: OPPONENTS,
        condition: compare(
          { kind: 'timesThisTurn', pattern: on('attack', { subject: AFFECTED, player: YOU }) },
          '>=',
          1,
        ),
      },
      so: thisTurn(SELF, boost(1, 1)),
    }),
  ],
  dethrone: () => {
    const hasMost = untrue({
      kind: 'someone',
      among: PLAYERS,
      condition: compare(lifeOf(AFFECTED), '>', lifeOf(SUBJECT)),
    });
    return [when(on('attack', { agent: SELF, subject: PLAYERS }, { while: hasMost }), GROW)];
  },
  mentor: () => [when(ATTACKS, put(1, '+1/+1', target(creatures(ATTACKING, withStat('power', '<', OWN_POWER)))))],
  training: () => [
    when(
      qualified(ATTACKS, { while: atLeast(1, creatures(ATTACKING, withStat('power', '>', OWN_POWER))) }),
      GROW,
      provided(DID, performing('train', SELF)),
    ),
  ],
  provoke: () => [
    when(
      ATTACKS,
      may(
        doTo('untap', target(creatures(controlledBy(DEFENDER)))),
        lasting(ruleEffect({ kind: 'must', pattern: on('block', { agent: targeted(), subject: SELF }) }), {
          kind: 'endOfCombat',
        }),
      ),
    ),
  ],
  mobilize: ({ n }) => [
    when(
      ATTACKS,
      create(n, creatureToken([1, 1], ['red'], ['Warrior']), { tapped: true, attacking: true }),
      later(beginning('end'), sacrifice(MADE)),
    ),
  ],
  firebending: ({ n }) => [when(ATTACKS, addMana([['R']], n, { until: 'end of combat' }))],

  poisonous: ({ n }) => [when(HITS_PLAYER, put(n, 'poison', SUBJECT))],
  ingest: () => [when(HITS_PLAYER, move(topOfLibrary(1, SUBJECT), 'exile'))],
  renown: ({ n }) => [
    {
      ...when(HITS_PLAYER, put(n, '+1/+1', SELF), { kind: 'designate', what: SELF, mark: 'renowned' }),
      if: fitting(SELF, not(marked('renowned'))),
    },
  ],
  enlist: () => [when(performs('enlist', SELF), thisTurn(SELF, boost(statOf('power', AGENT), 0)))],
  frenzy: ({ n }) => [when(on('unblocked', { subject: SELF }), thisTurn(SELF, boost(n, 0)))],
  myriad: () => {
    const opponent = bound('each player');
    const others: Ref = {
      kind: 'playersWho',
      among: OPPONENTS,
      condition: untrue({ kind: 'among', ref: AFFECTED, in: DEFENDER }),
    };
    const attacking = both(opponent, permanents(ofType('Planeswalker'), controlledBy(opponent)));
    return [
      when(
        ATTACKS,
        {
          kind: 'forEach',
          of: others,
          as: 'each player',
          action: may(create(1, copyOf(SELF), { tapped: true, attacking })),
        },
        provided(DID, later(beginning('end of combat'), move(MADE, 'exile'))),
      ),
    ];
  },
} satisfies Meanings;
