import { ruling } from '../testing';

ruling(
  'a battlefield\'s permission does not lift a unit\'s own "only" (054.2)',
  `
    thisTurn: {A: {conquered: [left]}}
    battlefields: [{id: left}, {id: right, card: Dragon Roost}]
    board:
      - {id: one, card: Shipyard Skulker, controller: A, at: left}
      - {id: two, card: Shipyard Skulker, controller: A, at: right}
    steps: [{play: Perched Grimwyrm, by: A, to: right, choose: {accept: [right]}}]
    expect: {status: illegal, step: 1}
  `,
);

ruling(
  'two restrictions can leave a unit nowhere to be played (355.17.b)',
  `
    thisTurn: {A: {conquered: [left]}}
    battlefields: [{id: left, card: Rockfall Path}, {id: right}]
    board: [{id: skulker, card: Shipyard Skulker, controller: A, at: left}]
    steps: [{play: Perched Grimwyrm, by: A, to: left}]
    expect: {status: illegal, step: 1}
  `,
);

ruling(
  "a stolen unit cannot be played back to the thief's base (358.3)",
  `
    board: [{id: sergeant, card: Vanguard Sergeant, controller: B, at: left}]
    steps:
      - {play: Possession, by: A, targets: [sergeant]}
      - {play: Temporal Breach, by: A, targets: [sergeant]}
    expect: {objects: {sergeant: {zone: banishment}}}
  `,
);

ruling(
  'a spell moves a unit to the destination that its step gives (355.4)',
  `
    board: [{id: skulker, card: Shipyard Skulker, controller: A}]
    steps: [{play: Ride the Wind, by: A, targets: [skulker], to: right}]
    expect: {objects: {skulker: {at: right, zone: board}}}
  `,
);

ruling(
  "a step's destination can be the battlefield that its spell chooses (355.10.b)",
  `
    board:
      - {id: near, card: Mega-Mech, controller: B, at: left}
      - {id: far, card: Mega-Mech, controller: B, at: right}
    steps: [{play: Firestorm, by: A, to: right}]
    expect: {objects: {near: {damage: 0}, far: {damage: 3}}}
  `,
);

ruling(
  'a spell that is already on the chain is not stopped by a ban on its name (420.1)',
  `
    cards:
      The censor:
        type: Unit
        text: "When you play me, name a spell.\\nYour opponents can't play spells with that name."
        might: 2
    board:
      - {id: censor, card: The censor, controller: A, zone: hand}
      - {id: skulker, card: Shipyard Skulker, controller: B}
    steps:
      - {play: censor, by: A, hold: true}
      - {play: Discipline, by: B, targets: [skulker], choose: {name: [Discipline]}}
    expect: {objects: {skulker: {might: 5}}}
  `,
);
