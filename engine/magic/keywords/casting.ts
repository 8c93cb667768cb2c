import { OPPONENTS, OTHER, PLAYERS, SELF, YOU } from '../../core/language/builders';
import { afterwards, asLongAs, cant, continuous, replace, ruleEffect, when, workingIn } from '../language/abilities';
import { act, create, doTo, later, move, pay, sacrifice } from '../language/actions';
import { copyOf, grant, setSize } from '../language/changes';
import type { Ability, Action, Amount, Filter, Ref } from '../language/dialect';
import { type KeywordName, keyword, type Meanings } from '../language/keywords';
import { beginning, casts, combatDamage, dies, enters, on } from '../language/patterns';
import {
  any,
  artifacts,
  cardsIn,
  chosen,
  count,
  creatures,
  happened,
  not,
  numberOf,
  ofSubtype,
  ofType,
  ownedBy,
  paid,
  permanents,
  spells,
  status,
  TOKEN,
  withStat,
  YOURS,
} from '../language/phrases';
import { generic } from '../mana';
import { alternative, castingCost, HASTE, onStack, waited } from './parts';

function costsLess(amount: Amount): Ability {
  return workingIn(
    ['stack'],
    ruleEffect({ kind: 'costs', pattern: on('cast', { subject: SELF }), mana: [generic(1)], amount, less: true }),
  );
}

const ifPaid = (name: KeywordName, ...effect: readonly Action[]): Ability => ({
  ...when(enters(SELF), ...effect),
  if: paid(name),
});
const copiesOnCast = (amount: Amount): Ability =>
  onStack(when(casts(YOU, SELF), { kind: 'copySpell', what: SELF, amount, newTargets: true }));
const anyNumberOf = (among: Ref): Ref => chosen(among, 0, null);
/** Morph and its kin: a way to cast the card face down. Turning it up is worked out from the keyword. */
const faceDown = (name: KeywordName) => (): Ability[] => [alternative(name, [pay('{3}')], { face: 'down' })];

/** Set up as the spell resolves, so that it is no ability of the permanent (608.3g). */
const atNextEndStep = (name: KeywordName, action: Action): Ability => ({
  ...replace(enters(SELF), afterwards(later(beginning('end'), action))),
  if: paid(name),
});

const UNTAPPED: Filter = not(status('tapped'));
/** Keywords that change how a card is cast. */
export const CASTING_KEYWORDS = {
  kicker: ({ costs }) => [castingCost('kicker', 'optional', costs)],
  multikicker: ({ costs }) => [castingCost('kicker', 'repeatable', costs)],
  entwine: ({ costs }) => [castingCost('entwine', 'optional', costs, { changes: 'every mode' })],
  bargain: () => [
    castingCost('bargain', 'optional', [
      sacrifice(chosen(permanents(any(ofType('Artifact'), ofType('Enchantment'), TOKEN)))),
    ]),
  ],
  offspring: ({ costs }) => [
    castingCost('offspring', 'optional', costs),
    ifPaid('offspring', create(1, copyOf(SELF, setSize(1, 1)))),
  ],
  buyback: ({ costs }) => [
    castingCost('buyback', 'optional', costs),
    onStack({
      ...replace(on('leave', { subject: SELF }, { how: 'resolve', to: 'graveyard' }), { kind: 'divert', to: 'hand' }),
      if: paid('buyback'),
    }),
  ],
  replicate: ({ costs }) => [
    castingCost('replicate', 'repeatable', costs),
    asLongAs(paid('replicate'), copiesOnCast({ kind: 'timesPaid', cost: 'replicate' })),
  ],
  casualty: ({ n }) => [
    castingCost('casualty', 'optional', [sacrifice(chosen(creatures(withStat('power', '>=', n))))]),
    asLongAs(paid('casualty'), copiesOnCast(1)),
  ],
  storm: () => [copiesOnCast({ kind: 'spellsBefore' })],

  convoke: () => [
    castingCost('convoke', 'payment', [doTo('tap', anyNumberOf(creatures(UNTAPPED, YOURS)))], { paysColors: true }),
  ],
  improvise: () => [castingCost('improvise', 'payment', [doTo('tap', anyNumberOf(artifacts(UNTAPPED, YOURS)))])],
  delve: () => [castingCost('delve', 'payment', [move(anyNumberOf(cardsIn('graveyard', ownedBy(YOU))), 'exile')])],
  affinity: ({ quality }) => [costsLess(count(quality, YOURS))],
  undaunted: () => [costsLess(numberOf(OPPONENTS))],
  'split second': () => [
    onStack(cant(casts(PLAYERS, spells(OTHER)))),
    onStack(cant(on('activate', {}, { notHow: 'mana' }))),
  ],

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
} satisfies Meanings;
