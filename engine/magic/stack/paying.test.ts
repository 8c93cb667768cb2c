import { example } from '../testing';

example(
  'an effect can add life to the cost of a spell (601.2f)',
  `
  cards: {Toll: [Enchantment, Creature spells your opponents cast cost an additional 2 life to cast.]}
  board: [{toll: Toll, controller: B}]
  steps: [{play: Grizzly Bears}, {play: Fog}]
  expect: {players: {A: {life: 18}}}`,
);

example(
  'another player can pay the generic mana of a spell with assist (702.132a)',
  `
  cards: {Favor: [Sorcery, Assist, You gain 2 life.]}
  board: [{mountain: Mountain}, {forest: Forest, controller: B}]
  steps: [{play: Favor, pay: [forest, mountain]}]
  expect: {objects: {forest: {tapped: true}}, players: {A: {life: 22}}}`,
);

example(
  'assist does not pay for colored mana (702.132a)',
  `
  cards: {Favor: [Sorcery, Assist, You gain 2 life.]}
  board: [{mountain: Mountain, controller: B}, {forest: Forest}]
  steps: [{play: Favor, pay: [forest, mountain]}]
  expect: {status: illegal}`,
);

example(
  'mana may be spent as any color on the abilities of some permanents alone (609.4b)',
  `
  cards:
    Prism: [Artifact, You may spend mana as though it were mana of any color to activate abilities of creatures you control.]
    Adept: [Creature, 1/1, '{U}: You gain 1 life.']
  board: [{prism: Prism}, {adept: Adept}, {forest: Forest}]
  ask: [{may: {activate: adept, pay: [forest]}}, {may: {play: Shock, targets: [B], pay: [forest]}}]
  expect: {replies: [{value: true}, {value: false}]}`,
);

example(
  'mana of any type pays for a colorless symbol (609.4b)',
  `
  cards: {Prism: [Artifact, You may spend mana as though it were mana of any type.], Drone: [Creature, 1/1, '{C}: You gain 1 life.']}
  board: [{prism: Prism}, {drone: Drone}, {forest: Forest}]
  steps: [{activate: drone, pay: [forest]}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'a cost that has a player gain life cannot be paid if they cannot (119.7)',
  `
  cards: {Bribe: [Instant, 'If you control a Forest, rather than pay this spell''s mana cost, you may have an opponent gain 5 life.', Draw a card.]}
  board: [{forest: Forest}]
  steps: [{play: Bribe, using: alternative}, {play: Leyline of Punishment}]
  ask: [{may: {play: Bribe, using: alternative}}]
  expect: {players: {A: {hand: 1}, B: {life: 25}}, replies: [{value: false}]}`,
);

example(
  'what an assisting player does not spend stays in their pool (702.132a, 106.4)',
  `
  cards: {Favor: [Sorcery, Assist, You gain 2 life.]}
  board: [{mountain: Mountain}, {ring: Sol Ring, controller: B}]
  steps: [{play: Favor, pay: [ring, mountain]}]
  expect: {players: {A: {life: 22, mana: ''}, B: {mana: '{C}'}}}`,
);
