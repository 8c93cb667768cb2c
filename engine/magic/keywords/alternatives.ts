import { FOREVER, OPPONENTS, PLAYERS, SELF, YOU } from '../../core/language/builders';
import {
  afterwards,
  asItEnters,
  asLongAs,
  type CastingCost,
  continuous,
  ENTER_TAPPED,
  enterWith,
  onResolution,
  replace,
  when,
} from '../language/abilities';
import { addTypes, grant, setSize } from '../language/changes';
import type { Ability, Action, Ref } from '../language/dialect';
import { act, apply, later, move, NO_MANA, pay, provided, put, remove, sacrifice } from '../language/instructions';
import { type KeywordName, keyword, type Meanings } from '../language/keywords';
import { beginning, combatDamage, dies, enters, on } from '../language/patterns';
import {
  and,
  any,
  chosen,
  creatures,
  type Designation,
  each,
  fitting,
  happened,
  lands,
  not,
  ofSubtype,
  paid,
  status,
  target,
  targeted,
  withCounter,
  YOUR_TURN,
  YOURS,
} from '../language/phrases';
import { colorsOf } from '../mana';
import { alternative, castingCost, HASTE, ifPaid, waited } from './parts';

/** Morph and its kin: a way to cast the card face down. Turning it up is worked out from the keyword. */
const faceDown = (name: KeywordName) => (): Ability[] => [alternative(name, [pay('{3}')], { face: 'down' })];

/** Set up as the spell resolves, so that it is no ability of the permanent (608.3g). */
const atNextEndStep = (name: KeywordName, action: Action): Ability => ({
  ...replace(enters(SELF), afterwards(later(beginning('end'), action))),
  if: paid(name),
});

/** Comes after any target of the card's own text. */
const LAST_TARGET = 99;

const UNBLOCKED: Ref = chosen(creatures(status('attacking'), not(status('blocked')), YOURS));

/** Keywords for casting a card in another way than for its mana cost. */
export const ALTERNATIVE_KEYWORDS = {
  morph: faceDown('morph'),
  megamorph: faceDown('megamorph'),
  disguise: faceDown('disguise'),
  overload: ({ costs }) => [alternative('overload', costs, { changes: 'each for target' })],
  bestow: ({ costs }) => [alternative('bestow', costs, { changes: 'becomes an Aura' })],
  evoke: ({ costs }) => [
    alternative('evoke', costs),
    ifPaid('evoke', sacrifice(SELF, { kind: 'controllerOf', of: SELF })),
  ],
  surge: ({ costs }) => [asLongAs(happened(on('cast', { player: YOU })), alternative('surge', costs))],
  spectacle: ({ costs }) => [
    asLongAs(happened(on('loseLife', { subject: OPPONENTS })), alternative('spectacle', costs)),
  ],
  freerunning: ({ costs }) => [
    asLongAs(
      happened(combatDamage(creatures(any(ofSubtype('Assassin'), status('commander')), YOURS), PLAYERS)),
      alternative('freerunning', costs),
    ),
  ],
  dash: ({ costs }) => [
    alternative('dash', costs),
    asLongAs(paid('dash'), continuous(SELF, HASTE)),
    atNextEndStep('dash', move(SELF, 'hand')),
  ],
  blitz: ({ costs }) => [
    alternative('blitz', costs),
    asLongAs(paid('blitz'), continuous(SELF, grant(keyword('haste'), when(dies(SELF), act('draw', 1))))),
    atNextEndStep('blitz', sacrifice(SELF)),
  ],
  warp: ({ costs }) => [
    alternative('warp', costs),
    atNextEndStep('warp', {
      kind: 'sequence',
      of: [move(SELF, 'exile'), { kind: 'designate', what: SELF, mark: 'warped' }],
    }),
    asLongAs(waited('warped'), castingCost('warped', 'required', [], { from: 'exile' })),
  ],
  cleave: ({ costs }) => [alternative('cleave', costs)],
  emerge: ({ costs }) => [
    alternative('emerge', [...costs, sacrifice(chosen(creatures(YOURS)))], { lessBy: 'mana value' }),
  ],
  prowl: ({ costs }) => [
    asLongAs(
      happened(combatDamage(each(YOURS, { kind: 'shares', quality: 'creature type', with: SELF }), PLAYERS)),
      alternative('prowl', costs),
    ),
  ],
  'web-slinging': ({ costs }) => [
    alternative('web-slinging', [...costs, move(chosen(creatures(status('tapped'), YOURS)), 'hand')]),
  ],
  sneak: ({ costs }) => [
    asLongAs(
      and(YOUR_TURN, { kind: 'during', steps: ['declare blockers'] }),
      alternative('sneak', [...costs, move(UNBLOCKED, 'hand')], { timing: 'instant' }),
    ),
    { ...asItEnters(ENTER_TAPPED, { kind: 'enterAttacking' }), if: paid('sneak') },
  ],
  awaken: ({ n, costs }) => {
    const land = target(lands(YOURS), LAST_TARGET);
    const elemental = addTypes({ types: ['Creature'], subtypes: ['Elemental'] });
    return [
      alternative('awaken', costs),
      onResolution(
        provided(
          paid('awaken'),
          put(n, '+1/+1', land),
          apply(targeted(LAST_TARGET), FOREVER, elemental, setSize(0, 0), HASTE),
        ),
      ),
    ];
  },
  prototype: ({ costs, size: [power, toughness] = [0, 0] }) => {
    const manaCost = costs.flatMap((cost) => (cost.kind === 'pay' ? cost.mana : []));
    return [alternative('prototype', costs, { prototype: { manaCost, colors: colorsOf(manaCost), power, toughness } })];
  },
  impending: ({ n, costs }) => {
    const isImpending = and(paid('impending'), fitting(SELF, withCounter('time')));
    return [
      alternative('impending', costs),
      { ...asItEnters(enterWith(n, 'time')), if: paid('impending') },
      asLongAs(isImpending, continuous(SELF, { kind: 'removeTypes', types: ['Creature'] })),
      { ...when(beginning('end', YOU), remove(1, 'time', SELF)), if: isImpending },
    ];
  },
  mutate: ({ costs }) => [alternative('mutate', costs, { changes: 'mutates' })],
  'more than meets the eye': ({ costs }) => [alternative('more than meets the eye', costs, { face: 'back' })],
} satisfies Meanings;

/** What lets a card be cast from exile, by how it got there (701.65a, 702.170d, 722.3c). */
export const WAYS_FROM_EXILE: Readonly<Partial<Record<Designation, CastingCost>>> = {
  plotted: {
    kind: 'casting',
    name: 'plot',
    role: 'alternative',
    costs: [pay(NO_MANA)],
    from: 'exile',
    timing: 'sorcery',
  },
  airbent: { kind: 'casting', name: 'airbend', role: 'alternative', costs: [pay('{2}')], from: 'exile' },
  'prepare spell': { kind: 'casting', name: 'prepared', role: 'required', costs: [], from: 'exile' },
};
