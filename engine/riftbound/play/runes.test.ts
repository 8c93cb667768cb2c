import { example, gear, spell, unit } from '../testing';

const TIRED = { exhausted: true };
const THREE_RUNES = { players: { A: { runes: 3 }, B: {} } };
const WAKE = spell('s', 'Ready up to three runes and/or units.');
const NUDGE = unit('w', 1, "When I move, ready something that's exhausted.");

example(
  'counted runes fill what the other targets leave',
  [WAKE, unit('u', 1, '', TIRED)],
  [{ play: 's', targets: ['u'] }],
  { u: { exhausted: false }, log: [{ text: 'A readies up to 2 of their runes.' }] },
  THREE_RUNES,
);

example(
  'a target that is lost leaves no more room for runes',
  [WAKE, unit('u', 1, '', TIRED), spell('k', '[Reaction]\nKill a unit.')],
  [
    { play: 's', targets: ['u'], hold: true },
    { play: 'k', targets: ['u'] },
  ],
  { u: { zone: 'trash' }, log: [{ text: 'A readies up to 2 of their runes.' }] },
  THREE_RUNES,
);

example(
  'a rune that is placed as a card can be a target',
  [WAKE, gear('r', '', { type: 'Rune', ...TIRED })],
  [{ play: 's', targets: ['r'] }],
  { r: { exhausted: false } },
);

example(
  'the only target is not taken for granted while a counted rune could be chosen',
  [NUDGE],
  [{ move: ['w'], to: 'left' }],
  { status: 'unsure' },
  THREE_RUNES,
);

example('with no runes, the only target is taken', [NUDGE], [{ move: ['w'], to: 'left' }], { w: { exhausted: false } });

example(
  'the log says why nothing is channelled',
  [],
  [{ effect: 'Channel 1 rune.' }],
  { players: { A: { runes: 12 } }, log: [{ kind: 'nothing', objects: ['A'] }] },
  { players: { A: { runes: 12 }, B: {} } },
);
