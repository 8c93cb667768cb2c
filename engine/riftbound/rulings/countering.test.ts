import { ruling } from '../testing';

ruling(
  'a spell that cannot be countered is not sent back to hand either (426.1)',
  `
    board:
      - {id: mel, card: "Mel, Newly Awakened", controller: A, empowered: true}
      - {id: skulker, card: Shipyard Skulker, controller: A}
    steps:
      - {play: Discipline, by: A, targets: [skulker], as: spell, hold: true}
      - {play: Abandon, by: B, targets: [spell]}
    expect: {objects: {skulker: {might: 5}, spell: {zone: trash}}}
  `,
);

ruling(
  'a spell that cannot be countered can still change hands (753)',
  `
    board:
      - {id: mel, card: "Mel, Newly Awakened", controller: A, empowered: true}
      - {id: mine, card: Shipyard Skulker, controller: A}
      - {id: theirs, card: Vanguard Sergeant, controller: B}
    steps:
      - {play: Discipline, by: A, targets: [mine], as: spell, hold: true}
      - {effect: Take control of an enemy spell. You may make new choices for it., by: B, targets: [spell], as: theft, choose: {accept: [theft], pick: [theirs]}}
    expect: {objects: {mine: {might: 3}, theirs: {might: 6}}, players: {A: {hand: 0}, B: {hand: 1}}}
  `,
);

ruling(
  'a stolen spell triggers for the thief, and still counts for whoever finalized it (420.4)',
  `
    board:
      - {id: student, card: Ravenbloom Student, controller: A}
      - {id: mine, card: Battering Ram, controller: A, zone: hand}
      - {id: theirs, card: Battering Ram, controller: B, zone: hand}
      - {id: mech, card: Mega-Mech, controller: A}
    steps:
      - {play: Stupefy, by: B, targets: [mech], as: spell, hold: true}
      - {effect: Take control of an enemy spell., by: A, targets: [spell]}
    expect: {objects: {student: {might: 4}, mine: {energy: 4}, theirs: {energy: 4}}, players: {A: {hand: 2}}}
  `,
);

ruling(
  'a stolen hidden spell still chooses only where it was hidden (753.3)',
  `
    battlefields: [{id: left, controller: B}, {id: right}]
    board:
      - {id: near, card: Vanguard Sergeant, controller: A, combat: attacker, at: left}
      - {id: far, card: Playful Phantom, controller: A, at: right}
      - {id: guard, card: Shipyard Skulker, controller: B, combat: defender, at: left}
      - {id: blade, card: Hidden Blade, controller: B, zone: facedown, at: left}
    steps:
      - {play: blade, by: B, targets: [near], hold: true}
      - {effect: Take control of an enemy spell. You may make new choices for it., by: A, targets: [blade], as: theft, choose: {accept: [theft], pick: [far, guard]}}
    expect: {objects: {guard: {zone: trash}, near: {zone: board}, far: {zone: board}}}
  `,
);

ruling(
  'a later spell counts as played while it is still on the chain (420.4.b)',
  `
    board: [{id: skulker, card: Shipyard Skulker, controller: A}]
    steps:
      - {play: Punch First, by: A, targets: [skulker], as: first, hold: true}
      - {play: Discipline, by: A, targets: [skulker], hold: true}
      - {effect: Counter an enemy spell if an opponent has played another spell this turn., by: B, targets: [first]}
    expect: {objects: {skulker: {might: 5}}}
  `,
);

ruling(
  'a spell that is to be recycled is recycled though its counter would return it (391.3.a)',
  `
    board:
      - {id: skulker, card: Shipyard Skulker, controller: A}
      - {id: spell, card: Discipline, controller: A, zone: trash}
    steps:
      - {effect: "Play a spell from your trash, ignoring its cost. Then recycle it.", by: A, targets: [spell], hold: true}
      - {resolve: 1}
      - {play: Abandon, by: B, targets: [spell]}
    expect: {objects: {spell: {zone: deck}, skulker: {might: 3}}}
  `,
);
