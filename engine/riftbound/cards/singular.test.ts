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
  'Stalking Wolf can go to where its prey was alone',
  `
  board: [{id: prey, card: Pouty Poro, at: left}]
  steps: [{play: Stalking Wolf, as: wolf, to: left}]
  expect: {objects: {prey: {zone: trash}, wolf: {at: left}}}
`,
);

ruling(
  'Gearhead counts a Might bonus twice',
  `
  board: [{id: head, card: Gearhead}, {id: bow, card: Skyfall of Areion, attachedTo: head}]
  expect: {objects: {head: {might: 7}}}
`,
);

ruling(
  'Swift Scout takes back a Teemo from the Champion Zone',
  `
  cards: {Ranger: {type: Unit, might: 1, tags: [Teemo]}}
  board: [{id: scout, card: Swift Scout, zone: legend}, {id: ranger, card: Ranger, zone: champion}]
  steps: [{activate: scout}]
  expect: {objects: {ranger: {zone: hand}}}
`,
);

ruling(
  'Curator of the Sands answers only a costly play',
  `
  cards: {Trinket: {type: Gear, energy: 6}, Colossus: {type: Gear, energy: 7}}
  board: [{id: curator, card: Curator of the Sands, zone: legend}]
  steps: [{play: Trinket}, {play: Colossus, choose: {accept: [curator]}}]
  expect: {objects: {curator: {exhausted: true}}}
`,
);

ruling(
  'Sandswept Tomb discounts a spell on a friendly unit there',
  `
  cards: {Pep: {type: Spell, energy: 1, power: 2, text: Buff a unit.}}
  battlefields: [{id: left, card: Sandswept Tomb}, {id: right}]
  board: [{id: mech, card: Mega-Mech, at: left}]
  steps: [{play: Pep}]
  expect: {log: [{text: A pays 1 Energy and 1 Power for Pep (1 Power less for Sandswept Tomb).}]}
`,
);

ruling(
  'Spiderling counts its namesakes in the same place',
  `
  board: [{id: one, card: Spiderling}, {id: two, card: Spiderling}, {id: far, card: Spiderling, at: left}]
  expect: {objects: {one: {might: 2}, far: {might: 1}}}
`,
);

ruling(
  'Stand United makes each buff worth more',
  `
  board: [{id: one, card: Mega-Mech}, {id: other, card: Mega-Mech, buffed: true}, {id: bare, card: Mega-Mech}]
  steps: [{play: Stand United, targets: [one]}]
  expect: {objects: {one: {might: 10}, other: {might: 10}, bare: {might: 8}}}
`,
);
