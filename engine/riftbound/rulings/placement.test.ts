import { it } from 'vitest';
import { check } from '../../scenario/testing';

it('a battlefield\'s permission does not lift a unit\'s own "only" (054.2)', () => {
  check(`
    game: riftbound
    thisTurn: {A: {conquered: [left]}}
    battlefields: [{id: left}, {id: right, card: Dragon Roost}]
    board:
      - {id: one, card: Shipyard Skulker, controller: A, at: left}
      - {id: two, card: Shipyard Skulker, controller: A, at: right}
    steps: [{play: Perched Grimwyrm, by: A, to: right, choose: {accept: [right]}}]
    expect: {status: illegal, step: 1}
  `);
});

it('two restrictions can leave a unit nowhere to be played (355.17.b)', () => {
  check(`
    game: riftbound
    thisTurn: {A: {conquered: [left]}}
    battlefields: [{id: left, card: Rockfall Path}, {id: right}]
    board: [{id: skulker, card: Shipyard Skulker, controller: A, at: left}]
    steps: [{play: Perched Grimwyrm, by: A, to: left}]
    expect: {status: illegal, step: 1}
  `);
});

it("a stolen unit cannot be played back to the thief's base (358.3)", () => {
  check(`
    game: riftbound
    board: [{id: sergeant, card: Vanguard Sergeant, controller: B, at: left}]
    steps:
      - {play: Possession, by: A, targets: [sergeant]}
      - {play: Temporal Breach, by: A, targets: [sergeant]}
    expect: {objects: {sergeant: {zone: banishment}}}
  `);
});

it('a spell moves a unit to the destination that its step gives (355.4)', () => {
  check(`
    game: riftbound
    board: [{id: skulker, card: Shipyard Skulker, controller: A}]
    steps: [{play: Ride the Wind, by: A, targets: [skulker], to: right}]
    expect: {objects: {skulker: {at: right, zone: board}}}
  `);
});
