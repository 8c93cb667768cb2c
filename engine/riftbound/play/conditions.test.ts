import { ATTACKING, DEFENDING, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

const withPoints = (points) => ({ players: { A: { points }, B: {} } });

example(
  'a score can be short of the Victory Score',
  [unit('u', 1, 'While your score is within 2 points of the Victory Score, I have +1 [M].')],
  [],
  { u: { might: 1 } },
  withPoints(5),
);

example(
  'different tags are counted once each',
  [
    unit('u', 1, 'I have +1 [M] for each of the following tags among your units — Cat, Dog, and Fae.', {
      tags: ['Cat'],
    }),
    unit('v', 1, '', { tags: ['Cat', 'Fae'] }),
  ],
  [],
  { u: { might: 3 } },
);

example(
  "an ability's discount can have a condition",
  [gear('g', '[4]: Draw 1. This ability costs [3] less if you control a gear.')],
  [{ activate: 'g' }],
  { log: [{ text: 'A pays 1 Energy for The g (3 Energy less for its own text).' }] },
);

example(
  'Power that was spent this turn adds up',
  [unit('u', 1, "If you've spent at least [A][A][A] this turn, I have +1 [M]."), gear('g', '[A][A]: Draw 1.')],
  [{ activate: 'g' }, { activate: 'g' }],
  { u: { might: 2 } },
);

example(
  'a battlefield that was scored and not conquered was held',
  [unit('u', 1, 'I cost [2] less for each point you scored from holding this turn.', { ...IN_HAND, energy: 5 })],
  [],
  { u: { energy: 3 } },
  { thisTurn: { A: { scored: ['left', 'right'], conquered: ['right'] } } },
);

example(
  'a card can be barred from early turns',
  [unit('u', 1, "I can't be played on your first or second turns.", IN_HAND)],
  [{ play: 'u' }],
  { status: 'illegal' },
  { turnNumber: 3 },
);

example('a condition can name a phase', [unit('u', 1, "While it's your Main Phase, I have +1 [M].")], [], {
  u: { might: 2 },
});

example(
  'a condition can be a showdown',
  [unit('u', 1, 'During showdowns, I have +1 [M].'), enemy('e', 1, '', DEFENDING)],
  [],
  { u: { might: 2 } },
);

example(
  'the players go in order from the next',
  [unit('u', 1), enemy('e', 1)],
  [{ effect: 'Starting with the next player, each player kills one of their units.' }],
  { log: [{ objects: ['e'] }, { objects: ['u'] }] },
);

example('an instruction can be done several times', [], [{ effect: 'Do this 3 times: Gain 1 XP.' }], {
  players: { A: { xp: 3 } },
});

example('an unread instruction makes the answer unsure', [gear('g', '[E]: Serenade a unit.')], [{ activate: 'g' }], {
  status: 'unsure',
});

example(
  'paying on resolution is no cost, and "if you do" sees it',
  [spell('s', 'You may pay [2]. If you do, gain 1 XP.')],
  [{ play: 's', choose: { accept: ['s'] } }],
  { players: { A: { xp: 1 } } },
);

example('a cost can be one of two', [gear('g', '[2] or [A]: Draw 1.')], [{ activate: 'g', choose: { mode: [2] } }], {
  log: [{ text: 'A pays 1 Power for The g.' }],
});

example(
  'what is not paid for happens',
  [enemy('e', 1), spell('s', 'Kill a unit unless its controller pays [2].')],
  [{ play: 's', choose: { decline: ['s'] } }],
  { e: { zone: 'trash' } },
);

example(
  'cards that were looked at can go back in another order',
  [unit('u', 1, '', { zone: 'deck' }), unit('v', 1, '', { zone: 'deck' })],
  [
    {
      effect: 'Look at the top 2 cards of your Main Deck. Put them back in any order. Draw 1.',
      choose: { order: ['v'] },
    },
  ],
  { v: { zone: 'hand' } },
);

example('added resources are logged', [gear('g', '[E]: [Add] [2].')], [{ activate: 'g' }], {
  log: [{ text: 'A adds 2 Energy.' }],
});

example(
  'a card can be allowed from the trash',
  [unit('u', 1, 'You may play me from your trash for [1].', { zone: 'trash' })],
  [{ play: 'u' }],
  { u: { zone: 'board' } },
);

example(
  'hiding can cost something else',
  [gear('g', 'You may hide cards for [2].'), unit('u', 1, '', LEFT), unit('v', 1, '[Hidden]', IN_HAND)],
  [{ hide: 'v', to: 'left', choose: { accept: ['g'] } }],
  { log: [{ text: 'A pays 2 Energy for hiding it.' }] },
);

example(
  'an Action can be played in a showdown',
  [enemy('e', 1, '', DEFENDING), spell('s', '[Action]\nGain 1 XP.')],
  [{ play: 's' }],
  { players: { A: { xp: 1 } } },
  { phase: 'main' },
);

example(
  'a Reaction can answer a spell',
  [spell('s', '[Reaction]\nGain 1 XP.')],
  [{ effect: 'Draw 1.', hold: true }, { play: 's' }],
  { players: { A: { xp: 1 } } },
);

example(
  'Backline comes last',
  [unit('u', 2, '', ATTACKING), enemy('e', 2, '[Backline]', DEFENDING), enemy('f', 2, '', DEFENDING)],
  [{ combat: 'left' }],
  { e: { zone: 'board' }, f: { zone: 'trash' } },
);

example(
  'an effect with no duration outlasts the turn',
  [unit('u', 1)],
  [{ effect: 'Give a unit [Tank].' }, { endTurn: true }],
  { u: { keywords: ['Tank'] } },
);

example(
  'an effect can make others add more',
  [gear('g', 'Your Gold [Add] an additional [2].'), gear('gold', '', { card: 'Gold' })],
  [{ activate: 'gold' }],
  { log: [{ text: 'A adds 2 Energy and 1 Power (2 Energy more for The g).' }] },
);

const SIGN = gear('g', 'As you play this, name a tag.\n[E]: Buff a unit with the named tag.');
const MIMIC = unit('u', 1, 'As you play me, choose Cat or Fae. I gain that tag.');

example(
  'what was named for a placed permanent is asked for when it matters',
  [SIGN, unit('u', 1, '', { tags: ['Cat'] }), unit('v', 1)],
  [{ activate: 'g', choose: { name: ['Cat'] } }],
  { u: { buffed: true } },
);

example(
  'a named tag that was not entered does not matter until it is read',
  [MIMIC, gear('g', 'Friendly Mechs have +1 [M].')],
  [],
  { u: { might: 1 } },
);

example(
  'a named tag that was not entered, and is read, makes the answer unsure',
  [MIMIC, gear('g', 'Friendly Cats have +1 [M].')],
  [],
  { status: 'unsure' },
);

example(
  'the log says why a trigger did not fire',
  [unit('u', 1, 'When I move, if you control a gear, draw 1.')],
  [{ move: ['u'], to: 'left' }],
  { log: [{ kind: 'unmet', source: 'u' }], rules: ['383.2.a.1'] },
);
