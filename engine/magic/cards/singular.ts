import { AFFECTED, FOREVER, OPPONENTS, OTHER, PLAYERS, SELF, YOU } from '../../core/language/builders';
import { PREDEFINED_TOKENS } from '../keywords/tokens';
import { activated, continuous, onResolution, PREVENT, replace, when } from '../language/abilities';
import {
  act,
  apply,
  create,
  creatureToken,
  deal,
  doTo,
  lasting,
  later,
  may,
  move,
  pay,
  provided,
  put,
  sacrifice,
  TAP,
  thisTurn,
} from '../language/actions';
import type { Card } from '../language/card';
import { boost, grant, loseKeyword } from '../language/changes';
import type { Ability, Action, Ref } from '../language/dialect';
import { keyword } from '../language/keywords';
import { attacks, beginning, dies, enters, leaves, on, qualified } from '../language/patterns';
import {
  ANY_TARGET,
  all,
  and,
  any,
  atLeast,
  both,
  bound,
  CHOSEN,
  CREATURE,
  cardsIn,
  chosen,
  controlledBy,
  controllerOf,
  count,
  creatures,
  DID,
  DONE,
  each,
  fitting,
  HOST,
  IN_PLAY,
  inZone,
  is,
  not,
  ofColor,
  ofSubtype,
  ofType,
  or,
  permanents,
  sequence,
  status,
  target,
  targeted,
  those,
  topOfLibrary,
  untrue,
  withStat,
  YOURS,
} from '../language/phrases';
import { COLORS, type Color } from '../printed';
import { PERMANENT_TYPES } from '../types';
import { aura, card, creature, instant, sorcery } from './making';

/** Much played cards whose wording is of no kind. */

const named = (as: string, ref: Ref): Ref => Object.assign({}, ref, { as });
const PILE = bound('group 1');
const revealTop = (cards: number): Action => ({
  kind: 'reveal',
  who: YOU,
  what: named('group 1', topOfLibrary(cards)),
});
const REST = those(PILE, inZone('library'));
const withColors = ({ faces: [face], ...rest }: Card, ...colors: Color[]): Card => ({
  ...rest,
  faces: [{ ...face, colors }],
});

const CAT = creatureToken([2, 1], ['white'], ['Cat', 'Warrior']);
const loyalty = (amount: number, ...effect: Action[]): Ability => activated([{ kind: 'loyalty', amount }], ...effect);
const KEPT = ['Artifact', 'Creature', 'Enchantment', 'Planeswalker'] as const;
const OPPONENT = bound('each player');
const NONLAND_OF_OPPONENT = all(not(ofType('Land')), controlledBy(OPPONENT));

const AJANI: Card = {
  name: 'Ajani, Nacatl Pariah // Ajani, Nacatl Avenger',
  layout: 'transform',
  faces: [
    card('Ajani, Nacatl Pariah', '1W', 'Legendary Creature Cat Warrior', '1/2', when(enters(SELF), create(1, CAT)), {
      ...when(
        dies(permanents(ofSubtype('Cat'), OTHER, YOURS)),
        may(move(SELF, 'exile'), move(SELF, 'battlefield', { transformed: true, controller: 'owner' })),
      ),
      batched: true,
    }).faces[0],
    withColors(
      card(
        'Ajani, Nacatl Avenger',
        '',
        'Legendary Planeswalker Ajani',
        '3',
        loyalty(2, put(1, '+1/+1', permanents(ofSubtype('Cat'), YOURS))),
        loyalty(
          0,
          create(1, CAT),
          provided(and(DID, atLeast(1, permanents(ofColor('red'), OTHER, YOURS))), {
            kind: 'reflexive',
            ability: {
              kind: 'triggered',
              on: [],
              if: atLeast(1, permanents(ofColor('red'), OTHER, YOURS)),
              effect: deal(SELF, count(CREATURE, YOURS), target(ANY_TARGET)),
            },
          }),
        ),
        loyalty(-4, {
          kind: 'forEach',
          of: OPPONENTS,
          as: 'each player',
          action: sequence(
            ...KEPT.map(
              (type): Action => ({
                kind: 'choose',
                ref: {
                  ...chosen(permanents(ofType(type), NONLAND_OF_OPPONENT)),
                  by: OPPONENT,
                  as: `choice ${KEPT.indexOf(type) + 1}`,
                },
              }),
            ),
            sacrifice(
              permanents(NONLAND_OF_OPPONENT, ...KEPT.map((_, place) => not(is(bound(`choice ${place + 1}`))))),
              OPPONENT,
            ),
          ),
        }),
      ),
      'white',
      'red',
    ).faces[0],
  ],
};

/** A board may have it on the creature already, where no event of this turn put that there. */
const REANIMATED = creatures(is(HOST), not({ kind: 'involved', role: 'subject', pattern: on('arrive') }));

export const SINGULAR_CARDS: readonly Card[] = [
  AJANI,
  aura(
    'Animate Dead',
    '1B',
    both(cardsIn('graveyard', CREATURE), REANIMATED),
    {
      ...when(
        enters(SELF),
        apply(SELF, FOREVER, loseKeyword('enchant'), grant(keyword('enchant', { bearer: creatures(is(HOST)) }))),
        move(HOST, 'battlefield'),
      ),
      if: atLeast(1, permanents(is(SELF))),
    },
    when(qualified(leaves(SELF), { while: fitting(HOST, IN_PLAY) }), sacrifice(HOST, controllerOf(HOST))),
    continuous(HOST, boost(-1, 0)),
  ),
  instant(
    'Cache Grab',
    '1G',
    sequence(
      { kind: 'mill', who: YOU, amount: 4, as: 'milled 1' },
      may(move(chosen(those(bound('milled 1'), any(...PERMANENT_TYPES.map(ofType)))), 'hand')),
      provided(
        or(atLeast(1, permanents(ofSubtype('Squirrel'), YOURS)), atLeast(1, those(DONE, ofSubtype('Squirrel')))),
        create(1, PREDEFINED_TOKENS.Food),
      ),
    ),
  ),
  creature(
    'Giver of Runes',
    'W',
    'Kor Cleric',
    '1/2',
    activated(
      [TAP],
      { kind: 'choose', ref: target(creatures(OTHER, YOURS)) },
      {
        kind: 'either',
        of: [withStat('number of colors', '=', 0), ...COLORS.map(ofColor)].map((quality) =>
          thisTurn(targeted(), grant(keyword('protection', { quality }))),
        ),
      },
    ),
  ),
  sorcery(
    'Invoke Despair',
    '1BBBB',
    sequence(
      { kind: 'choose', ref: target(OPPONENTS) },
      ...(['Creature', 'Enchantment', 'Planeswalker'] as const).flatMap((type) => [
        sacrifice(chosen(permanents(ofType(type))), targeted()),
        provided(untrue(DID), act('loseLife', 2, targeted()), act('draw', 1)),
      ]),
    ),
  ),
  withColors(
    card(
      'Living End',
      '',
      'Sorcery',
      '',
      keyword('suspend', { n: 3, costs: [pay('{2}{B}{B}')] }),
      onResolution(
        move(named('group 1', cardsIn('graveyard', CREATURE)), 'exile'),
        sacrifice(creatures(controlledBy(AFFECTED)), PLAYERS),
        move(those(PILE, inZone('exile')), 'battlefield', { controller: 'owner' }),
      ),
    ),
    'black',
  ),
  card(
    'Phelia, Exuberant Shepherd',
    '1W',
    'Legendary Creature Dog',
    '2/2',
    keyword('flash'),
    when(
      attacks(SELF),
      move(target(permanents(not(ofType('Land')), OTHER), 1, 0, 1), 'exile'),
      later(
        beginning('end'),
        sequence(
          move(targeted(), 'battlefield', { controller: 'owner' }),
          provided(and(DID, fitting(targeted(), all(IN_PLAY, YOURS))), put(1, '+1/+1', SELF)),
        ),
      ),
    ),
  ),
  card(
    'Prismatic Strands',
    '2W',
    'Instant',
    '',
    onResolution(
      { kind: 'name', word: 'color' },
      lasting(replace(on('damage', { agent: each(ofColor(CHOSEN)) }), PREVENT)),
    ),
    keyword('flashback', { costs: [doTo('tap', chosen(creatures(ofColor('white'), not(status('tapped')), YOURS)))] }),
  ),
  sorcery('Winding Way', '1G', {
    kind: 'either',
    of: (['Creature', 'Land'] as const).map((type) =>
      sequence(revealTop(4), move(those(PILE, ofType(type)), 'hand'), move(REST, 'graveyard')),
    ),
  }),
];
