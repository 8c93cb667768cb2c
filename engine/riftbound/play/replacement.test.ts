import {
  ATTACKING,
  battlefield,
  builtIn,
  DEFENDING,
  enemy,
  example,
  gear,
  IN_HAND,
  LEFT,
  spell,
  unit,
} from '../testing';

example(
  'a replaced death sets off no Deathknell (369.1, 370.1.a.1, 383.2.c.3.a)',
  [unit('u', 2, '[Deathknell] — Gain 1 XP.'), gear('g', 'If a friendly unit would die, banish it instead.')],
  [{ kill: ['u'] }],
  { u: { zone: 'banishment' }, players: { A: { xp: 0 } }, rules: ['370.1.c'] },
);

example(
  'the controller of the unit orders two replacements',
  [
    enemy('e', 2),
    gear('g', 'If a unit would die, banish it instead.'),
    gear('h', "If a unit would die, return it to its owner's hand instead."),
  ],
  [{ kill: ['e'] }],
  { status: 'needs-choice', choice: { by: 'B' }, rules: ['372'] },
);

example(
  'a replacement that is used up goes to the death that its controller picks (373)',
  [unit('u', 1), unit('v', 1), gear('g', 'If a friendly unit would die, kill this instead. Recall that unit.')],
  [{ kill: ['u', 'v'], choose: { pick: ['v'] } }],
  { u: { zone: 'trash' }, v: { zone: 'board' }, rules: ['373'] },
);

example(
  'two replacements that feed each other each apply once (370.2)',
  [
    unit('u', 1, 'If a friendly unit would die, kill me instead.'),
    unit('v', 1, 'If a friendly unit would die, kill me instead.'),
  ],
  [{ kill: ['u'], choose: { order: ['u', 'v'] } }],
  { u: { zone: 'board' }, v: { zone: 'trash' } },
);

example(
  'a card in the trash does not arrive in time for a death beside its own (370.3)',
  [unit('u', 1, 'If another friendly unit would die, banish it instead.'), unit('v', 1)],
  [{ kill: ['u', 'v'] }],
  { u: { zone: 'trash' }, v: { zone: 'banishment' } },
);

example(
  'prevention is used up point by point',
  [unit('u', 9)],
  [
    { effect: 'Choose a unit. Prevent the next 4 damage that would be dealt to it this turn.', targets: ['u'] },
    { damage: 3, to: 'u' },
    { damage: 3, to: 'u' },
  ],
  { u: { damage: 2 }, rules: ['438'] },
);

example(
  'Bonus Damage is added before prevention',
  [enemy('e', 9), gear('g', 'Your spells and abilities deal 2 Bonus Damage.')],
  [
    {
      effect: 'Choose a unit. Prevent the next 3 damage that would be dealt to it this turn. Deal 2 to it.',
      targets: ['e'],
    },
  ],
  { e: { damage: 1 }, rules: ['715'] },
);

example(
  "doubling and prevention go in the order that the unit's player gives",
  [
    unit('u', 9),
    spell('p', 'Choose a unit. Prevent the next 2 damage that would be dealt to it this turn.'),
    spell('d', 'Choose a unit. Double all damage that would be dealt to that unit this turn.'),
  ],
  [{ play: 'p' }, { play: 'd' }, { damage: 3, to: 'u', choose: { order: ['d'] } }],
  { u: { damage: 4 } },
);

example(
  '"the next time" applies once',
  [unit('u', 9)],
  [
    { effect: 'Choose a unit. The next time it would take damage this turn, prevent it.', targets: ['u'] },
    { damage: 3, to: 'u' },
    { damage: 2, to: 'u' },
  ],
  { u: { damage: 2 } },
);

example(
  'a declined replacement keeps its one use (371.2.b, 386.2.b)',
  [gear('g', 'Once each turn, if you would play a token, you may play that token and an additional copy instead.')],
  [
    { effect: 'Play a Gold gear token.', choose: { decline: ['g'] } },
    { effect: 'Play a Gold gear token exhausted.', choose: { accept: ['g'] } },
    { effect: 'Play a Gold gear token.' },
  ],
  {
    count: [
      { where: { name: 'Gold' }, is: 4 },
      { where: { exhausted: true }, is: 2 },
    ],
    rules: ['375'],
  },
);

example(
  'a replacement with a cost is offered only where it can be paid',
  [unit('u', 1), gear('g', 'If a friendly unit would die, you may spend 2 XP to recall it instead.')],
  [{ kill: ['u'] }],
  { u: { zone: 'trash' } },
);

example(
  "a battlefield can leave the choice to the unit's player",
  [
    battlefield('left', 'If a unit here would die, its controller may pay [1] to recall it instead.', {
      controller: 'A',
    }),
    unit('u', 1, '', ATTACKING),
    enemy('e', 1, '', DEFENDING),
  ],
  [{ kill: ['e'] }],
  { status: 'needs-choice', choice: { by: 'B' } },
);

example(
  'a replacement can deepen a penalty',
  [
    enemy('e', 5),
    gear('g', 'If a spell or ability you control would give -[M] to any unit, it gives an additional -2 [M].'),
  ],
  [{ effect: 'Give a unit -1 [M] this turn.', targets: ['e'] }],
  { e: { might: 2 } },
);

example(
  'a draw can be replaced',
  [gear('g', 'If you would draw a card, gain 1 XP instead.')],
  [{ effect: 'Draw 2.' }],
  {
    players: { A: { hand: 0, xp: 2 } },
  },
);

example(
  'a move can be replaced',
  [unit('u', 1), gear('g', 'If a friendly unit would move, buff it instead.')],
  [{ move: ['u'], to: 'left' }],
  { u: { at: 'base', buffed: true } },
);

example(
  'a point can be replaced, and the conquest still counts',
  [unit('u', 1, 'When I conquer, gain 1 XP.'), gear('g', 'If a player would gain a point, they draw 1 instead.')],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { players: { A: { points: 0, hand: 1, xp: 1 } } },
);

example(
  'entering ready is a replacement (369.3)',
  [gear('g', 'Friendly units enter ready.'), unit('u', 1, '', IN_HAND)],
  [{ play: 'u' }],
  {
    u: { exhausted: false },
    rules: ['369.3'],
  },
);

example(
  'a card can answer being revealed from the deck (369.1, 370.1.b.1)',
  [unit('u', 1, "As I'm revealed from your deck, gain 3 XP.", { zone: 'deck' })],
  [{ effect: 'Reveal the top card of your Main Deck.' }],
  { players: { A: { xp: 3 } } },
);

example('a phase can be skipped', [gear('g', 'Skip your Draw Phase.', { controller: 'B' })], [{ endTurn: true }], {
  players: { B: { hand: 0, runes: 2 } },
});

example('channelling can be capped', [builtIn('u', 'Sandstone Chimera', LEFT)], [{ endTurn: true }], {
  players: { B: { runes: 1 } },
});
