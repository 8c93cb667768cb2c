import { example, gear, spell } from '../testing';

const bolt = (id, fields) => spell(id, 'Draw 1.', { domains: ['Fury'], ...fields });
const holding = (runes) => ({ players: { A: runes, B: {} } });

example(
  'a rune can be exhausted for Energy and then recycled for Power (164.2)',
  [bolt('s', { energy: 2, power: 1 })],
  [{ play: 's' }],
  { players: { A: { runes: 1, readyRunes: 0 } }, rules: ['166.2'] },
  holding({ ready: { Fury: 1, Calm: 1 } }),
);

example(
  'Power needs a rune of the card’s domain',
  [bolt('s', { energy: 1, power: 1 })],
  [{ play: 's' }],
  { status: 'illegal', step: 1 },
  holding({ ready: { Calm: 4 } }),
);

example(
  'an exhausted rune gives Power, and no Energy',
  [bolt('s', { energy: 0, power: 1 }), bolt('t', { energy: 1 })],
  [{ play: 's' }, { play: 't' }],
  { status: 'illegal', step: 2, players: { A: { runes: 1 } } },
  holding({ exhausted: { Fury: 2 } }),
);

example(
  'a ready rune that is recycled leaves its Energy in the pool for a later cost',
  [bolt('s', { energy: 0, power: 1 }), bolt('t', { energy: 1 })],
  [{ play: 's' }, { play: 't' }],
  { players: { A: { runes: 0 } }, t: { zone: 'trash' } },
  holding({ ready: { Fury: 1 } }),
);

example(
  'a cost is refused only where no earlier choice of runes could have left it payable',
  [bolt('s', { power: 1, domains: ['Fury', 'Calm'] }), bolt('t', { power: 1 })],
  [{ play: 's' }, { play: 't' }],
  { players: { A: { runes: 0 } }, t: { zone: 'trash' } },
  holding({ exhausted: { Fury: 1, Calm: 1 } }),
);

example(
  'the pool pays before any rune',
  [bolt('s', { energy: 1, power: 1 })],
  [{ play: 's' }],
  { players: { A: { runes: 2, readyRunes: 2 } } },
  holding({ ready: { Fury: 2 }, pool: { energy: 1, any: 1 } }),
);

example(
  'a cost that an unused Add ability could have paid is unsure, and not refused',
  [gear('g', '[E]: [Reaction] — [Add] [1].'), bolt('s', { energy: 2 })],
  [{ play: 's' }],
  { status: 'unsure' },
  holding({ ready: { Fury: 1 } }),
);

example(
  'what an Add ability gives can be spent',
  [gear('g', '[E]: [Reaction] — [Add] [1].'), bolt('s', { energy: 2 })],
  [{ activate: 'g' }, { play: 's' }],
  { s: { zone: 'trash' }, players: { A: { readyRunes: 0 } } },
  holding({ ready: { Fury: 1 } }),
);

const discounts = [
  gear('floor', 'Your spells cost [1] less, to a minimum of [1].'),
  gear('plain', 'Your spells cost [1] less.'),
  bolt('s', { energy: 2 }),
];

example(
  'discounts are taken in the order that saves most (356.4)',
  discounts,
  [{ play: 's' }],
  { players: { A: { readyRunes: 1 } } },
  holding({ ready: { Fury: 1 } }),
);

example(
  'discounts are taken in the order that the player gives',
  discounts,
  [{ play: 's', choose: { order: ['plain', 'floor'] } }],
  { players: { A: { readyRunes: 0 } } },
  holding({ ready: { Fury: 1 } }),
);
