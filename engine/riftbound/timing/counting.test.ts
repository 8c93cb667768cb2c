import { ATTACKING, battlefield, DEFENDING, enemy, example, gear, IN_HAND, LEFT, unit } from '../testing';

const CHOIR = gear('g', 'When you exhaust two or more friendly units at the same time, gain 1 XP.');
const UNITS = [unit('u', 1), unit('v', 1), unit('w', 1)];

example('several at the same time trigger once', [CHOIR, ...UNITS], [{ move: ['u', 'v', 'w'], to: 'left' }], {
  players: { A: { xp: 1 } },
});

example(
  'one after another is not at the same time',
  [CHOIR, ...UNITS],
  [{ effect: 'Exhaust a unit. Exhaust another unit.', targets: ['u', 'v'] }],
  { players: { A: { xp: 0 } } },
);

example(
  "what a move's cost triggers goes on the chain before what the move does (203)",
  [unit('u', 1, 'When I move, draw 1.'), unit('v', 1, 'When I become exhausted, discard 1.')],
  [{ move: ['u', 'v'], to: 'left' }],
  { players: { A: { hand: 0 } } },
);

const HOARD = gear('g', 'When you draw one or more cards with 2 or more other cards in your hand, gain 1 XP.');

example(
  'the cards of one draw are not each other\'s "other cards"',
  [HOARD],
  [{ effect: 'Draw 3.' }, { effect: 'Draw 2.' }],
  { players: { A: { xp: 1 } } },
);

example(
  'drawing a card that was looked at is a draw',
  [gear('g', 'When you draw a card, gain 1 XP.')],
  [{ effect: 'Look at the top card of your Main Deck. Draw it.' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a delayed trigger can have several uses',
  UNITS,
  [
    { effect: 'The next two times a unit dies this turn, gain 1 XP.' },
    { kill: ['u'] },
    { kill: ['v'] },
    { kill: ['w'] },
  ],
  { players: { A: { xp: 2 } } },
);

const GRAVE = battlefield(
  'left',
  'For each player, the first time each turn a unit they control dies here, they gain 1 XP.',
);

example(
  'each player has a first death of their own',
  [GRAVE, unit('u', 1, '', ATTACKING), unit('v', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING)],
  [{ kill: ['u', 'v', 'e'] }],
  { players: { A: { xp: 1 }, B: { xp: 1 } } },
);

example(
  'a unit that came later is not the first',
  [GRAVE, unit('u', 1, '', LEFT), unit('v', 1, '', LEFT), unit('w', 1, '', IN_HAND)],
  [{ kill: ['u'] }, { play: 'w', to: 'left' }, { kill: ['w'] }],
  { players: { A: { xp: 1 } } },
);

const GLOAT = gear('g', 'When you reduce the Might of an enemy unit by 2 or more, gain 1 XP.');

example(
  'a reduction is measured after its limit',
  [GLOAT, enemy('e', 5)],
  [{ effect: 'Give a unit -3 [M] this turn.' }, { effect: 'Give a unit -3 [M] this turn, to a minimum of 1 [M].' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a lower base Might may or may not be a reduction',
  [GLOAT, enemy('e', 5)],
  [{ effect: "You may have a unit's base Might become 1 this turn.", choose: { accept: ['The effect'] } }],
  { status: 'unsure' },
);

example(
  '"that many" is the number that died',
  UNITS,
  [
    {
      effect: 'Kill any number of friendly units. At end of turn, play that many Bomb tokens to a single battlefield.',
      targets: ['u', 'v'],
    },
    { endTurn: true, choose: { pick: ['right'] } },
  ],
  { count: [{ where: { name: 'Bomb', at: 'right' }, is: 2 }] },
);

example(
  '"one of them" is one of the attackers',
  [
    gear('g', '[Deploy]\nWhen one or more friendly units attack here, buff one of them.', LEFT),
    ...UNITS,
    enemy('e', 1, '', LEFT),
  ],
  [{ move: ['u'], to: 'left' }],
  { u: { buffed: true }, v: { buffed: false } },
);

example(
  'a unit that has not moved is no target',
  UNITS,
  [
    { move: ['u'], to: 'left' },
    { effect: 'Stun a unit that moved this turn.', targets: ['v'] },
  ],
  { status: 'illegal', step: 2 },
);

example(
  'a tie is not greater than each other unit',
  [
    gear('g', 'When you play a unit with Might greater than each other unit, gain 1 XP.'),
    enemy('e', 2),
    unit('u', 2, '', IN_HAND),
    unit('v', 3, '', IN_HAND),
  ],
  [{ play: 'u' }, { play: 'v' }],
  { players: { A: { xp: 1 } } },
);
