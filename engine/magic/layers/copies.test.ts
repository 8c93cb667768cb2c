import { test } from 'vitest';
import { holds } from '../testing';

test('an animation is not copied (707.2)', () =>
  holds(`
    board: [{v: Mutavault}]
    steps: [{activate: v, ability: 2}, {play: Clone, as: c, choose: {accept: [Clone], pick: [v]}}]
    expect: {objects: {c: {name: Mutavault, types: [Land]}}}
  `));

test('a copy of a face-down creature is blank and face up (707.2)', () =>
  holds(`
    board: [{w: Craw Wurm, faceDown: true}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [w]}}]
    expect: {objects: {c: {name: "", power: 2, faceDown: false}}}
  `));

test('a copy of a copy gets its exceptions, colour included (707.3, 707.9a, 707.9c)', () =>
  holds(`
    cards:
      Mimic: [Creature, 0/0, "You may have this creature enter as a copy of any creature on the battlefield, except it doesn't copy that creature's color and it has reach."]
    board: [{b: Grizzly Bears}, {m: Mimic, chosen: [b]}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [m]}}]
    expect: {objects: {c: {name: Grizzly Bears, colors: [red], keywords: [Reach]}}}
  `));

test('a face-down permanent that becomes a copy stays blank until it is turned up (707.3)', () =>
  holds(`
    board: [{w: Craw Wurm, faceDown: true}, {g: Hill Giant, faceDown: true}, {a: Serra Angel}]
    steps:
      - {effect: Each face-down creature becomes a copy of target creature., targets: [a]}
      - {set: g, faceDown: false}
    expect: {objects: {w: {power: 2}, g: {name: Serra Angel}}}
  `));

test('becoming a copy keeps other effects, and "this ability" is copied on (707.4, 707.9a)', () =>
  holds(`
    board: [{s: Unstable Shapeshifter}]
    steps: [{play: Giant Growth, targets: [s]}, {play: Air Elemental}, {play: Grizzly Bears}]
    expect: {objects: {s: {name: Grizzly Bears, power: 5}}}
  `));

test('a copy gets the entering abilities of what it copies (707.5)', () =>
  holds(`
    cards:
      Hulk: [Creature, 5/5, Fading 2, This creature enters tapped., "When this creature enters, draw a card."]
    board: [{h: Hulk, counters: {fade: 1}}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [h]}}]
    expect: {objects: {c: {tapped: true, counters: {fade: 2}}}, players: {A: {hand: 1}}}
  `));

test('a copy makes its own choices (707.6)', () =>
  holds(`
    board: [{p: Painter's Servant, chosen: [blue]}]
    steps: [{play: Clone, as: c, choose: {accept: [Clone], pick: [p], name: [red]}}]
    expect: {objects: {c: {chosen: [red], colors: [blue, red]}}}
  `));

test('an added type becomes copiable (707.9b)', () =>
  holds(`
    board: [{b: Grizzly Bears}, {m: Phyrexian Metamorph, chosen: [b]}]
    steps: [{effect: Create a token that's a copy of target creature., targets: [m]}]
    expect: {count: [{where: {token: true, name: Grizzly Bears, types: [Artifact, Creature]}, is: 1}]}
  `));

test('a copy with its own size drops the ability that defines one (707.9d)', () =>
  holds(`
    board: [{g: Tarmogoyf}]
    steps: [{play: Quicksilver Gargantuan, as: q, choose: {accept: [q], pick: [g]}}]
    expect: {objects: {q: {power: 7, abilities: []}}}
  `));

test('a copy that only adds types keeps changeling (707.9d)', () =>
  holds(`
    cards:
      Mimic: [Creature, 0/0, "You may have this creature enter as a copy of a creature you control, except it's a Rogue in addition to its other types."]
    board: [{w: Woodland Changeling}, {m: Mimic, chosen: [w]}]
    expect: {objects: {m: {keywords: [Changeling], subtypes: {has: [Goblin]}}}}
  `));

test('a later copy effect undoes an exception that adds counters (707.9e)', () =>
  holds(`
    board: [{a: Glorious Anthem}, {c: Clone}, {b: Grizzly Bears}]
    steps: [{play: Spark Double, as: s, choose: {accept: [s], pick: [c, b]}}]
    expect: {objects: {s: {name: Grizzly Bears, counters: {}}}}
  `));

test('an exception for creatures looks at what the copy would be (707.9f)', () =>
  holds(`
    board: [{v: Mutavault}]
    steps: [{activate: v, ability: 2}, {play: Spark Double, as: s, choose: {accept: [s], pick: [v]}}]
    expect: {objects: {s: {types: [Land], counters: {}}}}
  `));

test('a copy of a spell may take a new target (707.10)', () =>
  holds(`
    steps:
      - {play: Shock, targets: [A], by: B, as: s, hold: true}
      - {effect: Copy target spell. You may choose new targets for the copy., targets: [s], choose: {pick: [B]}}
    expect: {players: {A: {life: 18}, B: {life: 18}}}
  `));
