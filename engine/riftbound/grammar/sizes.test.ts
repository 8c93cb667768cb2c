import { enemy, example, gear, LEFT, unit } from '../testing';

example(
  'a size can follow the duration',
  [unit('u', 3), enemy('e', 5)],
  [{ effect: 'Choose a friendly unit. Give an enemy unit -[M] this turn equal to the number of friendly units.' }],
  { e: { might: 4 } },
);

example(
  'doubling a keyword adds its present value (433.1)',
  [unit('u', 1, '[Assault 2]')],
  [{ effect: 'Double the [Assault] of a unit this turn.' }],
  { u: { keywords: ['Assault 4'] } },
);

example(
  'a supertype is an adjective',
  [gear('g', 'Your Champion units have [Tank].'), unit('u', 1, '', { type: 'Champion Unit' }), unit('v', 1)],
  [],
  { u: { keywords: ['Tank'] }, v: { keywords: [] } },
);

example(
  'another number of the same tokens',
  [],
  [{ effect: "Play a Bird unit token. If it's your turn and you control no gear, play three instead." }],
  { count: [{ where: { name: 'Bird' }, is: 3 }] },
);

example(
  'a split can be confined to one battlefield',
  [enemy('e', 1, '', LEFT), enemy('f', 1, '', { at: 'right' })],
  [{ effect: 'Deal 2 damage split among enemy units at a single battlefield.', targets: ['e', 'f'] }],
  { status: 'illegal' },
);

example(
  'two modes are carried out as they are printed',
  [unit('u', 1)],
  [{ effect: 'Choose two —\nDraw 1.\nGain 1 XP.\nDiscard 1.', mode: [3, 1] }],
  { players: { A: { hand: 0, xp: 0 } }, log: [{ kind: 'drew' }, { kind: 'discarded' }] },
);

example(
  '"draw 1" before "the rest" is from among the cards seen',
  [unit('u', 1, '', { zone: 'deck' }), unit('v', 1, '', { zone: 'deck' })],
  [{ effect: 'Look at the top 2 cards of your Main Deck, draw 1 and recycle the rest.', choose: { pick: ['v'] } }],
  { u: { zone: 'deck' }, v: { zone: 'hand' } },
);

example(
  '"them" can be everything that was just acted on',
  [unit('u', 1), enemy('e', 1)],
  [{ effect: 'Stun your units and buff them.' }],
  { u: { buffed: true }, e: { buffed: false } },
);

example(
  'but not where the action changed what the words pick out',
  [unit('u', 1)],
  [{ effect: 'Exhaust your ready units and buff them.' }],
  { status: 'unsure' },
);

example(
  'the judge is asked whether an unnamed card is Mighty',
  [],
  [{ effect: "Reveal the top card of your Main Deck. If it's [Mighty], gain 1 XP." }],
  { status: 'needs-choice', choice: { by: 'judge' } },
);

example(
  'a whole Rune Deck can be empty',
  [],
  [{ effect: 'If your Rune Deck is empty, recycle all your runes.' }],
  { players: { A: { runes: 0 } } },
  { players: { A: { runes: 12 }, B: {} } },
);

example(
  "a step's destination is for its move, and not also for its token",
  [unit('u', 1)],
  [{ effect: 'Move a unit, then play a Bomb gear token to a battlefield.', to: 'left' }],
  { status: 'needs-choice' },
);
