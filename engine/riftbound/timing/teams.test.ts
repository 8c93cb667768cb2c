import { enemy, example, LEFT, spell, unit } from '../testing';

const TEAMS = {
  players: ['A', 'B', 'C', 'D'],
  teams: [
    ['A', 'C'],
    ['B', 'D'],
  ],
};

example(
  'a teammate’s units are friendly, and not enemy units',
  [
    unit('mate', 2, '', { controller: 'C' }),
    enemy('foe', 2),
    spell('s', 'Give friendly units +1 [M] this turn.'),
    spell('t', 'Deal 1 to all enemy units.'),
  ],
  [{ play: 's' }, { play: 't' }],
  { mate: { might: 3, damage: 0 }, foe: { might: 2, damage: 1 } },
  TEAMS,
);

example(
  'teammates share their points (491.8)',
  [unit('u', 2)],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { players: { A: { points: 1 }, C: { points: 1 }, B: { points: 0 } } },
  TEAMS,
);

example(
  'focus goes to the next player when it is passed',
  [unit('u', 2), enemy('e', 1, '', LEFT)],
  [{ move: ['u'], to: 'left' }, { passFocus: 'A' }],
  { focus: 'B', e: { zone: 'board' } },
);

example(
  'the showdown closes once everyone has passed focus (347)',
  [unit('u', 2), enemy('e', 1, '', LEFT)],
  [{ move: ['u'], to: 'left' }, { passFocus: 'A' }, { passFocus: 'B' }],
  { focus: null, e: { zone: 'trash' }, players: { A: { points: 1 } } },
);

example(
  'only the player with focus can pass it',
  [unit('u', 2), enemy('e', 1, '', LEFT)],
  [{ move: ['u'], to: 'left' }, { passFocus: 'B' }],
  { status: 'illegal', step: 2 },
);

example(
  'goTo reaches the next Beginning Phase, where a held battlefield scores',
  [enemy('e', 1, '', LEFT)],
  [{ goTo: 'beginning' }, { goTo: 'main' }],
  { players: { B: { points: 1 } } },
);
