import { ruling } from '../testing';

ruling(
  'doubling ahead of prevention uses the prevention up (467.2.c.5)',
  `
    board:
      - {id: mine, card: Vanguard Sergeant, controller: A, combat: attacker, at: left}
      - {id: theirs, card: Vanguard Sergeant, controller: B, combat: defender, at: left}
    steps:
      - {play: Ki Barrier, by: A, targets: [mine]}
      - {play: Lotus Trap, by: B, targets: [mine]}
      - {combat: left, choose: {order: [Lotus Trap, Ki Barrier]}}
      - {damage: 1, to: mine}
    expect: {objects: {mine: {zone: board, damage: 2}, theirs: {zone: trash}}}
  `,
);

ruling(
  'a Deathknell deals its damage after combat has healed everyone (468.1.a.1)',
  `
    battlefields: [{id: left, controller: B}, {id: right}]
    board:
      - {id: mech, card: Mega-Mech, controller: A, combat: attacker, at: left}
      - {id: rex, card: Ruined Rex, controller: B, combat: defender, at: left}
    steps: [{combat: left}]
    expect: {objects: {mech: {damage: 4}, left: {controller: A}}}
  `,
);

ruling(
  'a defender that a Deathknell brings back starts a second combat (468.3.d.1)',
  `
    battlefields: [{id: left, controller: B}, {id: right}]
    board:
      - {id: mech, card: Mega-Mech, controller: A, combat: attacker, at: left}
      - {id: glasc, card: Glasc Mixologist, controller: B, combat: defender, at: left}
      - {id: skulker, card: Shipyard Skulker, controller: B, zone: trash}
    steps: [{combat: left, choose: {accept: [glasc], pick: [left]}}]
    expect: {objects: {mech: {combat: attacker}, skulker: {combat: defender}, left: {controller: B}}}
  `,
);

ruling(
  'an attacker that leaves and returns does not trigger again (383.4.e.2.a)',
  `
    board:
      - {id: corsair, card: Crackshot Corsair, controller: A}
      - {id: skulker, card: Shipyard Skulker, controller: A}
      - {id: mech, card: Mega-Mech, controller: B, at: left}
    steps:
      - {move: [corsair, skulker], to: left}
      - {play: Flash, by: A, targets: [corsair]}
      - {play: Ride the Wind, by: A, targets: [corsair], to: left}
    expect: {objects: {corsair: {combat: attacker}, mech: {damage: 1}}}
  `,
);
