import { enemy, example, gear, LEFT, unit } from '../testing';

const TOLL = gear('toll', '[Deploy]\nOpponents must pay [2] to move one or more units to this battlefield.', {
  controller: 'B',
  ...LEFT,
});
const UNITS = [unit('u', 1), unit('v', 1)];
const runes = (count) => ({ players: { A: { ready: { Calm: count } }, B: {} } });

example(
  'a toll is paid once for a whole move (204.4)',
  [TOLL, ...UNITS],
  [{ move: ['u', 'v'], to: 'left' }],
  { players: { A: { readyRunes: 1 } } },
  runes(3),
);

example(
  'a standard move that is not paid for is undone',
  [TOLL, ...UNITS],
  [{ move: ['u'], to: 'left', choose: { decline: ['toll'] } }],
  { status: 'illegal', u: { exhausted: false } },
);

example(
  'an effect that cannot pay the toll does the rest',
  [TOLL, unit('u', 1)],
  [{ effect: 'Move a unit and buff it.', to: 'left' }],
  { u: { at: 'base', buffed: true } },
  runes(1),
);

example(
  'the player who moves a unit pays, and not its controller (412.1)',
  [TOLL, unit('u', 1)],
  [{ effect: 'Move a unit.', by: 'B', to: 'left' }],
  { u: { at: 'left' } },
  runes(0),
);

example(
  'a player who is made to move is asked',
  [TOLL, unit('u', 1), enemy('e', 1, '[E]: Each opponent must move a unit they control to my battlefield.', LEFT)],
  [{ activate: 'e' }],
  { status: 'needs-choice', choice: { by: 'A' } },
);
