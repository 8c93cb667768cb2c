import { ATTACKING, builtIn, DEFENDING, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

const ROOST = builtIn('right', 'Dragon Roost', { controller: 'A' });
const DRAGON = unit('y', 1, '', { ...IN_HAND, tags: ['Dragon'] });
const HELP = '[Hidden]\nPlay a unit from your hand to a battlefield you control.';
const HOLDERS = [unit('u', 1, '', LEFT), unit('v', 1, '', { at: 'right' })];
const paid = (text) => ({ log: [{ kind: 'paid', text }] });

example(
  "a delayed trigger's target is chosen when it triggers (355.5.b)",
  [unit('u', 1, '', IN_HAND)],
  [{ effect: 'Buff a unit at the end of this turn.' }, { play: 'u' }, { endTurn: true }],
  { u: { buffed: true } },
);

example(
  'a unit that has to pay cannot be the target (355.16)',
  [
    unit('u', 1),
    unit('v', 1),
    spell('s', 'As an additional cost to play this, kill a friendly unit.\nBuff a friendly unit.'),
  ],
  [{ play: 's', targets: ['u'] }],
  { u: { buffed: true }, v: { zone: 'trash' } },
);

example(
  'a permission is no requirement (355.17)',
  [
    DRAGON,
    enemy('e', 9, '', LEFT),
    unit('u', 1, 'When I attack, play a card from your hand. If it is a unit, you may play it here.'),
  ],
  [{ move: ['u'], to: 'left', choose: { pick: ['y', 'base'] } }],
  { y: { zone: 'board', at: 'base' } },
);

example(
  'of two requirements that conflict, the player picks one (355.17.a)',
  [ROOST, ...HOLDERS, DRAGON, spell('s', HELP, { zone: 'facedown', ...LEFT })],
  [{ play: 's', choose: { accept: ['right'], pick: ['y'] } }],
  { status: 'needs-choice', rules: ['355.17.a'] },
);

example(
  'two requirements that can both be met leave no choice (355.17.a)',
  [ROOST, ...HOLDERS, DRAGON, spell('s', HELP)],
  [{ play: 's', choose: { accept: ['right'], pick: ['y'] } }],
  { y: { at: 'right' } },
);

example(
  'an additional cost is owed though the base cost is ignored (356.1.b.3)',
  [unit('u', 1, '[Accelerate]', { zone: 'trash', energy: 3 })],
  [{ effect: 'Play a unit from your trash, ignoring its cost.', choose: { accept: ['u'] } }],
  paid('A pays 1 Energy and 1 Power for The u (1 Energy and 1 Power more for Accelerate).'),
);

example(
  'every mandatory cost is paid (356.2.a.1, 357.2)',
  [
    unit('u', 1),
    unit('v', 1, '', IN_HAND),
    unit('w', 1, 'As an additional cost to play me, discard a unit and kill a friendly unit.', IN_HAND),
  ],
  [{ play: 'w' }],
  { u: { zone: 'trash' }, v: { zone: 'trash' }, w: { zone: 'board' } },
);

example(
  'an optional cost can earn a discount (356.2.b.1)',
  [
    unit('u', 1, 'As you play me, you may discard a unit as an additional cost. If you do, reduce my cost by [3].', {
      ...IN_HAND,
      energy: 4,
    }),
    DRAGON,
  ],
  [{ play: 'u', choose: { accept: ['u'] } }],
  { y: { zone: 'trash' }, ...paid('A pays 1 Energy for The u (3 Energy less for The u).') },
);

example(
  'a cost that is discounted to nothing was still paid (356.4.c, 356.4.f.1)',
  [
    gear('g', 'Optional additional costs you pay cost [2] less.'),
    unit(
      'u',
      1,
      'As you play me, you may pay [1] as an additional cost.\nWhen I am played, if you paid the cost, buff me.',
      { ...IN_HAND, energy: 4 },
    ),
  ],
  [{ play: 'u', choose: { accept: ['u'] } }],
  { u: { buffed: true }, ...paid('A pays 4 Energy for The u (1 Energy less for The g).') },
);

example(
  'a discount is counted before any cost is paid (356.4.g)',
  [
    unit('u', 1, 'I cost [1] less for each card in your trash.\nAs an additional cost to play me, discard 1.', {
      ...IN_HAND,
      energy: 4,
    }),
    DRAGON,
  ],
  [{ play: 'u' }],
  paid('A pays 4 Energy for The u.'),
);

example(
  'a discount for each card played stops at its minimum (479.4.f)',
  [
    unit('u', 1, "Reduce my cost by [2] for each card you've played this turn, to a minimum of [1].", {
      ...IN_HAND,
      energy: 4,
    }),
  ],
  [],
  { u: { energy: 1 } },
  { thisTurn: { A: { played: 3 } } },
);

example(
  'a discount for the next card shows on each card that could be next',
  [unit('u', 1, '', { ...IN_HAND, energy: 4 }), spell('s', 'Draw 1.', { energy: 4 })],
  [{ effect: 'The next unit you play this turn costs [3] less.' }],
  { u: { energy: 1 }, s: { energy: 4 } },
);

example(
  'Quick-Draw counts as having Reaction',
  [gear('tax', 'Cards with [Reaction] cost [2] more.'), gear('g', '[Quick-Draw]', IN_HAND)],
  [],
  { g: { energy: 2 } },
);

example(
  'a champion is played from its own zone, which is not the hand',
  [unit('u', 1, 'When you play me from anywhere other than your hand, buff me.', { zone: 'champion' })],
  [{ play: 'u' }],
  { u: { buffed: true } },
);

example(
  'Ambush fails where paying leaves no unit there',
  [
    unit('u', 1, '', ATTACKING),
    enemy('e', 1, '', DEFENDING),
    unit('w', 1, '[Ambush]\nAs an additional cost to play me, kill a friendly unit.', IN_HAND),
  ],
  [{ play: 'w', to: 'left' }],
  { status: 'illegal', rules: ['822'] },
);

example(
  'a passive knows that its card showed off',
  [unit('u', 1), spell('s', "[Show Off] a unit.\nIf you showed off, this can't be countered.\nGain 1 XP.")],
  [
    { play: 's', hold: true, choose: { accept: ['s'] } },
    { effect: 'Counter a spell.', by: 'B' },
  ],
  { players: { A: { xp: 1 } } },
);

example(
  'a spell that moves several units pays what a standard move would',
  [builtIn('e', 'Mageseeker Investigator', { controller: 'B', ...LEFT }), unit('u', 1), unit('v', 1)],
  [{ effect: 'Move two friendly units to a battlefield.', to: 'left' }],
  { rules: ['204.4'] },
);

example(
  'a battlefield that is a target can be given as `to`',
  [...HOLDERS],
  [{ effect: 'Choose a battlefield and a unit. Move that unit to that battlefield.', targets: ['u'], to: 'right' }],
  { u: { at: 'right' } },
);

example(
  'a battlefield that is a target can follow from the unit there',
  [...HOLDERS],
  [{ effect: 'Choose a battlefield and a unit there. Buff that unit.', targets: ['v'] }],
  { v: { buffed: true } },
);

example(
  'the targets of a spell that has none answer for its cost',
  [...HOLDERS, spell('s', 'As an additional cost to play this, kill a friendly unit.\nDraw 1.')],
  [{ play: 's', targets: ['v'] }],
  { v: { zone: 'trash' } },
);

example('a token belongs to the player whose effect made it', [], [{ effect: 'An opponent plays a Bird token.' }], {
  bird: { controller: 'B', owner: 'A' },
});
