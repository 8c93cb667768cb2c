import { example } from '../testing';

const BOARD = `
  cards:
    Herald: [Creature — Human Scout, 1/1, 'While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Scout on the battlefield if able.']
    Wand: [Artifact, '{T}: Tap target creature.']
    Imp: [Creature — Imp, 1/1, 'When Imp enters, tap target creature.']
  board: [{herald: Herald, controller: B}, {bears: Grizzly Bears, controller: B}, {wand: Wand}]`;

example(
  'a spell must target what an effect requires (601.2c)',
  `${BOARD}
  steps: [{play: Shock, targets: [B]}]
  expect: {status: illegal}`,
);

example(
  'an activated ability must target what an effect requires (602.2b)',
  `${BOARD}
  steps: [{activate: wand, targets: [bears]}]
  expect: {status: illegal}`,
);

example(
  'one of several targets meets the requirement',
  `${BOARD}
  steps: [{effect: Tap two target creatures., targets: [bears, herald]}]
  expect: {status: ruled, objects: {bears: {tapped: true}}}`,
);

example(
  'what could not be a target is not required',
  `${BOARD}
  steps: [{effect: Tap target creature with power 2 or greater., targets: [bears]}]
  expect: {status: ruled, objects: {bears: {tapped: true}}}`,
);

example(
  'what has hexproof is not required (601.2c)',
  `${BOARD}
  steps:
    - {effect: Target creature gains hexproof until end of turn., by: B, targets: [herald]}
    - {activate: wand, targets: [bears]}
  expect: {status: ruled, objects: {bears: {tapped: true}}}`,
);

example(
  "the requirement binds neither a trigger nor its giver's controller",
  `${BOARD}
  steps: [{play: Imp, choose: {pick: [bears]}}, {play: Shock, by: B, targets: [A]}]
  expect: {status: ruled, objects: {bears: {tapped: true}}, players: {A: {life: 18}}}`,
);

example(
  'a requirement that only a fresh choice of several tied targets could meet is unsure',
  `${BOARD}
  steps: [{effect: Tap up to two target artifacts controlled by different players., targets: [wand]}]
  expect: {status: unsure}`,
);
