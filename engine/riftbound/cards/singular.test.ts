import { ruling } from '../testing';

ruling(
  'Card Sharp has a Gold for each opponent who took one',
  `
  steps: [{play: Card Sharp, choose: {accept: [Card Sharp]}}]
  expect: {count: [{where: {name: Gold, controller: A}, is: 2}, {where: {name: Gold, controller: B}, is: 1}]}
`,
);

ruling(
  'Hwei has a trigger for each type that the discarded card has',
  `
  cards: {Contraption: {type: Unit Gear}}
  board: [{id: hwei, card: "Hwei, Brooding Painter"}, {id: both, card: Contraption, zone: hand}]
  steps: [{move: [hwei], to: left, choose: {pick: [both]}}]
  expect: {objects: {hwei: {might: 8}}, players: {A: {hand: 1}}, log: [{kind: readied}]}
`,
);

ruling(
  'Daisy needs all four tags',
  `
  cards: {Menagerie: {type: Unit, tags: [Bird, Cat, Dog]}}
  board: [{id: daisy, card: Daisy!}, {id: pets, card: Menagerie}, {id: foe, card: Mega-Mech, controller: B, at: left}]
  steps: [{play: Pouty Poro}, {move: [daisy], to: left}]
  expect: {objects: {foe: {stunned: true}}}
`,
);

ruling(
  'Jayce takes the keyword that is chosen',
  `
  board: [{id: jayce, card: "Jayce, Hammer in Hand", exhausted: true}]
  steps: [{effect: Ready a unit., choose: {mode: [2]}}]
  expect: {objects: {jayce: {keywords: [Deflect 2]}}}
`,
);

ruling(
  'Party Favors gives both players what the opponent chooses',
  `
  steps: [{play: Party Favors, choose: {mode: [2]}}]
  expect: {players: {A: {runes: 1, hand: 0}, B: {runes: 1}}}
`,
);

ruling(
  "Promising Future plays the next player's card first",
  `
  players: {A: {deck: 0}, B: {deck: 0}}
  board: [{id: mine, card: Mega-Mech, zone: deck}, {id: theirs, card: Mountain Drake, controller: B, zone: deck}]
  steps: [{play: Promising Future}]
  expect: {log: [{kind: entered, objects: [theirs]}, {kind: entered, objects: [mine]}]}
`,
);

ruling(
  'Safety Inspector spares the player who paid',
  `
  players: {A: {xp: 3}, B: {}}
  board: [{id: foe, card: Mega-Mech, controller: B}]
  steps: [{play: Safety Inspector, as: inspector, choose: {accept: [inspector]}}]
  expect: {objects: {inspector: {zone: board}, foe: {zone: trash}}}
`,
);

ruling(
  'Stealthy Pursuer follows a friend',
  `
  board: [{id: pursuer, card: Stealthy Pursuer}, {id: friend, card: Mega-Mech}]
  steps: [{move: [friend], to: right, choose: {accept: [pursuer]}}]
  expect: {objects: {pursuer: {at: right, exhausted: false}}}
`,
);

ruling(
  'Virtuoso pays out on the fourth spell',
  `
  cards: {Flourish: {type: Spell, energy: 4, text: Gain 1 XP.}}
  board: [{id: jhin, card: Virtuoso}]
  steps:
    - {play: Flourish, as: first, choose: {accept: [jhin]}}
    - {play: Flourish, choose: {accept: [jhin]}}
    - {play: Flourish, choose: {accept: [jhin]}}
    - {play: Flourish, choose: {accept: [jhin]}}
  expect: {objects: {first: {zone: trash}}, players: {A: {runes: 4, hand: 1}}}
`,
);
