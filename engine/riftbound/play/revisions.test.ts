import { builtIn, enemy, example, gear, IN_HAND, LEFT, unit } from '../testing';

const wyvern = (id) => builtIn(id, 'Seraphic Wyvern');

example(
  'each effect adds its own rune, exhausted',
  [wyvern('g'), wyvern('h')],
  [{ effect: 'Channel 1 rune.' }],
  { players: { A: { runes: 4, readyRunes: 2 } } },
  { players: { A: { ready: { Calm: 1 } }, B: {} } },
);

example(
  'an added rune that is not there does not fail the channeling (359.3.e.14.c)',
  [wyvern('g')],
  [{ effect: "Channel 1 rune. If you can't, gain 1 XP." }],
  { players: { A: { runes: 12, xp: 0 } } },
  { players: { A: { runes: 11 }, B: {} } },
);

example(
  'a token in place of another inherits how that one is played (375)',
  [gear('g', 'If you would play a unit token, play a Bird unit token to that location instead.')],
  [{ effect: 'Play a ready Recruit unit token.' }],
  { bird: { exhausted: false }, count: [{ where: { name: 'Recruit' }, is: 0 }] },
);

const EAGER = unit('u', 1, "You may have me enter ready. If you do, I can't be buffed this turn.", IN_HAND);

example(
  'an optional way to enter brings its drawback',
  [EAGER],
  [{ play: 'u', choose: { accept: ['u'] } }, { effect: 'Buff a unit.' }],
  { u: { exhausted: false, buffed: false } },
);

example('declining it brings none', [EAGER], [{ play: 'u', choose: { decline: ['u'] } }, { effect: 'Buff a unit.' }], {
  u: { exhausted: true, buffed: true },
});

example(
  'where a unit is played to is not where it enters (355.2)',
  [
    gear('g', 'Units you play to battlefields enter ready.'),
    unit('u', 1, '', LEFT),
    unit('v', 1, 'I enter in base.', IN_HAND),
    unit('w', 1, '', IN_HAND),
  ],
  [{ play: 'v', to: 'left' }, { play: 'w' }],
  { v: { at: 'base', exhausted: false }, w: { exhausted: true } },
);

example(
  'a unit that does not ready as the turn begins stays exhausted',
  [gear('g', "Enemy units don't ready during the Awaken Phase."), enemy('e', 1, '', { exhausted: true })],
  [{ endTurn: true }],
  { e: { exhausted: true } },
);

const POWDER = unit('u', 1, 'Abilities of friendly gear deal 2 Bonus Damage.');

example(
  "Bonus Damage can be for gear's abilities alone",
  [POWDER, gear('g', '[E]: Deal 1 to an enemy unit.'), enemy('e', 9)],
  [{ activate: 'g' }, { effect: 'Deal 1 to an enemy unit.' }],
  { e: { damage: 4 } },
);

example(
  'an ability that Equipment gives may or may not count',
  [
    POWDER,
    gear('g', '', { tags: ['Equipment'], attachedTo: 'u', effectText: '[E]: Deal 1 to an enemy unit.' }),
    enemy('e', 9),
  ],
  [{ activate: 'u' }],
  { status: 'unsure' },
);
