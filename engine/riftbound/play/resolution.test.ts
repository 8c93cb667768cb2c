import { ATTACKING, battlefield, DEFENDING, enemy, example, gear, LEFT, spell, unit } from '../testing';

const sendHome = (id) => ({ effect: 'Move a unit to its base.', by: 'B', targets: [id] });
const LAIR = battlefield('left', "Units can't move from here to base.");
const WARD = gear('ward', 'If a friendly unit would die, kill this instead. Recall that unit.', { controller: 'B' });
const EXECUTE = spell('s', 'Kill a unit at a battlefield. Its controller draws 3.');

example(
  '"all" chooses nothing, so what cannot be chosen is not spared (355.5.a)',
  [enemy('e', 1, "I can't be chosen by enemy spells and abilities.")],
  [{ effect: 'Kill all units.' }],
  { e: { zone: 'trash' } },
);

example(
  'a group that was split up is kept whole at one of its locations (355.11.b.1)',
  [enemy('e', 5, '', LEFT), enemy('f', 5, '', LEFT), enemy('g', 5, '', LEFT)],
  [
    { effect: 'Deal 2 to up to three units at the same location.', targets: ['e', 'f', 'g'], hold: true },
    { effect: 'Move two units to base.', by: 'B', targets: ['f', 'g'], choose: { pick: ['f', 'g'] } },
  ],
  { e: { damage: 0 }, f: { damage: 2 }, g: { damage: 2 } },
);

example(
  'of two targets at the same battlefield, the one still there is affected',
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING)],
  [
    { effect: 'Exhaust a friendly unit and an enemy unit at the same battlefield.', targets: ['u', 'e'], hold: true },
    sendHome('u'),
  ],
  { u: { exhausted: false }, e: { exhausted: true } },
);

example(
  'split damage takes no more targets than it has points (355.14.c)',
  [enemy('e', 1), enemy('f', 1), enemy('g', 1)],
  [{ effect: 'Deal 2 damage split among any number of enemy units.', targets: ['e', 'f', 'g'] }],
  { status: 'illegal' },
);

example(
  'with less damage left than targets, as many as possible still get some (355.14.h.1)',
  [unit('u', 3), enemy('e', 2), enemy('f', 2), enemy('g', 2)],
  [
    {
      effect: 'Choose a unit. It deals its Might as damage split among enemy units.',
      targets: ['u', 'e', 'f', 'g'],
      hold: true,
    },
    { effect: 'Give a unit -1 [M] this turn.', targets: ['u'], choose: { divide: { e: 2 } } },
  ],
  { status: 'needs-choice', rules: ['355.14'] },
);

example(
  'Bonus Damage for a place is added to what is split there',
  [
    battlefield('left', 'Spells and abilities deal 2 Bonus Damage to units here.'),
    enemy('e', 9, '', LEFT),
    enemy('f', 9, '', LEFT),
  ],
  [
    {
      effect: 'Deal 1 damage split among any number of enemy units.',
      targets: ['e', 'f'],
      choose: { divide: { e: 2, f: 1 } },
    },
  ],
  { e: { damage: 2 }, f: { damage: 1 } },
);

example(
  'a move that is forbidden may be played, and what follows it still happens (358.3.a, 359.3.e.6, 359.3.e.14.b)',
  [LAIR, unit('u', 1, '', { ...LEFT, exhausted: true })],
  [{ effect: 'Move a friendly unit, then ready it.', targets: ['u'], to: 'base' }],
  { u: { at: 'left', exhausted: false } },
);

example(
  'a spell moves its target to where the step says',
  [enemy('e', 1)],
  [{ effect: 'Move an enemy unit.', to: 'right' }],
  { e: { at: 'right' } },
);

example(
  'a hidden spell loses a target that leaves its battlefield (359.3.e.2.a, 359.3.e.5)',
  [
    unit('u', 1, '', LEFT),
    unit('v', 1, '', LEFT),
    spell('s', '[Hidden]\nBanish a unit.', { zone: 'facedown', ...LEFT }),
  ],
  [{ play: 's', targets: ['u'], hold: true }, sendHome('u')],
  { u: { zone: 'board' } },
);

example(
  'a target that can no longer be chosen is unaffected (359.3.e.5)',
  [
    unit('u', 1, '', ATTACKING),
    enemy('e', 5, "I can't be chosen by enemy spells or abilities unless I'm defending.", DEFENDING),
  ],
  [{ effect: 'Deal 2 to a unit.', targets: ['e'], hold: true }, sendHome('e')],
  { e: { damage: 0 } },
);

example(
  'an instruction linked to an ignored one is ignored (359.3.e.6, 359.3.e.14.a)',
  [enemy('e', 1, '', LEFT), EXECUTE],
  [{ play: 's', hold: true }, sendHome('e')],
  { e: { zone: 'board' }, players: { B: { hand: 0 } } },
);

example(
  'an instruction linked to a negated one still happens (359.3.e.14.b)',
  [enemy('e', 1, '', LEFT), WARD, EXECUTE],
  [{ play: 's' }],
  { e: { zone: 'board' }, players: { B: { hand: 3 } } },
);

example(
  'an instruction acts on the targets that it has left (359.3.e.8)',
  [enemy('e', 9), enemy('f', 9)],
  [{ effect: 'Deal 4 to each of up to two units.', targets: ['e', 'f'], hold: true }, { leave: 'f' }],
  { e: { damage: 4 } },
);

const GUARD = 'Choose a friendly unit. Counter an enemy spell that chooses it and no other friendly unit.';
const VOLLEY = { effect: 'Deal 1 to two units at battlefields.', targets: ['e', 'f'], as: 'volley', hold: true };

example(
  'a target that has only moved still counts as chosen (359.3.e.9.a)',
  [enemy('e', 9, '', LEFT), enemy('f', 9, '', LEFT)],
  [VOLLEY, { ...sendHome('f'), hold: true }, { resolve: 1 }, { effect: GUARD, by: 'B', targets: ['e', 'volley'] }],
  { status: 'illegal', step: 4 },
);

example(
  'a target that has left the board no longer counts as chosen (359.3.e.9.a)',
  [enemy('e', 9, '', LEFT), enemy('f', 9, '', LEFT)],
  [VOLLEY, { kill: ['f'], hold: true }, { effect: GUARD, by: 'B', targets: ['e', 'volley'] }],
  { e: { damage: 0 } },
);

example(
  'a spell that does nothing was still played (359.3.e.10)',
  [unit('u', 1, 'When you play a spell, gain 1 XP.'), enemy('e', 1, '', LEFT), EXECUTE],
  [{ play: 's', hold: true }, sendHome('e')],
  { players: { A: { xp: 1 } } },
);

example(
  'an instruction is followed as far as it can be (359.3.e.11)',
  [],
  [{ effect: 'Discard 3, then draw 2.' }],
  { players: { A: { hand: 2 } } },
  { players: { A: { hand: 1 }, B: {} } },
);

example(
  'nothing compares with the Might of a unit that is gone (359.3.e.12)',
  [unit('u', 4), unit('top', 1, '', { zone: 'deck' })],
  [
    {
      effect:
        'Kill a friendly unit. Look at the top 2 cards of your deck. You may banish a unit from among them with Might up to 2 more than the killed unit.',
      hold: true,
    },
    { leave: 'u' },
  ],
  { top: { zone: 'deck' } },
);

example(
  'a unit that no longer qualifies deals nothing (359.3.e.12)',
  [unit('u', 4), gear('g', '', { tags: ['Equipment'], attachedTo: 'u' }), enemy('e', 9)],
  [
    { effect: 'Choose an equipped unit. It deals damage equal to its Might to an enemy unit.', hold: true },
    { set: 'g', attachedTo: null },
  ],
  { e: { damage: 0 } },
);

example(
  '"if you do" holds though part of the damage was prevented (359.3.e.14.c)',
  [enemy('e', 9, 'If I would take damage, prevent 1 of it.', DEFENDING), unit('u', 5, '', { ...ATTACKING, damage: 2 })],
  [{ effect: 'Deal 2 to an enemy unit. If you do, heal friendly units at the same location as that unit.' }],
  { e: { damage: 1 }, u: { damage: 0 } },
);

example(
  '"if you do" holds though the unit entered elsewhere (359.3.e.14.c)',
  [unit('u', 1, 'I enter in base.')],
  [{ effect: 'Banish a unit, then play it to any battlefield. If you do, do this: Gain 1 XP.', to: 'left' }],
  { u: { at: 'base' }, players: { A: { xp: 1 } } },
);

example(
  'a delayed trigger whose moment has passed never triggers (359.3.e.16)',
  [unit('u', 1, 'At the end of your turn, gain 1 XP at the end of this turn.')],
  [{ endTurn: true }, { endTurn: true }],
  { players: { A: { xp: 0 } } },
);
