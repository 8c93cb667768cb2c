import { ruling } from '../testing';

ruling(
  'a delayed trigger remembers the battlefield that was held (359.3.f.3.b)',
  `
    turn: B
    cards:
      The siren:
        type: Unit
        text: "When I hold, at the start of your next Main Phase, move an enemy unit to this battlefield."
        might: 4
    board:
      - {id: siren, card: The siren, controller: A, at: left}
      - {id: skulker, card: Shipyard Skulker, controller: B}
    steps: [{endTurn: true}]
    expect: {objects: {skulker: {at: left, zone: board}}}
  `,
);

ruling(
  'an attack trigger finds no battlefield once its unit is in base (359.3.f.2)',
  `
    cards:
      The marshal: {type: Unit, text: "When I attack, move your token units to this battlefield.", might: 4}
    board:
      - {id: marshal, card: The marshal, controller: A}
      - {id: recruit, card: Recruit, controller: A, token: true, at: right}
      - {id: mech, card: Mega-Mech, controller: B, at: left}
    steps:
      - {move: [marshal], to: left, hold: true}
      - {play: Flash, by: A, targets: [marshal]}
    expect: {objects: {recruit: {at: right, zone: board}}}
  `,
);

ruling(
  'a move trigger remembers the battlefield after its unit has died (359.3.f.3)',
  `
    cards:
      The slinger:
        type: Unit
        text: "When I move, deal 2 to an enemy unit at a battlefield I moved to or from."
        might: 2
    board:
      - {id: slinger, card: The slinger, controller: A}
      - {id: mech, card: Mega-Mech, controller: B, at: left}
    steps:
      - {move: [slinger], to: left, hold: true}
      - {effect: Kill a unit., by: B, targets: [slinger]}
    expect: {objects: {slinger: {zone: trash}, mech: {damage: 2}}}
  `,
);

ruling(
  'the condition of a trigger can speak of the battlefield that was conquered (383.2.a.1)',
  `
    cards:
      The banner: {type: Gear, text: "When you conquer, if you have 2 or more units at that battlefield, gain 1 XP."}
    board:
      - {id: banner, card: The banner, controller: A}
      - {id: one, card: Shipyard Skulker, controller: A}
      - {id: two, card: Vanguard Sergeant, controller: A}
    steps:
      - {move: [one, two], to: left}
      - {combat: left}
    expect: {players: {A: {xp: 1}}}
  `,
);

ruling(
  '"for each unit this kills" counts the deaths in the cleanup that follows (429.5.c)',
  `
    board:
      - {id: one, card: Recruit, controller: B, token: true}
      - {id: two, card: Recruit, controller: B, token: true}
      - {id: mech, card: Mega-Mech, controller: B}
    steps: [{effect: "Deal 1 to all enemy units. Then for each unit this kills, do this: Draw 1.", by: A}]
    expect: {players: {A: {hand: 2}}}
  `,
);

ruling(
  "a kill by a spell's delayed trigger is a kill with that spell (429.5.d)",
  `
    cards:
      The trophy: {type: Gear, text: "When you kill a unit with a spell, gain 1 XP."}
    board:
      - {id: trophy, card: The trophy, controller: A}
      - {id: drake, card: Mountain Drake, controller: B, at: left}
    steps:
      - {play: Imperial Decree, by: A}
      - {play: Incinerate, by: A, targets: [drake]}
    expect: {objects: {drake: {zone: trash}}, players: {A: {xp: 1}}}
  `,
);

ruling(
  'Temporary can be switched off (816.1)',
  `
    turn: B
    cards:
      The keeper: {type: Unit, text: "Your [Temporary] effects don't trigger.", might: 4}
    board:
      - {id: keeper, card: The keeper, controller: A, at: left}
      - {id: sprite, card: Sprite, controller: A, token: true}
    steps: [{endTurn: true}]
    expect: {objects: {sprite: {zone: board}}}
  `,
);
