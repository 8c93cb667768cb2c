import {
  act,
  activated,
  aUnit,
  BASES,
  type BuiltInCard,
  battlefield,
  bound,
  choose,
  dies,
  draw,
  EQUIPMENT,
  each,
  equip,
  exists,
  FRIENDLY,
  forbid,
  gear,
  give,
  HERE,
  HIDDEN,
  IS_HERE,
  instead,
  is,
  kill,
  may,
  might,
  not,
  passive,
  pay,
  picked,
  pump,
  replace,
  rescue,
  ruleEffect,
  SELF,
  SUBJECT,
  sequence,
  state,
  tag,
  units,
  when,
  YOU,
} from '../language/card-builders';
import type { Ability, Action, Duration } from '../language/dialect';

const WHILE_ATTACHED: Duration = {
  kind: 'asLongAs',
  condition: exists(is(SELF), { kind: 'attachedTo', ref: bound('bearer') }),
};
const asAttached = (...actions: readonly Action[]): Ability =>
  replace({ what: { kind: 'attach', to: units() }, subject: SELF }, { kind: 'andThen', action: sequence(...actions) });

export const GEAR_CARDS: readonly BuiltInCard[] = [
  gear(
    'B.F. Sword',
    { energy: 4, mightBonus: 3, domains: ['Order'], tags: ['Equipment'], wording: '4951efd4a8b7' },
    equip(pay(0, 1)),
  ),
  gear(
    "Doran's Blade",
    { energy: 2, mightBonus: 2, domains: ['Body'], tags: ['Equipment'], wording: '4951efd4a8b7' },
    equip(pay(0, 1)),
  ),
  gear(
    'Experimental Hexplate',
    {
      energy: 1,
      mightBonus: 1,
      domains: ['Mind'],
      tags: ['Equipment'],
      wording: 'ded988da4627',
      effectText: [passive(SELF, { kind: 'addTag', tag: 'Mech' })],
    },
    equip(pay(0, 1)),
  ),
  gear(
    'Guardian Angel',
    {
      energy: 2,
      mightBonus: 1,
      domains: ['Calm'],
      tags: ['Equipment'],
      wording: 'aae02bc87962',
      effectText: [replace(dies(SELF), instead(kill(EQUIPMENT), rescue(SELF)))],
    },
    equip(pay(0, 1)),
  ),
  gear(
    'Orb of Regret',
    { energy: 1, domains: ['Mind'], wording: '7ac34adf7408' },
    activated([act('exhaust', SELF)], pump(aUnit(), -1, 1)),
  ),
  gear(
    'Seal of Rage',
    { power: 1, domains: ['Fury'], wording: 'a485146cbda5' },
    { ...activated([act('exhaust', SELF)], { kind: 'add', energy: 0, power: 1 }), terms: { timing: 'Reaction' } },
  ),
  gear(
    'Shady Spectacles',
    { energy: 4, domains: ['Order'], tags: ['Equipment'], wording: '7f46b1543086' },
    equip(pay(1, 1)),
    asAttached(
      choose(picked(units(not(is(bound('bearer'))), FRIENDLY))),
      give(bound('bearer'), [{ kind: 'copy', of: bound('chosen 1') }], WHILE_ATTACHED),
    ),
  ),
  gear(
    'Svellsongur',
    { energy: 3, power: 1, domains: ['Calm'], tags: ['Equipment'], wording: '4af6caf27484' },
    equip(pay(1, 1)),
    asAttached(give(SELF, [{ kind: 'copy', of: bound('bearer'), textOnly: true }], WHILE_ATTACHED)),
  ),
  gear(
    "Zhonya's Hourglass",
    { energy: 2, domains: ['Calm'], wording: '0227d56fc262', outdated: '5c60915e933e' },
    HIDDEN,
    replace(dies(units(FRIENDLY)), instead(kill(SELF), rescue(SUBJECT))),
  ),
];

export const BATTLEFIELD_CARDS: readonly BuiltInCard[] = [
  battlefield(
    'Dragon Roost',
    { wording: 'e236ac09ae49' },
    ruleEffect({ kind: 'additionalCost', of: each(tag('Dragon')), costs: [pay(0, 2)], optional: true, to: HERE }),
  ),
  battlefield(
    'Rockfall Path',
    { wording: 'bc801fa17e02' },
    ruleEffect(forbid({ what: { kind: 'finalize', at: HERE }, subject: units() })),
  ),
  battlefield(
    'Sunken Temple',
    { wording: '5d8d56320fa2' },
    when(
      { what: { kind: 'score', how: 'conquer', at: HERE, with: units(state('mighty')) }, player: YOU },
      may({ kind: 'payTo', costs: [pay(1)], effect: draw(1) }),
    ),
  ),
  battlefield('Trifarian War Camp', { wording: '6ab8e20a1078' }, passive(units(IS_HERE), might(1))),
  battlefield(
    "Vilemaw's Lair",
    { wording: 'f05a529a5ddc' },
    ruleEffect(forbid({ what: { kind: 'move', from: HERE, at: BASES }, subject: units() })),
  ),
  battlefield(
    'Void Gate',
    { wording: 'db81f3819a56', outdated: '9c3545f5d8fb' },
    ruleEffect({
      kind: 'bonusDamage',
      on: { what: { kind: 'damage', cause: ['spell', 'ability'] }, subject: units(IS_HERE) },
      amount: 1,
    }),
  ),
];
