import { expect, test } from 'vitest';
import { checkCard } from '../../check/check';
import { battlefield, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

example(
  'a dependent keyword reaches to the end of its line',
  [unit('u', 1, '[Level 3][>] I have [Tank]. Other friendly units have +1 [M].'), unit('v', 1)],
  [],
  {
    v: { might: 1 },
  },
);

example(
  '"it" passes over a token that a branch might have made',
  [unit('u', 1)],
  [{ effect: "Stun a unit. If it's a friendly unit, play a Gold gear token. If it's a friendly unit, gain 1 XP." }],
  { players: { A: { xp: 1 } } },
);

example(
  '"that unit" passes over cards that were looked at',
  [enemy('e', 5)],
  [{ effect: 'Choose a unit and look at the top 2 cards of your Main Deck. Deal 1 to that unit.' }],
  { e: { damage: 1 } },
);

example(
  '"another" is other than the unit just spoken of',
  [unit('u', 1)],
  [{ effect: 'Buff a unit. Stun another unit.', targets: ['u', 'u'] }],
  {
    status: 'illegal',
  },
);

example(
  '"a different location" is measured from a chosen battlefield',
  [unit('u', 1, '', LEFT)],
  [{ effect: 'Choose a battlefield and a unit at a different location. Buff that unit.', targets: ['left', 'u'] }],
  { status: 'illegal' },
);

example(
  'a new subject takes over the sentence',
  [enemy('e', 1, '', IN_HAND), enemy('f', 1, '', IN_HAND)],
  [{ effect: 'An opponent reveals their hand and you choose a card from it. Banish that card.' }],
  { status: 'needs-choice', choice: { by: 'A' } },
);

example(
  'a spell can bring itself back from the trash',
  [spell('s', 'Gain 1 XP. Then do this: Return this from your trash to your hand.')],
  [{ play: 's' }],
  {
    s: { zone: 'hand' },
  },
);

example(
  '"friendly" is said of whichever player acts',
  [battlefield('left', 'When a player chooses a friendly unit, they gain 1 XP.'), enemy('e', 1)],
  [
    { effect: 'Buff a unit.', by: 'A' },
    { effect: 'Stun a unit.', by: 'B' },
  ],
  { players: { A: { xp: 0 }, B: { xp: 1 } } },
);

example(
  'both notations for symbols read alike',
  [unit('u', 1, ':rb_energy_1::rb_rune_fury:, :rb_exhaust:: Give me +2 :rb_might: this turn. (A reminder.)')],
  [{ activate: 'u' }],
  { u: { might: 3, exhausted: true } },
);

example("a card's own name means itself", [gear('g', '[E]: Kill The g.')], [{ activate: 'g' }], {
  g: { zone: 'trash' },
});

const obstaclesIn = (text) =>
  checkCard({ game: 'riftbound', type: 'Spell', text }).sentences.flatMap(({ obstacle }) => obstacle ?? []);

test.each([
  'Choose a friendly unit and an enemy unit. Stun it.',
  'Choose a friendly unit. It deals 2 to an enemy unit. Then buff it.',
  'Stun an enemy unit. Buff a friendly unit. Deal 1 to that unit.',
  'Ready up to two units. Exhaust up to two gear. Kill them.',
  'Buff a unit. Stun a unit. Kill another unit.',
  'Choose a battlefield. Move a unit to a battlefield. Play a Gold gear token there.',
])('two antecedents fit in "%s"', (text) => {
  expect(obstaclesIn(text)).toMatchObject([{ kind: 'ambiguous' }]);
});

test.each([
  'If you do, draw 1.',
  'Each player chooses a unit. Kill it.',
  'Each player reveals the top card of their Main Deck. Banish it.',
  'Kill those units.',
  'Stun up to two units. Draw 1 for each killed this way.',
  'Banish the burned card.',
  'Stun a unit. If it was buffed this way, draw 1.',
  "Draw 1. Deal damage equal to the killed unit's Might to all enemy units.",
  'Choose a unit, a gear, and a legend. Ready them.',
])('no antecedent fits in "%s"', (text) => {
  expect(obstaclesIn(text)).toMatchObject([{ kind: 'unconnected' }]);
});

example(
  '"those units" are the targets just chosen',
  [enemy('e', 1), enemy('f', 1), enemy('g', 1)],
  [{ effect: 'Choose two units. Stun those units.', targets: ['e', 'f'] }],
  { e: { stunned: true }, f: { stunned: true }, g: { stunned: false } },
);

example(
  'what each player chose can be spoken of as a whole',
  [unit('u', 1), enemy('e', 1)],
  [{ effect: 'Each player chooses one of their units. Stun them.' }],
  { u: { stunned: true }, e: { stunned: true } },
);

example(
  '"it" in a discount is what paid the additional cost',
  [
    unit('u', 1, '', { energy: 4, power: 1 }),
    unit(
      'v',
      1,
      'As an additional cost to play me, you may banish a friendly unit. If you do, I cost [1] less for each Energy it costs and [A] less for each Power it costs.',
      { energy: 6, power: 3, ...IN_HAND },
    ),
  ],
  [{ play: 'v', choose: { accept: ['v'] } }],
  { log: [{ text: 'A pays 2 Energy and 2 Power for The v (4 Energy and 1 Power less for The v).' }] },
);

example(
  '"each" is each of what was just counted',
  [
    gear(
      'g',
      'When you play a spell, banish it. Then, if there are two spells banished with me, put each in its trash.',
    ),
    spell('s', 'Gain 1 XP.'),
    spell('t', 'Gain 1 XP.'),
    spell('x', 'Gain 1 XP.'),
  ],
  [{ play: 's' }, { play: 't' }, { play: 'x' }],
  { s: { zone: 'trash' }, t: { zone: 'trash' }, x: { zone: 'banishment' } },
);
