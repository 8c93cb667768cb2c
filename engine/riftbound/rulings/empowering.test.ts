import { it } from 'vitest';
import { check } from '../../scenario/testing';

const KNIGHT = `
    game: riftbound
    cards:
      The knight:
        type: Unit
        might: 4
        text: |
          [Empower] [1]
          I can be [Empowered] up to two times.
          I have +3 [M] for each time I'm [Empowered].
    board: [{id: knight, card: The knight}]`;

it('a unit that is Empowered several times loses one status at a time (443.1.b)', () => {
  check(`${KNIGHT}
    steps: [{activate: knight}, {activate: knight}, {play: Lacerate, by: B, targets: [knight]}]
    expect: {objects: {knight: {might: 7, empowered: true}}}
  `);
});

it('Empower can be used past its limit, and does nothing (827.1.c.5)', () => {
  check(`${KNIGHT}
    steps: [{activate: knight}, {activate: knight}, {activate: knight}]
    expect: {objects: {knight: {might: 10}}}
  `);
});
