import { FOREVER, OPPONENTS, OTHER, PLAYERS, SELF, YOU } from '../../core/language/builders';
import { asLongAs, cant, onResolution, replace, ruleEffect, when, workingIn } from '../language/abilities';
import { copyOf, loseKeyword, setSize } from '../language/changes';
import type { Ability, Amount, Filter, Ref } from '../language/dialect';
import { create, doTo, FOR_FREE, lasting, may, move, provided, sacrifice } from '../language/instructions';
import type { Meanings } from '../language/keywords';
import { beginning, casts, dies, on } from '../language/patterns';
import {
  and,
  any,
  artifacts,
  atLeast,
  COPIES,
  cardsIn,
  chosen,
  compare,
  count,
  creatures,
  fitting,
  jointly,
  not,
  numberOf,
  ofType,
  ownedBy,
  paid,
  permanents,
  SELECTED,
  sequence,
  spells,
  statOf,
  status,
  TOKEN,
  timesThisTurn,
  withStat,
  YOURS,
} from '../language/phrases';
import { generic } from '../mana';
import { CASCADE, ripple } from './actions';
import { castingCost, ifPaid, onStack } from './parts';

function costsLess(amount: Amount): Ability {
  return workingIn(
    ['stack'],
    ruleEffect({ kind: 'costs', pattern: on('cast', { subject: SELF }), mana: [generic(1)], amount, less: true }),
  );
}

const copiesOnCast = (amount: Amount): Ability =>
  onStack(when(casts(YOU, SELF), { kind: 'copySpell', what: SELF, amount, newTargets: true }));
const anyNumberOf = (among: Ref): Ref => chosen(among, 0, null);
const UNTAPPED: Filter = not(status('tapped'));
/** Keywords that add to what a spell costs, reduce it, or work as it is cast. */
export const CASTING_KEYWORDS = {
  kicker: ({ costs, name }) => [castingCost(name ? `${name} kicker` : 'kicker', 'optional', costs)],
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
  escalate: ({ costs }) => [castingCost('escalate', 'for each further mode', costs)],
  squad: ({ costs }) => [
    castingCost('squad', 'repeatable', costs),
    ifPaid('squad', create({ kind: 'timesPaid', cost: 'squad' }, copyOf(SELF))),
  ],
  conspire: () => [
    castingCost('conspire', 'optional', [
      doTo('tap', chosen(creatures(UNTAPPED, YOURS, { kind: 'shares', quality: 'color', with: SELF }), 2)),
    ]),
    asLongAs(paid('conspire'), copiesOnCast(1)),
  ],
  teamwork: ({ n }) => [
    castingCost('teamwork', 'optional', [
      doTo('tap', anyNumberOf(creatures(UNTAPPED, YOURS, jointly(compare(statOf('power', SELECTED), '>=', n))))),
    ]),
  ],
  // The opponent is asked for only once the gift is given, which nothing before then can tell.
  gift: ({ effect = sequence() }) => {
    const given = sequence({ kind: 'name', word: 'opponent' }, effect);
    return [castingCost('gift', 'optional', []), onResolution(provided(paid('gift'), given)), ifPaid('gift', given)];
  },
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

  cascade: () => [onStack(when(casts(YOU, SELF), CASCADE))],
  offering: ({ quality }) => [
    castingCost('offering', 'optional', [sacrifice(chosen(permanents(quality)))], {
      timing: 'instant',
      lessBy: 'mana cost',
    }),
  ],
  gravestorm: () => [copiesOnCast(timesThisTurn(dies(permanents())))],
  demonstrate: () => {
    const copy = { kind: 'copySpell', what: SELF, amount: 1, newTargets: true } as const;
    return [onStack(when(casts(YOU, SELF), may(copy, { ...copy, who: chosen(OPPONENTS) })))];
  },
  ripple: ({ n }) => [onStack(when(casts(YOU, SELF), ripple(n)))],
  cipher: () => [
    onResolution(
      provided(
        and(fitting(SELF, not(TOKEN)), atLeast(1, creatures(YOURS))),
        may({ kind: 'encode', what: chosen(creatures(YOURS)) }),
      ),
    ),
  ],
  epic: () => [
    onResolution(
      lasting(cant(on('cast', { player: YOU })), FOREVER),
      lasting(
        when(beginning('upkeep', YOU), {
          kind: 'copySpell',
          what: SELF,
          amount: 1,
          newTargets: true,
          except: [loseKeyword('epic')],
        }),
        FOREVER,
      ),
    ),
  ],
  paradigm: () => {
    const again = when(
      beginning('first main', YOU),
      { kind: 'copySpell', what: SELF, amount: 1, ofCard: true },
      may({ kind: 'castNow', what: COPIES, terms: FOR_FREE }),
    );
    return [onResolution(provided({ kind: 'firstResolution' }, lasting(again, FOREVER)), move(SELF, 'exile'))];
  },
} satisfies Meanings;
