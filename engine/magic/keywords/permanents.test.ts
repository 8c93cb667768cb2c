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
    steps: [{play: Test, as: t, choose: {decline: [t]}}]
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

test('persist and undying each bring a creature back once (702.79, 702.93)', () =>
  holds(`
    board: [{f: Kitchen Finks}, {w: Young Wolf}]
    steps: [{kill: [f, w]}]
    expect: {objects: {f: {zone: battlefield, power: 2}, w: {zone: battlefield, power: 2}}}
  `));

test('a permanent with phasing is out every other turn (702.26)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Phasing]}
    board: [{t: Test, controller: B}]
    steps: [{endTurn: true}]
    expect: {objects: {t: {phasedOut: true}}}
  `));

test('sunburst asks how many colours were spent (702.44)', () =>
  holds(`
    cards: {Test: [Artifact Creature, 0/0, Sunburst]}
    steps: [{play: Test, as: t, choose: {name: ["2"]}}]
    expect: {objects: {t: {power: 2}}}
  `));

test('an unleashed creature has a counter (702.98)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Unleash]}
    steps: [{play: Test, as: t, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 3}}}
  `));

test('exploit offers a sacrifice (702.110)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Exploit]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, choose: {accept: [Test], pick: [b]}}]
    expect: {objects: {b: {zone: graveyard}}}
  `));

test("the city's blessing outlasts the tenth permanent (702.131)", () =>
  holds(`
    cards: {Test: [Creature, 2/2, Ascend, "As long as you have the city's blessing, Test gets +3/+3."]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{effect: Create eight 1/1 red Goblin creature tokens.}, {play: Pyroclasm}]
    expect: {objects: {t: {zone: battlefield, power: 5}}}
  `));

test('a turn without spells brings night (702.145)', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test}]
    steps: [{endTurn: true}, {play: Test, as: u}]
    expect: {objects: {t: {name: Beast}, u: {name: Beast}}, log: [{kind: replaced}]}
  `));

test('two spells in a turn bring day (702.145)', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test, transformed: true}]
    steps: [{play: Divination}, {play: Divination}, {endTurn: true}]
    expect: {objects: {t: {name: Test}}}
  `));

test('Equipment can bring a Rebel or a Hero to carry it (702.163, 702.182)', () =>
  holds(`
    cards: {Pike: [Artifact Equipment, For Mirrodin!], Cap: [Artifact Equipment, Job select]}
    steps: [{play: Pike, as: p}, {play: Cap, as: c}]
    expect: {objects: {p: {attachedTo: rebel}, c: {attachedTo: hero}}}
  `));

test("station charges by the tapped creature's power (702.184)", () =>
  holds(`
    cards: {Test: [Artifact Spacecraft, Station]}
    board: [{t: Test}, {g: Hill Giant}]
    steps: [{activate: t}]
    expect: {objects: {t: {counters: {charge: 3}}, g: {tapped: true}}}
  `));

test('soulshift returns a small Spirit (702.46)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Soulshift 2], Wisp: [Creature Spirit, 1/1]}
    board: [{t: Test}, {w: Wisp, zone: graveyard}]
    steps: [{kill: [t], choose: {accept: [t]}}]
    expect: {objects: {w: {zone: hand}}}
  `));

test('bloodthirst needs a hurt opponent (702.54)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Bloodthirst 2]}
    steps: [{play: Test, as: t}, {damage: 1, to: B}, {play: Test, as: u}]
    expect: {objects: {t: {power: 2}, u: {power: 4}}}
  `));

test('graft moves a counter to a newcomer (702.58)', () =>
  holds(`
    cards: {Test: [Creature, 0/0, Graft 2]}
    steps: [{play: Test, as: t}, {play: Grizzly Bears, as: b, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 1}, b: {power: 3}}}
  `));

test('absorb takes some off each blow (702.64)', () =>
  holds(`
    cards: {Test: [Creature, 4/4, Absorb 1]}
    board: [{t: Test}]
    steps: [{play: Shock, targets: [t]}]
    expect: {objects: {t: {damage: 1}}}
  `));

test('fabricate makes Servos unless it takes counters (702.123)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Fabricate 2]}
    steps: [{play: Test, choose: {decline: [Test]}}]
    expect: {count: [{where: {subtypes: [Servo]}, is: 2}]}
  `));

test('afterlife leaves Spirits (702.135)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, Afterlife 2]}
    board: [{t: Test}]
    steps: [{kill: [t]}]
    expect: {count: [{where: {subtypes: [Spirit]}, is: 2}]}
  `));

test('outlast taps for a counter (702.107)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, "Outlast {1}"]}
    board: [{t: Test}]
    steps: [{activate: t}]
    expect: {objects: {t: {power: 3, tapped: true}}}
  `));

test('riot gives haste where counters are ruled out (702.136, 614.17b)', () =>
  holds(`
    cards: {Test: [Creature, 1/1, Riot], Hush: [Enchantment, Counters can't be put on creatures.]}
    board: [{h: Hush}]
    steps: [{play: Test, as: t}]
    expect: {objects: {t: {keywords: [Riot, Haste]}}}
  `));

test('a daybound card enters with its back face up at night (702.145b)', () =>
  holds(`
    cards:
      Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound, "When Beast enters, you gain 3 life."]
    steps: [{effect: It becomes night.}, {play: Test}]
    expect: {players: {A: {life: 23}}}
  `));

test('a creature that a thief exerts untaps for its owner (701.43a)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, "{T}, Exert Test: You gain 1 life."]}
    board: [{t: Test, controller: B}]
    steps: [{play: Act of Treason, targets: [t]}, {activate: t}, {endTurn: true}]
    expect: {objects: {t: {tapped: false}}}
  `));

test('an exerted creature misses an untap step (701.43a)', () =>
  holds(`
    cards: {Test: [Creature, 2/2, "{T}, Exert Test: You gain 1 life."]}
    board: [{t: Test}]
    steps: [{activate: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {tapped: true}}}
  `));

test('recruit makes a Soldier only for a nonland discard (701.70)', () =>
  holds(`
    board: [{bears: Grizzly Bears, zone: library}, {forest: Forest, zone: library}]
    steps: [{effect: Recruit.}, {effect: Recruit.}]
    expect: {objects: {forest: {zone: graveyard}}, count: [{where: {token: true}, is: 1}]}
  `));
