import { ATTACKING, battlefield, DEFENDING, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

/** Phrases that one printed card uses, with their slots filled another way. */

example(
  'a limit on buffs can be a number',
  [unit('u', 1, 'I can have up to two buffs.', { buffed: true })],
  [{ effect: 'Buff a unit.' }, { effect: 'Buff a unit.' }],
  { u: { might: 3 } },
);

example(
  'a battlefield can hold several more facedown cards',
  [
    battlefield('left', 'You may hide two additional cards here.', { controller: 'A' }),
    unit('u', 1, '', LEFT),
    ...['x', 'y', 'z'].map((id) => unit(id, 1, '[Hidden]', IN_HAND)),
  ],
  ['x', 'y', 'z'].map((hide) => ({ hide, to: 'left' })),
  { z: { zone: 'facedown' } },
);

example(
  'leave to play from the trash can be for one type',
  [
    gear('g', 'You may play gear from your trash.'),
    gear('h', '', { zone: 'trash' }),
    unit('u', 1, '', { zone: 'trash' }),
  ],
  [{ play: 'h' }, { play: 'u' }],
  { status: 'illegal', step: 2 },
);

example(
  'a replacement can say which zone a card is leaving for the trash',
  [
    gear('g', 'If a unit would go to your trash from your hand, banish it instead.'),
    unit('u', 1, '', IN_HAND),
    unit('v', 1),
  ],
  [{ effect: 'Discard a unit.', choose: { pick: ['u'] } }, { kill: ['v'] }],
  { u: { zone: 'banishment' }, v: { zone: 'trash' } },
);

example(
  'tags can be counted among any group',
  [
    unit('u', 1, 'I have +1 [M] for each of the following tags among enemy units — Mech and Fae.', { tags: ['Fae'] }),
    enemy('e', 1, '', { tags: ['Mech'] }),
  ],
  [],
  { u: { might: 2 } },
);

example(
  'fellow attackers can be of a kind',
  [
    unit('u', 1, "While I'm attacking with a Mech, I have +2 [M].", ATTACKING),
    unit('v', 1, "While I'm attacking with a Poro, I have +2 [M].", { ...ATTACKING, tags: ['Mech'] }),
    enemy('e', 9, '', DEFENDING),
  ],
  [],
  { u: { might: 3 }, v: { might: 1 } },
);

example(
  'a card can be barred during any moment',
  [unit('u', 1, "I can't be played on your second turn.", IN_HAND)],
  [{ play: 'u' }],
  { status: 'illegal' },
  { turnNumber: 3 },
);

example(
  'any named effect can be repeated',
  [unit('u', 1, 'When I hold, gain 1 XP.\nWhen I move, repeat my hold effect.')],
  [{ move: ['u'], to: 'left' }],
  { players: { A: { xp: 1 } } },
);

example(
  'points from conquering can be counted',
  [unit('u', 1, 'I have +2 [M] for each point you scored from conquering this turn.')],
  [{ move: ['u'], to: 'left' }, { combat: 'left' }],
  { u: { might: 3 } },
);

example(
  'a spell can know that it came from elsewhere than the hand',
  [
    unit('u', 1, '', LEFT),
    spell('s', '[Hidden]\nIf you played this from face down, gain 2 XP.', { zone: 'facedown', ...LEFT }),
  ],
  [{ play: 's' }],
  { players: { A: { xp: 2 } } },
);

example(
  'all damage can be prevented, whatever it is dealt to',
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), gear('g', 'Prevent all damage.')],
  [{ combat: 'left' }],
  { u: { zone: 'board' }, e: { zone: 'board' } },
);
