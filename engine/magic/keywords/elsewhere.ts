import { FOREVER, MADE, OPPONENTS, SELF, YOU } from '../../core/language/builders';
import {
  activated,
  afterwards,
  asLongAs,
  asSorcery,
  cant,
  EXILE_INSTEAD,
  instead,
  replace,
  ruleEffect,
  when,
  workingIn,
} from '../language/abilities';
import type { CopyException } from '../language/changes';
import { addTypes, copyOf, setColors, setSize } from '../language/changes';
import type { Ability, Action, Condition } from '../language/dialect';
import {
  act,
  apply,
  create,
  discard,
  doTo,
  FOR_FREE,
  lasting,
  later,
  may,
  move,
  pay,
  provided,
  put,
  remove,
  sacrifice,
} from '../language/instructions';
import type { Meanings } from '../language/keywords';
import { beginning, dies, leaves, on } from '../language/patterns';
import {
  all,
  and,
  any,
  bound,
  chosen,
  compare,
  creatures,
  DID,
  fitting,
  handOf,
  happened,
  having,
  marked,
  not,
  ofType,
  or,
  ownedBy,
  sequence,
  statOf,
  status,
  TOKEN,
  target,
  timesThisTurn,
  withCounter,
  withStat,
  YOUR_TURN,
  YOURS,
} from '../language/phrases';
import { alternative, castingCost, HASTE, onStack, tutor, waited } from './parts';

const fromHand = (ability: Ability): Ability => workingIn(['hand'], ability);

const fromGraveyard = (ability: Ability): Ability => workingIn(['graveyard'], ability);

const special = (costs: readonly Action[], ...effect: readonly Action[]): Ability => ({
  ...activated(costs, ...effect),
  terms: { special: true },
});

function mummy(costs: readonly Action[], ...except: readonly CopyException[]): Ability[] {
  const token = copyOf(SELF, ...except, { kind: 'noManaCost' }, addTypes({ subtypes: ['Zombie'] }));
  return [fromGraveyard(asSorcery(activated([...costs, move(SELF, 'exile')], create(1, token))))];
}

const SUSPENDED: Condition = fitting(SELF, withCounter('time'));

const COULD_CAST: Condition = or(
  { kind: 'sorceryTime', of: YOU },
  fitting(SELF, any(ofType('Instant'), having('flash'))),
);

const castFree: Action = may({ kind: 'castNow', what: SELF, terms: FOR_FREE });

/** Keywords that work from a hand, a graveyard or exile. */
export const ELSEWHERE_KEYWORDS = {
  'jump-start': () => [
    castingCost('jump-start', 'required', [discard(chosen(handOf(YOU)))], { from: 'graveyard', afterwards: 'exile' }),
  ],
  flashback: ({ costs }) => [alternative('flashback', costs, { from: 'graveyard', afterwards: 'exile' })],
  harmonize: ({ costs }) => [
    alternative('harmonize', [...costs, doTo('tap', chosen(creatures(not(status('tapped')), YOURS), 0, 1))], {
      from: 'graveyard',
      afterwards: 'exile',
      lessBy: 'power',
    }),
  ],
  escape: ({ costs }) => [alternative('escape', costs, { from: 'graveyard' })],
  disturb: ({ costs }) => [alternative('disturb', costs, { from: 'graveyard', face: 'back' })],
  mayhem: ({ costs }) => [
    asLongAs(
      happened(on('arrive', { subject: SELF }, { how: 'discard' })),
      alternative('mayhem', costs, { from: 'graveyard' }),
    ),
  ],
  retrace: () => [
    castingCost('retrace', 'required', [discard(chosen(handOf(YOU, ofType('Land'))))], { from: 'graveyard' }),
  ],
  aftermath: () => [
    castingCost('aftermath', 'required', [], { from: 'graveyard', afterwards: 'exile' }),
    onStack(cant(on('cast', { subject: SELF }, { from: 'hand' }))),
  ],
  rebound: () => [
    onStack({
      ...replace(
        on('leave', { subject: SELF }, { how: 'resolve', to: 'graveyard' }),
        EXILE_INSTEAD,
        afterwards(later(beginning('upkeep', YOU), castFree)),
      ),
      if: fitting(SELF, { kind: 'wasCast', from: 'hand' }),
    }),
  ],
  madness: ({ costs }) => {
    const effect: Action = {
      kind: 'sequence',
      of: [
        may({ kind: 'castNow', what: SELF, terms: { instead: costs, paidAs: 'madness' } }),
        provided({ kind: 'unless', condition: { kind: 'did' } }, move(SELF, 'graveyard')),
      ],
    };
    const offer: Action = {
      kind: 'reflexive',
      ability: { kind: 'triggered', on: [], effect, terms: { keyword: 'madness' } },
    };
    return [
      fromHand(
        replace(on('leave', { subject: SELF }, { how: 'discard', to: 'graveyard' }), EXILE_INSTEAD, afterwards(offer)),
      ),
    ];
  },
  foretell: ({ costs }) => [
    fromHand(
      asLongAs(
        YOUR_TURN,
        special([pay('{2}')], move(SELF, 'exile'), { kind: 'designate', what: SELF, mark: 'foretold' }),
      ),
    ),
    asLongAs(waited('foretold'), alternative('foretell', costs, { from: 'exile' })),
  ],
  plot: ({ costs }) => [
    fromHand({
      ...activated(costs, move(SELF, 'exile'), { kind: 'designate', what: SELF, mark: 'plotted' }),
      terms: { special: true, asSorcery: true },
    }),
  ],
  suspend: ({ n, costs }) => [
    fromHand(asLongAs(COULD_CAST, special(costs, move(SELF, 'exile', { counters: { counter: 'time', amount: n } })))),
    workingIn(['exile'], { ...when(beginning('upkeep', YOU), remove(1, 'time', SELF)), if: SUSPENDED }),
    workingIn(
      ['exile'],
      when(
        on('removeCounters', { subject: SELF }, { counter: 'time', while: { kind: 'unless', condition: SUSPENDED } }),
        may(
          { kind: 'castNow', what: SELF, terms: FOR_FREE },
          provided(
            fitting(MADE, ofType('Creature')),
            apply(MADE, { kind: 'asLongAs', condition: fitting(MADE, YOURS) }, HASTE),
          ),
        ),
      ),
    ),
  ],

  cycling: ({ costs, quality }) => {
    const effect = quality.kind === 'all' && quality.of.length === 0 ? [act('draw', 1)] : tutor(quality);
    return [fromHand({ ...activated([...costs, discard(SELF)], ...effect), terms: { how: 'cycling' } })];
  },
  transmute: ({ costs }) => [
    fromHand(
      asSorcery(
        activated([...costs, discard(SELF)], ...tutor(withStat('mana value', '=', statOf('mana value', SELF)))),
      ),
    ),
  ],
  reinforce: ({ n, costs }) => [fromHand(activated([...costs, discard(SELF)], put(n, '+1/+1', target(creatures()))))],
  ninjutsu: ({ costs }) => {
    const unblocked = chosen(creatures(status('attacking'), not(status('blocked')), YOURS));
    const blocksAreIn: Condition = {
      kind: 'during',
      steps: ['declare blockers', 'first-strike damage', 'combat damage', 'end of combat'],
    };
    return [
      fromHand(
        asLongAs(blocksAreIn, {
          ...activated(
            [...costs, move(unblocked, 'hand')],
            move(SELF, 'battlefield', { tapped: true, attacking: true }),
          ),
          terms: { how: 'ninjutsu' },
        }),
      ),
    ];
  },

  dredge: ({ n }) => [
    fromGraveyard({
      ...replace(on('draw', { subject: YOU }), instead(act('mill', n), move(SELF, 'hand'))),
      if: and(fitting(SELF, not(TOKEN)), compare({ kind: 'librarySize', of: YOU }, '>=', n)),
      optional: true,
    }),
  ],
  scavenge: ({ costs }) => [
    fromGraveyard(
      asSorcery(activated([...costs, move(SELF, 'exile')], put(statOf('power', SELF), '+1/+1', target(creatures())))),
    ),
  ],
  encore: ({ costs }) => {
    const opponent = bound('each player');
    const action = sequence(
      create(1, copyOf(SELF)),
      lasting(ruleEffect({ kind: 'must', pattern: on('attack', { agent: MADE, subject: opponent }) })),
      apply(MADE, FOREVER, HASTE),
      later(beginning('end'), sacrifice(MADE)),
    );
    return [
      fromGraveyard(
        asSorcery(
          activated([...costs, move(SELF, 'exile')], { kind: 'forEach', of: OPPONENTS, as: 'each player', action }),
        ),
      ),
    ];
  },
  embalm: ({ costs }) => mummy(costs, setColors('white')),
  eternalize: ({ costs }) => mummy(costs, setColors('black'), setSize(4, 4)),
  unearth: ({ costs }) => [
    fromGraveyard(
      asSorcery(
        activated(
          costs,
          move(SELF, 'battlefield'),
          apply(SELF, FOREVER, HASTE),
          later(beginning('end'), move(SELF, 'exile')),
          lasting(replace(leaves(SELF), EXILE_INSTEAD), FOREVER),
        ),
      ),
    ),
  ],
  // Revealing the card is left to the choice of casting it.
  miracle: ({ costs }) => {
    const isFirst = and(
      fitting(SELF, all(marked('drawn'), status('new this turn'))),
      compare(timesThisTurn(on('draw', { subject: YOU })), '=', 1),
    );
    return [
      fromHand(
        when(
          on('draw', { subject: YOU }, { while: isFirst }),
          may({ kind: 'castNow', what: SELF, terms: { instead: costs, paidAs: 'miracle' } }),
        ),
      ),
    ];
  },
  recover: ({ costs }) => [
    fromGraveyard(
      when(dies(creatures(ownedBy(YOU))), may(...costs), {
        kind: 'if',
        condition: DID,
        so: move(SELF, 'hand'),
        otherwise: move(SELF, 'exile'),
      }),
    ),
  ],
  haunt: () => {
    const effect: Action = { kind: 'haunt', what: target(creatures()) };
    return [
      when(dies(SELF), effect),
      fromGraveyard(when(on('arrive', { subject: SELF }, { how: 'resolve', to: 'graveyard' }), effect)),
    ];
  },
} satisfies Meanings;
