import { ruling } from '../testing';

ruling(
  'a deepened penalty reaches only the unit that was chosen (370.1.b)',
  `
    board:
      - {id: mel, card: "Mel, Newly Awakened", controller: A, empowered: true}
      - {id: chosen, card: Mega-Mech, controller: B, at: left}
      - {id: bystander, card: Playful Phantom, controller: B, at: left}
    steps:
      - {effect: "Choose an enemy unit. Give enemy units at its location -2 [M] this turn.", by: A, targets: [chosen]}
    expect: {objects: {chosen: {might: 5}, bystander: {might: 3}}}
  `,
);

ruling(
  'the losing half of a swap is a penalty that can be deepened (434.1.d)',
  `
    board:
      - {id: mel, card: "Mel, Newly Awakened", controller: A, empowered: true}
      - {id: small, card: Shipyard Skulker, controller: A, combat: attacker, at: left}
      - {id: big, card: Mega-Mech, controller: B, combat: defender, at: left}
    steps: [{play: Switcheroo, by: A, targets: [small, big]}]
    expect: {objects: {small: {might: 8}, big: {might: 2}}}
  `,
);

ruling(
  'a penalty that its minimum cuts to nothing is not there to replace (479.4.b)',
  `
    board: [{id: plank, card: "Gangplank, Naval", controller: B, empowered: true}]
    steps:
      - {effect: Choose a unit. Its base Might becomes 1 this turn., by: A, targets: [plank]}
      - {play: Stupefy, by: A, targets: [plank]}
    expect: {objects: {plank: {might: 1}}}
  `,
);

ruling(
  'a penalty that chooses nobody escapes a replacement for chosen units (355.10.d)',
  `
    board: [{id: plank, card: "Gangplank, Naval", controller: B, empowered: true}]
    steps: [{play: Thousand-Tailed Watcher, by: A, choose: {decline: [Thousand-Tailed Watcher]}}]
    expect: {objects: {plank: {might: 3}}}
  `,
);

ruling(
  'a stunned unit is not stunned again, so no stun is replaced (424.1.a.1)',
  `
    board: [{id: plank, card: "Gangplank, Naval", controller: B, empowered: true, stunned: true}]
    steps: [{play: Rune Prison, by: A, targets: [plank]}]
    expect: {objects: {plank: {might: 6, stunned: true}}}
  `,
);

ruling(
  'a forbidden stun is not there to replace (054.1)',
  `
    cards:
      The ward: {type: Gear, text: Your units can't be stunned.}
    board:
      - {id: plank, card: "Gangplank, Naval", controller: B, empowered: true}
      - {id: ward, card: The ward, controller: B}
    steps: [{play: Rune Prison, by: A, targets: [plank]}]
    expect: {objects: {plank: {might: 6, stunned: false}}}
  `,
);

ruling(
  'a unit that stays above a Might does not reach it again (383.1)',
  `
    cards:
      The giant: {type: Unit, text: "When my Might becomes 8 or more, gain 1 XP.", might: 9}
    board: [{id: giant, card: The giant, controller: A}]
    steps:
      - {play: Stupefy, by: B, targets: [giant]}
      - {play: Discipline, by: A, targets: [giant]}
    expect: {objects: {giant: {might: 10}}, players: {A: {xp: 0}}}
  `,
);

ruling(
  'a new base Might and an older penalty are worked out in one go (478.1)',
  `
    cards:
      The scout: {type: Unit, text: "When a friendly unit becomes [Mighty], gain 1 XP.", might: 1}
    board:
      - {id: scout, card: The scout, controller: A}
      - {id: skulker, card: Shipyard Skulker, controller: A}
    steps:
      - {play: Stupefy, by: B, targets: [skulker]}
      - {play: Dragon Form, by: A, targets: [skulker]}
    expect: {objects: {skulker: {might: 4}}, players: {A: {xp: 0}}}
  `,
);
