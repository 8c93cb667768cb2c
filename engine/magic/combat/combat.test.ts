import { test } from 'vitest';
import { holds } from '../testing';

test('first strike kills before the blocker strikes back (510.4)', () =>
  holds(`
    board: [{k: White Knight}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [k], block: {b: k}}]
    expect: {objects: {k: {damage: 0, tapped: true}, b: {zone: graveyard}}}
  `));

test('a double striker with trample sends its second blow past a dead blocker (702.19d)', () =>
  holds(`
    cards: {Ram: [Creature, 2/2, "Double strike, trample"]}
    board: [{r: Ram}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [r], block: {b: r}}]
    expect: {players: {B: {life: 18}}}
  `));

test('trample must assign lethal damage first (702.19b)', () =>
  holds(`
    board: [{d: Colossal Dreadmaw}, {g: Hill Giant, controller: B}]
    steps: [{attack: [d], block: {g: d}, assign: {g: 2, B: 4}}]
    expect: {status: illegal, rules: [702.19b]}
  `));

test('the engine does not divide trample damage for a player', () =>
  holds(`
    board: [{d: Colossal Dreadmaw}, {g: Hill Giant, controller: B}]
    steps: [{attack: [d], block: {g: d}}]
    expect: {status: needs-choice, choice: {by: A}}
  `));

test('a creature stays blocked when its blocker leaves (509.1h)', () =>
  holds(`
    board: [{w: Craw Wurm}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [w], block: {b: w}, hold: true}, {leave: b}, {combat: true}]
    expect: {players: {B: {life: 20}}}
  `));

test('only flying or reach blocks a flyer (702.9)', () =>
  holds(`
    board: [{a: Air Elemental}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [a], block: {b: a}}]
    expect: {status: illegal, rules: ["702.9"]}
  `));

test('menace needs two blockers (702.111)', () =>
  holds(`
    cards: {Thug: [Creature, 2/2, Menace]}
    board: [{t: Thug}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [t], block: {b: t}}]
    expect: {status: illegal}
  `));

test('landwalk sees a land type that an effect gave', () =>
  holds(`
    board:
      - {k: Goblin King}
      - {p: Goblin Piker}
      - {m: Blood Moon}
      - {t: Tundra, controller: B}
      - {b: Grizzly Bears, controller: B}
    steps: [{attack: [p], block: {b: p}}]
    expect: {status: illegal}
  `));

test('blocks must meet as many requirements as they can (509.1c)', () =>
  holds(`
    cards: {Bait: [Creature, 1/1, All creatures able to block this creature do so.]}
    board: [{x: Bait}, {g: Hill Giant}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [x, g], block: {b: g}}]
    expect: {status: illegal, rules: [509.1c]}
  `));

test('a creature that must attack need not pay to (508.1d)', () =>
  holds(`
    cards:
      Zealot: [Creature, 2/1, This creature attacks each combat if able.]
      Toll: [Enchantment, "Creatures can't attack you unless their controller pays {2} for each of those creatures."]
    board: [{z: Zealot}, {t: Toll, controller: B}]
    steps: [{attack: []}, {kill: [t]}, {attack: []}]
    expect: {status: illegal, step: 3}
  `));

test('a planeswalker can be attacked', () =>
  holds(`
    cards: {Sage: [Planeswalker, "+1: You gain 1 life."]}
    board: [{g: Hill Giant}, {s: Sage, controller: B, counters: {loyalty: 4}}]
    steps: [{attack: [g], at: {g: s}}]
    expect: {objects: {s: {counters: {loyalty: 1}}}, players: {B: {life: 20}}}
  `));

test('a crewed Vehicle attacks (702.122)', () =>
  holds(`
    cards: {Cart: [Artifact Vehicle, 4/4, Crew 2]}
    board: [{c: Cart}, {b: Grizzly Bears}]
    steps: [{activate: c}, {attack: [c]}]
    expect: {objects: {b: {tapped: true}}, players: {B: {life: 16}}}
  `));

test('a change of control removes a creature from combat (506.4)', () =>
  holds(`
    board: [{g: Hill Giant, combat: attacker}]
    steps: [{effect: Gain control of target creature., by: B, targets: [g]}, {combat: true}]
    expect: {players: {B: {life: 20}}, rules: ["506.4"]}
  `));
