import { ruling } from '../testing';

ruling(
  'damage of unknown source is put down to the only opponent (142.3.b)',
  `
    board:
      - {id: dragon, card: Elder Dragon, controller: A}
      - {id: mech, card: Mega-Mech, controller: B, damage: 1}
    expect: {objects: {mech: {zone: trash}}}
  `,
);

ruling(
  'damage of unknown source is doubted where there are two opponents (142.3.b)',
  `
    players: {A: {}, B: {}, C: {points: 0}}
    board:
      - {id: dragon, card: Elder Dragon, controller: A}
      - {id: mech, card: Mega-Mech, controller: B, damage: 1}
    expect: {status: unsure}
  `,
);
