import { AFFECTED, FOREVER, OPPONENTS, OTHER, PLAYERS, SELF, SUBJECT, YOU } from '../../core/language/builders';
import { collectEvidence } from '../keywords/actions';
import { castingCost, SACRIFICED_AT_CLEANUP } from '../keywords/parts';
import {
  activated,
  afterwards,
  allow,
  asItEnters,
  cant,
  continuous,
  ENTER_TAPPED,
  EXILE_INSTEAD,
  onResolution,
  replace,
  when,
  workingIn,
} from '../language/abilities';
import type { Arrival } from '../language/actions';
import type { Card } from '../language/card';
import { addTypes, boost, copyOf, grant, loseKeyword, setSize } from '../language/changes';
import type { Ability } from '../language/dialect';
import {
  act,
  addMana,
  apply,
  attach,
  destroy,
  doTo,
  later,
  move,
  pay,
  provided,
  reflexively,
  sacrifice,
  TAP,
} from '../language/instructions';
import { keyword } from '../language/keywords';
import { beginning, dies, enters, leaves, on, qualified } from '../language/patterns';
import {
  and,
  any,
  artifacts,
  atLeast,
  both,
  bound,
  CREATURE,
  cardsIn,
  chosen,
  compare,
  controlledBy,
  controllerOf,
  creatures,
  DID,
  DONE,
  each,
  fitting,
  HOST,
  IN_PLAY,
  inZone,
  is,
  jointly,
  librarySize,
  not,
  numberOf,
  ofColor,
  ofSupertype,
  ofType,
  ownedBy,
  ownerOf,
  paid,
  permanents,
  SELECTED,
  status,
  TOKEN,
  target,
  targeted,
  those,
  topOfLibrary,
  untrue,
} from '../language/phrases';
import { aura, card, modalCard, named } from './making';

/** Much played cards of no kind, that work with graveyards. */

/** A board may have it on the creature already, where no event of this turn put that there. */
const REANIMATED = creatures(is(HOST), not({ kind: 'involved', role: 'subject', pattern: on('arrive') }));

const IS_THERE = atLeast(1, permanents(is(SELF)));
const ENCHANTING = grant(keyword('enchant', { bearer: creatures(is(HOST)) }));
const TAKES_IT_ALONG = when(
  qualified(leaves(SELF), { while: fitting(HOST, IN_PLAY) }),
  sacrifice(HOST, controllerOf(HOST)),
);

const reanimating = (name: string, arrival: Arrival, ...abilities: readonly Ability[]): Card =>
  aura(
    name,
    '1B',
    both(cardsIn('graveyard', CREATURE), REANIMATED),
    {
      ...when(
        enters(SELF),
        apply(SELF, FOREVER, loseKeyword('enchant'), ENCHANTING),
        move(HOST, 'battlefield', arrival),
      ),
      if: IS_THERE,
    },
    TAKES_IT_ALONG,
    ...abilities,
  );

const CHOICE = bound('choice');
const GROUP = bound('group');
const WELDER = controllerOf(targeted());
const BLACK_OR_RED = any(ofColor('black'), ofColor('red'));

export const GRAVEYARD_CARDS: readonly Card[] = [
  reanimating('Animate Dead', {}, continuous(HOST, boost(-1, 0))),
  reanimating(
    'Dance of the Dead',
    { tapped: true },
    continuous(HOST, boost(1, 1)),
    cant(on('untap', { subject: HOST }, { how: 'turn' })),
    when(
      beginning('upkeep', controllerOf(HOST)),
      { kind: 'may', by: SUBJECT, action: pay('{1}{B}', SUBJECT) },
      provided(DID, doTo('untap', HOST)),
    ),
  ),
  card(
    'Necromancy',
    '2B',
    'Enchantment',
    '',
    workingIn(['stack'], allow('flash', SELF)),
    SACRIFICED_AT_CLEANUP,
    {
      ...when(
        enters(SELF),
        apply(SELF, FOREVER, addTypes({ subtypes: ['Aura'] }), grant(keyword('enchant', { bearer: creatures() }))),
        move(target(cardsIn('graveyard', CREATURE)), 'battlefield'),
        attach(SELF, targeted()),
        apply(SELF, FOREVER, loseKeyword('enchant'), ENCHANTING),
        // It takes along even a creature that it could not enchant.
        provided(untrue(atLeast(1, HOST)), later(leaves(SELF), sacrifice(targeted(), controllerOf(targeted())))),
      ),
      if: IS_THERE,
    },
    TAKES_IT_ALONG,
  ),
  modalCard(
    card(
      'Boggart Trawler',
      '2B',
      'Creature Goblin',
      '3/1',
      when(enters(SELF), move(cardsIn('graveyard', ownedBy(target(PLAYERS))), 'exile')),
    ),
    card(
      'Boggart Bog',
      '',
      'Land',
      '',
      asItEnters({ kind: 'offer', cost: act('payLife', 3), otherwise: ENTER_TAPPED }),
      activated([TAP], addMana([['B']])),
    ),
  ),
  card('Bringer of the Last Gift', '6BB', 'Creature Vampire Demon', '6/6', keyword('flying'), {
    ...when(
      enters(SELF),
      { kind: 'choose', ref: named('group', cardsIn('graveyard', CREATURE)) },
      sacrifice(creatures(OTHER, controlledBy(AFFECTED)), PLAYERS),
      move(those(GROUP, inZone('graveyard')), 'battlefield', { controller: 'owner' }),
    ),
    if: fitting(SELF, { kind: 'wasCast' }),
  }),
  card(
    'Campfire',
    '1',
    'Artifact',
    '',
    activated([pay('{1}'), TAP], act('gainLife', 2)),
    activated(
      [pay('{2}'), TAP, move(SELF, 'exile')],
      move(each(any(inZone('command'), inZone('graveyard')), status('commander'), ownedBy(YOU)), 'hand'),
      move(cardsIn('graveyard', ownedBy(YOU)), 'library', { position: 'shuffled' }),
    ),
  ),
  card(
    'Deadly Cover-Up',
    '3BB',
    'Sorcery',
    '',
    castingCost('additional', 'optional', [collectEvidence(6)]),
    onResolution(
      destroy(creatures()),
      provided(
        paid('additional'),
        move(chosen(cardsIn('graveyard', ownedBy(OPPONENTS))), 'exile'),
        provided(
          DID,
          {
            kind: 'search',
            who: YOU,
            what: named(
              'choice 2',
              chosen(
                each(
                  any(inZone('graveyard'), inZone('hand'), inZone('library')),
                  not(TOKEN),
                  ownedBy(ownerOf(CHOICE)),
                  { kind: 'shares', quality: 'name', with: CHOICE },
                ),
                0,
                null,
              ),
            ),
          },
          move(bound('choice 2'), 'exile'),
          { kind: 'shuffle', who: ownerOf(CHOICE) },
          act('draw', numberOf(those(DONE, inZone('hand'))), ownerOf(CHOICE)),
        ),
      ),
    ),
  ),
  card(
    'Goblin Welder',
    'R',
    'Creature Goblin Artificer',
    '1/1',
    activated(
      [TAP],
      {
        kind: 'choose',
        ref: both(target(artifacts()), target(cardsIn('graveyard', ofType('Artifact'), ownedBy(WELDER)), 2)),
      },
      provided(atLeast(2, both(targeted(), targeted(2))), {
        kind: 'together',
        of: [sacrifice(targeted(), WELDER), move(targeted(2), 'battlefield', { controller: 'owner' })],
      }),
    ),
  ),
  card(
    'Lodestone Bauble',
    '0',
    'Artifact',
    '',
    activated(
      [pay('{1}'), TAP, sacrifice(SELF)],
      move(
        target(
          cardsIn(
            'graveyard',
            ofSupertype('Basic'),
            ofType('Land'),
            jointly(compare(numberOf(ownerOf(SELECTED)), '<=', 1)),
          ),
          1,
          0,
          4,
        ),
        'library',
      ),
      provided(DID, later(beginning('upkeep'), act('draw', 1, ownerOf(targeted())))),
    ),
  ),
  card(
    'Sanctifier en-Vec',
    'WW',
    'Creature Human Cleric',
    '2/2',
    keyword('protection', { quality: ofColor('black') }),
    keyword('protection', { quality: ofColor('red') }),
    when(enters(SELF), move(cardsIn('graveyard', BLACK_OR_RED), 'exile')),
    replace(on('leave', { subject: each(BLACK_OR_RED) }, { to: 'graveyard' }), EXILE_INSTEAD),
  ),
  card('Superior Spider-Man', '2UB', 'Legendary Creature Spider Human Hero', '4/4', {
    ...asItEnters(
      {
        kind: 'enterAs',
        copy: copyOf(
          chosen(cardsIn('graveyard', CREATURE)),
          { kind: 'keepName' },
          addTypes({ subtypes: ['Spider', 'Human', 'Hero'] }),
          setSize(4, 4),
        ),
      },
      afterwards(provided(atLeast(1, CHOICE), reflexively(move(CHOICE, 'exile')))),
    ),
    optional: true,
  }),
  card(
    'Triumph of Saint Katherine',
    '4W',
    'Creature Human Warrior',
    '5/5',
    keyword('lifelink'),
    when(
      dies(SELF),
      provided(
        and(atLeast(1, those(SELF, inZone('graveyard'), ownedBy(YOU))), compare(librarySize(YOU), '>=', 6)),
        move(both(SELF, topOfLibrary(6)), 'exile', { faceDown: true }),
        move(DONE, 'library', { randomOrder: true }),
      ),
    ),
    keyword('miracle', { costs: [pay('{1}{W}')] }),
  ),
];
