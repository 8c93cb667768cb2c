import { ACTOR, OPPONENTS, PLAYERS, SELF, SUBJECT, THAT_MUCH, YOU } from '../../core/language/builders';
import { PREDEFINED_TOKENS } from '../keywords/tokens';
import { asLongAs, cant, replace, ruleEffect } from '../language/abilities';
import type { Card } from '../language/card';
import type { Ability, Action, Amount, Pattern, Ref } from '../language/dialect';
import { act, destroy, lasting, move, put } from '../language/instructions';
import { keyword } from '../language/keywords';
import { dies, on } from '../language/patterns';
import {
  any,
  cardsIn,
  compare,
  creatures,
  each,
  fitting,
  inZone,
  lands,
  marked,
  not,
  ofSubtype,
  ofType,
  ownedBy,
  SECTORS,
  status,
  THEIRS,
  TOKEN,
  target,
  timesThisTurn,
  untrue,
  withCounter,
  YOUR_TURN,
} from '../language/phrases';
import { generic } from '../mana';
import { type CardType, PERMANENT_TYPES } from '../types';
import { artifact, card, loyalty } from './making';

/** Much played cards that change a rule of the game, in words that no other card has. */

const NONLAND = not(ofType('Land'));
const ARTIFACT_TOKENS = [PREDEFINED_TOKENS.Clue, PREDEFINED_TOKENS.Food, PREDEFINED_TOKENS.Treasure];

const surcharge = (mana: number, amount: Amount, pattern: Pattern): Ability =>
  ruleEffect({ kind: 'costs', pattern, less: false, mana: [generic(mana)], amount });

const onceFromGraveyard = (type: CardType): Ability =>
  asLongAs(
    YOUR_TURN,
    ruleEffect({
      kind: 'allow',
      permission: 'play',
      to: each(inZone('graveyard'), ownedBy(YOU), ofType(type), ...(type === 'Land' ? [] : [NONLAND])),
      terms: { onceEachTurn: true },
    }),
  );

const inOneSector = (action: (there: Ref) => Action): Action => ({
  kind: 'either',
  of: SECTORS.map((sector) => action(creatures(marked(sector)))),
});

export const RULE_CHANGERS: readonly Card[] = [
  card(
    'Academy Manufactor',
    '3',
    'Artifact Creature Assembly-Worker',
    '1/3',
    replace(on('create', { subject: YOU }, { token: any(...['Clue', 'Food', 'Treasure'].map(ofSubtype)) }), {
      kind: 'tokens',
      amount: THAT_MUCH,
      of: ARTIFACT_TOKENS,
    }),
  ),
  card(
    'Ashiok, Dream Render',
    '{1}{U/B}{U/B}',
    'Legendary Planeswalker Ashiok',
    '5',
    cant(
      on(
        'search',
        { subject: OPPONENTS, player: OPPONENTS },
        { isOwn: true, while: { kind: 'among', ref: SUBJECT, in: ACTOR } },
      ),
    ),
    loyalty(-1, act('mill', 4, target(PLAYERS)), move(cardsIn('graveyard', ownedBy(OPPONENTS)), 'exile')),
  ),
  artifact(
    'Damping Sphere',
    '2',
    replace(on('addMana', { agent: lands() }, { how: 'mana', while: compare(THAT_MUCH, '>=', 2) }), {
      kind: 'produce',
      mana: ['C'],
    }),
    surcharge(1, timesThisTurn(on('cast', { player: ACTOR })), on('cast')),
  ),
  artifact('Defense Grid', '2', surcharge(3, 1, on('cast', {}, { while: untrue({ kind: 'turnOf', players: ACTOR }) }))),
  card(
    'Draugr Necromancer',
    '3B',
    'Snow Creature Zombie Cleric',
    '4/4',
    replace(dies(creatures(not(TOKEN), THEIRS)), {
      kind: 'divert',
      to: 'exile',
      counters: { counter: 'ice', amount: 1 },
    }),
    ruleEffect({
      kind: 'allow',
      permission: 'play',
      to: cardsIn('exile', ownedBy(OPPONENTS), withCounter('ice'), NONLAND),
      terms: { anyMana: 'color, if it is snow mana' },
    }),
  ),
  card(
    'Muldrotha, the Gravetide',
    '3BGU',
    'Legendary Creature Elemental Avatar',
    '6/6',
    ...PERMANENT_TYPES.map(onceFromGraveyard),
  ),
  card(
    'Space Beleren',
    '2WU',
    'Legendary Planeswalker Jace',
    '3',
    keyword('space sculptor'),
    loyalty(
      1,
      ...SECTORS.map(marked).map((there) =>
        lasting(cant(on('block', { subject: creatures(there), agent: creatures(not(there)) }))),
      ),
    ),
    loyalty(
      -1,
      inOneSector((there) => put(1, '+1/+1', there)),
    ),
    loyalty(-5, inOneSector(destroy)),
  ),
  artifact(
    'Trinisphere',
    '3',
    asLongAs(fitting(SELF, not(status('tapped'))), ruleEffect({ kind: 'minimumCost', pattern: on('cast'), amount: 3 })),
  ),
];
