import { ATTACKING, battlefield, builtIn, DEFENDING, enemy, example, gear, LEFT, spell, unit } from '../testing';

const STRIKER = unit('u', 4, 'When I attack, deal my Might as damage to an enemy unit here.');
const ATTACK = { move: ['u'], to: 'left', hold: true };
const FOE = enemy('e', 9, '', LEFT);

example(
  '"here" is read on resolution (359.3.f.2)',
  [STRIKER, FOE],
  [ATTACK, { effect: 'Move a unit to its base.', targets: ['u'] }],
  { e: { damage: 0 } },
);

example(
  '"my Might" is read on resolution (359.3.f.2)',
  [STRIKER, FOE],
  [ATTACK, { effect: 'Give a unit -1 [M] this turn.', targets: ['u'] }],
  { e: { damage: 3 } },
);

example(
  'what a trigger takes from its event outlasts its source (359.3.f.3)',
  [unit('u', 1, 'When I move from a location, play a Recruit unit token there.', LEFT)],
  [{ move: ['u'], to: 'base', hold: true }, { leave: 'u' }],
  { recruit: { at: 'left' } },
);

example(
  'a delayed trigger keeps the battlefield of the one that made it (359.3.f.3.b)',
  [
    enemy(
      'e',
      1,
      'When I hold, at the start of your next Main Phase, play a Recruit unit token to this battlefield.',
      LEFT,
    ),
  ],
  [{ endTurn: true }],
  { recruit: { at: 'left' } },
);

example(
  '"enemy" is said of the ability, whoever takes its source (359.3.f.4)',
  [STRIKER, FOE],
  [ATTACK, { effect: 'Take control of an enemy unit.', by: 'B' }],
  { e: { damage: 4 } },
);

example(
  'a stolen ability has new enemies (359.3.f.4)',
  [STRIKER, FOE],
  [
    ATTACK,
    {
      effect: 'Gain control of an ability. You may make new choices for it.',
      by: 'B',
      as: 'theft',
      choose: { accept: ['theft'] },
    },
  ],
  { e: { damage: 0 }, u: { zone: 'trash' } },
);

example(
  'an "if" later in the effect is tested on resolution (383.2.a.1)',
  [unit('u', 1, 'When I move, gain 1 XP if you have no cards in your hand.')],
  [{ move: ['u'], to: 'left', hold: true }, { effect: 'Draw 1.' }],
  { players: { A: { xp: 0 } } },
);

example(
  'an "if" in the condition can speak of where the event happened',
  [gear('g', 'When you conquer, if you have 2+ units at that battlefield, gain 1 XP.'), unit('u', 1), unit('v', 1)],
  [{ move: ['u', 'v'], to: 'left' }, { combat: 'left' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a permanent that is banished in place of dying has still left the board (383.2.c.3.a)',
  [unit('u', 1, 'If I would die, banish me instead.\nWhen I leave the board, gain 1 XP.')],
  [{ kill: ['u'] }],
  { u: { zone: 'banishment' }, players: { A: { xp: 1 } } },
);

example(
  'a trigger on leaving knows where its source was (383.2.c.3.b)',
  [
    unit('u', 1, 'When I leave the board, deal 3 to a unit where I was.', ATTACKING),
    enemy('e', 9, '', DEFENDING),
    enemy('f', 9),
  ],
  [{ leave: 'u' }],
  { e: { damage: 3 }, f: { damage: 0 } },
);

example(
  'an opening "you may" is settled before anyone can respond (383.3.a)',
  [unit('u', 1, 'When I move, you may gain 1 XP.')],
  [{ ...ATTACK, choose: { decline: ['u'] } }],
  { stack: [], rules: ['383.3.a'] },
);

example(
  'a later "you may" waits for resolution (383.3.a.3)',
  [unit('u', 1, 'When I move, draw 1. You may gain 1 XP.')],
  [ATTACK],
  { stack: ['The u'] },
);

example(
  'a cost later in a trigger is paid on resolution (383.3.b)',
  [unit('u', 1, 'When I move, draw 1. You may spend 2 XP to buff me.')],
  [{ ...ATTACK, choose: { accept: ['u'] } }],
  { players: { A: { xp: 2 } } },
  { players: { A: { xp: 2 }, B: {} } },
);

example(
  'play effects can be activated (383.4.g.1)',
  [gear('g', 'When you play this, gain 2 XP.')],
  [{ effect: 'Activate the play effects of friendly gear.' }],
  { players: { A: { xp: 2 } } },
);

example(
  'an activated conquer effect is not doubled, since nothing was conquered (383.4.g.2)',
  [
    unit(
      'u',
      1,
      'Your conquer effects for conquering here trigger an additional time.\nWhen I conquer, gain 1 XP.',
      LEFT,
    ),
  ],
  [{ effect: 'Activate the conquer effects of friendly units.' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a trigger that speaks of the trash works from there (385.2)',
  [unit('u', 1), spell('s', 'When you conquer, return this from your trash to your hand.', { zone: 'trash' })],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { s: { zone: 'hand' } },
);

example(
  'a reflexive "you may" is settled as it is finalized (388.4)',
  [spell('s', 'Draw 1. Then do this: You may gain 1 XP.')],
  [
    { play: 's', hold: true },
    { resolve: 1, choose: { decline: ['s'] } },
  ],
  { stack: [], rules: ['383.3.a'] },
);

example(
  'a delayed passive is for the next spell alone (392)',
  [enemy('e', 9), gear('g', '[E]: The next spell you play this turn deals 2 Bonus Damage.')],
  [{ activate: 'g' }, { effect: 'Deal 1 to a unit.' }, { effect: 'Deal 1 to a unit.' }],
  { e: { damage: 4 } },
);

example(
  '"the first time" counts what the unit did elsewhere',
  [unit('u', 1, '[Ganking]\nThe first time I conquer each turn, ready me.')],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }, { move: ['u'], to: 'right' }, { combat: 'right' }],
  { u: { exhausted: true }, players: { A: { points: 2 } } },
);

example(
  'being chosen twice at once is one first time',
  [unit('u', 9, 'The first time you choose me each turn, gain 1 XP.')],
  [{ effect: 'Deal 1 to a unit. Deal 1 to a unit.' }],
  { players: { A: { xp: 1 } } },
);

example(
  'the controller picks the event for a trigger that is once each turn',
  [gear('g', 'Once each turn, when an enemy unit dies, banish it.'), enemy('e', 1), enemy('f', 1)],
  [{ kill: ['e', 'f'], choose: { pick: ['f'] } }],
  { e: { zone: 'trash' }, f: { zone: 'banishment' } },
);

example(
  'a spell kills what it has a unit kill',
  [unit('u', 2), enemy('e', 1), enemy('f', 1)],
  [
    {
      effect:
        'Choose a friendly unit. It deals damage equal to its Might to all enemy units. For each unit this kills, gain 1 XP.',
    },
  ],
  { players: { A: { xp: 2 } } },
);

example(
  'triggers are switched off where their source is',
  [
    enemy('e', 1, '[Temporary]', LEFT),
    enemy('f', 1, '[Temporary]'),
    enemy('g', 1, "Your [Temporary] effects at my battlefield don't trigger.", LEFT),
  ],
  [{ endTurn: true }],
  { e: { zone: 'board' }, f: { zone: 'trash' } },
);

example(
  'hold effects can be made conquer effects',
  [unit('u', 1, 'When I hold, gain 1 XP.'), builtIn('g', 'Skyfall of Areion', { attachedTo: 'u' })],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a trigger whose player will not pay for Deflect leaves the chain',
  [unit('u', 1, 'When I move, kill an enemy unit.'), enemy('e', 1, '[Deflect]')],
  [{ move: ['u'], to: 'left', choose: { decline: ['u'] } }],
  { e: { zone: 'board' }, rules: ['405.2'] },
);

example(
  'nobody carries out the instructions of a battlefield that nobody controls',
  [battlefield('left', 'When a showdown begins here, draw 1.'), unit('u', 1)],
  [{ move: ['u'], to: 'left' }],
  { players: { A: { hand: 0 } } },
);

example(
  'the play effect of a hidden unit that has left has no target',
  [
    unit('u', 1, '[Hidden]\nWhen you play me, kill another unit.', { zone: 'facedown', ...LEFT }),
    unit('v', 1, '', LEFT),
  ],
  [{ play: 'u', hold: true }, { leave: 'u' }],
  { v: { zone: 'board' } },
);

example('focus stays put after a chain that a trigger began (346.1)', [STRIKER, FOE], [{ move: ['u'], to: 'left' }], {
  focus: 'A',
});

example(
  'focus passes after a card, though a trigger follows it',
  [unit('u', 1, 'When you play a spell, gain 1 XP.', ATTACKING), enemy('e', 1, '', DEFENDING)],
  [{ effect: 'Draw 1.' }],
  { focus: 'B' },
);

example(
  'a delayed trigger knows the unit that set off the one that made it',
  [gear('g', 'When you play a unit, kill it at the end of this turn.'), unit('u', 1, '', { zone: 'hand' })],
  [{ play: 'u' }, { endTurn: true }],
  { u: { zone: 'trash' } },
);

example(
  '"there" is where the subject of the event was (359.3.f.3)',
  [
    gear('g', 'When an enemy unit dies, deal 1 to all enemy units there.'),
    enemy('e', 1, '', LEFT),
    enemy('f', 3, '', LEFT),
    enemy('h', 3),
  ],
  [{ kill: ['e'] }],
  { f: { damage: 1 }, h: { damage: 0 } },
);
