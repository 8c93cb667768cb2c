import { test } from 'vitest';
import { holds } from '../testing';

test('prowess answers a noncreature spell', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Prowess]}
    board: [{t: Test}]
    steps: [{play: Fog}, {play: Gray Ogre}]
    expect: {objects: {t: {power: 2}}}
  `));

test('exalted rewards a lone attacker', () =>
  holds(`
    cards: {Test: [Enchantment, Exalted]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {players: {B: {life: 17}}}
  `));

test('bushido and flanking trigger on a block', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Bushido 1, Flanking]}
    board: [{t: Test}, {g: Hill Giant, controller: B}]
    steps: [{attack: [t], block: {g: t}}]
    expect: {objects: {g: {zone: graveyard}}}
  `));

test('annihilator has the defender sacrifice', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Annihilator 1]}
    board: [{t: Test}, {f: Forest, controller: B}]
    steps: [{attack: [t]}]
    expect: {objects: {f: {zone: graveyard}}}
  `));

test('renown works once', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Renown 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}, {endTurn: true}, {endTurn: true}, {attack: [t]}]
    expect: {objects: {t: {power: 3}}}
  `));

test('toxic adds poison to the damage', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Toxic 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 19, counters: {poison: 2}}}}
  `));

test('evolve compares sizes', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Evolve]}
    board: [{t: Test}]
    steps: [{play: Grizzly Bears}, {play: Hill Giant}]
    expect: {objects: {t: {power: 3}}}
  `));

test('modular passes its counters on', () =>
  holds(`
    cards: {Test: [Artifact Creature, 0/0, Modular 2]}
    board: [{o: Ornithopter}]
    steps: [{play: Test, as: t}, {kill: [t], choose: {accept: [t]}}]
    expect: {objects: {o: {power: 2}}}
  `));

test('living weapon brings its bearer', () =>
  holds(`
    cards: {Test: [Artifact Equipment, Living weapon, Equipped creature gets +2/+2.]}
    steps: [{play: Test}]
    expect: {count: [{where: {token: true, zone: battlefield, power: 2}, is: 1}]}
  `));

test('reconfigured Equipment is no creature', () =>
  holds(`
    cards: {Test: [Artifact Creature Equipment, 1/1, Equipped creature gets +1/+1., "Reconfigure {1}"]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t, targets: [b]}]
    expect: {objects: {t: {types: [Artifact], attachedTo: b}, b: {power: 3}}}
  `));

test('riot offers a counter or haste', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Riot]}
    steps: [{play: Test, as: t, choose: {mode: [2]}}]
    expect: {objects: {t: {keywords: [Riot, Haste]}}}
  `));

test('vanishing runs out', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Vanishing 1]}
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {zone: graveyard}}}
  `));

test('echo comes due once', () =>
  holds(`
    cards: {Test: [Creature, 1/1, "Echo {1}"]}
    board: [{old: Test}]
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true, choose: {decline: [t]}}]
    expect: {objects: {t: {zone: graveyard}, old: {zone: battlefield}}}
  `));

test('cumulative upkeep grows', () =>
  holds(`
    cards: {Test: [Enchantment, Cumulative upkeep—Pay 2 life.]}
    board: [{t: Test, controller: B, counters: {age: 2}}]
    steps: [{endTurn: true, choose: {accept: [t]}}]
    expect: {players: {B: {life: 14}}}
  `));

test('extort drains', () =>
  holds(`
    cards: {Test: [Enchantment, Extort]}
    board: [{t: Test}]
    steps: [{play: Fog, choose: {accept: [t]}}]
    expect: {players: {A: {life: 21}, B: {life: 19}}}
  `));

test('a phased-out creature escapes destruction', () =>
  holds(`
    cards: {Test: [Creature, 1/1, "{1}: This creature phases out."]}
    board: [{t: Test}]
    steps: [{activate: t}, {play: Day of Judgment}]
    expect: {objects: {t: {zone: battlefield, phasedOut: true}}}
  `));

test('a Class gains its abilities by level', () =>
  holds(`
    cards: {Test: [Enchantment Class, "{1}: Level 2", Creatures you control get +1/+1.]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t}]
    expect: {objects: {b: {power: 3}}}
  `));

test('monstrosity happens once', () =>
  holds(`
    cards: {Test: [Creature, 1/1, "{1}: Monstrosity 2."]}
    board: [{t: Test}]
    steps: [{activate: t}, {activate: t}]
    expect: {objects: {t: {power: 3}}}
  `));

test('amass makes an Army, then grows it', () =>
  holds(`
    cards: {Test: [Instant, Amass Orcs 2.]}
    steps: [{play: Test}, {play: Test}]
    expect: {count: [{where: {token: true, power: 4, subtypes: [Orc, Army]}, is: 1}]}
  `));

test('exploring a nonland card gives a counter', () =>
  holds(`
    cards: {Test: [Creature, 1/1, "When this creature enters, it explores."]}
    board: [{top: Shock, zone: library}]
    steps: [{play: Test, as: t, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 2}, top: {zone: graveyard}}}
  `));
