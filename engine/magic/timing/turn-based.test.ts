import { example } from '../testing';

example(
  'a player discards down to a reduced maximum hand size (402.2, 514.1)',
  `
  cards: {Cage: [Artifact, Each opponent's maximum hand size is reduced by three.]}
  players: {A: {hand: 6}, B: {}}
  board: [{cage: Cage, controller: B}]
  steps: [{endTurn: true}]
  expect: {players: {A: {hand: 4}}}`,
);

example(
  'a player who may untap only one land picks it (502.3)',
  `
  cards: {Frost: [Enchantment, Players can't untap more than one basic land during their untap steps.]}
  board: [{frost: Frost}, {forest: Forest, controller: B, tapped: true}, {island: Island, controller: B, tapped: true}, {bears: Grizzly Bears, controller: B, tapped: true}]
  steps: [{endTurn: true, choose: {pick: [island]}}]
  expect: {objects: {forest: {tapped: true}, island: {tapped: false}, bears: {tapped: false}}}`,
);

example(
  'only the mana that an effect keeps outlasts a phase (106.4)',
  `
  cards: {Cistern: [Artifact, You don't lose unspent blue mana as steps and phases end.]}
  players: {A: {mana: '{U}{R}'}, B: {}}
  board: [{cistern: Cistern}]
  steps: [{goTo: end}]
  expect: {players: {A: {mana: '{U}'}}}`,
);

example(
  'mana that would be lost can become another type (106.4)',
  `
  cards: {Cistern: [Artifact, 'If you would lose unspent mana, that mana becomes green instead.']}
  players: {A: {mana: '{U}{R}'}, B: {}}
  board: [{cistern: Cistern}]
  steps: [{endTurn: true}]
  expect: {players: {A: {mana: '{G}{G}'}}}`,
);

example(
  'effects on a maximum hand size apply in timestamp order (613.11)',
  `
  cards: {Cage: [Artifact, Your maximum hand size is reduced by one.], Box: [Artifact, Your maximum hand size is four.]}
  players: {A: {hand: 6}, B: {}}
  board: [{cage: Cage}, {box: Box}]
  steps: [{endTurn: true}]
  expect: {players: {A: {hand: 4}}}`,
);
