import { example } from '../testing';

example(
  'a turn without spells brings night (702.145)',
  `
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test}]
    steps: [{endTurn: true}, {play: Test, as: u}]
    expect: {objects: {t: {name: Beast}, u: {name: Beast}}, log: [{kind: replaced}]}
  `,
);

example(
  'two spells in a turn bring day (702.145)',
  `
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test, transformed: true}]
    steps: [{play: Divination}, {play: Divination}, {endTurn: true}]
    expect: {objects: {t: {name: Test}}}
  `,
);

example(
  'a daybound card enters with its back face up at night (702.145b)',
  `
    cards:
      Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound, "When Beast enters, you gain 3 life."]
    steps: [{effect: It becomes night.}, {play: Test}]
    expect: {players: {A: {life: 23}}}
  `,
);
