import { example } from '../testing';

example(
  'an Aura that sets a size overwrites an older setting, and yields to a newer one (613.4b, 613.7)',
  `
    cards:
      Bark Prison: [Enchantment — Aura, Enchant creature, Enchanted creature has base power and toughness 0/5.]
    board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
    steps:
      - {play: Turn to Frog, targets: [bears]}
      - {play: Bark Prison, targets: [bears]}
      - {play: Bark Prison, targets: [giant]}
      - {play: Turn to Frog, targets: [giant]}
    expect: {objects: {bears: {power: 0, toughness: 5}, giant: {power: 1, toughness: 1}}}
  `,
);

example(
  'an older boost, counter and switch all apply on top of a new base size (613.4)',
  `
    board: [{angel: Serra Angel, counters: {"+1/+1": 1}}, {anthem: Glorious Anthem}]
    steps:
      - {play: Twisted Image, targets: [angel]}
      - {effect: "Until end of turn, creatures target player controls have base power and toughness 0/3.", targets: [A]}
    expect: {objects: {angel: {power: 5, toughness: 2}}}
  `,
);

example(
  'a creature that drops its own abilities keeps the one that the same effect gives (613.1f)',
  `
    cards:
      Shy Drake:
        - Creature — Drake
        - 5/5
        - Flying
        - "{1}: Until end of turn, Shy Drake becomes a Bird with base power and toughness 1/2, loses all abilities, and gains shroud."
    board: [{drake: Shy Drake}]
    steps:
      - {effect: Target creature has base power and toughness 6/6 until end of turn., targets: [drake]}
      - {activate: drake}
    expect: {objects: {drake: {power: 1, toughness: 2, keywords: [Shroud], subtypes: [Bird]}}}
  `,
);

example(
  'a land creature given a basic land type keeps its size and creature type (305.7)',
  `
    cards: {Drifting Reef: [Land Creature — Island Crab, 2/5, Vigilance]}
    board: [{reef: Drifting Reef}, {moon: Blood Moon}]
    expect: {objects: {reef: {power: 2, toughness: 5, subtypes: [Mountain, Crab], keywords: {lacks: [Vigilance]}}}}
  `,
);

example(
  'an ability given to first strikers reaches one that gains first strike later (613.8a)',
  `
    cards: {Drillmaster: [Creature — Soldier, 1/1, Creatures you control with first strike have vigilance.]}
    board: [{master: Drillmaster}, {bears: Grizzly Bears}]
    steps: [{play: Knighthood}]
    expect: {objects: {bears: {keywords: {has: [Vigilance]}}}}
  `,
);

example(
  'the opponent chosen as it entered still counts once they control it (607.2d)',
  `
    cards:
      Envious Shade:
        - Creature — Shade
        - 6/6
        - "As Envious Shade enters, choose an opponent."
        - Envious Shade gets -1/-0 for each card in the chosen player's hand.
    players: {A: {hand: 1}, B: {hand: 3}}
    steps: [{play: Envious Shade, as: shade}, {play: Control Magic, targets: [shade], by: B}]
    expect: {objects: {shade: {controller: B, power: 3, toughness: 6}}}
  `,
);

example(
  'a card in a graveyard has the toughness that its ability defines (604.3)',
  `
    players: {A: {}, B: {hand: 3}}
    board: [{maro: Maro, controller: B, zone: graveyard}]
    steps:
      - {effect: Exile target creature card from a graveyard. You gain life equal to its toughness., targets: [maro]}
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'a boost by a negative power is no boost (107.1b)',
  `
    cards:
      Swelling Toad: [Creature — Frog, 3/3, "{1}: Swelling Toad gets +X/+X until end of turn, where X is its power."]
    board: [{toad: Swelling Toad}]
    steps: [{effect: Target Frog gets -5/-0 until end of turn., targets: [toad]}, {activate: toad}]
    expect: {objects: {toad: {power: -2, toughness: 3}}}
  `,
);

example(
  'a penalty by a negative life total is no penalty (107.1b)',
  `
    players: {A: {life: -2}, B: {}}
    board: [{angel: Platinum Angel}, {shadow: Death's Shadow}]
    expect: {objects: {shadow: {power: 13, toughness: 13}}}
  `,
);

example(
  'each creature leaves itself out when it counts the others (613.4c)',
  `
    cards:
      Clan Banner: [Artifact, Each creature gets +1/+0 for each other creature that shares a creature type with it.]
    board: [{banner: Clan Banner}, {bears: Grizzly Bears}, {cub: Grizzly Bears, controller: B}, {giant: Hill Giant}]
    expect: {objects: {bears: {power: 3, toughness: 2}, giant: {power: 3, toughness: 3}}}
  `,
);
