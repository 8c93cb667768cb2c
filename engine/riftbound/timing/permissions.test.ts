import { battlefield, builtIn, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

const STASH = [unit('top', 1, '', { zone: 'deck' })];
const BANISH = { effect: 'Banish the top card of your Main Deck. Until your next Ending Phase, you may play it.' };

example(
  "a permission lasts through another player's Ending Phase",
  STASH,
  [{ ...BANISH, by: 'A' }, { endTurn: true }, { play: 'top' }],
  { top: { zone: 'board' } },
  { turn: 'B' },
);

example('it ends as your own begins', STASH, [BANISH, { endTurn: true }, { play: 'top', by: 'A' }], {
  status: 'illegal',
  step: 3,
});

const ANIMATOR = [
  gear(
    'g',
    '[1]: Choose a friendly gear. It becomes a unit gear with Might equal to its Energy cost until you choose another gear with this.',
  ),
  gear('h', '', { energy: 2 }),
  gear('i', '', { energy: 3 }),
];

example(
  'choosing the same gear again ends nothing',
  ANIMATOR,
  [
    { activate: 'g', targets: ['h'] },
    { activate: 'g', targets: ['h'], hold: true },
  ],
  { h: { might: 2 } },
);

example(
  'choosing another ends it at once',
  ANIMATOR,
  [
    { activate: 'g', targets: ['h'] },
    { activate: 'g', targets: ['i'], hold: true },
  ],
  { h: { types: ['Gear'] }, i: { types: ['Gear'] } },
);

const WELL = builtIn('left', 'Black Market');

example('an ability that anyone may use is theirs (378.2)', [WELL, enemy('e', 1, '', LEFT)], [{ activate: 'left' }], {
  players: { A: { hand: 1 }, B: { hand: 0 } },
});

example(
  'even the controller waits for their own turn',
  [WELL, enemy('e', 1, '', LEFT)],
  [{ activate: 'left', by: 'B' }],
  { status: 'illegal' },
);

const HIDDEN_HERE = { zone: 'facedown', ...LEFT };

example(
  'a permission can free a facedown unit from its battlefield',
  [unit('u', 1, '', LEFT), unit('v', 1, '[Hidden]', HIDDEN_HERE)],
  [
    {
      effect:
        'The next unit you play this turn, even from facedown, can be played to an open battlefield. When you play it, ready it.',
    },
    { play: 'v', to: 'right' },
  ],
  { v: { at: 'right', exhausted: false } },
);

const NOOK = builtIn('g', 'Bushwhack Trap', LEFT);
const TWO_HIDDEN = [unit('u', 1, '', LEFT), spell('s', '[Hidden]', HIDDEN_HERE), spell('t', '[Hidden]', HIDDEN_HERE)];

example(
  'room for facedown cards adds up',
  [battlefield('left', 'You may hide an additional card here.'), NOOK, ...TWO_HIDDEN, spell('x', '[Hidden]')],
  [{ hide: 'x', to: 'left' }],
  { x: { zone: 'facedown' } },
);

example(
  'a card that no longer fits is trashed (107.3.b.2)',
  [NOOK, ...TWO_HIDDEN],
  [{ kill: ['g'], choose: { pick: ['t'] } }],
  { s: { zone: 'facedown' }, t: { zone: 'trash' } },
);

const CELL = 'When you play this, banish an enemy unit.\nKill this: Play the banished card, ignoring its cost.';

example(
  '"the banished card" is the one that a linked ability banished (398)',
  [gear('g', CELL, IN_HAND), enemy('e', 1), enemy('f', 1, '', { zone: 'banishment' })],
  [{ play: 'g' }, { activate: 'g' }],
  { e: { zone: 'board', controller: 'A' }, f: { zone: 'banishment' } },
);

example(
  'what banished a placed card is not known',
  [gear('g', CELL), enemy('e', 1, '', { zone: 'banishment' })],
  [{ activate: 'g' }],
  { status: 'unsure' },
);
