import { example } from '../testing';

example(
  'a fused spell does both halves, each with its own target (702.102)',
  `
  cards: {Give: [Sorcery, Target player gains 2 life., Fuse, // Take (split), Sorcery, Target player loses 3 life., Fuse]}
  steps: [{play: Give, using: fuse, targets: [A, B]}]
  ask: [{cost: {play: Give, using: fuse, targets: [A, B]}}]
  expect: {players: {A: {life: 22}, B: {life: 17}}, replies: [{value: '{2}{R}{R}'}]}`,
);

example(
  'a split card without fuse cannot be fused (709.3)',
  `
  cards: {Give: [Sorcery, Target player gains 2 life., // Take (split), Sorcery, Target player loses 3 life.]}
  steps: [{play: Give, using: fuse, targets: [A, B]}]
  expect: {status: illegal}`,
);

example(
  "a card on an Adventure is for the spell's controller to cast, and not its owner (715.3d)",
  `
  cards: {Page: [Creature, 2/2, // Errand (adventure), Sorcery — Adventure, You gain 2 life.]}
  board: [{page: Page, zone: library, controller: B}]
  steps:
    - {effect: Exile the top card of target player's library. You may cast that card this turn., targets: [B]}
    - {play: page, using: Errand}
    - {endTurn: true}
    - {play: page, by: A}
  expect: {objects: {page: {zone: battlefield, controller: A, owner: B}}, players: {A: {life: 22}}}`,
);

example(
  'the owner cannot cast a card that another player sent on an Adventure (715.3d)',
  `
  cards: {Page: [Creature, 2/2, // Errand (adventure), Sorcery — Adventure, You gain 2 life.]}
  board: [{page: Page, zone: library, controller: B}]
  steps:
    - {effect: Exile the top card of target player's library. You may cast that card this turn., targets: [B]}
    - {play: page, using: Errand}
    - {play: page, by: B}
  expect: {status: illegal, step: 3}`,
);

example(
  'an effect can offer another cost for spells of a sort (118.9)',
  `
  cards: {Guild: [Enchantment, 'You may pay {G} rather than pay the mana cost for Giant spells you cast.']}
  board: [{guild: Guild}]
  ask: [{cost: {play: Hill Giant, choose: {accept: [guild]}}}, {cost: {play: Gray Ogre, choose: {accept: [guild]}}}]
  expect: {replies: [{value: '{G}'}, {value: '{2}{R}'}]}`,
);

for (const card of ['Creature, 1/1', 'Sorcery, You gain 1 life.'])
  for (const [board, status] of [
    ['{forest: Forest}', 'ruled'],
    ['', 'illegal'],
  ])
    example(
      `a card that gives itself flash has it as it is cast, if its condition holds (113.6e): ${card}, ${status}`,
      `
  cards: {Lurker: [${card}, This spell has flash as long as you control a Forest.]}
  turn: B
  phase: upkeep
  board: [${board}]
  steps: [{play: Lurker, by: A}]
  expect: {status: ${status}}`,
    );

example(
  'a creature card that gives itself cascade has it as a spell (113.6)',
  `
  cards: {Raider: [Creature, 1/1, This spell has cascade as long as you control a Forest.]}
  board: [{forest: Forest}, {elves: Llanowar Elves, zone: library}]
  steps: [{play: Raider, as: raider, choose: {accept: [raider]}}]
  expect: {objects: {elves: {zone: battlefield}}}`,
);

example(
  '"that spell" is exiled where the leave to cast it lasts the turn',
  `
  board: [{shock: Shock, zone: graveyard}]
  steps: [{effect: 'You may cast target instant card from your graveyard this turn. If that spell would be put into a graveyard, exile it instead.', targets: [shock]}, {play: shock, targets: [B]}]
  expect: {objects: {shock: {zone: exile}}, players: {B: {life: 18}}}`,
);

example(
  'X may have a ceiling',
  `
  cards: {Feast: {type: Sorcery, cost: '{X}{G}', text: "X can't be greater than the number of creatures you control.\\nYou gain X life."}}
  board: [{bears: Grizzly Bears}]
  ask: [{may: {play: Feast, x: 1}}, {may: {play: Feast, x: 2}}]
  expect: {replies: [{value: true}, {value: false}]}`,
);

example(
  'a reduction of dash costs is only for a spell that is dashed',
  `
  cards: {Drum: [Artifact, 'Dash costs you pay cost {1} less.'], Raider: [Creature — Orc, 2/2, 'Dash {3}{R}']}
  board: [{drum: Drum}]
  ask: [{cost: {play: Raider, using: dash}}, {cost: {play: Raider}}]
  expect: {replies: [{value: '{2}{R}'}, {value: '{1}{R}'}]}`,
);

example(
  'a permission for Aura spells covers a bestowed card (601.3e)',
  `
  cards: {Keeper: [Creature — Human, 2/2, You may cast Aura spells from your graveyard.], Wisp: [Enchantment Creature — Spirit, 1/1, 'Bestow {2}', Enchanted creature gets +1/+1.]}
  board: [{keeper: Keeper}, {wisp: Wisp, zone: graveyard}]
  steps: [{play: wisp, targets: [keeper]}]
  expect: {objects: {keeper: {power: 3}}}`,
);

example(
  'a permission for creature spells does not cover a bestowed card (601.3e)',
  `
  cards: {Keeper: [Creature — Human, 2/2, You may cast creature spells from your graveyard.], Wisp: [Enchantment Creature — Spirit, 1/1, 'Bestow {2}', Enchanted creature gets +1/+1.]}
  board: [{keeper: Keeper}, {wisp: Wisp, zone: graveyard}]
  steps: [{play: wisp, using: bestow, targets: [keeper]}]
  expect: {status: illegal}`,
);

example(
  "a permission looks at a prototyped spell's mana value (601.3e)",
  `
  cards:
    Keeper: [Creature — Human, 2/2, You may cast creature spells with mana value 1 or less from your graveyard.]
    Frame: [Artifact Creature — Construct, 5/5, 'Prototype {G} — 1/1']
  board: [{keeper: Keeper}, {frame: Frame, zone: graveyard}]
  steps: [{play: frame, using: prototype}]
  expect: {objects: {frame: {zone: battlefield, power: 1}}}`,
);

example(
  "leave for a creature's controller stays with that player (608.2h)",
  `
  cards: {Toll: [Enchantment, "Whenever a creature deals combat damage to a player, that player exiles the top card of their library. Until end of turn, that creature's controller may play that card."]}
  board: [{toll: Toll}, {bears: Grizzly Bears}, {shock: Shock, zone: library, controller: B}]
  steps:
    - {attack: [bears]}
    - {effect: Gain control of target creature., by: B, targets: [bears]}
    - {play: shock, by: A, targets: [B]}
  expect: {players: {B: {life: 16}}}`,
);
