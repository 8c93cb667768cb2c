import { ACTOR, AGENT, MADE, OPPONENTS, OTHER, PLAYERS, SELF, SUBJECT, X, YOU } from '../../core/language/builders';
import { rewrite } from '../../core/language/tree';
import {
  activated,
  asItEnters,
  asLongAs,
  asSorcery,
  cant,
  continuous,
  enterWith,
  instead,
  replace,
  ruleEffect,
  several,
  when,
} from '../language/abilities';
import type { Token } from '../language/actions';
import { addTypes, boost, EVERY_CREATURE_TYPE, grant, setColors } from '../language/changes';
import type { Ability, Action, Pattern, Ref } from '../language/dialect';
import {
  act,
  attach,
  create,
  creatureToken,
  destroy,
  doTo,
  may,
  move,
  pay,
  performing,
  provided,
  put,
  remove,
  sacrifice,
  TAP,
  thisTurn,
  unlessPaid,
} from '../language/instructions';
import { keyword, type Meanings } from '../language/keywords';
import { beginning, casts, destroyed, dies, enters, leaves, on } from '../language/patterns';
import {
  AMOUNT_DONE,
  all,
  and,
  artifacts,
  atLeast,
  bound,
  CREATURE,
  cardsIn,
  chosen,
  compare,
  countersOn,
  creatures,
  DID,
  fitting,
  HOST,
  handOf,
  happened,
  is,
  lands,
  marked,
  not,
  numberOf,
  ofSubtype,
  or,
  ownedBy,
  partsOf,
  permanents,
  sequence,
  spells,
  statOf,
  status,
  target,
  targeted,
  times,
  untrue,
  withCounter,
  withStat,
  YOUR_TURN,
  YOURS,
} from '../language/phrases';
import { hideaway } from './actions';

const UPKEEP: Pattern = beginning('upkeep', YOU);
const ENTERS: Pattern = enters(SELF);
const DIES: Pattern = dies(SELF);
const CHOICE = bound('choice');

const comesBack = (counter: string): Ability => ({
  ...when(DIES, move(SELF, 'battlefield', { controller: 'owner', counters: { counter, amount: 1 } })),
  if: fitting(SELF, not(withCounter(counter))),
});
const bringsBearer = (token: Token): Ability => when(ENTERS, create(1, token), attach(SELF, chosen(MADE)));
const orElse = (action: Action, otherwise: Action): Action => sequence(action, provided(untrue(DID), otherwise));

/** Keywords that work on a permanent, outside combat. */
export const PERMANENT_KEYWORDS = {
  changeling: () => [continuous(SELF, addTypes({ subtypes: [EVERY_CREATURE_TYPE] }))],
  devoid: () => [continuous(SELF, setColors())],
  partner: () => [ruleEffect({ kind: 'pregame', about: 'commander' })],

  equip: ({ costs, quality }) => [
    { ...activated(costs, attach(SELF, target(creatures(quality, YOURS)))), terms: { asSorcery: true, how: 'equip' } },
  ],
  reconfigure: ({ costs }) => [
    asSorcery(activated(costs, attach(SELF, target(creatures(OTHER, YOURS))))),
    asLongAs(atLeast(1, HOST), asSorcery(activated(costs, doTo('unattach', SELF)))),
    asLongAs(atLeast(1, HOST), continuous(SELF, { kind: 'removeTypes', types: ['Creature'] })),
  ],
  crew: ({ n }) => [
    {
      ...activated([{ kind: 'crew', amount: n }], thisTurn(SELF, addTypes({ types: ['Artifact', 'Creature'] }))),
      terms: { how: 'crew' },
    },
  ],
  saddle: ({ n }) => [
    asSorcery(
      activated([{ kind: 'crew', amount: n, isSaddle: true }], { kind: 'designate', what: SELF, mark: 'saddled' }),
    ),
  ],
  station: () => [
    asSorcery(
      activated(
        [doTo('tap', chosen(creatures(OTHER, not(status('tapped')), YOURS)))],
        put(statOf('power', CHOICE), 'charge', SELF),
      ),
    ),
  ],
  'level up': ({ costs }) => [asSorcery(activated(costs, put(1, 'level', SELF)))],
  outlast: ({ costs }) => [asSorcery(activated([...costs, TAP], put(1, '+1/+1', SELF)))],

  ward: ({ costs }) => [
    when(
      on('target', { subject: SELF, player: OPPONENTS }),
      // The cost is written for "you", and it is the opponent who pays it.
      unlessPaid(
        { kind: 'counter', what: AGENT },
        rewrite(sequence(...costs), (node) => (node.kind === 'you' ? ACTOR : node)),
        ACTOR,
      ),
    ),
  ],
  absorb: ({ n }) => [replace(on('damage', { subject: SELF }), { kind: 'prevent', amount: n })],
  'umbra armor': () => [replace(destroyed(HOST), instead(doTo('heal', SUBJECT), destroy(SELF)))],
  prowess: () => [when(casts(YOU, spells(not(CREATURE))), thisTurn(SELF, boost(1, 1)))],
  extort: () => [
    when(casts(YOU, spells()), may(pay('{W/B}'), act('loseLife', 1, OPPONENTS), act('gainLife', AMOUNT_DONE))),
  ],
  ravenous: () => [asItEnters(enterWith(X, '+1/+1')), { ...when(ENTERS, act('draw', 1)), if: compare(X, '>=', 5) }],
  'living metal': () => [asLongAs(YOUR_TURN, continuous(SELF, addTypes({ types: ['Artifact', 'Creature'] })))],
  backup: ({ n, effect = sequence() }) => [
    when(ENTERS, put(n, '+1/+1', target(creatures())), provided(fitting(targeted(), OTHER), effect)),
  ],
  increment: () => {
    const isMore = (stat: 'power' | 'toughness') =>
      compare({ kind: 'manaSpent', on: SUBJECT, what: 'amount' }, '>', statOf(stat, SELF));
    return [
      {
        ...when(casts(YOU, spells()), put(1, '+1/+1', SELF)),
        if: and(fitting(SELF, CREATURE), or(isMore('power'), isMore('toughness'))),
      },
    ];
  },
  evolve: () => {
    const isBigger = (stat: 'power' | 'toughness') => compare(statOf(stat, SUBJECT), '>', statOf(stat, SELF));
    return [
      {
        ...when(enters(creatures(YOURS)), put(1, '+1/+1', SELF), provided(DID, performing('evolve', SELF))),
        if: or(isBigger('power'), isBigger('toughness')),
      },
    ];
  },

  persist: () => [comesBack('-1/-1')],
  undying: () => [comesBack('+1/+1')],
  afterlife: ({ n }) => [
    when(DIES, create(n, creatureToken([1, 1], ['white', 'black'], ['Spirit'], keyword('flying')))),
  ],
  soulshift: ({ n }) => [
    when(
      DIES,
      may(
        move(target(cardsIn('graveyard', ofSubtype('Spirit'), ownedBy(YOU), withStat('mana value', '<=', n))), 'hand'),
      ),
    ),
  ],
  modular: ({ n }) => [
    asItEnters(enterWith(n, '+1/+1')),
    when(DIES, may(put(countersOn(SELF, '+1/+1'), '+1/+1', target(artifacts(CREATURE))))),
  ],

  'living weapon': () => [bringsBearer(creatureToken([0, 0], ['black'], ['Phyrexian', 'Germ']))],
  'for mirrodin!': () => [bringsBearer(creatureToken([2, 2], ['red'], ['Rebel']))],
  'job select': () => [bringsBearer(creatureToken([1, 1], [], ['Hero']))],
  exploit: () => [when(ENTERS, may(sacrifice(chosen(creatures()))))],
  fabricate: ({ n }) => [
    when(
      ENTERS,
      orElse(
        may(put(n, '+1/+1', SELF)),
        create(n, { ...creatureToken([1, 1], [], ['Servo']), types: ['Artifact', 'Creature'] }),
      ),
    ),
  ],
  graft: ({ n }) => [
    asItEnters(enterWith(n, '+1/+1')),
    {
      ...when(
        enters(creatures(OTHER)),
        provided(
          fitting(SELF, withCounter('+1/+1')),
          provided(atLeast(1, permanents(is(SELF))), may(put(1, '+1/+1', SUBJECT), remove(1, '+1/+1', SELF))),
        ),
      ),
      if: fitting(SELF, withCounter('+1/+1')),
    },
  ],
  bloodthirst: ({ n }) => [
    { ...asItEnters(enterWith(n, '+1/+1')), if: happened(on('damage', { subject: OPPONENTS })) },
  ],
  devour: ({ n, quality }) => [
    asItEnters({
      kind: 'offer',
      cost: sacrifice(chosen(partsOf(quality).length > 0 ? permanents(quality) : creatures(), 1, null)),
      so: enterWith(times(n, numberOf(CHOICE)), '+1/+1'),
    }),
  ],
  sunburst: () => {
    const colors = { kind: 'manaSpent', on: SELF, what: 'colors' } as const;
    const isCreature = fitting(SELF, CREATURE);
    return [
      { ...asItEnters(enterWith(colors, '+1/+1')), if: isCreature },
      { ...asItEnters(enterWith(colors, 'charge')), if: untrue(isCreature) },
    ];
  },
  unleash: () => [
    { ...asItEnters(enterWith(1, '+1/+1')), optional: true },
    asLongAs(fitting(SELF, withCounter('+1/+1')), cant(on('block', { agent: SELF }))),
  ],
  riot: () => [
    asItEnters({
      kind: 'offer',
      so: enterWith(1, '+1/+1'),
      otherwise: { kind: 'enterBeing', changes: [grant(keyword('haste'))] },
    }),
  ],
  daybound: () => [{ ...asItEnters({ kind: 'enterTransformed' }), if: { kind: 'daytime', is: 'night' } }],

  fading: ({ n }) => [asItEnters(enterWith(n, 'fade')), when(UPKEEP, orElse(remove(1, 'fade', SELF), sacrifice(SELF)))],
  vanishing: ({ n }) => [
    asItEnters(enterWith(n, 'time')),
    { ...when(UPKEEP, remove(1, 'time', SELF)), if: fitting(SELF, withCounter('time')) },
    when(
      on('removeCounters', { subject: SELF }, { counter: 'time', while: fitting(SELF, not(withCounter('time'))) }),
      sacrifice(SELF),
    ),
  ],
  echo: ({ costs }) => [
    {
      ...when(
        UPKEEP,
        { kind: 'designate', what: SELF, mark: 'echo paid' },
        unlessPaid(sacrifice(SELF), sequence(...costs)),
      ),
      if: fitting(SELF, not(marked('echo paid'))),
    },
  ],
  'cumulative upkeep': ({ costs }) => [
    when(
      UPKEEP,
      put(1, 'age', SELF),
      unlessPaid(sacrifice(SELF), { kind: 'repeat', times: countersOn(SELF, 'age'), action: sequence(...costs) }),
    ),
  ],
  'partner with': ({ name = '' }) => {
    const player = targeted();
    const search: Action = {
      kind: 'search',
      who: player,
      what: chosen(cardsIn('library', ownedBy(player), { kind: 'named', name })),
    };
    const action = sequence(search, { kind: 'reveal', who: player, what: CHOICE }, move(CHOICE, 'hand', {}, player), {
      kind: 'shuffle',
      who: player,
    });
    return [
      ruleEffect({ kind: 'pregame', about: 'commander' }),
      when(ENTERS, { kind: 'may', by: target(PLAYERS), action }),
    ];
  },
  soulbond: () => {
    const isFree = all(CREATURE, YOURS, not(status('paired')));
    const pairing = (pattern: Pattern, among: Ref, what: Ref): Ability => ({
      ...when(pattern, may({ kind: 'pair', what })),
      if: and(atLeast(1, permanents(is(SELF), isFree)), atLeast(1, among)),
    });
    return [
      pairing(ENTERS, permanents(OTHER, isFree), chosen(permanents(OTHER, isFree))),
      pairing(enters(creatures(OTHER, YOURS)), permanents(is(SUBJECT), isFree), SUBJECT),
    ];
  },
  champion: ({ quality }) => [
    when(
      ENTERS,
      unlessPaid(
        sacrifice(SELF),
        performing('champion', SELF, move(chosen(permanents(quality, OTHER, YOURS)), 'exile')),
      ),
    ),
    when(leaves(SELF), move({ kind: 'exiled' }, 'battlefield', { controller: 'owner' })),
  ],
  hideaway: ({ n }) => [when(ENTERS, hideaway(n))],
  amplify: ({ n }) => [
    asItEnters({
      kind: 'offer',
      cost: {
        kind: 'reveal',
        who: YOU,
        what: chosen(handOf(YOU, OTHER, { kind: 'shares', quality: 'creature type', with: SELF }), 0, null),
      },
      isForced: true,
      so: enterWith(times(n, numberOf(CHOICE)), '+1/+1'),
    }),
  ],
  tribute: ({ n }) => [
    asItEnters({
      kind: 'offer',
      by: chosen(OPPONENTS),
      so: several(enterWith(n, '+1/+1'), { kind: 'enterMarked', mark: 'paid tribute' }),
    }),
  ],
  craft: ({ costs }) => [
    asSorcery(activated(costs, move(SELF, 'battlefield', { transformed: true, controller: 'owner' }))),
  ],
  fortify: ({ costs }) => [asSorcery(activated(costs, attach(SELF, target(lands(YOURS)))))],
  transfigure: ({ costs }) => {
    const what = chosen(
      cardsIn('library', ownedBy(YOU), CREATURE, withStat('mana value', '=', statOf('mana value', SELF))),
    );
    return [
      asSorcery(
        activated([...costs, sacrifice(SELF)], { kind: 'search', who: YOU, what }, move(CHOICE, 'battlefield'), {
          kind: 'shuffle',
          who: YOU,
        }),
      ),
    ];
  },
  'aura swap': ({ costs }) => [
    activated(
      costs,
      provided(
        atLeast(1, permanents(is(SELF), ownedBy(YOU))),
        may(move(chosen(handOf(YOU, ofSubtype('Aura'))), 'battlefield', { attachedTo: HOST })),
        provided(DID, move(SELF, 'hand')),
      ),
    ),
  ],
} satisfies Meanings;
