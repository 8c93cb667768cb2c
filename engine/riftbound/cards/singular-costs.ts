import { YOURS } from '../language/builders';
import {
  AT_A_BATTLEFIELD,
  act,
  activated,
  alsoCosts,
  any,
  aUnit,
  BATTLEFIELD,
  type BuiltInCard,
  baseOf,
  battlefield,
  both,
  bound,
  CANDIDATE,
  controlledBy,
  controllerOf,
  does,
  each,
  GEAR,
  HERE,
  IS_HERE,
  IT,
  iAm,
  is,
  legend,
  locationOf,
  matching,
  OPPONENTS,
  ownedBy,
  ownerOf,
  ownRule,
  pay,
  picked,
  plain,
  ruleEffect,
  SELF,
  SPELL,
  spell,
  tag,
  target,
  unit,
  units,
  where,
  whileSo,
  X,
  YOU,
  zone,
} from '../language/card-builders';
import type { Ref } from '../language/dialect';

/** Cards that change a cost in a way that no other card does. */

const PAID_WITH: Ref = bound('cost 1');
const ONE: Ref = bound('one');

export const SINGULAR_COSTS: readonly BuiltInCard[] = [
  unit(
    'Orianna, Mechanical Marvel',
    {
      energy: 5,
      might: 5,
      domains: ['Mind'],
      supertypes: ['Champion'],
      tags: ['Orianna', 'Piltover'],
      wording: '6ca0f68c327f',
    },
    whileSo(
      iAm(AT_A_BATTLEFIELD),
      ruleEffect({ kind: 'cost', of: each(GEAR, YOURS), direction: 'less', energy: 1, power: 1, timesIfWanted: 1 }),
    ),
  ),
  unit(
    'Mageseeker Investigator',
    { energy: 4, might: 4, domains: ['Order'], tags: ['Demacia'], wording: '949c0a032dcd' },
    ruleEffect({
      kind: 'moveCost',
      players: OPPONENTS,
      to: each(BATTLEFIELD, is(HERE)),
      energy: 0,
      power: 1,
      domains: ['any'],
      beyondFirst: true,
    }),
  ),
  // The Power that is paid and the number of targets have to agree, so the targets settle both.
  spell(
    'Chronobreak',
    { energy: 2, domains: ['Fury', 'Mind'], tags: ['Ekko'], wording: 'f0549b56460a' },
    alsoCosts(pay(0, { kind: 'count', of: IT }, ['any'])),
    does(act('banish', target(units(YOURS), 1, X, null)), {
      kind: 'forEach',
      of: { kind: 'inChosenOrder', of: IT },
      as: 'one',
      action: {
        kind: 'play',
        by: ownerOf(ONE),
        cards: ONE,
        to: both(locationOf(ONE), baseOf(ownerOf(ONE))),
        ignoring: 'cost',
      },
    }),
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
