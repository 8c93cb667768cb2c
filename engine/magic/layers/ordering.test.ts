import { example } from '../testing';

example(
  'an effect carries on in later layers with the same objects (613.6)',
  `
    board: [{r: Sol Ring}, {t: Ornithopter}]
    steps: [{effect: All noncreature artifacts become 2/2 artifact creatures until end of turn.}]
    expect: {objects: {r: {power: 2}, t: {power: 0}}, rules: ["613.6"]}
  `,
);

example(
  'an effect that has begun survives the loss of its ability (613.6)',
  `
    board: [{o: Opalescence}, {h: Humility}, {b: Craw Wurm}]
    expect: {objects: {h: {power: 1, abilities: []}, b: {power: 1}}, rules: ["613.6"]}
  `,
);

example(
  'the newer of two opposite effects wins (613.9)',
  `
    board: [{b: Grizzly Bears}, {l: Levitation}, {s: Gravity Sphere}]
    expect: {objects: {b: {keywords: []}}, rules: {has: ["613.7"], lacks: ["613.8"]}}
  `,
);

example(
  'a granted static ability keeps its place after a move (613.7a)',
  `
    cards:
      Glyph: [Enchantment Aura, Enchant permanent, "Enchanted permanent has \\"Equipped creature has flying.\\""]
    board: [{b: Grizzly Bears}, {h: Colossus Hammer}, {g: Glyph, attachedTo: h}]
    steps: [{activate: h, targets: [b]}]
    expect: {objects: {b: {power: 12, keywords: [Flying]}}}
  `,
);

example(
  'a keyword counter has the timestamp of its latest counter (613.7c)',
  `
    board:
      - {old: Grizzly Bears, counters: {flying: 1}}
      - {new: Hill Giant, counters: {flying: 1}}
      - {s: Gravity Sphere}
    steps: [{effect: Put a flying counter on target creature., targets: [new]}]
    expect: {objects: {old: {keywords: []}, new: {keywords: [Flying]}}}
  `,
);

example(
  'turning face up gives a new timestamp (613.7f)',
  `
    cards: {Herald: [Creature, 2/2, Other creatures have flying., "Morph {1}"]}
    board: [{h: Herald, faceDown: true}, {b: Grizzly Bears}, {s: Gravity Sphere}]
    steps: [{activate: h}]
    expect: {objects: {h: {faceDown: false}, b: {keywords: [Flying]}}}
  `,
);

example(
  'permanents that enter together are ordered by their controller (613.7m)',
  `
    board: [{b: Grizzly Bears}, {l: Levitation, zone: graveyard}, {s: Gravity Sphere, zone: graveyard}]
    steps: [{effect: Return all enchantment cards from your graveyard to the battlefield.}]
    expect: {status: needs-choice, rules: [613.7m]}
  `,
);

example(
  'an effect waits for one that would take its ability away (613.8a)',
  `
    board: [{u: "Urborg, Tomb of Yawgmoth"}, {f: Forest}, {m: Blood Moon}]
    expect: {objects: {u: {subtypes: [Mountain]}, f: {subtypes: [Forest]}}, rules: [613.8a, "305.7"]}
  `,
);

example(
  'an effect waits for one that would change what it does (613.8a)',
  `
    players: [A, B, C]
    board:
      - {g: Hill Giant, controller: C}
      - {m: Control Magic, controller: B, attachedTo: g}
      - {s: Steal Enchantment, attachedTo: m}
    expect: {objects: {g: {controller: A}}}
  `,
);

example(
  'effects in a loop go by timestamp (613.8b)',
  `
    cards: {Dawn: [Enchantment, White creatures are black.], Dusk: [Enchantment, Black creatures are white.]}
    board: [{l: Savannah Lions}, {r: Typhoid Rats}, {a: Dawn}, {b: Dusk}]
    expect: {objects: {l: {colors: [white]}, r: {colors: [white]}}, rules: [613.8b]}
  `,
);

example(
  'a dependency that appears part-way is noticed (613.8c)',
  `
    cards: {Stirring: [Enchantment, All Forests are 1/1 creatures that are still lands.]}
    board: [{i: Island}, {y: "Yavimaya, Cradle of Growth"}, {x: Xenograft, chosen: [Elf]}, {s: Stirring}]
    expect: {objects: {i: {subtypes: [Island, Forest, Elf]}}}
  `,
);

example(
  "an ability that can't be had is not gained, whichever effect is newer (113.11)",
  `
    board: [{a: Archetype of Endurance, controller: B}, {b: Grizzly Bears}]
    steps: [{effect: Put a hexproof counter on target creature., targets: [b]}]
    expect: {objects: {b: {keywords: []}}}
  `,
);

example(
  'devotion is counted before abilities are lost',
  `
    cards:
      Idol: [Enchantment Creature God, 5/5, Indestructible, "As long as your devotion to red is less than three, this creature isn't a creature."]
    board: [{i: Idol}, {h: Humility}, {g: Hill Giant}]
    expect: {objects: {i: {types: [Enchantment], subtypes: [], keywords: [Indestructible]}}}
  `,
);

example(
  'devoid and changeling go before older effects (613.3)',
  `
    cards: {Drone: [Creature, 1/1, Devoid, Changeling]}
    board: [{c: Dralnu's Crusade}, {d: Drone}, {h: Drone, zone: hand}]
    expect: {objects: {d: {colors: [black], power: 2}, h: {colors: []}}, rules: ["613.3"]}
  `,
);

example(
  'a text change leaves a name and granted abilities alone (612.2, 612.3)',
  `
    board: [{k: Goblin King}, {p: Goblin Piker}, {e: Llanowar Elves}]
    steps:
      - {play: Artificial Evolution, targets: [k], choose: {name: [Goblin, Elf]}}
      - {play: Magical Hack, targets: [e], choose: {name: [Mountain, Swamp]}}
    expect: {objects: {k: {name: Goblin King, subtypes: [Elf]}, p: {power: 2}, e: {power: 2, keywords: [Mountainwalk]}}}
  `,
);

example(
  'a player can be given hexproof (613.10)',
  `
    cards: {Sanctum: [Enchantment, You have hexproof.]}
    board: [{s: Sanctum, controller: B}]
    steps: [{play: Shock, targets: [B]}]
    expect: {status: illegal, rules: ["702.11"]}
  `,
);
