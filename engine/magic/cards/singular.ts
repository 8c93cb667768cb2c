import {
  AFFECTED,
  AGENT,
  FOREVER,
  MADE,
  OPPONENTS,
  OTHER,
  PLAYERS,
  SELF,
  SUBJECT,
  THAT_MUCH,
  YOU,
} from '../../core/language/builders';
import { beheld } from '../keywords/actions';
import { castingCost } from '../keywords/parts';
import { PREDEFINED_TOKENS } from '../keywords/tokens';
import {
  activated,
  allow,
  asItEnters,
  cant,
  continuous,
  ENTER_TAPPED,
  enterNaming,
  onResolution,
  PREVENT,
  replace,
  ruleEffect,
  when,
  workingIn,
} from '../language/abilities';
import type { Card } from '../language/card';
import { addTypes, boost, copyOf, LOSE_ALL, setSize, setTypes } from '../language/changes';
import type { Amount, Ref } from '../language/dialect';
import {
  act,
  addMana,
  apply,
  create,
  creatureToken,
  deal,
  discard,
  doTo,
  lasting,
  later,
  may,
  move,
  pay,
  provided,
  put,
  repeatedly,
  sacrifice,
  thisTurn,
} from '../language/instructions';
import { keyword, keywords } from '../language/keywords';
import { attacks, beginning, casts, enters, on } from '../language/patterns';
import {
  AMOUNT_DONE,
  ANY_TARGET,
  all,
  and,
  any,
  artifacts,
  atLeast,
  bound,
  CHOSEN,
  CREATURE,
  cardsIn,
  chosen,
  compare,
  controlledBy,
  count,
  creatures,
  DID,
  DONE,
  each,
  fitting,
  HOST,
  handOf,
  happened,
  IN_PLAY,
  inZone,
  is,
  lands,
  not,
  ofColor,
  ofSubtype,
  ofType,
  or,
  ownedBy,
  ownerOf,
  PERMANENT_CARD,
  permanents,
  related,
  sequence,
  spells,
  statOf,
  status,
  such,
  TESTED,
  THEIRS,
  target,
  targeted,
  those,
  topOfLibrary,
  untrue,
  varietyOf,
  withStat,
  YOURS,
} from '../language/phrases';
import { generic } from '../mana';
import type { Color } from '../printed';
import { PERMANENT_TYPES } from '../types';
import { card, instant, loyalty, modalCard, named, sorcery } from './making';

/** Much played cards whose wording is of no kind. */

const PILE = bound('group 1');
const withColors = ({ faces: [face], ...rest }: Card, ...colors: Color[]): Card => ({
  ...rest,
  faces: [{ ...face, colors }],
});

const EXCHANGED = [ofType('Artifact'), CREATURE];

const blueSymbolsOf = (of: Ref): Amount => ({ kind: 'manaSymbols', color: 'blue', of });

export const SINGULAR_CARDS: readonly Card[] = [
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
    keyword('flashback', { costs: [doTo('tap', chosen(creatures(not(status('tapped')), ofColor('white'), YOURS)))] }),
  ),

  modalCard(
    card(
      'Birgi, God of Storytelling',
      '2R',
      'Legendary Creature God',
      '3/3',
      when(casts(YOU, spells()), addMana([['R']], 1, { until: 'end of turn' })),
      allow('boast twice', creatures(YOURS)),
    ),
    card(
      'Harnfel, Horn of Bounty',
      '4R',
      'Legendary Artifact',
      '',
      activated([discard(chosen(handOf(YOU)))], move(topOfLibrary(2), 'exile'), lasting(allow('play', DONE))),
    ),
  ),
  card('Carpet of Flowers', 'G', 'Enchantment', '', {
    kind: 'triggered',
    on: [beginning('first main', YOU), beginning('second main', YOU)],
    if: untrue({ kind: 'doneThisTurn' }),
    effect: may({
      kind: 'onceEachTurn',
      action: addMana('any color', count(ofSubtype('Island'), controlledBy(target(OPPONENTS)))),
    }),
  }),
  card(
    'Imodane, the Pyrohammer',
    '2RR',
    'Legendary Creature Human Knight',
    '4/4',
    when(
      on(
        'damage',
        {
          agent: spells(any(ofType('Instant'), ofType('Sorcery')), YOURS, status('with only one thing targeted')),
          subject: creatures(),
        },
        { while: fitting(AGENT, related('targeting', SUBJECT)) },
      ),
      deal(SELF, THAT_MUCH, OPPONENTS),
    ),
  ),
  card(
    'Karn, the Great Creator',
    '4',
    'Legendary Planeswalker Karn',
    '5',
    cant(on('activate', { subject: artifacts(THEIRS) })),
    loyalty(
      1,
      apply(
        target(artifacts(not(CREATURE)), 1, 0, 1),
        { kind: 'yourNextTurn' },
        addTypes({ types: ['Artifact', 'Creature'] }),
        setSize(statOf('mana value', AFFECTED), statOf('mana value', AFFECTED)),
      ),
    ),
    loyalty(
      -2,
      may({
        kind: 'either',
        of: [
          { kind: 'fromOutside', who: YOU, sort: ofType('Artifact') },
          move(chosen(cardsIn('exile', ofType('Artifact'), ownedBy(YOU))), 'hand'),
        ],
      }),
    ),
  ),
  card(
    'Legerdemain',
    '2UU',
    'Sorcery',
    '',
    onResolution({
      kind: 'exchangeControl',
      what: target(permanents(any(...EXCHANGED))),
      with: target(
        permanents(not(is(targeted())), any(...EXCHANGED.map((sort) => all(sort, such(fitting(targeted(), sort)))))),
        2,
      ),
    }),
  ),
  card(
    'Monstrous Emergence',
    '1G',
    'Sorcery',
    '',
    castingCost('additional', 'required', [{ kind: 'reveal', who: YOU, what: beheld(CREATURE, 1) }]),
    onResolution(deal(SELF, statOf('power', bound('choice')), target(creatures()))),
  ),
  card(
    'Nowhere to Run',
    '1B',
    'Enchantment',
    '',
    keyword('flash'),
    when(enters(SELF), thisTurn(target(creatures(THEIRS)), boost(-3, -3))),
    allow('be targeted despite hexproof', creatures(THEIRS)),
    ruleEffect({ kind: 'noTrigger', of: creatures(THEIRS), keyword: 'ward' }),
  ),
  card(
    'Soul Partition',
    '1W',
    'Instant',
    '',
    onResolution(
      move(target(permanents(not(ofType('Land')))), 'exile'),
      lasting(ruleEffect({ kind: 'allow', permission: 'play', to: those(targeted(), ownedBy(YOU)) }), FOREVER),
      lasting(
        ruleEffect({
          kind: 'allow',
          permission: 'play',
          to: those(targeted(), not(ownedBy(YOU))),
          by: ownerOf(targeted()),
          terms: { also: [pay('{2}')] },
        }),
        FOREVER,
      ),
    ),
  ),
  card(
    'Spider-Man 2099',
    'UR',
    'Legendary Creature Spider Human Hero',
    '2/3',
    workingIn(['stack'], cant(on('cast', { subject: SELF }, { while: { kind: 'earlyTurn', most: 3 } }))),
    ...keywords('double strike', 'vigilance'),
    {
      ...when(beginning('end', YOU), deal(SELF, statOf('power', SELF), target(ANY_TARGET))),
      if: or(
        ...(['graveyard', 'exile', 'library', 'command', 'outside'] as const).flatMap((from) =>
          [on('cast', { player: YOU }, { from }), on('arrive', { player: YOU }, { from, how: 'play' })].map(happened),
        ),
      ),
    },
  ),
  card(
    'Springheart Nantuko',
    '1G',
    'Enchantment Creature Insect Monk',
    '1/1',
    keyword('bestow', { costs: [pay('{1}{G}')] }),
    continuous(HOST, boost(1, 1)),
    when(
      enters(lands(YOURS)),
      provided(fitting(HOST, all(CREATURE, YOURS)), may(pay('{1}{G}'), create(1, copyOf(HOST)))),
      provided(untrue(atLeast(1, MADE)), create(1, creatureToken([1, 1], ['green'], ['Insect']))),
    ),
  ),
  card(
    'Stronghold Gambit',
    '1R',
    'Sorcery',
    '',
    onResolution(
      { kind: 'reveal', who: PLAYERS, what: chosen(handOf(AFFECTED)) },
      move(
        those(
          DONE,
          CREATURE,
          withStat('mana value', '=', { kind: 'least', stat: 'mana value', of: those(DONE, CREATURE) }),
        ),
        'battlefield',
        { controller: 'owner' },
      ),
    ),
  ),
  card(
    "Tishana's Tidebinder",
    '2U',
    'Creature Merfolk Wizard',
    '3/2',
    keyword('flash'),
    when(
      enters(SELF),
      { kind: 'counter', what: target(each(inZone('stack'), status('an ability')), 1, 0, 1) },
      apply(
        those({ kind: 'sourceOf', of: DONE }, IN_PLAY, any(ofType('Artifact'), CREATURE, ofType('Planeswalker'))),
        { kind: 'asLongAs', condition: atLeast(1, permanents(is(SELF))) },
        LOSE_ALL,
      ),
    ),
  ),
  card(
    'Emrakul, the Promised End',
    '{13}',
    'Legendary Creature Eldrazi',
    '13/13',
    workingIn(
      ['stack'],
      ruleEffect({
        kind: 'costs',
        pattern: on('cast', { subject: SELF }),
        less: true,
        mana: [generic(1)],
        amount: varietyOf('card type', cardsIn('graveyard', ownedBy(YOU))),
      }),
    ),
    workingIn(
      ['stack'],
      when(casts(YOU, SELF), { kind: 'controlPlayer', who: target(OPPONENTS), thenExtraTurn: true }),
    ),
    ...keywords('flying', 'trample'),
    keyword('protection', { quality: ofType('Instant') }),
  ),
  card(
    'Multiversal Passage',
    '',
    'Land',
    '',
    asItEnters(enterNaming('basic land type'), { kind: 'offer', cost: act('payLife', 2), otherwise: ENTER_TAPPED }),
    continuous(SELF, setTypes({ subtypes: [CHOSEN] })),
  ),
  card(
    'Namor the Sub-Mariner',
    '1UU',
    'Legendary Creature Mutant Merfolk Villain',
    '*/4',
    keyword('flying'),
    continuous(SELF, { kind: 'defineSize', power: count(IN_PLAY, ofSubtype('Merfolk'), YOURS) }),
    when(
      casts(YOU, spells(not(CREATURE), such(compare(blueSymbolsOf(TESTED), '>=', 1)))),
      create(blueSymbolsOf(SUBJECT), creatureToken([1, 1], ['blue'], ['Merfolk'])),
    ),
  ),
  card(
    'Starving Revenant',
    '2BB',
    'Creature Spirit Horror',
    '4/4',
    // Surveilling leaves the number of cards that stayed on top.
    when(enters(SELF), act('surveil', 2), repeatedly(sequence(act('draw', 1), act('loseLife', 3)), AMOUNT_DONE)),
    {
      ...when(on('draw', { subject: YOU }), act('loseLife', 1, target(OPPONENTS)), act('gainLife', 1)),
      if: atLeast(8, each(inZone('graveyard'), ownedBy(YOU), PERMANENT_CARD)),
    },
  ),
];
