import { example } from '../testing';

example(
  '"it" after "if this card is in your graveyard" is that card',
  `
  cards: {Roach: [Creature, 1/1, "Whenever a land you control enters, if this card is in your graveyard, return it to your hand."]}
  board: [{roach: Roach, zone: graveyard}]
  steps: [{play: Forest, as: forest}]
  expect: {objects: {roach: {zone: hand}, forest: {zone: battlefield}}}`,
);

example(
  '"it" after being made to discard this card is that card',
  `
  cards: {Burr: [Creature, 1/1, "When a spell or ability an opponent controls causes you to discard this card, return it to your hand."]}
  board: [{burr: Burr, zone: hand}]
  steps: [{effect: Target player discards a card., by: B, targets: [A]}]
  expect: {objects: {burr: {zone: hand}}}`,
);

example(
  'what "it\'s attacking" is what the attacker attacks',
  `
  cards: {Drum: [Creature, 1/1, "Whenever a Bear attacks, this creature deals 7 damage to the player or planeswalker it's attacking."]}
  board: [{drum: Drum}, {bears: Grizzly Bears}]
  steps: [{attack: [bears]}]
  expect: {players: {B: {life: 11}}}`,
);

example(
  '"you control" after two descriptions is for both',
  `
  cards: {Tally: [Enchantment, "Whenever a Bear or a Giant you control dies, you gain 7 life."]}
  board: [{tally: Tally}, {bears: Grizzly Bears, controller: B}]
  steps: [{kill: [bears]}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  '"another" in "another creature or an artifact" is for the creature alone',
  `
  cards: {Cog: [Artifact Creature, 1/1, "Sacrifice another creature or an artifact: You gain 7 life."]}
  board: [{cog: Cog}]
  steps: [{activate: cog}]
  expect: {objects: {cog: {zone: graveyard}}, players: {A: {life: 27}}}`,
);

example(
  '"those cards" after digging are all that were revealed',
  `
  board: [{bears: Grizzly Bears, zone: library}, {one: Forest, zone: library}, {two: Island, zone: library}]
  steps: [{effect: "Target player reveals cards from the top of their library until they reveal two land cards, then puts those cards into their graveyard.", targets: [A]}]
  expect: {objects: {bears: {zone: graveyard}, two: {zone: graveyard}}}`,
);

example(
  '"that many" is the part that the condition counted',
  `
  board: [{bears: Grizzly Bears, zone: hand}, {forest: Forest, zone: hand}]
  steps: [{effect: "Discard two cards. When you discard one or more nonland cards this way, you gain that much life."}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'losing the flip is no part of what winning it offers',
  `
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{effect: "Flip a coin. If you win the flip, you may draw a card. If you lose the flip, you lose 7 life.", choose: {name: [lose]}}]
  expect: {players: {A: {life: 13}}}`,
);

example(
  "searching another's library is not searching your own (701.23)",
  `
  cards: {Clerk: [Enchantment, "Whenever an opponent searches their library, you gain 7 life."]}
  board: [{clerk: Clerk}]
  steps: [{effect: "Search target opponent's library for a card and exile it.", by: B, targets: [A]}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'one creature that attacks twice is one creature that attacked',
  `
  board: [{angel: Serra Angel}]
  steps:
    - {attack: [angel]}
    - {effect: "After this main phase, there is an additional combat phase followed by an additional main phase."}
    - {attack: [angel]}
    - {effect: You gain 7 life for each creature you attacked with this turn.}
  expect: {players: {A: {life: 27}}}`,
);

example(
  '"an opponent drew three cards" is said of one opponent',
  `
  players: [A, B, C]
  steps: [{effect: Each opponent draws two cards.}, {effect: "If an opponent drew three or more cards this turn, you gain 7 life."}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  "an Aura's ability finds the controller of the land that it has just destroyed (608.2h)",
  `
  cards: {Charge: [Enchantment — Aura, Enchant land, "{1}: Destroy enchanted land and this Aura deals 7 damage to that land's controller."]}
  board: [{forest: Forest, controller: B}, {charge: Charge, attachedTo: forest}]
  steps: [{activate: charge}]
  expect: {players: {B: {life: 13}}}`,
);

example(
  'a player who is told to put counters is the one who puts them',
  `
  cards: {Tally: [Enchantment, "Whenever you put one or more +1/+1 counters on a creature, you gain 7 life."]}
  board: [{tally: Tally}, {bears: Grizzly Bears, controller: B}]
  steps: [{effect: Target player puts a +1/+1 counter on a creature they control., targets: [B]}]
  expect: {objects: {bears: {power: 3}}, players: {A: {life: 20}}}`,
);

example(
  '"for each of those, its controller" is who last controlled it (608.2h)',
  `
  board: [{bears: Grizzly Bears, controller: B, owner: A}, {giant: Hill Giant, controller: B}]
  steps: [{effect: "Exile two target creatures. For each of those creatures, its controller loses 7 life.", targets: [bears, giant]}]
  expect: {players: {A: {life: 20}, B: {life: 6}}}`,
);

example(
  'a cost in two parts is not on offer once one part is impossible (118.12)',
  `
  cards: {Bier: [Enchantment, "Whenever a Bear dies, you may pay 7 life and exile it. If you do, draw a card."]}
  board: [{bier: Bier}, {bears: Grizzly Bears}]
  steps: [{kill: [bears], hold: true}, {effect: Exile target card from a graveyard., targets: [bears], choose: {accept: [bier]}}]
  expect: {players: {A: {life: 20, hand: 0}}}`,
);

example(
  'a permanent knows which spell of the turn it was (400.7d)',
  `
  cards: {Second: [Creature, 1/1, "When this creature enters, if it was the second spell you cast this turn, you gain 7 life."]}
  steps: [{play: Grizzly Bears}, {play: Second}]
  expect: {players: {A: {life: 27}}}`,
);

example(
  '"incubate 2 twice" is two creations (701.53)',
  `
  cards: {Cook: [Enchantment, "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."]}
  board: [{cook: Cook}]
  steps: [{effect: Incubate 2 twice.}]
  expect: {count: [{where: {zone: battlefield, subtypes: [Food]}, is: 2}]}`,
);

example(
  'a creature that convoked a spell still counts once it has gone (702.51c)',
  `
  cards: {Muster: [Creature, 1/1, Convoke, "When this creature enters, you gain 7 life for each creature that convoked it."]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Muster, using: convoke, hold: true, choose: {pick: [bears]}}, {kill: [bears]}]
  expect: {players: {A: {life: 27}}}`,
);

example(
  'what sort of card a dead creature is, is not read',
  `
  cards: {Urn: [Artifact, "Whenever a creature you control dies, exile it if it's an instant card."]}
  board: [{urn: Urn}, {shock: Shock, faceDown: true, faceDownBy: manifest}]
  steps: [{kill: [shock]}]
  expect: {status: unsure}`,
);

example(
  '"that much" in place of damage that is yet to be dealt is not read',
  `
  cards: {Sniper: [Creature — Archer, 2/2, "Whenever you gain life, Sniper deals 3 damage to target creature unless that creature's controller has Sniper deal that much damage to them."]}
  board: [{sniper: Sniper}]
  steps: [{effect: You gain 1 life., choose: {accept: [sniper]}}]
  expect: {status: unsure}`,
);
