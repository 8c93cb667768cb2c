import { example } from '../testing';

example(
  'what is phased out until something leaves stays out through its untap step (610.4a)',
  `
  cards: {Cell: [Artifact, '{T}: Target creature you don''t control phases out until Cell leaves the battlefield.']}
  board: [{cell: Cell}, {bears: Grizzly Bears, controller: B}]
  steps: [{activate: cell, targets: [bears]}, {endTurn: true}]
  expect: {objects: {bears: {phasedOut: true}}}`,
);

example(
  'it phases in as soon as that leaves, with what it wears (610.4)',
  `
  cards: {Cell: [Artifact, '{T}: Target creature you don''t control phases out until Cell leaves the battlefield.']}
  board: [{cell: Cell}, {bears: Grizzly Bears, controller: B}, {aura: Rancor, attachedTo: bears}]
  steps: [{activate: cell, targets: [bears]}, {leave: cell}]
  expect: {objects: {bears: {phasedOut: false}, aura: {phasedOut: false, attachedTo: bears}}}`,
);

example(
  'it does not phase out if that has already left (610.4b)',
  `
  cards: {Cell: [Artifact, '{T}: Target creature you don''t control phases out until Cell leaves the battlefield.']}
  board: [{cell: Cell}, {bears: Grizzly Bears, controller: B}]
  steps: [{activate: cell, targets: [bears], hold: true}, {leave: cell}]
  expect: {objects: {bears: {phasedOut: false}}}`,
);

example(
  'a turn that began while it was phased out counts as one under its controller (702.26d)',
  `
  cards: {Cell: [Artifact, '{T}: Target creature phases out until Cell leaves the battlefield.']}
  board: [{cell: Cell}, {bears: Grizzly Bears, enteredThisTurn: true}]
  steps: [{activate: cell, targets: [bears]}, {endTurn: true}, {endTurn: true}, {leave: cell}, {attack: [bears]}]
  expect: {players: {B: {life: 18}}}`,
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
  'a permanent with phasing is out every other turn (702.26)',
  `
    cards: {Test: [Creature, 2/2, Phasing]}
    board: [{t: Test, controller: B}]
    steps: [{endTurn: true}]
    expect: {objects: {t: {phasedOut: true}}}
  `,
);
