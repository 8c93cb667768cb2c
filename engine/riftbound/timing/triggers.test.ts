import { ATTACKING, battlefield, DEFENDING, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

example(
  'a player orders their own triggers',
  [unit('u', 2, 'When you play a spell, double my Might this turn.'), gear('g', 'When you play a spell, buff a unit.')],
  [{ effect: 'Draw 1.', choose: { order: ['g'] } }],
  { u: { might: 6 }, rules: ['383.3.d'] },
);

example(
  "the turn's player puts theirs on first",
  [unit('u', 1, 'When a unit dies, draw 1.'), enemy('e', 1, 'When a unit dies, draw 1.'), unit('v', 1)],
  [{ kill: ['v'], hold: true }],
  { stack: ['The e', 'The u'] },
);

example(
  'a unit does not see a death that happens with its own (383.2.c.2)',
  [unit('u', 1, 'When another unit dies, gain 1 XP.'), unit('v', 1)],
  [{ kill: ['u', 'v'] }],
  {
    players: { A: { xp: 0 } },
  },
);

example(
  'a Deathknell knows where its unit was, and whether it was alone',
  [
    unit('u', 1, '[Deathknell] — If I died alone, deal 2 to all enemy units here.', ATTACKING),
    enemy('e', 5, '', DEFENDING),
  ],
  [{ kill: ['u'] }],
  { e: { damage: 2 }, rules: ['808'] },
);

example(
  'leaving the board triggers however it happens (383.2.c.3)',
  [gear('g', 'When this leaves the board, gain 1 XP.')],
  [{ effect: 'Banish a gear.' }],
  {
    players: { A: { xp: 1 } },
  },
);

example(
  'a card in the trash sees the kill that put it there (383.2.c.1)',
  [unit('u', 1, 'When you kill a unit with a spell, you may play me from your trash.')],
  [{ effect: 'Deal 1 to a unit.', choose: { accept: ['u'] } }],
  { u: { zone: 'board', damage: 0 } },
);

example(
  'a discarded card triggers from the trash',
  [unit('u', 1, 'When you discard me, gain 1 XP.', IN_HAND)],
  [{ effect: 'Discard 1.' }],
  {
    players: { A: { xp: 1 } },
  },
);

example(
  'an "if" after the condition is tested only as it triggers (383.2.a.1)',
  [unit('u', 1, "When you play a spell, if I'm buffed, gain 1 XP.", { buffed: true })],
  [{ effect: 'Draw 1.', hold: true }, { resolve: 1 }, { set: 'u', buffed: false }],
  { players: { A: { xp: 1 } } },
);

example(
  "a trigger's opening cost is paid before anyone can respond (383.3.b)",
  [unit('u', 1, 'When you play a spell, you may kill me to gain 1 XP.')],
  [
    { effect: 'Draw 1.', hold: true },
    { resolve: 1, choose: { accept: ['u'] } },
  ],
  { u: { zone: 'trash' }, stack: ['The u'] },
);

example(
  'a declined trigger keeps its once each turn (383.3.e.2.b, 386.2.b)',
  [gear('g', 'Once each turn, when a unit dies, you may gain 1 XP.'), unit('u', 1), unit('v', 1), unit('w', 1)],
  [{ kill: ['u'], choose: { decline: ['g'] } }, { kill: ['v'], choose: { accept: ['g'] } }, { kill: ['w'] }],
  { players: { A: { xp: 1 } } },
);

example(
  'a trigger with no legal target leaves the chain',
  [unit('u', 1, 'When you play me, kill a gear.', IN_HAND)],
  [{ play: 'u', hold: true }],
  {
    stack: [],
    rules: ['403.4'],
  },
);

example(
  "a permanent's targets answer for its play effect (355.5.b)",
  [unit('u', 1, 'When you play me, stun an enemy unit.', IN_HAND), enemy('e', 1), enemy('f', 1)],
  [{ play: 'u', targets: ['f'] }],
  { e: { stunned: false }, f: { stunned: true } },
);

example(
  '"the first time" triggers once for simultaneous events (383.1.b)',
  [gear('g', 'The first time a unit dies each turn, gain 1 XP.'), unit('u', 1), unit('v', 1), unit('w', 1)],
  [{ kill: ['u', 'v'] }, { kill: ['w'] }],
  { players: { A: { xp: 1 } }, rules: ['383.1.b'] },
);

example(
  '"one or more" triggers once',
  [gear('g', 'When one or more units die, gain 1 XP.'), unit('u', 1), unit('v', 1)],
  [{ kill: ['u', 'v'] }],
  { players: { A: { xp: 1 } } },
);

example(
  'becoming Mighty is a change, and not a state',
  [unit('u', 4), gear('g', 'When a friendly unit becomes [Mighty], gain 1 XP.')],
  [{ effect: 'Buff a unit.' }, { effect: 'Give a unit +1 [M] this turn.' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a targeting effect triggers though the spell is countered',
  [unit('u', 1, 'When you choose me, gain 1 XP.'), spell('s', 'Buff a unit.')],
  [
    { play: 's', hold: true },
    { effect: 'Counter a spell.', by: 'B' },
  ],
  { u: { buffed: false }, players: { A: { xp: 1 } } },
);

example(
  'a reflexive trigger chooses after its spell has resolved',
  [enemy('e', 5)],
  [{ effect: 'Play a 1 [M] Recruit unit token. Then do this: Buff a friendly unit.' }],
  {
    recruit: { buffed: true },
    rules: ['388'],
  },
);

example(
  '"if this kills it" looks at the cleanup that follows',
  [enemy('e', 2)],
  [{ effect: 'Deal 2 to a unit. If this kills it, do this: Gain 1 XP.' }],
  {
    players: { A: { xp: 1 } },
  },
);

example(
  'a delayed trigger outlives its spell (392)',
  [enemy('e', 1)],
  [{ effect: 'Take control of a unit. Lose control of it at end of turn.' }, { endTurn: true }],
  { e: { controller: 'B' }, log: [{ kind: 'triggered' }] },
);

example(
  'an effect that lasts until its source leaves is never made if it has left (359.3.e.16)',
  [enemy('e', 1), unit('u', 1, '[E]: Take control of an enemy unit until I leave the board.')],
  [{ activate: 'u', hold: true }, { kill: ['u'] }],
  { e: { controller: 'B' }, rules: ['359.3.e.16'] },
);

example(
  'triggers can be doubled',
  [unit('u', 1, '[Deathknell] — Gain 1 XP.'), gear('g', 'Your [Deathknell] effects trigger an additional time.')],
  [{ kill: ['u'] }],
  { players: { A: { xp: 2 } } },
);

example(
  'triggers can be switched off',
  [enemy('e', 1, '[Temporary]'), enemy('f', 1, "Your [Temporary] effects don't trigger.")],
  [{ endTurn: true }],
  { e: { zone: 'board' } },
);

example(
  'named triggers can be activated with no event (383.4.g.1)',
  [unit('u', 1, 'When I conquer, gain 1 XP.', LEFT)],
  [{ effect: 'Activate the conquer effects of friendly units.' }],
  { players: { A: { xp: 1, points: 0 } }, rules: ['383.4.g'] },
);

example(
  'the player whom a battlefield has choose controls its trigger',
  [
    battlefield('left', 'When a player plays a spell, they may buff a unit they control.', { controller: 'A' }),
    unit('u', 1, '', LEFT),
    enemy('e', 1),
  ],
  [
    { effect: 'Draw 1.', by: 'B', hold: true },
    { resolve: 1, choose: { accept: ['left'] } },
  ],
  { priority: 'B', stack: ['The left'] },
);

example(
  '"you" on a battlefield that nobody controls is nobody',
  [battlefield('left', 'When you play a spell, gain 1 XP.')],
  [{ effect: 'Draw 1.' }],
  {
    players: { A: { xp: 0 } },
  },
);

example(
  'triggers that never end are named, and unsure',
  [unit('u', 1, 'When I become ready, exhaust me, then ready me.', { exhausted: true })],
  [{ effect: 'Ready a unit.' }],
  { status: 'unsure' },
);
