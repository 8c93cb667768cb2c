import { example } from '../testing';

example(
  'Dance of the Dead returns the creature tapped, and it untaps only for a payment',
  `
  board: [{giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{play: Dance of the Dead, as: dance, targets: [giant]}, {endTurn: true}, {endTurn: true, choose: {decline: [dance]}}]
  expect: {objects: {giant: {controller: A, power: 4, tapped: true}, dance: {attachedTo: giant}}}`,
);

example(
  'Dance of the Dead untaps the creature for a payment',
  `
  board: [{giant: Hill Giant, tapped: true}, {dance: Dance of the Dead, attachedTo: giant}]
  steps: [{endTurn: true}, {endTurn: true, choose: {accept: [dance]}}]
  expect: {objects: {giant: {tapped: false}}}`,
);

example(
  'Necromancy becomes an Aura on the creature that it returns',
  `
  board: [{giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{play: Necromancy, as: aura}, {endTurn: true}]
  expect: {objects: {giant: {zone: battlefield, controller: A}, aura: {subtypes: [Aura], attachedTo: giant}}}`,
);

example(
  'Necromancy cast in response lasts until the cleanup step',
  `
  board: [{giant: Hill Giant, zone: graveyard}, {warden: Soul Warden}]
  steps: [{play: Fog, hold: true}, {play: Necromancy, as: aura}, {endTurn: true}]
  expect: {objects: {giant: {zone: graveyard}, aura: {zone: graveyard}}, players: {A: {life: 21}}}`,
);

example(
  'Boggart Trawler exiles one graveyard, and its other face is a land',
  `
  board: [{mine: Forest, zone: graveyard}, {theirs: Forest, zone: graveyard, controller: B}]
  steps: [{play: Boggart Trawler, choose: {pick: [B]}}, {play: Boggart Bog, as: bog, choose: {decline: [bog]}}]
  expect: {objects: {mine: {zone: graveyard}, theirs: {zone: exile}, bog: {types: [Land], tapped: true}}}`,
);

example(
  'Bringer of the Last Gift returns only what was dead before',
  `
  board: [{bears: Grizzly Bears}, {piker: Goblin Piker, controller: B}, {giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{play: Bringer of the Last Gift, as: bringer}]
  expect: {objects: {bringer: {zone: battlefield}, bears: {zone: graveyard}, piker: {zone: graveyard}, giant: {zone: battlefield, controller: B}}}`,
);

example(
  'Campfire takes the commander to hand and the graveyard to the library',
  `
  format: commander
  board: [{fire: Campfire}, {thalia: 'Thalia, Guardian of Thraben', zone: command, commander: true}, {shock: Shock, zone: graveyard}]
  steps: [{activate: fire, ability: 2, choose: {decline: [thalia]}}]
  expect: {objects: {fire: {zone: exile}, thalia: {zone: hand}, shock: {zone: library}}}`,
);

example(
  'Deadly Cover-Up with evidence exiles a name, and replaces the cards from the hand',
  `
  board:
    - {wurm: Craw Wurm, zone: graveyard}
    - {dead: Grizzly Bears, controller: B}
    - {held: Grizzly Bears, zone: hand, controller: B}
    - {deep: Grizzly Bears, zone: library, controller: B}
  steps: [{play: Deadly Cover-Up, choose: {accept: [Deadly Cover-Up], pick: [wurm, held, deep]}}]
  expect: {objects: {wurm: {zone: exile}, dead: {zone: exile}, held: {zone: exile}, deep: {zone: exile}}, players: {B: {hand: 1}}}`,
);

example(
  "Goblin Welder swaps an artifact with one in the same player's graveyard",
  `
  board: [{welder: Goblin Welder}, {ring: Sol Ring, controller: B}, {thopter: Ornithopter, zone: graveyard, controller: B}]
  steps: [{activate: welder, targets: [ring, thopter]}]
  expect: {objects: {ring: {zone: graveyard}, thopter: {zone: battlefield, controller: B}}}`,
);

example(
  'Goblin Welder does nothing once one target is gone',
  `
  board: [{welder: Goblin Welder}, {ring: Sol Ring}, {thopter: Ornithopter, zone: graveyard}]
  steps: [{activate: welder, targets: [ring, thopter], hold: true}, {play: Disenchant, by: B, targets: [ring]}]
  expect: {objects: {thopter: {zone: graveyard}}}`,
);

example(
  'Lodestone Bauble has the owner of the lands draw in the next upkeep',
  `
  board: [{bauble: Lodestone Bauble}, {forest: Forest, zone: graveyard, controller: B}]
  steps: [{activate: bauble, targets: [forest]}, {goTo: upkeep}]
  expect: {objects: {forest: {zone: hand}}, players: {A: {hand: 0}}}`,
);

example(
  'Sanctifier en-Vec keeps black and red cards out of graveyards',
  `
  board: [{murder: Murder, zone: graveyard}, {fog: Fog, zone: graveyard}, {piker: Goblin Piker, controller: B}, {bears: Grizzly Bears, controller: B}]
  steps: [{play: Sanctifier en-Vec}, {play: Pyroclasm, as: spell}]
  expect: {objects: {murder: {zone: exile}, fog: {zone: graveyard}, piker: {zone: exile}, bears: {zone: graveyard}, spell: {zone: exile}}}`,
);

example(
  'Superior Spider-Man copies a dead creature under his own name, and exiles it',
  `
  board: [{angel: Serra Angel, zone: graveyard, controller: B}, {rats: Typhoid Rats, zone: graveyard}]
  steps: [{play: Superior Spider-Man, as: hero, choose: {accept: [hero], pick: [rats]}}]
  expect: {objects: {hero: {name: Superior Spider-Man, power: 4, keywords: [Deathtouch], subtypes: [Rat, Spider, Human, Hero]}, rats: {zone: exile}, angel: {zone: graveyard}}}`,
);

example(
  'Triumph of Saint Katherine goes back among the top seven cards',
  `
  board: [{triumph: Triumph of Saint Katherine}]
  steps: [{kill: [triumph], choose: {order: [triumph]}}]
  expect: {objects: {triumph: {zone: library}}, players: {A: {deck: 31}}}`,
);

example(
  'Necromancy stays a plain enchantment if its target is gone',
  `
  board: [{giant: Hill Giant, zone: graveyard}]
  steps: [{play: Necromancy, as: aura, hold: true}, {resolve: 1}, {effect: Exile target card from a graveyard., by: B, targets: [giant]}]
  expect: {objects: {aura: {zone: battlefield, subtypes: []}}}`,
);

example(
  'Necromancy falls off a creature with protection from black, which is sacrificed',
  `
  board: [{knight: White Knight, zone: graveyard}]
  steps: [{play: Necromancy, as: aura}]
  expect: {objects: {aura: {zone: graveyard}, knight: {zone: graveyard}}}`,
);

example(
  "Goblin Welder cannot take the card from another player's graveyard",
  `
  board: [{welder: Goblin Welder}, {ring: Sol Ring, controller: B}, {thopter: Ornithopter, zone: graveyard}]
  steps: [{activate: welder, targets: [ring, thopter]}]
  expect: {status: illegal}`,
);

example(
  'Sanctifier en-Vec exiles a red card that is milled',
  `
  board: [{cleric: Sanctifier en-Vec}, {shock: Shock, zone: library}, {fog: Fog, zone: library}]
  steps: [{effect: Mill two cards.}]
  expect: {objects: {shock: {zone: exile}, fog: {zone: graveyard}}}`,
);

example(
  'Animate Dead falls off a creature with protection from black, which is sacrificed',
  `
  board: [{knight: White Knight, zone: graveyard}]
  steps: [{play: Animate Dead, as: aura, targets: [knight]}]
  expect: {objects: {aura: {zone: graveyard}, knight: {zone: graveyard}}, log: [{kind: entered, objects: [knight]}]}`,
);

example(
  'a placed Necromancy takes its creature along',
  `
  board: [{giant: Hill Giant}, {aura: Necromancy, attachedTo: giant}]
  steps: [{play: Disenchant, targets: [aura]}]
  expect: {objects: {giant: {zone: graveyard}}}`,
);

example(
  'a placed Necromancy goes to the graveyard with its creature',
  `
  board: [{giant: Hill Giant}, {aura: Necromancy, attachedTo: giant}]
  steps: [{kill: [giant]}]
  expect: {objects: {aura: {zone: graveyard}}}`,
);
