import { example } from '../testing';

example(
  'deathtouch makes one damage lethal (702.2)',
  `
    board: [{r: Typhoid Rats}, {w: Craw Wurm, controller: B}]
    steps: [{attack: [r], block: {w: r}}]
    expect: {objects: {w: {zone: graveyard}}}
  `,
);

example(
  'a defender cannot attack (702.3)',
  `
    cards: {Test: [Creature, 2/2, Defender]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {status: illegal}
  `,
);

example(
  'flash lets a creature be cast in response (702.8)',
  `
    cards: {Test: [Creature, 2/2, Flash]}
    steps: [{play: Shock, targets: [B], hold: true}, {play: Test, by: B, as: t}]
    expect: {objects: {t: {zone: battlefield}}}
  `,
);

example(
  'haste lets a new creature attack (702.10)',
  `
    cards: {Test: [Creature, 2/2, Haste]}
    steps: [{play: Test, as: t}, {attack: [t]}]
    expect: {players: {B: {life: 18}}}
  `,
);

example(
  'hexproof stops only opponents (702.11)',
  `
    cards: {Test: [Creature, 2/2, Hexproof]}
    board: [{t: Test}]
    steps: [{play: Giant Growth, targets: [t]}, {play: Shock, by: B, targets: [t]}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'shroud stops its controller too (702.18)',
  `
    cards: {Test: [Creature, 2/2, Shroud]}
    board: [{t: Test}]
    steps: [{play: Giant Growth, targets: [t]}]
    expect: {status: illegal}
  `,
);

example(
  'vigilance keeps an attacker untapped (702.20)',
  `
    board: [{s: Serra Angel}]
    steps: [{attack: [s]}]
    expect: {objects: {s: {tapped: false}}}
  `,
);

example(
  'the player who targets pays for ward (702.21a)',
  `
    cards: {Test: [Creature, 3/3, Ward—Pay 4 life.]}
    board: [{t: Test, controller: B}]
    steps: [{play: Shock, targets: [t], choose: {accept: [t]}}]
    expect: {players: {A: {life: 16}, B: {life: 20}}, objects: {t: {damage: 2}}}
  `,
);
