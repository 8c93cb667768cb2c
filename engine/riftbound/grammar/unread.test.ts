import { example, gear, IN_HAND, spell, unit } from '../testing';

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
