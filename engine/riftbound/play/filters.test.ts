import { ATTACKING, battlefield, DEFENDING, enemy, example, gear, IN_HAND, LEFT, unit } from '../testing';

const FIGHT = [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), unit('v', 1)];
const CAMPS = [unit('u', 1, '', LEFT)];

/** Words, and a board on which they cover `u` and not `v`. */
const DESCRIPTIONS = [
  ['ready units', [unit('u', 1), unit('v', 1, '', { exhausted: true })]],
  ['exhausted units', [unit('u', 1, '', { exhausted: true }), unit('v', 1)]],
  ['stunned units', [unit('u', 1, '', { stunned: true }), unit('v', 1)]],
  ['damaged units', [unit('u', 2, '', { damage: 1 }), unit('v', 1)]],
  ['attacking units', FIGHT],
  ['defending units', [enemy('e', 1, '', ATTACKING), unit('u', 1, '', DEFENDING), unit('v', 1)]],
  ['units in a showdown', FIGHT],
  ['Calm units', [unit('u', 1, '', { domains: ['Calm'] }), unit('v', 1, '', { domains: ['Fury'] })]],
  ['attached gear', [unit('w', 1), gear('u', '', { attachedTo: 'w' }), gear('v')]],
  ['units at any battlefield where there are enemy units', FIGHT],
];

for (const [words, pieces] of DESCRIPTIONS) {
  example(`"${words}" picks some and not others`, pieces, [{ effect: `Banish all ${words}.` }], {
    u: { zone: 'banishment' },
    v: { zone: 'board' },
  });
}

for (const [state, at] of [
  ['occupied', 'left'],
  ['open', 'right'],
  ['uncontrolled', 'right'],
]) {
  example(
    `a battlefield can be ${state}`,
    [...CAMPS, battlefield('right', '')],
    [{ effect: `Play a Recruit token to an ${state} battlefield.` }],
    { recruit: { at } },
  );
}

example(
  'a unit can be one on one',
  [unit('u', 1, 'When I attack one on one, buff me.'), enemy('e', 1, '', LEFT)],
  [{ move: ['u'], to: 'left' }],
  { u: { buffed: true } },
);

example(
  'namesakes are counted',
  [unit('u', 1, 'I have +2 [M] for each other unit with my name.'), unit('v', 1, '', { card: 'The u' })],
  [],
  { u: { might: 3 } },
);

example(
  'a battlefield is known to have been conquered this turn',
  [...CAMPS, unit('v', 1, 'Play me only to a battlefield you conquered this turn.', IN_HAND)],
  [{ play: 'v', to: 'left' }],
  { v: { at: 'left' } },
  { thisTurn: { A: { conquered: ['left'] } } },
);

example(
  'a unit can be played to where its player attacks',
  [...FIGHT, unit('w', 1, "[Action]\nI can be played to a battlefield you're attacking.", IN_HAND)],
  [{ play: 'w', to: 'left' }],
  { w: { combat: 'attacker' } },
);
