import {
  ACTION,
  ACTOR,
  AFFECTED,
  ATTACKS,
  act,
  all,
  alsoCosts,
  and,
  any,
  aUnit,
  type BuiltInCard,
  both,
  bound,
  byEach,
  choose,
  compare,
  controlledBy,
  controllerOf,
  counted,
  DID,
  deal,
  does,
  draw,
  ENEMY,
  ENTERS_READY,
  each,
  FRIENDLY,
  GEAR,
  GOLD,
  gains,
  gainsValue,
  give,
  HERE,
  HIDDEN,
  IS_HERE,
  IT,
  is,
  legend,
  MADE,
  MOVES,
  matching,
  may,
  might,
  not,
  OPPONENTS,
  OTHER,
  ownedBy,
  ownRule,
  PAID,
  PLACE,
  PLAYED,
  PLAYERS,
  passive,
  picked,
  provided,
  pump,
  reflexive,
  ruleEffect,
  SEEN,
  SELF,
  SPELL,
  sequence,
  spell,
  state,
  statOf,
  summed,
  tally,
  thisTurn,
  UNIT,
  unit,
  units,
  unless,
  when,
  whileSo,
  YOU,
  zone,
} from '../language/card-builders';
import type { Action, Amount, Condition, Filter, Ref } from '../language/dialect';

/** Cards with a wording that no other card shares, which the grammar does not stretch to. */

const PETS: Amount = { kind: 'tagsAmong', tags: ['Bird', 'Cat', 'Dog', 'Poro'], of: units(FRIENDLY) };
const IS_OPPONENT: Condition = { kind: 'isPlayer', who: ACTOR, among: OPPONENTS };
const BANISHED_WITH_ME: readonly Filter[] = [zone('banishment'), { kind: 'banishedWith', ref: SELF }];
const REST: Ref = each(is(SEEN), zone('deck'));

const ifDiscarded = (type: Filter, action: Action): Action =>
  provided(matching(bound('chosen 1'), type), reflexive(action));

export const SINGULAR_CARDS: readonly BuiltInCard[] = [
  unit(
    'Card Sharp',
    { energy: 3, might: 3, domains: ['Mind'], tags: ['Bilgewater'], wording: '74b505689794' },
    when(
      PLAYED,
      byEach(
        PLAYERS,
        sequence(
          {
            kind: 'may',
            by: ACTOR,
            action: { kind: 'playToken', by: ACTOR, token: { name: 'Gold', enters: 'exhausted' }, count: 1 },
          },
          provided(and(DID, IS_OPPONENT), GOLD),
        ),
      ),
    ),
  ),
  legend(
    'Curator of the Sands',
    { domains: ['Calm', 'Mind'], tags: ['Nasus'], aliases: ['Nasus, Curator of the Sands'], wording: '15e7cb747d30' },
    when(
      [
        {
          what: { kind: 'played' },
          subject: each(any(UNIT, GEAR), { kind: 'stat', stat: 'energy', is: '>=', than: 7 }),
          player: YOU,
        },
        { what: { kind: 'played', ability: true, size: { is: '>=', than: 7 } }, player: YOU },
      ],
      may({ kind: 'payTo', costs: [act('exhaust', SELF)], effect: counted('readyRunes', 2) }),
    ),
  ),
  unit(
    'Daisy!',
    { energy: 9, power: 2, might: 8, domains: ['Calm', 'Order'], tags: ['Ivern', 'Ionia'], wording: '82bb910e211f' },
    ENTERS_READY,
    ownRule({ kind: 'cost', of: SELF, direction: 'less', energy: PETS, power: 0 }),
    { ...when(ATTACKS, act('stun', aUnit(ENEMY, IS_HERE))), if: compare(PETS, '=', 4) },
  ),
  spell(
    'Divine Judgment',
    { energy: 7, power: 2, domains: ['Order'], wording: 'ba4e25967360' },
    does(
      byEach(
        PLAYERS,
        sequence(
          ...[units(controlledBy(ACTOR)), each(GEAR, controlledBy(ACTOR)), each(zone('hand'), ownedBy(ACTOR))].map(
            (among, index) => choose({ kind: 'chosen', among, min: 2, max: 2, as: `chosen ${index + 1}`, by: ACTOR }),
          ),
        ),
      ),
      act('recycle', each(any(all(any(UNIT, GEAR), zone('board')), zone('hand')), not(is(bound('picked'))))),
      byEach(PLAYERS, counted('recycleRunes', { kind: 'sum', of: [tally('runes', ACTOR), -2] }, ACTOR)),
    ),
  ),
  spell(
    'Dancing Grenade',
    { energy: 2, power: 1, domains: ['Fury'], wording: 'd4706489fbf1' },
    does(
      deal(2, aUnit()),
      {
        kind: 'may',
        by: controllerOf(IT),
        action: { kind: 'playAgain', by: controllerOf(IT), for: { energy: 0, power: 1, domains: ['any'] } },
      },
      provided(
        DID,
        thisTurn(
          ruleEffect({
            kind: 'bonusDamage',
            on: { what: { kind: 'damage' }, agent: MADE },
            amount: { kind: 'timesThisTurn', pattern: { what: { kind: 'damage' }, agent: { kind: 'thisCardEver' } } },
          }),
        ),
      ),
    ),
  ),
  // The card files end its text with a stray word, which is no keyword.
  unit(
    'Gemhand Hunter',
    { energy: 2, might: 2, domains: ['Body'], tags: ['Yordle', 'Mount Targon'], wording: 'd3848ac7aff0' },
    summed('Hunt'),
    { ...whileSo(compare(tally('xp'), '>=', 6), passive(SELF, might(1))), terms: { dependent: ['Level'] } },
  ),
  unit(
    'Hwei, Brooding Painter',
    {
      energy: 5,
      power: 1,
      might: 5,
      domains: ['Mind'],
      supertypes: ['Champion'],
      tags: ['Ionia', 'Hwei'],
      wording: '17ebdbee5a67',
    },
    when(
      MOVES,
      draw(1),
      act('discard', picked(each(zone('hand'), ownedBy(YOU)))),
      ifDiscarded(SPELL, draw(1)),
      ifDiscarded(GEAR, counted('readyRunes', 2)),
      ifDiscarded(UNIT, pump(SELF, 3)),
    ),
  ),
  unit(
    'Jayce, Hammer in Hand',
    {
      energy: 4,
      power: 1,
      might: 5,
      domains: ['Body'],
      supertypes: ['Champion'],
      tags: ['Jayce', 'Piltover'],
      wording: '5285dd442d8d',
    },
    when(
      { what: { kind: 'ready' }, subject: SELF },
      {
        kind: 'modal',
        min: 1,
        max: 1,
        modes: [gainsValue('Assault', 2), gainsValue('Deflect', 2), gains('Ganking')].map((gift) => give(SELF, [gift])),
      },
    ),
  ),
  spell(
    'Party Favors',
    { energy: 3, domains: ['Calm'], wording: '25a43ec33ca5' },
    does(
      byEach(OPPONENTS, {
        kind: 'either',
        by: ACTOR,
        of: [counted('draw', 1, both(YOU, ACTOR)), counted('channelExhausted', 1, both(YOU, ACTOR))],
      }),
    ),
  ),
  spell(
    'Promising Future',
    { energy: 5, power: 1, domains: ['Mind'], wording: 'b78231b77575', outdated: '29989c42a06d' },
    does(
      byEach(
        PLAYERS,
        sequence(
          { kind: 'look', cards: { kind: 'topCards', count: 5, of: ACTOR }, reveal: false },
          { ...act('banish', picked(REST, 'chosen 1', ACTOR)), by: ACTOR },
          { ...act('recycle', REST), by: ACTOR },
        ),
      ),
      byEach(
        { kind: 'fromNextPlayer', of: PLAYERS },
        { kind: 'play', by: ACTOR, cards: each(...BANISHED_WITH_ME, ownedBy(ACTOR)), ignoring: 'energy' },
      ),
    ),
  ),
  unit(
    'Safety Inspector',
    { energy: 5, power: 1, might: 3, domains: ['Order'], tags: ['Yordle', 'Bandle City'], wording: '21f7340e0c65' },
    alsoCosts(counted('spendXp', 3), true),
    when(
      PLAYED,
      byEach(
        PLAYERS,
        provided(
          { kind: 'or', of: [IS_OPPONENT, unless(PAID)] },
          { ...act('kill', picked(units(controlledBy(ACTOR)), 'chosen 1', ACTOR)), by: ACTOR },
        ),
      ),
    ),
  ),
  unit(
    'Stealthy Pursuer',
    { energy: 4, power: 1, might: 4, domains: ['Chaos'], tags: ['Shurima'], wording: 'da64980727e4' },
    when(
      { what: { kind: 'move', from: HERE }, subject: units(FRIENDLY, OTHER) },
      may({ kind: 'move', units: SELF, to: PLACE }),
    ),
  ),
  spell(
    'Stand United',
    { energy: 3, domains: ['Calm'], wording: '2fe39f964368' },
    HIDDEN,
    ACTION,
    does(
      act('buff', aUnit(FRIENDLY)),
      thisTurn(passive(units(FRIENDLY, state('buffed')), might(statOf('buffs', AFFECTED)))),
    ),
  ),
];
