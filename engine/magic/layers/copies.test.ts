import { example } from '../testing';

example(
  'an animation is not copied (707.2)',
  `
    board: [{v: Mutavault}]
    steps: [{activate: v, ability: 2}, {play: Clone, as: c, choose: {accept: [Clone], pick: [v]}}]
    expect: {objects: {c: {name: Mutavault, types: [Land]}}}
  `,
);

example(
  'a copy of a face-down creature is blank and face up (707.2)',
  `
    board: [{w: Craw Wurm, faceDown: true}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [w]}}]
    expect: {objects: {c: {name: "", power: 2, faceDown: false}}}
  `,
);

example(
  'a copy of a copy gets its exceptions, colour included (707.3, 707.9a, 707.9c)',
  `
    cards:
      Mimic: [Creature, 0/0, "You may have this creature enter as a copy of any green creature on the battlefield, except it doesn't copy that creature's color and it has reach."]
    board: [{b: Grizzly Bears}, {m: Mimic, chosen: [b]}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [m]}}]
    expect: {objects: {c: {name: Grizzly Bears, colors: [red], keywords: [Reach]}}}
  `,
);

example(
  'a face-down permanent that becomes a copy stays blank until it is turned up (707.3)',
  `
    board: [{w: Craw Wurm, faceDown: true}, {g: Hill Giant, faceDown: true}, {a: Serra Angel}]
    steps:
      - {effect: Each face-down creature becomes a copy of target creature., targets: [a]}
      - {set: g, faceDown: false}
    expect: {objects: {w: {power: 2}, g: {name: Serra Angel}}}
  `,
);

example(
  'becoming a copy keeps other effects, and "this ability" is copied on (707.4, 707.9a)',
  `
    board: [{s: Unstable Shapeshifter}]
    steps: [{play: Giant Growth, targets: [s]}, {play: Air Elemental}, {play: Grizzly Bears}]
    expect: {objects: {s: {name: Grizzly Bears, power: 5}}}
  `,
);

example(
  'a copy gets the entering abilities of what it copies (707.5)',
  `
    cards:
      Hulk: [Creature, 5/5, Fading 2, This creature enters tapped., "When this creature enters, draw a card."]
    board: [{h: Hulk, counters: {fade: 1}}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [h]}}]
    expect: {objects: {c: {tapped: true, counters: {fade: 2}}}, players: {A: {hand: 1}}}
  `,
);

example(
  'a copy makes its own choices (707.6)',
  `
    board: [{p: Painter's Servant, chosen: [blue]}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [p], name: [red]}}]
    expect: {objects: {c: {chosen: [red], colors: [blue, red]}}}
  `,
);

example(
  'an added type becomes copiable (707.9b)',
  `
    board: [{b: Grizzly Bears}, {m: Phyrexian Metamorph, chosen: [b]}]
    steps: [{effect: Create a token that's a copy of target creature., targets: [m]}]
    expect: {count: [{where: {token: true, name: Grizzly Bears, types: [Artifact, Creature]}, is: 1}]}
  `,
);

example(
  'a copy with its own size drops the ability that defines one (707.9d)',
  `
    board: [{g: Tarmogoyf}]
    steps: [{play: Quicksilver Gargantuan, as: q, choose: {accept: [q], pick: [g]}}]
    expect: {objects: {q: {power: 7, abilities: []}}}
  `,
);

example(
  'a copy that only adds types keeps changeling (707.9d)',
  `
    cards:
      Mimic: [Creature, 0/0, "You may have this creature enter as a copy of a nontoken creature you control, except it's a Rogue in addition to its other types."]
    board: [{w: Woodland Changeling}, {m: Mimic, chosen: [w]}]
    expect: {objects: {m: {keywords: [Changeling], subtypes: {has: [Goblin]}}}}
  `,
);

example(
  'a later copy effect undoes an exception that adds counters (707.9e)',
  `
    board: [{a: Glorious Anthem}, {c: Clone}, {b: Grizzly Bears}]
    steps: [{play: Spark Double, as: s, choose: {accept: [s], pick: [c, b]}}]
    expect: {objects: {s: {name: Grizzly Bears, counters: {}}}}
  `,
);

example(
  'an exception for creatures looks at what the copy would be (707.9f)',
  `
    board: [{v: Mutavault}]
    steps: [{activate: v, ability: 2}, {play: Spark Double, as: s, choose: {accept: [s], pick: [v]}}]
    expect: {objects: {s: {types: [Land], counters: {}}}}
  `,
);

example(
  'a copy of a spell may take a new target (707.10)',
  `
    steps:
      - {play: Shock, targets: [A], by: B, as: s, hold: true}
      - {effect: Copy target spell. You may choose new targets for the copy., targets: [s], choose: {pick: [B]}}
    expect: {players: {A: {life: 18}, B: {life: 18}}}
  `,
);

example(
  'a face-down copy of a creature without morph cannot be turned up (707.3)',
  `
    cards: {Test: [Creature, 5/5, "Morph {R}"]}
    board: [{t: Test, faceDown: true}, {b: Grizzly Bears}]
    steps: [{effect: Target creature becomes a copy of another target creature., targets: [t, b]}, {activate: t}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'a copy enters tapped and with counters as its original would (707.5)',
  `
    cards: {Test: [Creature, 5/5, Fading 3, Test enters tapped.]}
    board: [{t: Test}]
    steps: [{play: Clone, as: c, choose: {accept: [c]}}]
    expect: {objects: {c: {tapped: true, counters: {fade: 3}}}}
  `,
);

example(
  'a token copy of a double-faced permanent has both faces (707.8a)',
  `
    cards: {Test: [Creature, 1/1, // Beast, Creature, 4/4]}
    board: [{t: Test, transformed: true}]
    steps:
      - {effect: Create a token that's a copy of target creature., targets: [t]}
      - {effect: Transform all creatures.}
    expect: {count: [{where: {name: Test, power: 1}, is: 2}]}
  `,
);

example(
  'a token copy of a Clone has one face, whatever it copies (707.8a)',
  `
    cards: {Test: [Creature, 1/1, // Beast, Creature, 4/4]}
    board: [{t: Test}, {c: Clone, chosen: [t]}]
    steps:
      - {effect: Create a token that's a copy of target creature., targets: [c]}
      - {effect: Transform all creatures.}
    expect: {count: [{where: {name: Beast}, is: 1}, {where: {name: Test}, is: 2}]}
  `,
);

example(
  'a copy of a spell uses what was sacrificed for the original (707.10)',
  `
    cards:
      Test:
        - Instant
        - "As an additional cost to cast this spell, sacrifice a creature."
        - You gain life equal to the sacrificed creature's power.
    board: [{w: Craw Wurm}]
    steps: [{play: Test, as: t, hold: true}, {effect: Copy target instant spell., targets: [t]}]
    expect: {players: {A: {life: 32}}}
  `,
);

example(
  'no mana was spent on a copy of a spell (707.10)',
  `
    cards: {Test: [Sorcery, Converge — You gain 1 life for each color of mana spent to cast this spell.]}
    steps:
      - {play: Test, as: t, hold: true}
      - {effect: Copy target sorcery spell., targets: [t], choose: {name: ["2", "2"]}}
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'a copy of a spell was not cast (707.10)',
  `
    cards: {Test: [Creature, 2/2, "When Test enters, if you cast it, you gain 3 life."]}
    steps: [{play: Test, as: t, hold: true}, {effect: Copy target creature spell., targets: [t]}]
    expect: {players: {A: {life: 23}}, count: [{where: {name: Test, zone: battlefield}, is: 2}]}
  `,
);

example(
  'a copy that is given its target is not worked out (707.10e)',
  `
    cards:
      Test:
        - Enchantment
        - "Whenever you cast an instant spell, create a 1/1 red Goblin creature token, then copy that spell. The copy targets that token."
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{play: Giant Growth, targets: [b]}]
    expect: {status: unsure}
  `,
);

example(
  'new targets for a copy can be declined (707.10c)',
  `
    steps:
      - {play: Shock, as: s, targets: [B], hold: true}
      - {effect: Copy target instant spell. You may choose new targets for the copy., as: e, targets: [s], choose: {decline: [e]}}
    expect: {players: {B: {life: 16}}}
  `,
);

example(
  'an ability keeps track of its source under another name (707.11)',
  `
    cards: {Test: [Creature, 2/2, "{1}: Put a +1/+1 counter on Test."]}
    board: [{u: Unstable Shapeshifter}]
    steps: [{play: Test}, {activate: u, hold: true}, {enter: {id: w, card: Craw Wurm}}]
    expect: {objects: {u: {name: Craw Wurm, power: 7}}}
  `,
);

example(
  'a copy of a planeswalker on the board has its loyalty',
  `
    cards: {Sage: [Planeswalker, "3"]}
    board: [{s: Sage}, {d: Spark Double, chosen: [s]}]
    expect: {objects: {d: {zone: battlefield, counters: {loyalty: 3}}}}
  `,
);

example(
  'a copy of a spell keeps its mode and takes its exception (707.10)',
  `
    cards: {Test: [Instant, Choose one —, • You gain 1 life., • Test deals 2 damage to target creature.]}
    board: [{k: Silver Knight}, {b: Craw Wurm}]
    steps:
      - {play: Test, as: t, mode: 2, targets: [b], hold: true}
      - {effect: "Copy target instant spell, except that the copy is green. You may choose new targets for the copy.", targets: [t], choose: {pick: [k]}}
    expect: {objects: {k: {zone: graveyard}, b: {damage: 2}}}
  `,
);

example(
  'a permanent that becomes a copy has made no choice for its new abilities (607.5a)',
  `
    cards:
      Test: [Creature, 1/1, "As this creature enters, choose a color.", Creatures of the chosen color get +1/+1.]
      Rival: [Creature, 1/1, "As this creature enters, choose a color.", Creatures of the chosen color get +0/+3.]
    board: [{t: Test, chosen: [green]}, {r: Rival, chosen: [blue]}, {b: Grizzly Bears}]
    steps: [{effect: Target creature becomes a copy of another target creature., targets: [t, r]}]
    expect: {objects: {b: {power: 2, toughness: 2}}}
  `,
);
