import { enemy, example, gear, IN_HAND, LEFT, spell, unit } from '../testing';

example('an unknown condition makes a passive unsure', [gear('g', 'Friendly units have +1 [M] while it rains.')], [], {
  status: 'unsure',
});

example(
  'a passive in the trash cannot matter',
  [gear('g', 'Friendly units have +1 [M] while it rains.', { zone: 'trash' })],
  [],
  { status: 'ruled' },
);

example(
  'text about its card in the trash can',
  [gear('g', 'While this is in your trash, it rains.', { zone: 'trash' })],
  [],
  { status: 'unsure' },
);

example(
  'an unread ability matters only once it is activated',
  [gear('g', '[E]: Juggle a unit.'), gear('h', 'Whistle: Draw 1.')],
  [],
  { status: 'ruled' },
);

example('an unread cost matters when it is paid', [gear('h', 'Whistle: Draw 1.')], [{ activate: 'h' }], {
  status: 'unsure',
});

example(
  'an unread trigger matters only once it fires',
  [gear('g', 'When a unit moves, draw 1. If you do, juggle it.'), unit('u', 1)],
  [{ kill: ['u'] }],
  {
    status: 'ruled',
  },
);

example(
  'a sentence after a trigger may be a passive of its own',
  [gear('g', 'When a unit moves, draw 1. Friendly units are soggy.')],
  [],
  { status: 'unsure' },
);

example('an unread spell matters once it is played', [spell('s', 'Draw 1. Juggle.')], [{ play: 's' }], {
  status: 'unsure',
});

example('a pronoun with nothing to stand for is unread', [], [{ effect: 'Kill it.' }], { status: 'unsure' });

example(
  'unread text may be what lets a unit be played where it is',
  [unit('u', 1, 'You may play me to a gloomy battlefield.', IN_HAND)],
  [{ play: 'u', to: 'left' }],
  { status: 'unsure' },
);

example(
  'an unread trigger keeps every event of a list',
  [unit('u', 1, 'When this is played, discarded, or killed, serenade a unit.')],
  [{ kill: ['u'] }],
  { status: 'unsure' },
);

const GLOOMY_ATTACK = unit('u', 1, 'When I attack in the gloom, draw 1.');

example('a trigger with a known verb does not cloud other events', [GLOOMY_ATTACK], [{ effect: 'Buff a unit.' }], {
  u: { might: 2 },
});

example('it does cloud events of its kind', [GLOOMY_ATTACK, enemy('e', 1, '', LEFT)], [{ move: ['u'], to: 'left' }], {
  status: 'unsure',
});

example(
  'an unknown adjective leaves a trigger its verb',
  [unit('u', 1, 'When a gloomy unit dies, draw 1.')],
  [{ effect: 'Buff a unit.' }],
  { status: 'ruled' },
);

example('the gloomy unit may be the source', [unit('u', 1, 'When a gloomy unit dies, draw 1.')], [{ kill: ['u'] }], {
  status: 'unsure',
});

example('an "or" may bring in any event', [unit('u', 1, 'When I attack or sulk, draw 1.')], [], { status: 'unsure' });

example(
  'an unread discount is over once its card is on the board',
  [unit('u', 1, 'I cost [1] less while it rains.')],
  [],
  { status: 'ruled' },
);

example(
  'it matters as the card is played',
  [unit('u', 1, 'I cost [1] less while it rains.', IN_HAND)],
  [{ play: 'u' }],
  { status: 'unsure' },
);

example("a noun after the verb may change the verb's sense", [unit('u', 1, 'When I enter a trance, draw 1.')], [], {
  status: 'unsure',
});
