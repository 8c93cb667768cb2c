import { builtIn, example, gear, IN_HAND, LEFT, unit } from '../testing';

example(
  'Equipment gives its bonus and effect text, and its own text goes inactive',
  [unit('u', 2), gear('g', '[Equip] [1]\nFriendly units have +5 [M].', { mightBonus: 1, effectText: '[Tank]' })],
  [{ activate: 'g', targets: ['u'] }],
  { u: { might: 3, keywords: ['Tank'] }, g: { attachedTo: 'u', keywords: [] }, rules: ['479.4.d', '718.2'] },
);

example(
  'attached Equipment cannot be equipped again',
  [unit('u', 2), gear('g', '[Equip] [1]', { attachedTo: 'u' })],
  [{ activate: 'g', targets: ['u'] }],
  {
    status: 'illegal',
    rules: ['718.2'],
  },
);

example(
  'in effect text "this" is the Equipment and "me" its bearer',
  [unit('u', 2), gear('g', '', { attachedTo: 'u', effectText: 'When I move, kill this and buff me.' })],
  [{ move: ['u'], to: 'left' }],
  { u: { buffed: true }, g: { zone: 'trash' } },
);

example(
  'Equipment goes home when its bearer dies',
  [unit('u', 2, '', LEFT), gear('g', '', { attachedTo: 'u' })],
  [{ kill: ['u'] }],
  {
    g: { attachedTo: null, at: 'base' },
    rules: ['323.6'],
  },
);

example(
  'gear that becomes a unit falls off',
  [unit('u', 2), gear('g', '', { attachedTo: 'u', mightBonus: 2 })],
  [{ effect: 'Friendly gear become 2 [M] gear units this turn.' }],
  { u: { might: 2 }, g: { attachedTo: null, might: 2 }, rules: ['435.1.h'] },
);

example(
  'Quick-Draw is a Reaction that attaches itself',
  [unit('u', 2), gear('g', '[Quick-Draw]\n[Equip] [1]', { ...IN_HAND, mightBonus: 2 })],
  [{ effect: 'Deal 3 to a unit.', by: 'B', targets: ['u'], hold: true }, { play: 'g' }],
  { u: { zone: 'board', might: 4, damage: 3 }, rules: ['819'] },
);

example(
  'Weaponmaster takes Equipment that is attached elsewhere',
  [
    unit('v', 1),
    gear('g', '[Equip] [A]', { attachedTo: 'v', tags: ['Equipment'], mightBonus: 2 }),
    unit('u', 2, '[Weaponmaster]', IN_HAND),
  ],
  [{ play: 'u', choose: { accept: ['u'] } }],
  { u: { might: 4 }, v: { might: 1 }, rules: ['821'] },
);

example(
  'each Equipment can give a keyword',
  [
    unit('u', 1),
    gear('g', '', { attachedTo: 'u', tags: ['Equipment'] }),
    gear('h', '', { attachedTo: 'u', tags: ['Equipment'] }),
    gear('k', 'Your Equipment each give [Shield].'),
  ],
  [],
  { u: { keywords: ['Shield 2'] } },
);

example(
  'text can ask whether the Equipment was attached this turn',
  [unit('u', 1), builtIn('g', 'Brutalizer')],
  [{ activate: 'g' }],
  { u: { might: 4 } },
);

example(
  'a copy made on attaching ends on detaching (479.1.d)',
  [
    unit('u', 1),
    unit('v', 6),
    gear(
      'g',
      '[Equip] [1]\nAs this is attached to a unit, choose another unit. The equipped unit is a copy of the chosen unit for as long as this is attached to it.',
    ),
  ],
  [{ activate: 'g', targets: ['u'] }, { effect: 'Detach a gear.' }],
  { u: { might: 1 }, log: [{ kind: 'attached' }, { kind: 'effect' }, { kind: 'detached' }, { kind: 'expired' }] },
);

example(
  'Equipment that is placed attached has copied its bearer',
  [unit('u', 1, 'I have +2 [M].'), builtIn('g', 'Svellsongur', { attachedTo: 'u' })],
  [],
  { u: { might: 5 } },
);

example(
  'text about attaching works between two bearers',
  [unit('u', 1, 'I have +2 [M].'), unit('v', 1), builtIn('g', 'Svellsongur', { attachedTo: 'v' })],
  [{ set: 'g', attachedTo: 'u' }],
  { u: { might: 5 } },
);
