import { example } from '../testing';

example(
  'a creature that becomes blocked by an effect deals no damage to the player (509.1h)',
  `
  board: [{giant: Hill Giant}]
  steps: [{attack: [giant], hold: true}, {effect: Target unblocked attacking creature becomes blocked., by: B, targets: [giant]}, {combat: true}]
  expect: {players: {B: {life: 20}}}`,
);

example(
  'a flipped permanent has its other half, with the same cost and color (710.1c, 710.2)',
  `
  cards: {Pupil: [Creature — Monk, 1/1, '{T}: Flip Pupil.', // Master (flip), Legendary Creature — Spirit, 4/4, Flying]}
  board: [{pupil: Pupil}]
  steps: [{activate: pupil}]
  ask: [{what: manaValue, of: pupil}]
  expect: {objects: {pupil: {name: Master, power: 4, keywords: [Flying], colors: [red], tapped: true}}, replies: [{value: 2}]}`,
);

example(
  'a Class gains its abilities by level',
  `
    cards: {Test: [Enchantment Class, "{1}: Level 2", Creatures you control get +1/+1.]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t}]
    expect: {objects: {b: {power: 3}}}
  `,
);

example(
  'what is listed for a face-down permanent ends as it is turned face up (708.8)',
  `
  cards: {Lurker: [Creature — Beast, 4/4, 'Morph {1}']}
  board: [{lurker: Lurker, zone: graveyard}]
  steps:
    - {effect: "Return target card from your graveyard to the battlefield face down. It's a 3/3 Golem artifact creature.", targets: [lurker]}
    - {activate: lurker}
  expect: {objects: {lurker: {power: 4, subtypes: [Beast], types: [Creature]}}}`,
);

example(
  'what is listed for a face-down permanent can be copied (708.2)',
  `
  cards: {Lurker: [Creature — Beast, 4/4, 'Morph {1}']}
  board: [{lurker: Lurker, zone: graveyard}]
  steps:
    - {effect: "Return target card from your graveyard to the battlefield face down. It's a 3/3 Golem artifact creature.", targets: [lurker]}
    - {effect: "Create a token that's a copy of target creature.", targets: [lurker]}
    - {effect: You gain life equal to the total power of Golems you control.}
  expect: {players: {A: {life: 26}}}`,
);

example(
  'a delayed trigger does not transform what has transformed since it was made (701.27f)',
  `
  cards:
    Moth: [Creature — Insect, 1/1, '{T}: Transform Moth at the beginning of the next end step.', // Imago (transform), Creature — Insect, 3/3]
  board: [{moth: Moth}]
  steps: [{activate: moth}, {effect: Transform target creature., targets: [moth]}, {goTo: end}]
  expect: {objects: {moth: {power: 3}}}`,
);
