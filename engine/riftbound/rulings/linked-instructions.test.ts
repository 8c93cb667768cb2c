import { ruling } from '../testing';

ruling(
  'a unit that cannot be killed still has a controller to draw (359.3.e.14.b)',
  `
    cards:
      The statue: {type: Unit, text: I can't be killed., might: 3}
    board: [{id: statue, card: The statue, controller: B, at: left}]
    steps: [{play: Hidden Blade, by: A, targets: [statue]}]
    expect: {objects: {statue: {at: left, zone: board}}, players: {B: {hand: 2}}}
  `,
);

ruling(
  'a unit that another effect banished has no controller to draw (359.3.e.12)',
  `
    board: [{id: mech, card: Mega-Mech, controller: B, at: left}]
    steps:
      - {play: Smite, by: A, targets: [mech]}
      - {play: Hidden Blade, by: A, targets: [mech]}
    expect: {objects: {mech: {zone: banishment}}, players: {B: {hand: 0}}}
  `,
);

ruling(
  'a repeated kill finds its target gone, and its linked draw is ignored (359.3.e.14.a)',
  `
    cards:
      The toll: {type: Spell, text: "[Repeat] [1]\\nKill an enemy unit. Its controller draws 1."}
    board:
      - {id: mech, card: Mega-Mech, controller: B}
      - {id: toll, card: The toll, controller: A, zone: hand}
    steps: [{play: toll, by: A, targets: [mech, mech], choose: {accept: [toll]}}]
    expect: {objects: {mech: {zone: trash}}, players: {B: {hand: 1}}}
  `,
);

ruling(
  'a unit that leaves combat can stop being a legal target (758.1)',
  `
    cards:
      The shade: {type: Unit, text: "While I'm in base, I can't be chosen by enemy spells or abilities.", might: 4}
    board:
      - {id: skulker, card: Shipyard Skulker, controller: A, combat: attacker, at: left}
      - {id: sergeant, card: Vanguard Sergeant, controller: A}
      - {id: shade, card: The shade, controller: B, combat: defender, at: left}
    steps:
      - {play: Star-Crossed, by: A, targets: [sergeant, shade], hold: true}
      - {play: Flash, by: B, targets: [shade]}
    expect: {objects: {shade: {at: base, zone: board}, sergeant: {zone: hand}}}
  `,
);

ruling(
  'a target that only a later option would use need not exist (355.12)',
  `
    cards:
      The porter:
        type: Unit
        text: "[1]: Buff another friendly unit. If it's equipped, you may attach one of its Equipment to me."
        might: 3
    board:
      - {id: porter, card: The porter, controller: A}
      - {id: skulker, card: Shipyard Skulker, controller: A}
    steps: [{activate: porter, targets: [skulker]}]
    expect: {objects: {skulker: {buffed: true}}}
  `,
);
