import { YOURS } from '../language/builders';
import {
  ACTOR,
  ATTACKS,
  act,
  activated,
  alsoCosts,
  any,
  aUnit,
  BATTLEFIELD,
  type BuiltInCard,
  battlefield,
  bound,
  byEach,
  CANDIDATE,
  controlledBy,
  controllerOf,
  each,
  FRIENDLY,
  HERE,
  IS_HERE,
  is,
  legend,
  locationOf,
  matching,
  OPPONENTS,
  ownedBy,
  ownRule,
  PAID,
  pay,
  picked,
  plain,
  ruleEffect,
  SELF,
  SPELL,
  statOf,
  tag,
  unit,
  units,
  when,
  where,
  whileSo,
  YOU,
  zone,
} from '../language/card-builders';
import type { Ref } from '../language/dialect';

/** Cards that change a cost in a way that no other card does. */

const PAID_WITH: Ref = bound('cost 1');

export const SINGULAR_COSTS: readonly BuiltInCard[] = [
  unit(
    'Atakhan',
    { energy: 10, power: 3, might: 7, domains: ['Order'], tags: ['Noxus', 'Demon'], wording: '69239d1903aa' },
    alsoCosts(act('kill', picked(units(FRIENDLY), 'cost 1')), true),
    whileSo(
      PAID,
      ownRule({
        kind: 'cost',
        of: SELF,
        direction: 'less',
        energy: statOf('energy', PAID_WITH),
        power: statOf('power', PAID_WITH),
      }),
    ),
    plain('Ganking'),
    when(
      ATTACKS,
      byEach(
        { kind: 'side', role: 'defender' },
        { ...act('kill', picked(units(controlledBy(ACTOR), IS_HERE), 'chosen 1', ACTOR)), by: ACTOR },
      ),
    ),
  ),
  unit(
    'Mageseeker Investigator',
    { energy: 4, might: 4, domains: ['Order'], tags: ['Demacia'], wording: '949c0a032dcd' },
    ruleEffect({ kind: 'groupMoveCost', players: OPPONENTS, to: each(BATTLEFIELD, is(HERE)), power: 1 }),
  ),
  battlefield(
    'Sandswept Tomb',
    { wording: 'fad162ee26d9' },
    ruleEffect({
      kind: 'cost',
      of: each(
        SPELL,
        where(matching(CANDIDATE, { kind: 'chooses', ref: units(IS_HERE, controlledBy(controllerOf(CANDIDATE))) })),
      ),
      direction: 'less',
      energy: 0,
      power: 1,
    }),
  ),
  unit(
    'Stalking Wolf',
    {
      energy: 4,
      power: 1,
      might: 6,
      domains: ['Order'],
      tags: ['Dog', 'Freljord'],
      wording: '14744ba8239e',
      outdated: 'dc60b2fb7ac5',
    },
    plain('Ambush'),
    alsoCosts(act('kill', picked(each(any(...['Bird', 'Cat', 'Dog', 'Poro'].map(tag)), YOURS), 'cost 1'))),
    ownRule({ kind: 'mayPlayTo', cards: SELF, to: each(BATTLEFIELD, is(locationOf(PAID_WITH))), ambush: true }),
  ),
  legend(
    'Swift Scout',
    { domains: ['Mind', 'Chaos'], tags: ['Teemo'], aliases: ['Teemo, Swift Scout'], wording: '49fb5f8d041e' },
    ruleEffect({ kind: 'hideCost', energy: 1, power: 0 }),
    activated(
      [pay(1), act('exhaust', SELF)],
      act('return', aUnit(tag('Teemo'), ownedBy(YOU), any(zone('champion'), zone('board')))),
    ),
  ),
];
