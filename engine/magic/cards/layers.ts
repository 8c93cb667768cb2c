import { AFFECTED, FOREVER, OTHER, SELF, SUBJECT, YOU } from '../../core/language/builders';
import { activated, allow, asItEnters, asLongAs, continuous, enterNaming, replace, when } from '../language/abilities';
import type { Card } from '../language/card';
import {
  addTypes,
  boost,
  type CopyException,
  copyOf,
  defineSize,
  EVERY_CREATURE_TYPE,
  grant,
  LOSE_ALL,
  loseKeyword,
  setColors,
  setSize,
  setTypes,
  YOU_CONTROL,
} from '../language/changes';
import type { Ability, Action, Amount, Ref } from '../language/dialect';
import {
  act,
  addMana,
  destroy,
  discard,
  doTo,
  pay,
  sacrifice,
  TAP,
  thisTurn,
  unlessPaid,
} from '../language/instructions';
import { keyword } from '../language/keywords';
import { beginning, enters, leaves } from '../language/patterns';
import {
  all,
  any,
  artifacts,
  CHOSEN,
  CREATURE,
  cardsIn,
  chosen,
  creatures,
  each,
  fitting,
  HOST,
  handOf,
  having,
  IN_PLAY,
  inZone,
  lands,
  lifeOf,
  not,
  numberOf,
  OFF_BATTLEFIELD,
  ofColor,
  ofSubtype,
  ofSupertype,
  ofType,
  permanents,
  plus,
  sequence,
  statOf,
  status,
  THEIRS,
  TOKEN,
  target,
  targeted,
  times,
  YOURS,
} from '../language/phrases';
import { BASIC_LAND_TYPES } from '../types';
import { A_CREATURE, artifact, aura, card, creature, enchantment, instant, land, sorcery } from './making';

const FLYING = grant(keyword('flying'));
const OWN_VALUE = statOf('mana value', AFFECTED);
const MOON = continuous(lands(not(ofSupertype('Basic'))), setTypes({ subtypes: ['Mountain'] }));
const EVERYTHING = each(
  any(all(any(...OFF_BATTLEFIELD.map(inZone)), not(TOKEN)), all(inZone('stack'), not(status('an ability'))), IN_PLAY),
);
const SPELL_OR_PERMANENT = target(each(any(all(inZone('stack'), not(status('an ability'))), IN_PLAY)));
const TOP_OF_GRAVEYARD: Ref = { kind: 'top', zone: 'graveyard', of: YOU, count: 1 };
const SHED = activated([pay('{2}')], discard(chosen(handOf(YOU))));
const CARD_TYPES_IN_GRAVEYARDS: Amount = { kind: 'variety', what: 'card type', of: cardsIn('graveyard') };
const COLORLESS = activated([TAP], addMana([['C']]));

const sized = (size: Amount): Ability => continuous(SELF, defineSize(size, size));
const cloning = (among: Ref, ...except: readonly CopyException[]): Ability => ({
  ...asItEnters({ kind: 'enterAs', copy: copyOf(chosen(among), ...except) }),
  optional: true,
});
const lord = (subtype: string, walk: string): Ability =>
  continuous(
    permanents(ofSubtype(subtype), OTHER),
    boost(1, 1),
    grant(keyword('landwalk', { quality: ofSubtype(walk) })),
  );
const borrowed = (what: Ref): Action[] => [thisTurn(what, YOU_CONTROL)];

/** The cards behind most questions about layers. */
export const LAYER_CARDS: readonly Card[] = [
  creature('Clone', '3U', 'Shapeshifter', '0/0', cloning(creatures())),
  creature('Quicksilver Gargantuan', '5UU', 'Shapeshifter', '7/7', cloning(creatures(), setSize(7, 7))),
  card(
    'Phyrexian Metamorph',
    '{3}{U/P}',
    'Artifact Creature Phyrexian Shapeshifter',
    '0/0',
    cloning(permanents(any(ofType('Artifact'), CREATURE)), addTypes({ types: ['Artifact'] })),
  ),
  creature(
    'Spark Double',
    '3U',
    'Illusion',
    '0/0',
    cloning(
      permanents(any(CREATURE, ofType('Planeswalker')), YOURS),
      { kind: 'extraCounters', counter: '+1/+1', amount: 1, ifType: 'Creature' },
      { kind: 'extraCounters', counter: 'loyalty', amount: 1, ifType: 'Planeswalker' },
      { kind: 'removeTypes', supertypes: ['Legendary'] },
    ),
  ),
  creature(
    'Unstable Shapeshifter',
    '3U',
    'Shapeshifter',
    '0/1',
    when(enters(creatures(OTHER)), {
      kind: 'apply',
      to: SELF,
      changes: [copyOf(SUBJECT, { kind: 'keepAbility' })],
      duration: FOREVER,
    }),
  ),
  land(
    "Thespian's Stage",
    'Land',
    COLORLESS,
    activated([pay('{2}'), TAP], {
      kind: 'apply',
      to: SELF,
      changes: [copyOf(target(lands()), { kind: 'keepAbility' })],
      duration: FOREVER,
    }),
  ),

  aura('Control Magic', '2UU', creatures(), continuous(HOST, YOU_CONTROL)),
  aura('Steal Enchantment', 'UU', permanents(ofType('Enchantment')), continuous(HOST, YOU_CONTROL)),
  sorcery(
    'Act of Treason',
    '2R',
    sequence(...borrowed(A_CREATURE), doTo('untap', targeted()), thisTurn(targeted(), grant(keyword('haste')))),
  ),
  creature(
    'Goatnapper',
    '2R',
    'Goblin Rogue',
    '2/2',
    when(
      enters(SELF),
      doTo('untap', target(permanents(ofSubtype('Goat')))),
      ...borrowed(targeted()),
      thisTurn(targeted(), grant(keyword('haste'))),
    ),
  ),

  instant('Artificial Evolution', 'U', {
    kind: 'changeText',
    what: SPELL_OR_PERMANENT,
    words: ['creature type'],
    except: 'Wall',
    duration: FOREVER,
  }),
  instant('Sleight of Mind', 'U', {
    kind: 'changeText',
    what: SPELL_OR_PERMANENT,
    words: ['color'],
    duration: FOREVER,
  }),
  instant('Magical Hack', 'U', {
    kind: 'changeText',
    what: SPELL_OR_PERMANENT,
    words: ['basic land type'],
    duration: FOREVER,
  }),
  creature(
    "Volrath's Shapeshifter",
    '1UU',
    'Phyrexian Shapeshifter',
    '0/1',
    asLongAs(
      fitting(TOP_OF_GRAVEYARD, all(not(TOKEN), CREATURE)),
      continuous(SELF, { kind: 'fullText', of: TOP_OF_GRAVEYARD, plus: [SHED] }),
    ),
    SHED,
  ),

  enchantment('Blood Moon', '2R', MOON),
  creature('Magus of the Moon', '2R', 'Human Wizard', '2/2', MOON),
  land('Urborg, Tomb of Yawgmoth', 'Legendary Land', continuous(lands(), addTypes({ subtypes: ['Swamp'] }))),
  land('Yavimaya, Cradle of Growth', 'Legendary Land', continuous(lands(), addTypes({ subtypes: ['Forest'] }))),
  aura(
    'Spreading Seas',
    '1U',
    lands(),
    when(enters(SELF), act('draw', 1)),
    continuous(HOST, setTypes({ subtypes: ['Island'] })),
  ),
  aura(
    'Song of the Dryads',
    '2G',
    permanents(),
    continuous(HOST, setTypes({ types: ['Land'], subtypes: ['Forest'] }), setColors()),
  ),
  card(
    'Dryad of the Ilysian Grove',
    '2G',
    'Enchantment Creature Nymph Dryad',
    '2/4',
    allow('extra land', YOU),
    continuous(lands(YOURS), addTypes({ subtypes: BASIC_LAND_TYPES })),
  ),
  card(
    'Ashaya, Soul of the Wild',
    '3GG',
    'Legendary Creature Elemental',
    '*/*',
    sized(numberOf(lands(YOURS))),
    continuous(creatures(not(TOKEN), YOURS), addTypes({ types: ['Land'], subtypes: ['Forest'] })),
  ),
  enchantment(
    'Conversion',
    '2WW',
    when(beginning('upkeep', YOU), unlessPaid(sacrifice(SELF), pay('{W}{W}'))),
    continuous(permanents(ofSubtype('Mountain')), setTypes({ subtypes: ['Plains'] })),
  ),
  enchantment(
    'Opalescence',
    '2WW',
    continuous(
      permanents(ofType('Enchantment'), OTHER, not(ofSubtype('Aura'))),
      addTypes({ types: ['Creature'] }),
      setSize(OWN_VALUE, OWN_VALUE),
    ),
  ),
  enchantment(
    "Titania's Song",
    '3G',
    continuous(
      artifacts(not(CREATURE)),
      LOSE_ALL,
      addTypes({ types: ['Artifact', 'Creature'] }),
      setSize(OWN_VALUE, OWN_VALUE),
    ),
    replace(leaves(SELF), { kind: 'also', action: { kind: 'continueEffects' } }),
  ),
  enchantment(
    'March of the Machines',
    '3U',
    continuous(artifacts(not(CREATURE)), addTypes({ types: ['Artifact', 'Creature'] }), setSize(OWN_VALUE, OWN_VALUE)),
  ),
  enchantment('Enchanted Evening', '{3}{W/U}{W/U}', continuous(permanents(), addTypes({ types: ['Enchantment'] }))),
  artifact(
    'Mycosynth Lattice',
    '6',
    continuous(permanents(), addTypes({ types: ['Artifact'] })),
    continuous(EVERYTHING, setColors()),
    allow('spend any mana', { kind: 'players' }),
  ),
  enchantment(
    'Xenograft',
    '4U',
    asItEnters(enterNaming('creature type')),
    continuous(creatures(YOURS), addTypes({ subtypes: [CHOSEN] })),
  ),
  land(
    'Mutavault',
    'Land',
    COLORLESS,
    activated(
      [pay('{1}')],
      thisTurn(SELF, addTypes({ types: ['Creature'] }), setSize(2, 2), addTypes({ subtypes: [EVERY_CREATURE_TYPE] })),
    ),
  ),
  creature('Woodland Changeling', '1G', 'Shapeshifter', '2/2', keyword('changeling')),
  enchantment(
    "Dralnu's Crusade",
    '1BR',
    continuous(permanents(ofSubtype('Goblin'), CREATURE), boost(1, 1)),
    continuous(permanents(ofSubtype('Goblin')), setColors('black'), addTypes({ subtypes: ['Zombie'] })),
  ),
  sorcery('Extinction', '4B', sequence({ kind: 'name', word: 'creature type' }, destroy(creatures(ofSubtype(CHOSEN))))),
  card(
    "Painter's Servant",
    '2',
    'Artifact Creature Scarecrow',
    '1/3',
    asItEnters(enterNaming('color')),
    continuous(EVERYTHING, { kind: 'addColors', colors: [CHOSEN] }),
  ),

  enchantment('Humility', '2WW', continuous(creatures(), LOSE_ALL, setSize(1, 1))),
  enchantment(
    'Dress Down',
    '1U',
    keyword('flash'),
    when(enters(SELF), act('draw', 1)),
    continuous(creatures(), LOSE_ALL),
    when(beginning('end'), sacrifice(SELF)),
  ),
  creature('Yixlid Jailer', '1B', 'Zombie Wizard', '2/1', continuous(cardsIn('graveyard'), LOSE_ALL)),
  enchantment('Levitation', '2UU', continuous(creatures(YOURS), FLYING)),
  enchantment('Knighthood', '2W', continuous(creatures(YOURS), grant(keyword('first strike')))),
  card('Gravity Sphere', '2R', 'World Enchantment', '', continuous(creatures(), loseKeyword('flying'))),
  card(
    'Archetype of Endurance',
    '6GG',
    'Enchantment Creature Boar',
    '6/5',
    continuous(creatures(YOURS), grant(keyword('hexproof'))),
    continuous(creatures(THEIRS), loseKeyword('hexproof'), { kind: 'cantHave', keyword: 'hexproof' }),
  ),
  instant(
    'Turn to Frog',
    '1U',
    thisTurn(A_CREATURE, LOSE_ALL, setTypes({ subtypes: ['Frog'] }), setColors('blue'), setSize(1, 1)),
  ),
  instant('Ovinize', '1U', thisTurn(A_CREATURE, LOSE_ALL, setSize(0, 1))),

  enchantment('Glorious Anthem', '1WW', continuous(creatures(YOURS), boost(1, 1))),
  enchantment('Honor of the Pure', '1W', continuous(creatures(ofColor('white'), YOURS), boost(1, 1))),
  enchantment('Favorable Winds', '1U', continuous(creatures(YOURS, having('flying')), boost(1, 1))),
  creature('Lord of Atlantis', 'UU', 'Merfolk', '2/2', lord('Merfolk', 'Island')),
  creature('Goblin King', '1RR', 'Goblin', '2/2', lord('Goblin', 'Mountain')),
  creature(
    'Nightmare',
    '5B',
    'Nightmare Horse',
    '*/*',
    keyword('flying'),
    sized(numberOf(permanents(ofSubtype('Swamp'), YOURS))),
  ),
  creature('Maro', '2GG', 'Elemental', '*/*', sized(numberOf(handOf(YOU)))),
  creature(
    'Tarmogoyf',
    '1G',
    'Lhurgoyf',
    '*/1+*',
    continuous(SELF, defineSize(CARD_TYPES_IN_GRAVEYARDS, plus(CARD_TYPES_IN_GRAVEYARDS, 1))),
  ),
  creature(
    "Death's Shadow",
    'B',
    'Avatar',
    '13/13',
    continuous(SELF, boost(times(-1, lifeOf(YOU)), times(-1, lifeOf(YOU)))),
  ),
  instant('Twisted Image', 'U', thisTurn(A_CREATURE, { kind: 'switch' }), act('draw', 1)),
];
