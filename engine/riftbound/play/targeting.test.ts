import { enemy, example, gear, LEFT, spell, unit } from '../testing';

example(
  'what cannot be chosen by enemies refuses their spell',
  [enemy('e', 1, "I can't be chosen by enemy spells or abilities.")],
  [{ effect: 'Kill a unit.', targets: ['e'] }],
  { status: 'illegal', rules: ['054.1', '758'] },
);

example(
  'a target that stops fitting is unaffected, and the rest happens (359.3.e.5, 359.3.e.9)',
  [enemy('e', 1, '', LEFT)],
  [
    { effect: 'Kill a unit at a battlefield. Its controller draws 1. Gain 1 XP.', targets: ['e'], hold: true },
    { effect: 'Recall a unit.', by: 'B' },
  ],
  { e: { zone: 'board' }, players: { A: { xp: 1 }, B: { hand: 0 } }, rules: ['359.3.e'] },
);

example(
  'a target that leaves and fits again is legal (359.3.e.3)',
  [enemy('e', 1, '', LEFT)],
  [
    { effect: 'Kill a unit at a battlefield.', targets: ['e'], hold: true },
    { effect: 'Recall a unit. Move it to a battlefield.', to: 'right' },
  ],
  { e: { zone: 'trash' } },
);

example(
  'a card that changes zones and comes back is a new object (359.3.e.4)',
  [enemy('e', 1)],
  [
    { effect: 'Kill a unit.', targets: ['e'], hold: true },
    { effect: 'Banish a unit, then its owner plays it, ignoring its cost.', by: 'B' },
  ],
  { e: { zone: 'board' } },
);

example(
  '"if you do" fails when the action was replaced (359.3.e.14.b)',
  [unit('u', 1, 'If I would die, recall me instead.')],
  [{ effect: 'Kill a unit. If you do, gain 1 XP. Its controller draws 1.', targets: ['u'] }],
  { players: { A: { xp: 0, hand: 1 } } },
);

example(
  'an effect can look back at what it moved',
  [unit('u', 4), enemy('e', 9)],
  [{ effect: 'Kill a friendly unit. Deal damage equal to its Might to an enemy unit.' }],
  { e: { damage: 4 } },
);

example(
  'a source that has left has no Might to read',
  [unit('u', 4, '[E]: Deal damage equal to my Might to an enemy unit.'), enemy('e', 9)],
  [{ activate: 'u', hold: true }, { leave: 'u' }],
  { e: { damage: 0 } },
);

example(
  'a group has to fit together',
  [enemy('e', 3), enemy('f', 3)],
  [{ effect: 'Kill any number of units with total Might 5 or less.', targets: ['e', 'f'] }],
  { status: 'illegal' },
);

example(
  'a group that no longer fits is cut to a largest one that does (355.11.b)',
  [enemy('e', 5, '', LEFT), enemy('f', 5, '', LEFT), enemy('g', 5, '', LEFT)],
  [
    { effect: 'Deal 1 to up to three units at the same location.', targets: ['e', 'f', 'g'], hold: true },
    { effect: 'Recall two units.', targets: ['e', 'f'], choose: { pick: ['e', 'f'] } },
  ],
  { e: { damage: 1 }, f: { damage: 1 }, g: { damage: 0 }, rules: ['355.11.b'] },
);

example(
  'split damage is divided on resolution',
  [enemy('e', 5), enemy('f', 5)],
  [
    {
      effect: 'Deal 4 damage split among any number of enemy units.',
      targets: ['e', 'f'],
      choose: { divide: { e: 3, f: 1 } },
    },
  ],
  { e: { damage: 3 }, f: { damage: 1 }, rules: ['355.14'] },
);

example(
  'an ability on the chain can be countered',
  [gear('g', '[E]: Kill an enemy unit.'), enemy('e', 1)],
  [
    { activate: 'g', hold: true },
    { effect: 'Counter a spell or ability that chooses a friendly unit.', by: 'B', targets: ['g'] },
  ],
  { e: { zone: 'board' }, g: { zone: 'board', exhausted: true }, log: [{ kind: 'countered' }] },
);

example(
  'a spell that cannot be countered resolves',
  [spell('s', "This can't be countered.\nGain 1 XP.")],
  [
    { play: 's', hold: true },
    { effect: 'Counter a spell.', by: 'B', targets: ['s'] },
  ],
  { players: { A: { xp: 1 } } },
);

example(
  'a stolen spell can be given new targets',
  [unit('u', 1), enemy('e', 1), spell('s', 'Kill an enemy unit.')],
  [
    { play: 's', hold: true },
    { effect: 'Gain control of a spell. Make new choices for it.', by: 'B', targets: ['s'] },
  ],
  { u: { zone: 'trash' }, e: { zone: 'board' }, rules: ['753'] },
);

example(
  'a player can pay to stop a counter',
  [spell('s', 'Gain 1 XP.')],
  [
    { play: 's', hold: true },
    { effect: 'Counter a spell unless its controller pays [3].', by: 'B', as: 'tax', choose: { accept: ['tax'] } },
  ],
  { players: { A: { xp: 1 } } },
);
