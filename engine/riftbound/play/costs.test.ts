import { builtIn, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

example(
  'a discount with a minimum goes first (356.4.e)',
  [
    gear('g', 'Your spells cost [1] less, to a minimum of [1].'),
    spell('s', 'This costs [7] less.\nDraw 1.', { energy: 8 }),
  ],
  [],
  { s: { energy: 0 } },
);

example(
  'an increase applies to opponents only',
  [
    gear('g', "Opponents' spells cost [1][A] more."),
    spell('s', 'Draw 1.', { energy: 1 }),
    spell('t', 'Draw 1.', { energy: 1, controller: 'B' }),
  ],
  [],
  { s: { energy: 1, power: 0 }, t: { energy: 2, power: 1 } },
);

example(
  'a higher Level takes the place of a lower one',
  [unit('u', 1, '[Level 2][>] I cost [1] less.\n[Level 4][>] I cost [3] less instead.', { ...IN_HAND, energy: 6 })],
  [],
  { u: { energy: 3 } },
  { players: { A: { xp: 5 }, B: {} } },
);

example(
  'Legion needs another card this turn',
  [unit('u', 1, '[Legion][>] I cost [2] less.', { ...IN_HAND, energy: 4 })],
  [],
  { u: { energy: 2 } },
  { thisTurn: { A: { played: 1 } } },
);

example(
  'a discount for the next spell is used up by it',
  [spell('s', 'Draw 1.', { energy: 4 }), spell('t', 'Draw 1.', { energy: 4 })],
  [{ effect: 'The next spell you play this turn costs [3] less.' }, { play: 's' }],
  { t: { energy: 4 }, log: [{ text: 'A pays 1 Energy for The s (3 Energy less for The effect).' }] },
);

example(
  'Deflect is paid each time that it is chosen',
  [enemy('e', 9, '[Deflect 2]'), spell('s', 'Deal 1 to a unit. Stun a unit.')],
  [{ play: 's' }],
  {
    log: [
      {
        text: 'A pays 4 Power for The s (2 Power more for the Deflect of The e, 2 Power more for the Deflect of The e).',
      },
    ],
    rules: ['809'],
  },
);

example(
  'Deflect can be ignored',
  [
    enemy('e', 9, '[Deflect 2]'),
    spell('s', "Ignore [Deflect] while paying this spell's cost.\nStun a unit.", { energy: 1 }),
  ],
  [{ play: 's' }],
  { log: [{ text: 'A pays 1 Energy for The s.' }], rules: ['766'] },
);

example(
  'a cost that cannot be paid refuses the play',
  [unit('u', 1, 'As an additional cost to play me, discard 2.', IN_HAND)],
  [{ play: 'u' }],
  { status: 'illegal', rules: ['203.3'] },
  { players: { A: { hand: 1 }, B: {} } },
);

example(
  'a replaced cost is still paid (357.2.a)',
  [
    unit('v', 1, 'If I would die, recall me instead.'),
    spell('s', 'As an additional cost to play this, kill a friendly unit.\nGain 1 XP.'),
  ],
  [{ play: 's' }],
  { v: { zone: 'board' }, players: { A: { xp: 1 } }, rules: ['357.2.a'] },
);

example(
  'a target is not used to pay where something else could be (357.3)',
  [unit('u', 1), unit('v', 1), spell('s', 'As an additional cost to play this, kill a friendly unit.\nBuff a unit.')],
  [{ play: 's', targets: ['u'] }],
  { u: { buffed: true }, v: { zone: 'trash' } },
);

example(
  'a play effect knows that its optional cost was paid',
  [
    unit(
      'u',
      1,
      'As you play me, you may spend 1 XP as an additional cost.\nWhen I am played, if you paid the cost, buff me.',
      IN_HAND,
    ),
  ],
  [{ play: 'u', choose: { accept: ['u'] } }],
  { u: { buffed: true }, players: { A: { xp: 0 } } },
  { players: { A: { xp: 1 }, B: {} } },
);

example(
  'an exhausted permanent cannot pay by exhausting',
  [gear('g', '[E]: Draw 1.')],
  [{ activate: 'g' }, { activate: 'g' }],
  { status: 'illegal', step: 2 },
);

example(
  '"any amount" is what was paid',
  [enemy('e', 9), spell('s', 'Pay any amount of Energy to deal that much damage to a unit.')],
  [{ play: 's', x: 4 }],
  { e: { damage: 4 } },
);

example(
  'Empower works once, and switches on what depends on it',
  [unit('u', 1, '[Empower] [1] or [A]\n[Empowered][>] [Tank]')],
  [{ activate: 'u' }, { activate: 'u' }],
  {
    status: 'illegal',
    step: 2,
    u: { empowered: true, keywords: { has: ['Tank'] } },
    rules: ['827'],
  },
);

example(
  'Empowered stacks where a card allows it',
  [unit('u', 1, "[Empower] [1]\nI can be [Empowered] up to twice.\nI have +3 [M] for each time I'm [Empowered].")],
  [{ activate: 'u' }, { activate: 'u' }, { activate: 'u' }, { effect: 'Disempower a unit.' }],
  { u: { might: 4 } },
);

example(
  "an ability's own condition is enforced (377.2.b)",
  [gear('g', '[1]: Draw 1. Use only if you control a unit.')],
  [{ activate: 'g' }],
  {
    status: 'illegal',
    rules: ['377.2.b'],
  },
);

example(
  'an ability that adds resources leaves no chain to answer',
  [gear('g', '[E]: [Add] [1].')],
  [{ activate: 'g', hold: true }],
  { stack: [], rules: ['337.2'] },
);

example(
  'a standard move can be taxed',
  [unit('u', 1), unit('v', 1), builtIn('e', 'Mageseeker Investigator', { controller: 'B', ...LEFT })],
  [{ move: ['u', 'v'], to: 'left' }],
  { rules: ['204.4'] },
);

example(
  'Deflect is ignored for what is chosen here, and not for what chooses from here',
  [
    unit(
      'u',
      1,
      'Players ignore [Deflect] while paying for spells and abilities choosing a unit here.\n[E]: Stun an enemy unit.',
    ),
    enemy('e', 1, '[Deflect]'),
  ],
  [{ activate: 'u' }],
  { rules: { has: ['809'], lacks: ['766'] } },
);
