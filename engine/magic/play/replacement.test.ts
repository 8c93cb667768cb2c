import { example } from '../testing';

example(
  'a shield made in response saves the creature (614.4)',
  `
    board: [{s: Drudge Skeletons}]
    steps: [{play: Murder, by: B, targets: [s], hold: true}, {activate: s}]
    expect: {objects: {s: {zone: battlefield, tapped: true}}, rules: [701.19a]}
  `,
);

example(
  'a shield is no help where regeneration is ruled out (701.19c)',
  `
    board: [{s: Drudge Skeletons}]
    steps: [{activate: s}, {play: Wrath of God}]
    expect: {objects: {s: {zone: graveyard}}}
  `,
);

example(
  'two doublers apply once each (614.5)',
  `
    board: [{a: Furnace of Rath}, {b: Furnace of Rath}]
    steps: [{play: Shock, targets: [B]}]
    expect: {players: {B: {life: 12}}, rules: ["614.5"]}
  `,
);

example(
  'the affected player orders competing replacements (616.1)',
  `
    board: [{r: Rest in Peace}, {c: Darksteel Colossus, controller: B}]
    steps: [{play: Diabolic Edict, targets: [B]}]
    expect: {status: needs-choice, choice: {by: B}}
  `,
);

example(
  'one replacement can make another apply (616.2)',
  `
    cards: {Study: [Enchantment, "If you would gain life, draw that many cards instead."]}
    board: [{t: Thought Reflection}, {s: Study}]
    steps: [{effect: You gain 2 life.}]
    expect: {players: {A: {life: 20, hand: 4}}}
  `,
);

example(
  "a spell's own replacement goes first (614.15)",
  `
    board: [{f: Furnace of Rath}, {b: Grizzly Bears}]
    steps:
      - {effect: "This spell deals 1 damage to any target. If you control a creature, it deals 3 damage instead.", targets: [B]}
    expect: {players: {B: {life: 14}}, rules: [616.1a]}
  `,
);

example(
  'a draw from an empty library can be replaced (614.11)',
  `
    players: {A: {deck: 0}, B: {}}
    board: [{m: Laboratory Maniac}]
    steps: [{play: Divination}]
    expect: {winner: A}
  `,
);

example(
  'a skipped step does not happen (614.10)',
  `
    cards: {Fast: [Enchantment, Skip your draw step.]}
    board: [{f: Fast, controller: B}]
    steps: [{endTurn: true}]
    expect: {players: {B: {hand: 0}}, rules: ["614.10"]}
  `,
);

example(
  "what can't happen is not replaced (614.17c)",
  `
    board: [{r: Tainted Remedy, controller: B}, {l: Leyline of Punishment}]
    steps: [{effect: You gain 3 life.}]
    expect: {players: {A: {life: 20}}, rules: ["101.2"]}
  `,
);

example(
  'a cost is not an effect, but entering with loyalty is (614.16)',
  `
    cards: {Bead: [Artifact, "Put a charge counter on this artifact: Put a quest counter on this artifact."]}
    board: [{d: Doubling Season}, {b: Bead}]
    steps: [{activate: b}]
    expect: {objects: {b: {counters: {charge: 1, quest: 2}}}}
  `,
);

example(
  'a creature that would die this turn is exiled',
  `
    board: [{b: Grizzly Bears}, {w: Craw Wurm}]
    steps:
      - {effect: "This spell deals 2 damage to each nonblue creature. If a creature dealt damage this way would die this turn, exile it instead."}
      - {play: Gray Ogre, as: o}
      - {kill: [w, o]}
    expect: {objects: {b: {zone: exile}, w: {zone: exile}, o: {zone: graveyard}}}
  `,
);

example(
  'stun and finality counters replace untapping and dying (122.1)',
  `
    board:
      - {b: Grizzly Bears, controller: B, tapped: true, counters: {stun: 1}}
      - {g: Hill Giant, counters: {finality: 1}}
    steps: [{kill: [g]}, {endTurn: true}]
    expect: {objects: {b: {tapped: true, counters: {}}, g: {zone: exile}}}
  `,
);

example(
  'umbra armor gives up the Aura',
  `
    cards: {Hide: [Enchantment Aura, Enchant creature, Totem armor]}
    board: [{b: Grizzly Bears}, {h: Hide, attachedTo: b}]
    steps: [{play: Shock, targets: [b]}]
    expect: {objects: {b: {zone: battlefield, damage: 0}, h: {zone: graveyard}}}
  `,
);

example(
  'other tokens can be created instead',
  `
    cards:
      Test:
        - Enchantment
        - "If one or more creature tokens would be created under your control, that many 3/3 blue Crab creature tokens are created instead."
    board: [{t: Test}]
    steps: [{play: Dragon Fodder}, {effect: Create a Treasure token.}]
    expect: {count: [{where: {subtypes: [Crab]}, is: 2}, {where: {subtypes: [Treasure]}, is: 1}]}
  `,
);

example(
  'added tokens are doubled with the rest (616.2)',
  `
    cards:
      Test:
        - Enchantment
        - "If one or more tokens would be created under your control, those tokens plus that many 3/3 blue Crab creature tokens are created instead."
    board: [{t: Test}, {d: Doubling Season}]
    steps: [{play: Dragon Fodder}]
    expect: {count: [{where: {subtypes: [Crab]}, is: 4}, {where: {subtypes: [Goblin]}, is: 4}]}
  `,
);

example(
  'a skipped turn is passed over (614.10)',
  `
    steps: [{effect: Target player skips their next turn., targets: [B]}, {endTurn: true}]
    expect: {players: {A: {hand: 1}, B: {hand: 0}}}
  `,
);

example(
  'a replaced draw is finished before the next one (614.11a)',
  `
    board: [{c: Chains of Mephistopheles}]
    steps: [{play: Divination}]
    expect: {players: {A: {hand: 0, deck: 28}}}
  `,
);

example(
  'tokens that are created in place of others are still tapped (614.1a)',
  `
  cards:
    Breeder: [Enchantment, 'If you would create one or more tokens, you may instead create that many 1/1 white Goat creature tokens or that many 2/2 red Ox creature tokens.']
  board: [{breeder: Breeder}]
  steps: [{effect: Create a tapped Clue token., choose: {accept: [breeder], mode: [2]}}]
  expect: {objects: {ox: {tapped: true}}}`,
);
