import { battlefield, builtIn, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

const runes = (count) => ({ players: { A: { ready: { Calm: count } }, B: {} } });
const inHand = (id, energy) => unit(id, 1, '', { energy, ...IN_HAND });

example(
  'an optional discount waits for the payment that its player wants (386.3.a)',
  [
    builtIn('g', 'Orianna, Mechanical Marvel', LEFT),
    ...['u', 'v', 'w'].map((id) => gear(id, '', { energy: 1, ...IN_HAND })),
  ],
  [
    { play: 'u', choose: { decline: ['g'] } },
    { play: 'v', choose: { accept: ['g'] } },
    { play: 'w', choose: { accept: ['g'] } },
  ],
  { players: { A: { readyRunes: 3 } } },
  runes(5),
);

example(
  'each player has a first play at a battlefield',
  [
    battlefield('left', 'For each player, the first unit they play here each turn costs [2] less.'),
    unit('u', 1, '', LEFT),
    inHand('v', 2),
    inHand('w', 2),
    inHand('x', 2),
  ],
  [{ play: 'v' }, { play: 'w', to: 'left' }, { play: 'x', to: 'left' }],
  { players: { A: { readyRunes: 1 } } },
  runes(5),
);

example(
  'in another card\'s additional cost, "me" is that other card',
  [
    gear(
      'g',
      'As an additional cost to play a unit, you may exhaust me and a friendly unit to reduce its cost by [3].',
    ),
    unit('u', 1),
    inHand('v', 4),
  ],
  [{ play: 'v', choose: { accept: ['g'] } }],
  { g: { exhausted: true }, u: { exhausted: true }, players: { A: { readyRunes: 0 } } },
  runes(1),
);

example(
  'what is given to the next unit outlasts the discount',
  [inHand('u', 1), inHand('v', 1)],
  [
    { effect: 'Reduce the cost of the next unit you play this turn by [1] and give it [Tank].' },
    { play: 'u' },
    { play: 'v' },
    { endTurn: true },
  ],
  { u: { keywords: ['Tank'] }, v: { keywords: [] } },
  runes(1),
);

example(
  'a given ability can wait for the end of the turn',
  [unit('u', 1)],
  [{ effect: 'Give a unit "Banish me at end of turn."' }, { endTurn: true }],
  { u: { zone: 'banishment' } },
);

example(
  'Weaponmaster reduces the half of an Equip cost that is chosen',
  [gear('g', '[Equip] — [A] or discard 1.', { tags: ['Equipment'] }), unit('u', 1, '[Weaponmaster]', IN_HAND)],
  [{ play: 'u', choose: { accept: ['u'] } }],
  { g: { attachedTo: 'u' } },
  runes(0),
);

example(
  'a Repeat cost can be an either-or',
  [spell('s', '[Repeat] — [4] or spend 1 XP\nDraw 1.')],
  [{ play: 's', choose: { accept: ['s'], mode: [2] } }],
  { players: { A: { hand: 2, xp: 0 } } },
  { players: { A: { xp: 1 }, B: {} } },
);

example(
  'a cost within a mode that cannot be paid gives nothing',
  [unit('u', 1, 'When I move, choose one —\nGain 1 XP.\nPay [1] to draw 2.')],
  [{ move: ['u'], to: 'left', choose: { mode: [2] } }],
  { players: { A: { hand: 0 } } },
  runes(0),
);

example(
  'a play effect knows what paid the additional cost',
  [
    gear('g', '', { energy: 3 }),
    unit(
      'u',
      1,
      'You may kill a friendly gear as an additional cost to play me.\nWhen you play me, if you paid the additional cost, give me +[M] this turn equal to the Energy cost of the gear you killed.',
      IN_HAND,
    ),
  ],
  [{ play: 'u', choose: { accept: ['u'] } }],
  { u: { might: 4 } },
);

example(
  'a unit that is said to enter counts as played',
  [unit('u', 1, "I have +2 [M] if you've played a unit to a battlefield this turn.", LEFT)],
  [{ enter: { id: 'v', card: 'Mega-Mech', at: 'left' } }],
  { u: { might: 3 } },
);

example(
  'a battlefield is no card to show off (052)',
  [unit('u', 1, '', { token: true, ...LEFT }), spell('s', '[Show Off] a card.\nIf you showed off, gain 1 XP.')],
  [{ play: 's', choose: { accept: ['s'] } }],
  { players: { A: { xp: 0 } } },
);

const WELL = gear('g', '[E]: [Add] [1][A]. Use only to play units or gear.');
const PRICED = { energy: 1, power: 1, domains: ['Fury'] };

example(
  'restricted resources pay for what they are for',
  [WELL, unit('u', 1, '', { ...PRICED, ...IN_HAND })],
  [{ activate: 'g' }, { play: 'u' }],
  { u: { zone: 'board' }, players: { A: { pool: { energy: 0, power: 0 } } } },
  runes(0),
);

example(
  'they pay for nothing else',
  [WELL, spell('s', 'Draw 1.', PRICED)],
  [{ activate: 'g' }, { play: 's' }],
  { status: 'illegal', players: { A: { pool: { energy: 1, power: 1 } } } },
  runes(0),
);

example(
  'not even for an ability of such a card',
  [WELL, gear('h', '[1]: Draw 1.')],
  [{ activate: 'g' }, { activate: 'h' }],
  { status: 'illegal', step: 2 },
  runes(0),
);

example(
  'unless they say so',
  [gear('g', '[E]: [Add] [1]. Use only to play gear or use gear abilities.'), gear('h', '[1]: Draw 1.')],
  [{ activate: 'g' }, { activate: 'h' }],
  { players: { A: { hand: 1 } } },
  runes(0),
);

example(
  'Energy for showdowns is no use outside one',
  [gear('g', '[E]: [Add] [1]. Spend this Energy only during showdowns.'), inHand('u', 1)],
  [{ activate: 'g' }, { play: 'u' }],
  { status: 'illegal', step: 2 },
  runes(0),
);
