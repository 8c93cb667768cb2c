import { example } from '../testing';

example(
  'prowess answers a noncreature spell',
  `
    cards: {Test: [Creature, 1/1, Prowess]}
    board: [{t: Test}]
    steps: [{play: Fog}, {play: Gray Ogre}]
    expect: {objects: {t: {power: 2}}}
  `,
);

example(
  'exalted rewards a lone attacker',
  `
    cards: {Test: [Enchantment, Exalted]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'bushido and flanking trigger on a block',
  `
    cards: {Test: [Creature, 1/1, Bushido 1, Flanking]}
    board: [{t: Test}, {g: Hill Giant, controller: B}]
    steps: [{attack: [t], block: {g: t}}]
    expect: {objects: {g: {zone: graveyard}}}
  `,
);

example(
  'annihilator has the defender sacrifice',
  `
    cards: {Test: [Creature, 1/1, Annihilator 1]}
    board: [{t: Test}, {f: Forest, controller: B}]
    steps: [{attack: [t]}]
    expect: {objects: {f: {zone: graveyard}}}
  `,
);

example(
  'renown works once',
  `
    cards: {Test: [Creature, 1/1, Renown 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}, {endTurn: true}, {endTurn: true}, {attack: [t]}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'toxic adds poison to the damage',
  `
    cards: {Test: [Creature, 1/1, Toxic 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 19, counters: {poison: 2}}}}
  `,
);

example(
  'evolve compares sizes',
  `
    cards: {Test: [Creature, 2/2, Evolve]}
    board: [{t: Test}]
    steps: [{play: Grizzly Bears}, {play: Hill Giant}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'modular passes its counters on',
  `
    cards: {Test: [Artifact Creature, 0/0, Modular 2]}
    board: [{o: Ornithopter}]
    steps: [{play: Test, as: t}, {kill: [t], choose: {accept: [t]}}]
    expect: {objects: {o: {power: 2}}}
  `,
);

example(
  'living weapon brings its bearer',
  `
    cards: {Test: [Artifact Equipment, Living weapon, Equipped creature gets +2/+2.]}
    steps: [{play: Test}]
    expect: {count: [{where: {token: true, zone: battlefield, power: 2}, is: 1}]}
  `,
);

example(
  'reconfigured Equipment is no creature',
  `
    cards: {Test: [Artifact Creature Equipment, 1/1, Equipped creature gets +1/+1., "Reconfigure {1}"]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t, targets: [b]}]
    expect: {objects: {t: {types: [Artifact], attachedTo: b}, b: {power: 3}}}
  `,
);

example(
  'riot offers a counter or haste',
  `
    cards: {Test: [Creature, 1/1, Riot]}
    steps: [{play: Test, as: t, choose: {decline: [t]}}]
    expect: {objects: {t: {keywords: [Riot, Haste]}}}
  `,
);

example(
  'vanishing runs out',
  `
    cards: {Test: [Creature, 1/1, Vanishing 1]}
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {zone: graveyard}}}
  `,
);

example(
  'echo comes due once',
  `
    cards: {Test: [Creature, 1/1, "Echo {1}"]}
    board: [{old: Test}]
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true, choose: {decline: [t]}}]
    expect: {objects: {t: {zone: graveyard}, old: {zone: battlefield}}}
  `,
);

example(
  'cumulative upkeep grows',
  `
    cards: {Test: [Enchantment, Cumulative upkeep—Pay 2 life.]}
    board: [{t: Test, controller: B, counters: {age: 2}}]
    steps: [{endTurn: true, choose: {accept: [t]}}]
    expect: {players: {B: {life: 14}}}
  `,
);

example(
  'extort drains',
  `
    cards: {Test: [Enchantment, Extort]}
    board: [{t: Test}]
    steps: [{play: Fog, choose: {accept: [t]}}]
    expect: {players: {A: {life: 21}, B: {life: 19}}}
  `,
);

example(
  'a phased-out creature escapes destruction',
  `
    cards: {Test: [Creature, 1/1, "{1}: This creature phases out."]}
    board: [{t: Test}]
    steps: [{activate: t}, {play: Day of Judgment}]
    expect: {objects: {t: {zone: battlefield, phasedOut: true}}}
  `,
);

example(
  'a Class gains its abilities by level',
  `
    cards: {Test: [Enchantment Class, "{1}: Level 2", Creatures you control get +1/+1.]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t}]
    expect: {objects: {b: {power: 3}}}
  `,
);

example(
  'monstrosity happens once',
  `
    cards: {Test: [Creature, 1/1, "{1}: Monstrosity 2."]}
    board: [{t: Test}]
    steps: [{activate: t}, {activate: t}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'amass makes an Army, then grows it',
  `
    cards: {Test: [Instant, Amass Orcs 2.]}
    steps: [{play: Test}, {play: Test}]
    expect: {count: [{where: {token: true, power: 4, subtypes: [Orc, Army]}, is: 1}]}
  `,
);

example(
  'exploring a nonland card gives a counter',
  `
    cards: {Test: [Creature, 1/1, "When this creature enters, it explores."]}
    board: [{top: Shock, zone: library}]
    steps: [{play: Test, as: t, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 2}, top: {zone: graveyard}}}
  `,
);

example(
  'persist and undying each bring a creature back once (702.79, 702.93)',
  `
    board: [{f: Kitchen Finks}, {w: Young Wolf}]
    steps: [{kill: [f, w]}]
    expect: {objects: {f: {zone: battlefield, power: 2}, w: {zone: battlefield, power: 2}}}
  `,
);

example(
  'a permanent with phasing is out every other turn (702.26)',
  `
    cards: {Test: [Creature, 2/2, Phasing]}
    board: [{t: Test, controller: B}]
    steps: [{endTurn: true}]
    expect: {objects: {t: {phasedOut: true}}}
  `,
);

example(
  'sunburst asks how many colours were spent (702.44)',
  `
    cards: {Test: [Artifact Creature, 0/0, Sunburst]}
    steps: [{play: Test, as: t, choose: {name: ["2"]}}]
    expect: {objects: {t: {power: 2}}}
  `,
);

example(
  'an unleashed creature has a counter (702.98)',
  `
    cards: {Test: [Creature, 2/2, Unleash]}
    steps: [{play: Test, as: t, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'exploit offers a sacrifice (702.110)',
  `
    cards: {Test: [Creature, 2/2, Exploit]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, choose: {accept: [Test], pick: [b]}}]
    expect: {objects: {b: {zone: graveyard}}}
  `,
);

example(
  "the city's blessing outlasts the tenth permanent (702.131)",
  `
    cards: {Test: [Creature, 2/2, Ascend, "As long as you have the city's blessing, Test gets +3/+3."]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{effect: Create eight 1/1 red Goblin creature tokens.}, {play: Pyroclasm}]
    expect: {objects: {t: {zone: battlefield, power: 5}}}
  `,
);

example(
  'a turn without spells brings night (702.145)',
  `
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test}]
    steps: [{endTurn: true}, {play: Test, as: u}]
    expect: {objects: {t: {name: Beast}, u: {name: Beast}}, log: [{kind: replaced}]}
  `,
);

example(
  'two spells in a turn bring day (702.145)',
  `
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test, transformed: true}]
    steps: [{play: Divination}, {play: Divination}, {endTurn: true}]
    expect: {objects: {t: {name: Test}}}
  `,
);

example(
  'Equipment can bring a Rebel or a Hero to carry it (702.163, 702.182)',
  `
    cards: {Pike: [Artifact Equipment, For Mirrodin!], Cap: [Artifact Equipment, Job select]}
    steps: [{play: Pike, as: p}, {play: Cap, as: c}]
    expect: {objects: {p: {attachedTo: rebel}, c: {attachedTo: hero}}}
  `,
);

example(
  "station charges by the tapped creature's power (702.184)",
  `
    cards: {Test: [Artifact Spacecraft, Station]}
    board: [{t: Test}, {g: Hill Giant}]
    steps: [{activate: t}]
    expect: {objects: {t: {counters: {charge: 3}}, g: {tapped: true}}}
  `,
);

example(
  'soulshift returns a small Spirit (702.46)',
  `
    cards: {Test: [Creature, 2/2, Soulshift 2], Wisp: [Creature Spirit, 1/1]}
    board: [{t: Test}, {w: Wisp, zone: graveyard}]
    steps: [{kill: [t], choose: {accept: [t]}}]
    expect: {objects: {w: {zone: hand}}}
  `,
);

example(
  'bloodthirst needs a hurt opponent (702.54)',
  `
    cards: {Test: [Creature, 2/2, Bloodthirst 2]}
    steps: [{play: Test, as: t}, {damage: 1, to: B}, {play: Test, as: u}]
    expect: {objects: {t: {power: 2}, u: {power: 4}}}
  `,
);

example(
  'graft moves a counter to a newcomer (702.58)',
  `
    cards: {Test: [Creature, 0/0, Graft 2]}
    steps: [{play: Test, as: t}, {play: Grizzly Bears, as: b, choose: {accept: [t]}}]
    expect: {objects: {t: {power: 1}, b: {power: 3}}}
  `,
);

example(
  'absorb takes some off each blow (702.64)',
  `
    cards: {Test: [Creature, 4/4, Absorb 1]}
    board: [{t: Test}]
    steps: [{play: Shock, targets: [t]}]
    expect: {objects: {t: {damage: 1}}}
  `,
);

example(
  'fabricate makes Servos unless it takes counters (702.123)',
  `
    cards: {Test: [Creature, 2/2, Fabricate 2]}
    steps: [{play: Test, choose: {decline: [Test]}}]
    expect: {count: [{where: {subtypes: [Servo]}, is: 2}]}
  `,
);

example(
  'afterlife leaves Spirits (702.135)',
  `
    cards: {Test: [Creature, 2/2, Afterlife 2]}
    board: [{t: Test}]
    steps: [{kill: [t]}]
    expect: {count: [{where: {subtypes: [Spirit]}, is: 2}]}
  `,
);

example(
  'outlast taps for a counter (702.107)',
  `
    cards: {Test: [Creature, 2/2, "Outlast {1}"]}
    board: [{t: Test}]
    steps: [{activate: t}]
    expect: {objects: {t: {power: 3, tapped: true}}}
  `,
);

example(
  'riot gives haste where counters are ruled out (702.136, 614.17b)',
  `
    cards: {Test: [Creature, 1/1, Riot], Hush: [Enchantment, Counters can't be put on creatures.]}
    board: [{h: Hush}]
    steps: [{play: Test, as: t}]
    expect: {objects: {t: {keywords: [Riot, Haste]}}}
  `,
);

example(
  'a daybound card enters with its back face up at night (702.145b)',
  `
    cards:
      Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound, "When Beast enters, you gain 3 life."]
    steps: [{effect: It becomes night.}, {play: Test}]
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'a creature that a thief exerts untaps for its owner (701.43a)',
  `
    cards: {Test: [Creature, 2/2, "{T}, Exert Test: You gain 1 life."]}
    board: [{t: Test, controller: B}]
    steps: [{play: Act of Treason, targets: [t]}, {activate: t}, {endTurn: true}]
    expect: {objects: {t: {tapped: false}}}
  `,
);

example(
  'an exerted creature misses an untap step (701.43a)',
  `
    cards: {Test: [Creature, 2/2, "{T}, Exert Test: You gain 1 life."]}
    board: [{t: Test}]
    steps: [{activate: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {tapped: true}}}
  `,
);

example(
  'recruit makes a Soldier only for a nonland discard (701.70)',
  `
    board: [{bears: Grizzly Bears, zone: library}, {forest: Forest, zone: library}]
    steps: [{effect: Recruit.}, {effect: Recruit.}]
    expect: {objects: {forest: {zone: graveyard}}, count: [{where: {token: true}, is: 1}]}
  `,
);

example(
  'ravenous grows by X, and draws from five (702.156a)',
  `
  cards: {Glutton: {type: Creature, cost: '{X}{G}', power: 0, toughness: 0, text: Ravenous}}
  steps: [{play: Glutton, x: 5}]
  expect: {objects: {glutton: {power: 5}}, players: {A: {hand: 1}}}`,
);

example(
  "living metal is a creature on its controller's turn alone (702.161a)",
  `
  cards: {Rig: [Artifact — Vehicle, 3/3, Living metal]}
  board: [{mine: Rig}, {theirs: Rig, controller: B}]
  expect: {objects: {mine: {types: [Artifact, Creature]}, theirs: {types: [Artifact]}}}`,
);

example(
  'backup lends only the abilities that are printed below it (702.165a)',
  `
  cards: {Second: [Creature, 1/1, Flash, Backup 2, Trample]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Second, targets: [bears]}]
  expect: {objects: {bears: {power: 4, keywords: [Trample]}}}`,
);

example(
  "encore's copy has haste, and is gone at the end of the turn (702.141a)",
  `
  cards: {Act: [Creature, 3/3, 'Encore {2}']}
  board: [{star: Act, zone: graveyard}]
  steps: [{activate: star}, {attack: [act]}, {endTurn: true}]
  expect: {players: {B: {life: 17}}, count: [{where: {name: Act, zone: battlefield}, is: 0}]}`,
);

example(
  'a suspected creature has menace and cannot block (701.60c)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
  steps: [{effect: Suspect target creature., targets: [giant]}, {attack: [bears], block: {giant: bears}}]
  expect: {status: illegal, objects: {giant: {keywords: [Menace]}}}`,
);

example(
  'a power-up costs less on the turn that its creature entered (702.193a)',
  `
  cards: {Hero: [Creature, 1/1, 'Power-up — {4}{R}: You gain 1 life.']}
  board: [{new: Hero, enteredThisTurn: true}, {old: Hero}]
  ask: [{cost: {activate: new}}, {cost: {activate: old}}]
  expect: {replies: [{value: '{3}'}, {value: '{4}{R}'}]}`,
);

example(
  'an ability can reduce its own cost',
  `
  cards: {Well: [Land, '{3}{G}: You gain 1 life. This ability costs {1} less to activate for each Bear you control.']}
  board: [{well: Well}, {one: Grizzly Bears}, {two: Grizzly Bears}]
  ask: [{cost: {activate: well}}]
  expect: {replies: [{value: '{1}{G}'}]}`,
);
