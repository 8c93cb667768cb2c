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
