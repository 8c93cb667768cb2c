import { battlefield, builtIn, enemy, example, gear, LEFT, unit } from '../testing';

example(
  'a turn begins with readying, holding, channelling and drawing',
  [enemy('e', 1, '[Hunt 2]', { ...LEFT, exhausted: true })],
  [{ endTurn: true }],
  {
    e: { exhausted: false },
    players: { B: { points: 1, xp: 2, runes: 2, hand: 1 } },
    priority: 'B',
    rules: ['823'],
  },
);

example(
  "units are healed before this turn's effects end",
  [unit('u', 1)],
  [{ effect: 'Give a unit +3 [M] this turn. Deal 2 to it. Stun it.' }, { endTurn: true }],
  {
    u: { zone: 'board', might: 1, damage: 0, stunned: false },
  },
);

example('Temporary kills before scoring', [enemy('e', 1, '[Temporary]', LEFT)], [{ endTurn: true }], {
  e: { zone: 'trash' },
  players: { B: { points: 0 } },
  rules: ['816'],
});

example(
  'holding gives the last point, and the game is over',
  [enemy('e', 1, '', LEFT)],
  [{ endTurn: true }],
  { winner: 'B', players: { B: { hand: 0 } } },
  { players: { A: {}, B: { points: 7 } } },
);

example(
  'conquering gives the last point only with every battlefield scored',
  [unit('u', 1)],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { winner: 'A' },
  { players: { A: { points: 7 }, B: {} }, thisTurn: { A: { scored: ['right'] } } },
);

example(
  'the Victory Score can be raised',
  [builtIn('right', "Aspirant's Climb")],
  [{ effect: 'Score 1 point.' }],
  { winner: null, players: { A: { points: 8 } } },
  { players: { A: { points: 7 }, B: {} } },
);

example(
  'points can be forbidden',
  [enemy('e', 1, '', LEFT), gear('g', "Opponents can't gain points.")],
  [{ endTurn: true }],
  {
    players: { B: { points: 0 } },
  },
);

example(
  'scoring can be forbidden until a later turn',
  [battlefield('left', "Players can't score here until their fourth turn."), enemy('e', 1, '[Hunt]', LEFT)],
  [{ endTurn: true }],
  { players: { B: { points: 0, xp: 0 } } },
  { turnNumber: 3 },
);

example('an effect can win the game', [], [{ effect: 'You win the game.', by: 'B' }], { winner: 'B', rules: ['195'] });

example(
  'an additional turn comes next, and leaves the order alone',
  [],
  [{ effect: 'Take a turn after this one.', by: 'C' }, { endTurn: true }, { endTurn: true }],
  { priority: 'B', players: { C: { hand: 1 } } },
  { players: ['A', 'B', 'C'] },
);

example(
  'a scenario can start in another phase',
  [unit('u', 1, '', LEFT)],
  [{ endTurn: true }],
  { players: { A: { points: 1, hand: 1 } }, priority: 'B' },
  { phase: 'beginning' },
);
