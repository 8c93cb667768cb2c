import { example } from '../testing';

example(
  'full text takes in name and size (612.6)',
  `
    board: [{t: Volrath's Shapeshifter}, {s: Serra Angel, zone: graveyard}]
    expect: {objects: {t: {name: Serra Angel, power: 4}}}
  `,
);

example(
  'a creature can lose all its types',
  `
    board: [{c: Coral Merfolk}, {l: Lord of Atlantis}]
    steps: [{effect: Target creature loses all creature types until end of turn., targets: [c]}]
    expect: {objects: {c: {subtypes: [], power: 2}}}
  `,
);

example(
  'one protection can be lost and the others kept',
  `
    board: [{k: White Knight}]
    steps: [{effect: Target creature loses protection from black until end of turn., targets: [k]}]
    expect: {objects: {k: {keywords: [First strike]}}}
  `,
);

example(
  'activated abilities can be borrowed',
  `
    cards: {Test: [Creature, 2/2, Test has all activated abilities of all creature cards in all graveyards.]}
    board: [{t: Test}, {w: Walking Ballista, zone: graveyard}]
    steps: [{activate: t}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'a changed land type changes the mana ability (612.1, 305.6)',
  `
    board: [{m: Blood Moon}, {t: Tundra}]
    steps: [{play: Magical Hack, targets: [m], choose: {name: [Mountain, Swamp]}}]
    expect: {objects: {t: {subtypes: [Swamp]}}}
  `,
);

example(
  'an effect on hands does not ask for the unnamed cards',
  `
    players: {A: {hand: 2}, B: {}}
    cards: {Test: [Enchantment, Creature cards in your hand are Goblins.]}
    board: [{t: Test}, {b: Grizzly Bears, zone: hand}]
    expect: {objects: {b: {subtypes: [Goblin]}}}
  `,
);

example(
  'a name can be set (612.8)',
  `
    cards: {Test: [Enchantment Aura, Enchant creature, Enchanted creature is a Frog named Croaker.]}
    board: [{b: Grizzly Bears}, {t: Test, attachedTo: b}]
    expect: {objects: {b: {name: Croaker}}}
  `,
);
