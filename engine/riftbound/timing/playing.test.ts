import { ATTACKING, DEFENDING, enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

example(
  'only a Reaction can answer a spell (358.4)',
  [spell('s', 'Draw 1.'), spell('t', '[Action]\nDraw 1.')],
  [{ play: 's', hold: true }, { play: 't' }],
  {
    status: 'illegal',
    step: 2,
    stack: ['The s'],
    priority: 'A',
  },
);

example(
  'with a phase given, a showdown takes only Actions and Reactions (358.4)',
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), spell('s', 'Draw 1.')],
  [{ play: 's' }],
  { status: 'illegal', rules: ['308.1.a'] },
  { phase: 'main' },
);

example(
  'with a phase given, a player waits for their own turn',
  [spell('s', '[Reaction]\nDraw 1.', { controller: 'B' })],
  [{ play: 's' }],
  { status: 'illegal', rules: ['310.1.a'] },
  { phase: 'main' },
);

example(
  "focus passes when a showdown's chain ends",
  [unit('u', 1, '', ATTACKING), enemy('e', 1, '', DEFENDING), spell('s', '[Action]\nDraw 1.')],
  [{ play: 's' }],
  { focus: 'B', priority: 'B', rules: ['346'] },
);

example(
  "a unit needs permission for a battlefield that is not its player's",
  [unit('u', 1, '', IN_HAND)],
  [{ play: 'u', to: 'left' }],
  { status: 'illegal', rules: ['355.2.a'] },
);

example(
  '"only" outranks a permission (355.17.b)',
  [
    unit('u', 1, 'I can be played to an open battlefield.', IN_HAND),
    enemy('e', 1, 'Opponents can only play units to their base.'),
  ],
  [{ play: 'u', to: 'left' }],
  { status: 'illegal', rules: ['054.2'] },
);

example(
  'a requirement is followed, and a card that cannot meet it stays put (355.17, 355.17.b)',
  [unit('u', 1, '', { zone: 'trash' })],
  [{ effect: 'Play a unit from your trash to a battlefield you control.' }],
  { u: { zone: 'trash' }, rules: ['358.5'] },
);

example(
  'Accelerate makes a unit enter ready',
  [unit('u', 1, '[Accelerate]', IN_HAND)],
  [{ play: 'u', choose: { accept: ['u'] } }],
  {
    u: { exhausted: false },
    rules: ['805'],
  },
);

example(
  'Ambush is a Reaction where its player has units',
  [unit('v', 1, '', LEFT), unit('u', 1, '[Ambush]', IN_HAND)],
  [
    { effect: 'Draw 1.', by: 'B', hold: true },
    { play: 'u', to: 'left' },
  ],
  { u: { at: 'left' } },
);

example(
  'Ambush is no Reaction to base',
  [unit('v', 1, '', LEFT), unit('u', 1, '[Ambush]', IN_HAND)],
  [{ effect: 'Draw 1.', by: 'B', hold: true }, { play: 'u' }],
  { status: 'illegal' },
);

example(
  'Repeat executes again, with its own target',
  [enemy('e', 5), enemy('f', 5), spell('s', '[Repeat] [1]\nDeal 2 to a unit.')],
  [{ play: 's', targets: ['e', 'f'], choose: { accept: ['s'] } }],
  { e: { damage: 2 }, f: { damage: 2 }, rules: ['820'] },
);

example(
  'Flow plays from the trash, and banishes even a countered spell',
  [spell('s', 'Draw 1.\n[Flow] [2]', { zone: 'trash' })],
  [
    { play: 's', hold: true },
    { effect: 'Counter a spell.', by: 'B' },
  ],
  { s: { zone: 'banishment' }, rules: ['829'] },
);

example('a card in the trash cannot simply be played', [spell('s', 'Draw 1.', { zone: 'trash' })], [{ play: 's' }], {
  status: 'illegal',
  rules: ['420.1.a'],
});

example(
  '"then recycle it" waits for the spell to leave the chain',
  [spell('s', 'Gain 2 XP.', { zone: 'trash' })],
  [{ effect: 'Play a spell from your trash, ignoring its cost. Then recycle it.' }],
  { s: { zone: 'deck' }, players: { A: { xp: 2 } } },
);

example(
  'a hidden card waits a turn',
  [unit('u', 1, '', LEFT), spell('s', '[Hidden]\nDraw 1.')],
  [{ hide: 's', to: 'left' }, { play: 's' }],
  {
    status: 'illegal',
    step: 2,
    s: { zone: 'facedown', at: 'left' },
    rules: ['811'],
  },
);

example(
  'a battlefield holds one hidden card',
  [unit('u', 1, '', LEFT), spell('s', '[Hidden]\nDraw 1.'), spell('t', '[Hidden]\nDraw 1.')],
  [
    { hide: 's', to: 'left' },
    { hide: 't', to: 'left' },
  ],
  { status: 'illegal', step: 2 },
);

example(
  'a hidden spell chooses only where it was hidden',
  [unit('u', 1, '', LEFT), enemy('e', 1), spell('s', '[Hidden]\nKill a unit.', { zone: 'facedown', at: 'left' })],
  [{ play: 's', targets: ['e'] }],
  { status: 'illegal' },
);

example(
  'a hidden unit enters there, and its play effect chooses there',
  [
    unit('v', 1, '', LEFT),
    unit('w', 1),
    unit('u', 1, '[Hidden]\nWhen you play me, buff another unit.', { zone: 'facedown', at: 'left' }),
  ],
  [{ play: 'u' }],
  { u: { at: 'left' }, v: { buffed: true } },
);

example(
  'a hidden card is lost with the battlefield',
  [unit('u', 1, '', LEFT), spell('s', '[Hidden]\nDraw 1.', { zone: 'facedown', at: 'left' })],
  [{ kill: ['u'] }],
  { s: { zone: 'trash' }, rules: ['323.6.a'] },
);

example(
  'Deploy gear stays at a battlefield, until an opponent holds there',
  [enemy('e', 1, '', LEFT), gear('g', '[Deploy]', IN_HAND)],
  [{ play: 'g', to: 'left' }, { endTurn: true }],
  { g: { zone: 'trash' }, log: [{ kind: 'entered' }, { kind: 'scored' }, { kind: 'died' }], rules: ['830'] },
);

example('Deploy gear cannot go to base', [gear('g', '[Deploy]', IN_HAND)], [{ play: 'g', to: 'base' }], {
  status: 'illegal',
  rules: ['054.2'],
});

example(
  'what was shown off is read as it was then',
  [
    unit('u', 4),
    enemy('e', 9),
    spell(
      's',
      "[Show Off] a unit.\nIf you showed off a unit, deal damage equal to that unit's Might to an enemy unit.",
    ),
  ],
  [
    { play: 's', hold: true, choose: { accept: ['s'] } },
    { effect: 'Give a unit -3 [M] this turn.', targets: ['u'] },
  ],
  { e: { damage: 4 }, rules: ['832'] },
);

example(
  'a mode is chosen as the spell is played',
  [spell('s', 'Choose one —\nDraw 1.\nGain 2 XP.')],
  [{ play: 's', mode: 2 }],
  {
    players: { A: { hand: 0, xp: 2 } },
  },
);

example(
  'a mode that has been chosen this turn is refused',
  [gear('g', "[1]: Choose one you've not chosen this turn —\nDraw 1.\nGain 2 XP.")],
  [
    { activate: 'g', mode: 2 },
    { activate: 'g', mode: 2 },
  ],
  { status: 'illegal', step: 2 },
);

example(
  'a player can be stopped from playing cards',
  [spell('s', 'Draw 1.', { controller: 'B' })],
  [{ effect: "Opponents can't play spells this turn." }, { play: 's' }],
  { status: 'illegal', rules: ['054.1'] },
);

example(
  'a named spell cannot be played',
  [
    unit('u', 1, "Opponents can't play spells with that name.", { named: 'The s' }),
    spell('s', 'Draw 1.', { controller: 'B' }),
  ],
  [{ play: 's' }],
  { status: 'illegal' },
);
