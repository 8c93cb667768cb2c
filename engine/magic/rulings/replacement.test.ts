import { test } from 'vitest';
import { holds } from '../testing';

test('extra damage is added for each thing that is dealt damage (614.1a)', () =>
  holds(`
    cards:
      Bellows:
        - Artifact
        - "If a red source you control would deal damage to a permanent or player, it deals that much damage plus 1 instead."
    board: [{bellows: Bellows}, {wurm: Craw Wurm, controller: B}, {maw: Colossal Dreadmaw, controller: B}]
    steps: [{play: Pyroclasm}]
    expect: {objects: {wurm: {damage: 3}, maw: {damage: 3}}}
  `));

test('a creature exiles what it wounded even as they die together (614.4)', () =>
  holds(`
    cards:
      Ash Monk:
        - Creature — Monk
        - 3/3
        - "If a creature dealt damage by Ash Monk this turn would die, exile it instead."
    board: [{monk: Ash Monk}, {giant: Hill Giant, controller: B}]
    steps: [{damage: 1, to: giant, from: monk}, {play: Day of Judgment}]
    expect: {objects: {giant: {zone: exile}, monk: {zone: graveyard}}}
  `));

test('doubled tokens enter together and see each other (603.6a)', () =>
  holds(`
    cards:
      Tomb Greeter:
        - Creature — Cleric
        - 1/1
        - "Whenever a creature token you control enters, you gain 2 life."
        - "Embalm {2}"
    board: [{greeter: Tomb Greeter, zone: graveyard}, {procession: Anointed Procession}]
    steps: [{activate: greeter}]
    expect: {players: {A: {life: 28}}, count: [{where: {token: true, zone: battlefield}, is: 2}]}
  `));
