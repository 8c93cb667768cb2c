import { ATTACKING, DEFENDING, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

/** Wordings that no card has yet, of the kinds that one card has. */

const runes = (count) => ({ players: { A: { ready: { Calm: count } }, B: {} } });

example(
  'a discount on the first spell that you play',
  [
    gear('g', 'The first spell you play each turn costs [1] less.'),
    ...['s', 't'].map((id) => spell(id, 'Gain 1 XP.', { energy: 2 })),
  ],
  [{ play: 's' }, { play: 't' }],
  { players: { A: { readyRunes: 2 } } },
  runes(5),
);

example(
  'a card that is cheaper for its own additional cost',
  [
    unit('u', 1),
    unit('v', 1, 'As an additional cost to play me, you may exhaust a friendly unit to reduce my cost by [2].', {
      energy: 3,
      ...IN_HAND,
    }),
  ],
  [{ play: 'v', choose: { accept: ['v'] } }],
  { u: { exhausted: true }, players: { A: { readyRunes: 2 } } },
  runes(3),
);

example(
  "an ability's cost is reduced for each of something",
  [
    gear('g', "[3]: Gain 1 XP. This ability's cost is reduced by [1] for each friendly unit."),
    unit('u', 1),
    unit('v', 1),
  ],
  [{ activate: 'g' }],
  { players: { A: { readyRunes: 2 } } },
  runes(3),
);

example(
  'an effect lasts for as long as its source is in some state',
  [gear('g', '[E]: Give a unit [Tank] for as long as this is exhausted.'), unit('u', 1), unit('v', 1)],
  [{ activate: 'g', targets: ['u'] }, { effect: 'Ready a gear.' }, { activate: 'g', targets: ['v'] }],
  { u: { keywords: [] }, v: { keywords: ['Tank'] } },
);

example(
  'a trigger on being attached',
  [unit('u', 1, 'When an Equipment is attached to me, gain 1 XP.'), gear('g', '[Equip] [1]', { tags: ['Equipment'] })],
  [{ activate: 'g' }],
  { players: { A: { xp: 1 } } },
);

example(
  'some of a list of tags',
  [
    unit('u', 1, 'While your units have 2 or more of these tags among them — Elite, Fae, and Mech, I have [Tank].', {
      tags: ['Fae', 'Mech'],
    }),
  ],
  [],
  { u: { keywords: ['Tank'] } },
);

example(
  'only enemy effects are kept from stunning',
  [
    unit('u', 1, "I can't be stunned by enemy spells or abilities."),
    unit('v', 1, "I can't be stunned by enemy spells or abilities."),
  ],
  [
    { effect: 'Stun a unit.', by: 'B', targets: ['u'] },
    { effect: 'Stun a unit.', targets: ['v'] },
  ],
  { u: { stunned: false }, v: { stunned: true } },
);

example(
  'other cards enter ready where they are played to',
  [
    unit('u', 1, 'If you play a unit to a battlefield, it enters ready.', LEFT),
    unit('v', 1, '', IN_HAND),
    unit('w', 1, '', IN_HAND),
  ],
  [{ play: 'v', to: 'left' }, { play: 'w' }],
  { v: { exhausted: false }, w: { exhausted: true } },
);

example(
  'a keyword is ignored in every combat',
  [
    gear('g', 'Players ignore [Tank] while assigning combat damage.'),
    unit('u', 2, '', ATTACKING),
    enemy('e', 2, '[Tank]', DEFENDING),
    enemy('f', 2, '', DEFENDING),
  ],
  [{ combat: 'left', assign: { f: 2 } }],
  { e: { zone: 'board' }, f: { zone: 'trash' } },
);

example(
  "only your own effects' damage is doubled",
  [gear('g', 'Double all damage that your spells and abilities would deal to enemy units.'), enemy('e', 9)],
  [{ effect: 'Deal 1 to a unit.' }, { effect: 'Deal 1 to a unit.', by: 'B' }],
  { e: { damage: 3 } },
);

example(
  'targets at a single battlefield are a group',
  [enemy('e', 1, '', LEFT), enemy('f', 1, '', { at: 'right' })],
  [{ effect: 'Stun up to two units at a single battlefield.', targets: ['e', 'f'] }],
  { status: 'illegal' },
);

example(
  "an opponent's effect is replaced, whether or not it chooses",
  [unit('u', 1, 'If a spell or ability an opponent controls would stun me, buff me instead.')],
  [{ effect: 'Stun all units.', by: 'B' }],
  { u: { stunned: false, buffed: true } },
);

example(
  'a destination is found by what is there',
  [enemy('e', 1), enemy('f', 1, '', LEFT), unit('u', 1, '', { at: 'right' })],
  [{ effect: 'Move a unit to a location where there is a unit with the same controller.', targets: ['e'] }],
  { e: { at: 'left' } },
);

example(
  'a cost is compared with that of another card',
  [
    unit('u', 1, 'When I move, kill an enemy unit that costs less Energy than me.', { energy: 3 }),
    enemy('e', 1, '', { energy: 2 }),
    enemy('f', 1, '', { energy: 3 }),
  ],
  [{ move: ['u'], to: 'left' }],
  { e: { zone: 'trash' }, f: { zone: 'board' } },
);

example(
  'a bare reduction of Might is one of any size',
  [gear('g', 'When you reduce the Might of a unit, gain 1 XP.'), enemy('e', 3)],
  [{ effect: 'Give a unit -1 [M] this turn.' }, { effect: 'Give a unit +1 [M] this turn.' }],
  { players: { A: { xp: 1 } } },
);

example(
  'a countered spell goes elsewhere instead',
  [
    spell('s', 'Gain 1 XP.'),
    spell('t', '[Reaction]\nCounter a spell. Banish it instead of putting it in their trash.'),
  ],
  [
    { play: 's', hold: true },
    { play: 't', targets: ['s'] },
  ],
  { s: { zone: 'banishment' }, players: { A: { xp: 0 } } },
);
