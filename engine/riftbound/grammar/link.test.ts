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
