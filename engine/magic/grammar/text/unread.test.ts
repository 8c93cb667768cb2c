import { example } from '../../testing';

example(
  'an unread static ability makes the answer unsure',
  `
    cards: {Test: [Artifact, Creatures get +1/+1 when the bells ring.]}
    board: [{t: Test}]
    steps: []
    expect: {status: unsure}
  `,
);

example(
  'an unread ability is harmless until it is activated',
  `
    cards: {Test: [Artifact, "{T}: Serenade target creature."]}
    board: [{t: Test}]
    steps: [{play: Fog}]
    expect: {status: ruled}
  `,
);

example(
  'an unread trigger matters once its event happens',
  `
    cards: {Test: [Artifact, "Whenever you cast a spell, serenade it."]}
    board: [{t: Test}]
    steps: [{play: Fog}]
    expect: {status: unsure}
  `,
);

example(
  'an unread event is harmless while nothing like it happens',
  `
    cards: {Test: [Artifact, "Whenever a gloomy creature attacks, you gain 1 life."]}
    board: [{t: Test}]
    steps: [{play: Fog}]
    expect: {status: ruled}
  `,
);

example(
  'an unread event matters when something like it happens',
  `
    cards: {Test: [Artifact, "Whenever a gloomy creature attacks, you gain 1 life."]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {status: unsure}
  `,
);

example(
  'an unread restriction outranks an illegal attack',
  `
    cards: {Test: [Creature, 1/1, Defender, This creature can attack as though it were gloomy.]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {status: unsure}
  `,
);

example(
  'an unread static ability counts though it is later removed',
  `
    cards: {Test: [Creature, 1/1, Lands are gloomy.]}
    board: [{t: Test}, {h: Humility}]
    steps: []
    expect: {status: unsure}
  `,
);

example(
  'an unread cost matters only when its card is cast',
  `
    cards: {Test: [Creature, 1/1, "This spell costs {1} less to cast if you are gloomy."]}
    board: [{t: Test}]
    steps: [{play: Fog}]
    expect: {status: ruled}
  `,
);

example(
  'an unread ability that names its graveyard matters there',
  `
    cards: {Test: [Creature, 1/1, "As long as this card is in your graveyard, lands are gloomy."]}
    board: [{t: Test, zone: graveyard}]
    steps: []
    expect: {status: unsure}
  `,
);

example(
  'a zone that could belong to two objects is not guessed',
  `
    cards: {Test: [Creature, 1/1, "{1}: Return this card and target land card from your graveyard to your hand."]}
    board: [{t: Test}, {f: Forest, zone: graveyard}]
    steps: [{activate: t, targets: [f]}]
    expect: {status: unsure}
  `,
);

example(
  'unread text that may define a card matters in every zone (604.3)',
  `
    cards: {Test: [Land, This land is every gloomy type.]}
    board: [{t: Test, zone: graveyard}]
    expect: {status: unsure}
  `,
);

example(
  'text that is set aside may still take a target',
  `
    cards: {Test: [Instant, Serenade target creature.]}
    rewordings: [{card: Test, text: Serenade target creature., as: null}]
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, targets: [b]}]
    expect: {status: ruled}
  `,
);

example(
  'text that is set aside does not make a play illegal',
  `
    cards: {Test: [Creature, 1/1, You may cast this card from your graveyard if you are gloomy.]}
    rewordings: [{card: Test, text: You may cast this card from your graveyard if you are gloomy., as: null}]
    board: [{t: Test, zone: graveyard}]
    steps: [{play: t}]
    expect: {status: unsure}
  `,
);
