import { ATTACKING, DEFENDING, enemy, example, gear, LEFT, unit } from '../testing';

const MEDIC = 'If another friendly unit here would die, instead recall it.';
const ANGEL = gear('g', '', { attachedTo: 'medic', effectText: 'If I would die, kill this instead. Recall me.' });
const WIPE = [unit('medic', 3, MEDIC, LEFT), ANGEL, unit('near', 1, '', LEFT), unit('far', 1)];
const wipe = (...order) => [{ kill: ['medic', 'near', 'far'], choose: { order } }];
const WATCHER = 'When another friendly unit dies, gain 1 XP.';

example(
  'one instruction kills its units together (370.1.a.2)',
  [unit('u', 1, WATCHER), unit('v', 1)],
  [{ effect: 'Kill two units.' }],
  { players: { A: { xp: 0 } } },
);

example(
  'two instructions kill one after the other (370.1.a.2)',
  [unit('u', 1, WATCHER), unit('v', 1)],
  [{ effect: 'Kill a unit. Kill a unit.', targets: ['v', 'u'] }],
  { players: { A: { xp: 1 } } },
);

example(
  'a unit saves those that would die with it (370.4)',
  [unit('medic', 3, MEDIC, LEFT), unit('near', 1, '', LEFT)],
  [{ kill: ['medic', 'near'] }],
  { medic: { zone: 'trash' }, near: { at: 'base' } },
);

example(
  "a replacement's instructions come before the deaths that it leaves alone (373.1.a)",
  [unit('u', 1), unit('v', 1, 'If I would die, instead recall me.', LEFT)],
  [{ kill: ['u', 'v'] }],
  { log: [{ kind: 'recalled' }, { kind: 'died' }] },
);

example('a replacement that has had its run does not get another (373.2)', WIPE, wipe('medic', 'g'), {
  near: { zone: 'board' },
  far: { zone: 'trash' },
});

example('a replacement that goes second sees what the first has done (373.2)', WIPE, wipe('g', 'medic'), {
  near: { zone: 'trash' },
  far: { zone: 'board' },
});

example('where a unit enters can be replaced (369.3)', [], [{ play: 'Baron Nashor', as: 'baron' }], {
  baron: { at: 'baron-pit' },
});

example(
  'a unit whose becoming Mighty is replaced never became Mighty (370.1.a.1)',
  [unit('u', 4), gear('g', 'When a unit becomes [Mighty], gain 1 XP.')],
  [{ effect: 'The next time a unit would become Mighty this turn, kill it instead.' }, { effect: 'Buff a unit.' }],
  { u: { zone: 'trash' }, players: { A: { xp: 0 } } },
);

example(
  'a card in a deck can answer being looked at (370.1.c.1)',
  [unit('u', 1, 'As you look at or reveal me from the top of your deck, banish me.', { zone: 'deck' })],
  [{ effect: 'Look at the top card of your Main Deck.' }],
  { u: { zone: 'banishment' }, rules: ['370.1.c.1'] },
);

example(
  'a card on its way from the deck to the trash can be banished (370.1.c.1)',
  [
    gear('g', 'If you would put a card into your trash from your Main Deck, banish it instead.'),
    unit('u', 1, '', { zone: 'deck' }),
  ],
  [{ effect: '[Burn 1].' }],
  { u: { zone: 'banishment' } },
);

example(
  'an extra token inherits how the first is played (375)',
  [gear('g', 'If you would play a token, play that token and an additional copy instead.')],
  [{ effect: 'Play a Gold gear token exhausted.' }],
  { count: [{ where: { name: 'Gold', exhausted: true }, is: 2 }] },
);

example(
  'what cannot be inherited is dropped (375)',
  [gear('g', 'If you would play a token, gain 1 XP instead.')],
  [{ effect: 'Play a Gold gear token exhausted.' }],
  { players: { A: { xp: 1 } }, count: [{ where: { name: 'Gold' }, is: 0 }] },
);

example(
  'a different token inherits what a linked ability does (375)',
  [gear('g', 'If you would play a unit token, play that token and a Bird token instead.')],
  [{ effect: 'Play a ready Recruit token. Then do this: Give it [Tank].' }],
  { bird: { exhausted: false, keywords: { has: ['Tank'] } } },
);

example(
  'a card in the trash can replace a later death',
  [
    unit('u', 1),
    unit(
      'ghost',
      1,
      'If a friendly unit would be killed, you may banish this from your trash instead. Buff that unit.',
      { zone: 'trash' },
    ),
  ],
  [{ kill: ['u'], choose: { accept: ['ghost'] } }],
  { u: { buffed: true }, ghost: { zone: 'banishment' } },
);

example(
  'each unit has a Prevent Value of its own',
  [unit('u', 9), unit('v', 9)],
  [
    { effect: 'Prevent the next 2 damage that would be dealt to friendly units this turn.' },
    { effect: 'Deal 3 to all units.' },
  ],
  { u: { damage: 1 }, v: { damage: 1 } },
);

example(
  'damage can be made unpreventable',
  [gear('g', "Your damage can't be prevented."), enemy('e', 9, 'If I would take damage, prevent it.')],
  [{ effect: 'Deal 3 to a unit.' }],
  { e: { damage: 3 } },
);

example(
  'a move can be skipped',
  [unit('u', 1)],
  [{ effect: 'Choose a unit. Skip the next time it would move this turn.' }, { move: ['u'], to: 'left' }],
  { u: { at: 'base', exhausted: true } },
);

example(
  "a player's next point can be skipped",
  [unit('u', 1)],
  [
    { effect: 'Choose an opponent. They skip their next point from conquering this turn.', by: 'B' },
    { move: ['u'], to: 'left' },
    { combat: 'left' },
  ],
  { left: { controller: 'A' }, players: { A: { points: 0 } } },
);

example(
  'what is prevented each combat is used up within it',
  [unit('u', 5, '', ATTACKING), enemy('e', 4, 'Prevent the first 2 damage I would take each combat.', DEFENDING)],
  [{ damage: 1, to: 'e' }, { combat: 'left' }],
  { e: { zone: 'trash' }, rules: ['438.5'] },
);
