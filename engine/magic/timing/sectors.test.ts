import { example } from '../testing';

example(
  'the opponent chooses sectors first (704.5u)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
  steps: [{play: Space Beleren}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'an effect on one sector leaves the others alone (702.158d)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
  steps: [{play: Space Beleren, as: jace, choose: {name: [alpha, beta]}}, {activate: jace, ability: 2, choose: {mode: [2]}}]
  expect: {objects: {bears: {power: 3}, giant: {power: 3}}}`,
);

example(
  'a block from another sector can be ruled out',
  `
  board: [{jace: Space Beleren}, {bears: Grizzly Bears, chosen: [alpha]}, {giant: Hill Giant, controller: B, chosen: [gamma]}, {piker: Goblin Piker, controller: B, chosen: [alpha]}]
  steps: [{activate: jace}]
  ask: [{may: {attack: [bears], block: {giant: bears}}}, {may: {attack: [bears], block: {piker: bears}}}]
  expect: {replies: [{value: false}, {value: true}]}`,
);

example(
  'sectors outlast the sculptor for as long as its ability is on the stack (702.158b)',
  `
  board: [{jace: Space Beleren, counters: {loyalty: 5}}, {bears: Grizzly Bears, chosen: [alpha]}]
  steps: [{activate: jace, ability: 3, choose: {mode: [1]}}]
  expect: {objects: {jace: {zone: graveyard}, bears: {zone: graveyard}}}`,
);

example(
  'a new sculptor after none has sectors chosen afresh (702.158b)',
  `
  board: [{bears: Grizzly Bears}]
  steps: [{play: Space Beleren, as: jace, choose: {name: [alpha]}}, {leave: jace}, {play: jace}]
  expect: {status: needs-choice, choice: {by: A}}`,
);
