import { builtIn, enemy, example, gear, IN_HAND, LEFT, unit } from '../testing';

example(
  'a standard move needs Ganking to go between battlefields',
  [unit('u', 1, '', LEFT)],
  [{ move: ['u'], to: 'right' }],
  { status: 'illegal', rules: ['810'] },
);

example(
  'a battlefield can be open to moves from anywhere',
  [builtIn('right', 'Baron Pit'), unit('u', 1, '', LEFT)],
  [{ move: ['u'], to: 'right' }],
  { u: { at: 'right' }, left: { controller: null } },
);

example(
  'a recall is not a move',
  [unit('u', 1, "I can't move to base.\nWhen I move, gain 1 XP.", LEFT)],
  [{ effect: 'Recall a unit.' }],
  {
    u: { at: 'base' },
    players: { A: { xp: 0 } },
  },
);

example(
  'two units can trade places',
  [unit('u', 1, "[E]: Move me and another friendly unit to each other's locations."), unit('v', 1, '', LEFT)],
  [{ activate: 'u' }],
  { u: { at: 'left' }, v: { at: 'base' } },
);

example(
  'a move to or from base has only those destinations',
  [unit('u', 1, '', LEFT)],
  [{ effect: 'Move a unit to or from its base.' }],
  { u: { at: 'base' } },
);

example(
  'units that duel deal their own damage',
  [unit('u', 2), enemy('e', 3), gear('g', 'Your spells and abilities deal 5 Bonus Damage.')],
  [{ effect: 'Choose two units. They deal damage equal to their Mights to each other.' }],
  { u: { zone: 'trash' }, e: { damage: 2 }, rules: ['418.6.b.3'] },
);

example(
  'a second buff is not placed',
  [unit('u', 1, 'When you buff me, gain 1 XP.', { buffed: true })],
  [{ effect: 'Buff a unit.' }],
  {
    u: { might: 2 },
    players: { A: { xp: 0 } },
    rules: ['427'],
  },
);

example(
  'a card can allow more buffs',
  [unit('u', 1, 'I can have any number of buffs.', { buffed: true })],
  [{ effect: 'Buff a unit.' }],
  {
    u: { might: 3 },
  },
);

example(
  'each player chooses their own',
  [unit('u', 1), enemy('e', 1), enemy('f', 1)],
  [{ effect: 'Each player recycles one of their units.' }],
  {
    status: 'needs-choice',
    choice: { by: 'B' },
  },
);

example(
  'what nobody chose is the rest',
  [unit('u', 1), enemy('e', 1), enemy('f', 1)],
  [{ effect: 'Each player chooses a unit they control. Banish the rest.', choose: { pick: ['f'] } }],
  { u: { zone: 'board' }, e: { zone: 'banishment' }, f: { zone: 'board' } },
);

example(
  'an either-or is settled on resolution',
  [unit('u', 1)],
  [{ effect: 'Draw 1 or gain 1 XP.', choose: { mode: [2] } }],
  {
    players: { A: { hand: 0, xp: 1 } },
  },
);

example(
  'unnamed cards are discarded with no question',
  [],
  [{ effect: 'Discard 3, then draw 1.' }],
  { players: { A: { hand: 1, deck: 29 } } },
  { players: { A: { hand: 2 }, B: {} } },
);

example(
  'the judge is asked what an unnamed card is, where that matters',
  [],
  [{ effect: "Reveal the top card of your Main Deck. If it's a unit, gain 1 XP." }],
  {
    status: 'needs-choice',
    choice: { by: 'judge' },
  },
);

example(
  'a card is taken from among those seen, and the rest recycled',
  [gear('g', '', { zone: 'deck' }), unit('u', 1, '', { zone: 'deck' })],
  [
    {
      effect: 'Look at the top two cards of your deck. Draw one, then recycle the rest. Draw 1.',
      choose: { pick: ['u'] },
    },
  ],
  { u: { zone: 'hand' }, g: { zone: 'deck' }, players: { A: { hand: 2 } } },
);

example(
  'cards are revealed until one fits',
  [gear('g', '', { zone: 'deck' }), unit('u', 1, '', { zone: 'deck' })],
  [{ effect: 'Reveal cards from top of Main Deck until you reveal a unit. Draw it.' }],
  { u: { zone: 'hand' }, g: { zone: 'deck' } },
);

example(
  'Vision can recycle a named card',
  [gear('g', '', { zone: 'deck' }), unit('u', 1, '[Vision]', IN_HAND)],
  [{ play: 'u', choose: { accept: ['u'] } }, { effect: 'Draw 1.' }],
  { g: { zone: 'deck' }, rules: ['817'] },
);

example(
  'predicted cards go back in the order given',
  [gear('g', '', { zone: 'deck' }), gear('h', '', { zone: 'deck' })],
  [{ effect: '[Predict 2]. Draw 1.', choose: { pick: [], order: ['h'] } }],
  { g: { zone: 'deck' }, h: { zone: 'hand' } },
);

example(
  'a card can go on top of its deck',
  [enemy('e', 1)],
  [
    { effect: 'Choose a unit. Its owner puts it on the top or bottom of their Main Deck.', choose: { mode: [1] } },
    { endTurn: true },
  ],
  { e: { zone: 'hand' } },
);

example(
  'burned cards fill the trash',
  [unit('u', 1, 'I have +1 [M] for each card in your trash.')],
  [{ effect: '[Burn 3].' }],
  {
    // The spell that burned them lies there too.
    u: { might: 5 },
    players: { A: { deck: 27 } },
  },
);

example(
  'with no deck and no trash a player burns out until they lose',
  [],
  [{ effect: 'Draw 1.' }],
  { winner: 'B', rules: ['432.3'] },
  { players: { A: { deck: 0 }, B: {} } },
);

example(
  'the Rune Deck runs out',
  [],
  [{ effect: "Channel 2 runes. If you can't, gain 1 XP." }],
  { players: { A: { runes: 12, xp: 1 } } },
  { players: { A: { runes: 11 }, B: {} } },
);

example(
  'a token that leaves the board stops existing',
  [],
  [{ effect: 'Play a 3 [M] Mech unit token.' }, { leave: 'mech' }],
  {
    mech: { zone: 'gone' },
    players: { A: { hand: 0 } },
    rules: ['186.1'],
  },
);

example(
  'cards banished with an object are found by it alone (396, 398)',
  [
    gear('g', '[1]: Banish a unit.\n[E]: Play a unit banished with this.'),
    unit('u', 1),
    unit('v', 1, '', { zone: 'banishment' }),
  ],
  [{ activate: 'g' }, { activate: 'g', ability: 2 }],
  { u: { zone: 'board' }, v: { zone: 'banishment' } },
);

example(
  "a token takes a battlefield's place",
  [unit('u', 1, 'When I conquer, replace that battlefield with a Brush battlefield token.', { tags: ['Cat'] })],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { left: { name: 'Brush', controller: 'A' }, u: { might: 2 }, rules: ['439'] },
);

example(
  'taking more cards than a deck holds burns its player out',
  [unit('u', 1, '', { zone: 'trash' })],
  [{ effect: 'Banish the top 2 cards of your Main Deck.' }],
  { u: { zone: 'banishment' }, players: { B: { points: 1 } } },
  { players: { A: { deck: 1 }, B: {} } },
);

example(
  'points are never lost below 0',
  [],
  [{ effect: 'Each opponent loses 2 points.' }],
  { players: { B: { points: 0 } } },
  { players: { A: {}, B: { points: 1 } } },
);

example(
  "a unit that is sent to another player's base is recalled to its own",
  [enemy('e', 1, '', LEFT)],
  [{ effect: 'Move an enemy unit to your base.' }],
  { e: { at: 'base', controller: 'B' }, log: [{ kind: 'recalled' }] },
);
