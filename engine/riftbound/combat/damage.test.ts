import { ATTACKING, builtIn, DEFENDING, enemy, example, LEFT, unit } from '../testing';

example(
  'moving into enemy units begins a combat, in which the mover has focus',
  [unit('u', 1, '[Assault 2]'), enemy('e', 1, '[Shield]', LEFT)],
  [{ move: ['u'], to: 'left' }],
  {
    u: { combat: 'attacker', might: 3, exhausted: true },
    e: { combat: 'defender', might: 2 },
    focus: 'A',
  },
);

example(
  'the last side standing wins and conquers',
  [unit('u', 3, 'When I win a combat, gain 1 XP.', ATTACKING), enemy('e', 2, '', DEFENDING)],
  [{ combat: 'left' }],
  {
    u: { damage: 0, combat: null },
    e: { zone: 'trash' },
    left: { controller: 'A' },
    players: { A: { points: 1, xp: 1 } },
  },
);

example(
  'attackers go home when defenders remain',
  [unit('u', 3, '', { ...ATTACKING, stunned: true }), enemy('e', 2, 'When I win a combat, gain 1 XP.', DEFENDING)],
  [{ combat: 'left' }],
  { u: { at: 'base' }, players: { B: { xp: 0 } }, rules: ['468.1'] },
);

example(
  'a tie can be replaced',
  [
    unit('u', 3, '', { ...ATTACKING, stunned: true }),
    enemy('e', 2, '', DEFENDING),
    enemy('f', 1, '', { at: 'right' }),
    builtIn('g', 'Symbol of the Solari'),
  ],
  [{ combat: 'left' }],
  { e: { at: 'base' }, f: { at: 'right' } },
);

example(
  'a player with a real choice of victims is asked',
  [unit('u', 3, '', ATTACKING), enemy('e', 2, '', DEFENDING), enemy('f', 2, '', DEFENDING)],
  [{ combat: 'left' }],
  { status: 'needs-choice', choice: { by: 'A' } },
);

example(
  'damage cannot be piled on while another unit waits',
  [unit('u', 3, '', ATTACKING), enemy('e', 2, '', DEFENDING), enemy('f', 2, '', DEFENDING)],
  [{ combat: 'left', assign: { e: 3 } }],
  { status: 'illegal', rules: ['467.2.c.4'] },
);

example(
  'Tank comes first',
  [unit('u', 2, '', ATTACKING), enemy('e', 2, '', DEFENDING), enemy('f', 2, '[Tank]', DEFENDING)],
  [{ combat: 'left', assign: { e: 2 } }],
  { status: 'illegal', rules: ['815'] },
);

example(
  'Tank can be ignored',
  [
    unit('u', 2, 'You ignore [Tank] while assigning combat damage here.', ATTACKING),
    enemy('e', 2, '', DEFENDING),
    enemy('f', 2, '[Tank]', DEFENDING),
  ],
  [{ combat: 'left', assign: { e: 2 } }],
  { e: { zone: 'trash' } },
);

example(
  'a unit with Tank and Backline cannot go in the middle',
  [
    unit('u', 4, '', ATTACKING),
    enemy('e', 2, '', DEFENDING),
    enemy('f', 3, '[Tank]\n[Backline]', DEFENDING),
    enemy('g', 2, '', DEFENDING),
  ],
  [{ combat: 'left', assign: { e: 2, f: 2 } }],
  { status: 'illegal', rules: ['467.2.c'] },
);

example(
  'prevention raises what is lethal',
  [unit('u', 4, '', ATTACKING), enemy('e', 2, '[Tank]', DEFENDING), enemy('f', 1, '', DEFENDING)],
  [
    { effect: 'Choose a unit. Prevent the next 2 damage that would be dealt to it this turn.', targets: ['e'] },
    { combat: 'left' },
  ],
  { e: { zone: 'trash' }, f: { zone: 'board' }, rules: ['467.2.c.5'] },
);

example(
  'a unit that cannot be dealt damage is passed over',
  [
    unit('u', 2, '', ATTACKING),
    enemy('e', 1, "[Tank]\nI can't be dealt damage.", DEFENDING),
    enemy('f', 2, '', DEFENDING),
  ],
  [{ combat: 'left' }],
  { f: { zone: 'trash' } },
);

example(
  'any damage can be made lethal',
  [
    builtIn('dragon', 'Elder Dragon'),
    unit('u', 2, '', ATTACKING),
    enemy('e', 5, '', DEFENDING),
    enemy('f', 5, '', DEFENDING),
  ],
  [{ combat: 'left' }],
  { e: { zone: 'trash' }, f: { zone: 'trash' }, rules: ['142.4.c'] },
);

example(
  'a unit can be kept from dealing combat damage',
  [unit('u', 5, "I don't deal combat damage.", ATTACKING), enemy('e', 1, '', DEFENDING)],
  [{ combat: 'left' }],
  { e: { zone: 'board' } },
);

example(
  'excess damage is remembered for the conquest',
  [
    unit(
      'u',
      6,
      'When I conquer, if you assigned 4 or more excess damage, deal that much to an enemy unit.',
      ATTACKING,
    ),
    enemy('e', 2, '', DEFENDING),
    enemy('f', 9),
  ],
  [{ combat: 'left' }],
  { f: { damage: 4 } },
);

example(
  'Disarm triggers once, with its summed value',
  [unit('u', 1, '[Disarm]\n[Disarm 2]'), enemy('e', 5, '', LEFT)],
  [{ move: ['u'], to: 'left' }],
  {
    e: { might: 2 },
    rules: ['831'],
  },
);

example(
  'effects for this combat end with it',
  [unit('u', 3, 'When I attack, give me +4 [M] this combat.'), enemy('e', 5, '', LEFT)],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { u: { might: 3, at: 'left' }, e: { zone: 'trash' } },
);

example('a showdown that is not open cannot be closed', [unit('u', 1)], [{ combat: 'left' }], { status: 'illegal' });

example(
  'a third player cannot join a combat',
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), unit('c', 1, '', { controller: 'C' })],
  [{ effect: 'Move a friendly unit.', by: 'C', targets: ['c'], to: 'left' }],
  { status: 'illegal', rules: ['449.2'] },
  { players: ['A', 'B', 'C'] },
);

example(
  'no standard move is made while a showdown is open, with no phase given',
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), unit('v', 1)],
  [{ move: ['v'], to: 'left' }],
  { status: 'illegal' },
);

example(
  'an attacker that changes sides still defends for the first time',
  [unit('u', 1, 'When I attack or defend, gain 1 XP.'), unit('v', 1), enemy('e', 1, '', LEFT)],
  [
    { move: ['u', 'v'], to: 'left' },
    { effect: 'Take control of an enemy unit.', by: 'B', targets: ['u'] },
  ],
  { players: { A: { xp: 1 }, B: { xp: 1 } } },
);

example(
  'damage cannot be assigned to a unit outside the combat',
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), enemy('f', 1)],
  [{ combat: 'left', assign: { f: 1 } }],
  { status: 'illegal' },
);

example(
  "damage that was only entered is taken to be the opponent's",
  [enemy('e', 5, '', { damage: 1 }), builtIn('dragon', 'Elder Dragon')],
  [],
  { e: { zone: 'trash' }, assumptions: { has: ["The damage on The e is A's."] } },
);

example(
  'a defender controls the battlefield unless the scenario says otherwise',
  [unit('u', 1, '', ATTACKING), enemy('e', 3, '', DEFENDING)],
  [{ combat: 'left' }],
  { left: { controller: 'B' }, players: { B: { points: 0 } } },
);

example(
  'what the start of a showdown sets off is under the attack triggers (466.2.b)',
  [unit('u', 1, 'When I attack, gain 1 XP.'), enemy('e', 1, 'When a showdown begins here, gain 1 XP.', LEFT)],
  [{ move: ['u'], to: 'left', hold: true }],
  { stack: ['The u', 'The e'] },
);
