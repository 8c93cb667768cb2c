import { ruling } from '../testing';

ruling(
  'a unit keeps its buff and its Empowered status as it becomes a copy (479.1.b.1)',
  `
    board:
      - {id: bearer, card: Shipyard Skulker, controller: A, buffed: true, empowered: true}
      - {id: hunter, card: Brutal Hunter, controller: A}
      - {id: specs, card: Shady Spectacles, controller: A}
    steps: [{activate: specs, targets: [bearer]}]
    expect: {objects: {bearer: {might: 7, keywords: {has: [Ganking]}}}}
  `,
);

ruling(
  'a copy is made after the attaching, too late to trigger on it (370.1.b.1)',
  `
    cards:
      The smith: {type: Unit, text: "When you attach an Equipment to me, gain 1 XP.", might: 3}
    board:
      - {id: smith, card: The smith, controller: A}
      - {id: svell, card: Svellsongur, controller: A}
    steps: [{activate: svell, targets: [smith]}]
    expect: {players: {A: {xp: 1}}}
  `,
);

ruling(
  'Equipment that is taken from another unit makes a new copy (435.1.f)',
  `
    board:
      - {id: drake, card: Mountain Drake, controller: A}
      - {id: bearer, card: Shipyard Skulker, controller: B}
      - {id: mech, card: Mega-Mech, controller: B}
      - {id: specs, card: Shady Spectacles, controller: B}
    steps:
      - {activate: specs, by: B, targets: [bearer]}
      - {play: "Akshan, Mischievous", by: A, as: thief, choose: {accept: [thief], order: [thief], pick: [specs]}}
    expect: {objects: {bearer: {might: 3}, thief: {might: 10}, specs: {attachedTo: thief}}}
  `,
);

ruling(
  'an ability that is copied anew has its one use again (446.1)',
  `
    cards:
      The sage: {type: Unit, text: "[1]: Gain 1 XP. Use only once each turn.", might: 2}
    board:
      - {id: sage, card: The sage, controller: A}
      - {id: bearer, card: Shipyard Skulker, controller: A}
      - {id: specs, card: Shady Spectacles, controller: A}
    steps:
      - {activate: specs, targets: [bearer]}
      - {activate: bearer}
      - {set: specs, attachedTo: null}
      - {activate: specs, targets: [bearer]}
      - {activate: bearer}
    expect: {players: {A: {xp: 2}}}
  `,
);

ruling(
  "Equipment that copies its bearer's text has done so when it starts attached (479.1.d)",
  `
    board:
      - {id: garen, card: "Garen, Commander", controller: A, at: left}
      - {id: skulker, card: Shipyard Skulker, controller: A, at: left}
      - {id: svell, card: Svellsongur, controller: A, attachedTo: garen, at: left}
    expect: {objects: {skulker: {might: 5}}}
  `,
);

ruling(
  'a borrowed Empowered ability asks whether the borrower is Empowered (727.1.b.1)',
  `
    cards:
      The tinker: {type: Unit, text: "I have all [E] abilities of friendly gear.", might: 2}
      The kiln: {type: Gear, text: "[Empowered][>] [E]: Gain 2 XP."}
    board:
      - {id: tinker, card: The tinker, controller: A, empowered: true}
      - {id: kiln, card: The kiln, controller: A}
    steps: [{activate: tinker}]
    expect: {players: {A: {xp: 2}}, objects: {kiln: {exhausted: false}}}
  `,
);

ruling(
  "a borrowed Empowered ability ignores the lender's status (727.1.b.1)",
  `
    cards:
      The tinker: {type: Unit, text: "I have all [E] abilities of friendly gear.", might: 2}
      The kiln: {type: Gear, text: "[Empowered][>] [E]: Gain 2 XP."}
    board:
      - {id: tinker, card: The tinker, controller: A}
      - {id: kiln, card: The kiln, controller: A, empowered: true}
    steps: [{activate: tinker}]
    expect: {status: illegal, step: 1}
  `,
);
