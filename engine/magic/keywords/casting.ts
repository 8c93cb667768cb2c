import { FOREVER, MADE, OPPONENTS, OTHER, PLAYERS, SELF, YOU } from '../../core/language/builders';
import {
  activated,
  afterwards,
  asLongAs,
  asSorcery,
  type CastingCost,
  cant,
  continuous,
  EXILE_INSTEAD,
  instead,
  replace,
  rule,
  when,
  workingIn,
} from '../language/abilities';
import {
  act,
  apply,
  create,
  discard,
  doTo,
  lasting,
  later,
  may,
  move,
  pay,
  provided,
  put,
  remove,
  sacrifice,
} from '../language/actions';
import { addTypes, type CopyException, copyOf, grant, setColors, setSize } from '../language/changes';
import type { Ability, Action, Amount, Condition, Filter, Ref } from '../language/dialect';
import { type KeywordName, keyword, type Meanings } from '../language/keywords';
import { beginning, casts, dies, enters, leaves, on } from '../language/patterns';
import {
  all,
  any,
  artifacts,
  bound,
  cardsIn,
  chosen,
  compare,
  count,
  creatures,
  type Designation,
  fitting,
  handOf,
  happened,
  having,
  marked,
  not,
  numberOf,
  ofType,
  or,
  ownedBy,
  paid,
  permanents,
  spells,
  statOf,
  status,
  TOKEN,
  target,
  withCounter,
  withStat,
  YOUR_TURN,
  YOURS,
  ZONES,
  type Zone,
} from '../language/phrases';

type Role = CastingCost['role'];

export function castingCost(name: string, role: Role, costs: readonly Action[], from?: Zone): Ability {
  return workingIn(ZONES, rule({ kind: 'casting', name, role, costs, ...(from && { from }) }));
}

export function costsLess(mana: string, amount: Amount): Ability {
  return workingIn(
    ['stack'],
    rule({ kind: 'costs', pattern: on('cast', { subject: SELF }), mana, amount, less: true }),
  );
}

const onStack = (ability: Ability): Ability => workingIn(['stack'], ability);
const fromHand = (ability: Ability): Ability => workingIn(['hand'], ability);
const fromGraveyard = (ability: Ability): Ability => workingIn(['graveyard'], ability);
const alternative = (name: KeywordName, costs: readonly Action[], from?: Zone): Ability =>
  castingCost(name, 'alternative', costs, from);
const ifPaid = (name: KeywordName, ...effect: readonly Action[]): Ability => ({
  ...when(enters(SELF), ...effect),
  if: paid(name),
});
const exiledAfter = (name: KeywordName): Ability =>
  onStack({ ...replace(on('leave', { subject: SELF }, { from: 'stack' }), EXILE_INSTEAD), if: paid(name) });
const copiesOnCast = (amount: Amount): Ability =>
  onStack(when(casts(YOU, SELF), { kind: 'copySpell', what: SELF, amount, newTargets: true }));
const special = (costs: readonly Action[], ...effect: readonly Action[]): Ability => ({
  ...activated(costs, ...effect),
  terms: { special: true },
});
const anyNumberOf = (among: Ref): Ref => chosen(among, 0, null);
const waited = (mark: Designation): Condition => fitting(SELF, all(marked(mark), not(status('new this turn'))));

/** Morph and its kin: a way to cast the card face down. Turning it up is worked out from the keyword. */
const faceDown = (name: KeywordName) => (): Ability[] => [alternative(name, [pay('{3}')])];

/** Set up as the spell resolves, so that it is no ability of the permanent (608.3g). */
const atNextEndStep = (name: KeywordName, action: Action): Ability => ({
  ...replace(enters(SELF), afterwards(later(beginning('end'), action))),
  if: paid(name),
});

function mummy(costs: readonly Action[], ...except: readonly CopyException[]): Ability[] {
  const token = copyOf(SELF, ...except, { kind: 'noManaCost' }, addTypes({ subtypes: ['Zombie'] }));
  return [fromGraveyard(asSorcery(activated([...costs, move(SELF, 'exile')], create(1, token))))];
}

function tutor(filter: Filter): Action[] {
  const found = bound('choice');
  const search: Action = { kind: 'search', who: YOU, what: chosen(cardsIn('library', ownedBy(YOU), filter)) };
  return [search, { kind: 'reveal', who: YOU, what: found }, move(found, 'hand'), { kind: 'shuffle', who: YOU }];
}

const UNTAPPED: Filter = not(status('tapped'));
const HASTE = grant(keyword('haste'));
const SUSPENDED: Condition = fitting(SELF, withCounter('time'));
const COULD_CAST: Condition = or(
  { kind: 'sorceryTime', of: YOU },
  fitting(SELF, any(ofType('Instant'), having('flash'))),
);
const castFree: Action = may({ kind: 'castNow', what: SELF, mana: '{0}' });

/** Keywords that change how a card is cast, or that work from a hand or graveyard. */
export const CASTING_KEYWORDS: Meanings = {
  kicker: ({ costs }) => [castingCost('kicker', 'optional', costs)],
  multikicker: ({ costs }) => [castingCost('kicker', 'repeatable', costs)],
  entwine: ({ costs }) => [castingCost('entwine', 'optional', costs)],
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

  convoke: () => [castingCost('convoke', 'payment', [doTo('tap', anyNumberOf(creatures(UNTAPPED, YOURS)))])],
  improvise: () => [castingCost('improvise', 'payment', [doTo('tap', anyNumberOf(artifacts(UNTAPPED, YOURS)))])],
  delve: () => [castingCost('delve', 'payment', [move(anyNumberOf(cardsIn('graveyard', ownedBy(YOU))), 'exile')])],
  affinity: ({ quality }) => [costsLess('{1}', count(quality, YOURS))],
  undaunted: () => [costsLess('{1}', numberOf(OPPONENTS))],
  'split second': () => [
    onStack(cant(casts(PLAYERS, spells(OTHER)))),
    onStack(cant(on('activate', {}, { notHow: 'mana' }))),
  ],

  morph: faceDown('morph'),
  megamorph: faceDown('megamorph'),
  disguise: faceDown('disguise'),
  overload: ({ costs }) => [alternative('overload', costs)],
  bestow: ({ costs }) => [alternative('bestow', costs)],
  evoke: ({ costs }) => [
    alternative('evoke', costs),
    ifPaid('evoke', sacrifice(SELF, { kind: 'controllerOf', of: SELF })),
  ],
  surge: ({ costs }) => [asLongAs(happened(on('cast', { player: YOU })), alternative('surge', costs))],
  spectacle: ({ costs }) => [
    asLongAs(happened(on('loseLife', { subject: OPPONENTS })), alternative('spectacle', costs)),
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
    asLongAs(waited('warped'), castingCost('warped', 'required', [], 'exile')),
  ],

  flashback: ({ costs }) => [alternative('flashback', costs, 'graveyard'), exiledAfter('flashback')],
  escape: ({ costs }) => [alternative('escape', costs, 'graveyard')],
  disturb: ({ costs }) => [alternative('disturb', costs, 'graveyard')],
  mayhem: ({ costs }) => [
    asLongAs(happened(on('arrive', { subject: SELF }, { how: 'discard' })), alternative('mayhem', costs, 'graveyard')),
  ],
  retrace: () => [castingCost('retrace', 'required', [discard(chosen(handOf(YOU, ofType('Land'))))], 'graveyard')],
  'jump-start': () => [
    castingCost('jump-start', 'required', [discard(chosen(handOf(YOU)))], 'graveyard'),
    exiledAfter('jump-start'),
  ],
  aftermath: () => [
    castingCost('aftermath', 'required', [], 'graveyard'),
    exiledAfter('aftermath'),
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
    const mana = costs.flatMap((cost) => (cost.kind === 'pay' ? [cost.mana] : [])).join('');
    const effect: Action = {
      kind: 'sequence',
      of: [
        may({ kind: 'castNow', what: SELF, mana }),
        provided({ kind: 'unless', condition: { kind: 'did' } }, move(SELF, 'graveyard')),
      ],
    };
    const offer: Action = { kind: 'reflexive', ability: { kind: 'triggered', on: [], effect } };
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
    asLongAs(waited('foretold'), alternative('foretell', costs, 'exile')),
  ],
  plot: ({ costs }) => [
    fromHand({
      ...activated(costs, move(SELF, 'exile'), { kind: 'designate', what: SELF, mark: 'plotted' }),
      terms: { special: true, asSorcery: true },
    }),
    asLongAs(waited('plotted'), alternative('plot', [pay('{0}')], 'exile')),
  ],
  suspend: ({ n, costs }) => [
    fromHand(asLongAs(COULD_CAST, special(costs, move(SELF, 'exile', { counters: { counter: 'time', amount: n } })))),
    workingIn(['exile'], { ...when(beginning('upkeep', YOU), remove(1, 'time', SELF)), if: SUSPENDED }),
    workingIn(
      ['exile'],
      when(
        on('removeCounters', { subject: SELF }, { counter: 'time', while: { kind: 'unless', condition: SUSPENDED } }),
        may(
          { kind: 'castNow', what: SELF, mana: '{0}' },
          provided(fitting(MADE, ofType('Creature')), apply(MADE, FOREVER, HASTE)),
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
        asLongAs(
          blocksAreIn,
          activated([...costs, move(unblocked, 'hand')], move(SELF, 'battlefield', { tapped: true, attacking: true })),
        ),
      ),
    ];
  },

  dredge: ({ n }) => [
    fromGraveyard({
      ...replace(on('draw', { subject: YOU }), instead(act('mill', n), move(SELF, 'hand'))),
      if: compare({ kind: 'librarySize', of: YOU }, '>=', n),
      optional: true,
    }),
  ],
  scavenge: ({ costs }) => [
    fromGraveyard(
      asSorcery(activated([...costs, move(SELF, 'exile')], put(statOf('power', SELF), '+1/+1', target(creatures())))),
    ),
  ],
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
};
