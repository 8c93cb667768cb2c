import { example } from '../testing';

example(
  'a resolved effect keeps to the objects that it found (611.2c)',
  `
    board: [{l: Savannah Lions}]
    steps: [{effect: White creatures get +1/+1 until end of turn.}, {play: Savannah Lions, as: late}]
    expect: {objects: {l: {power: 3}, late: {power: 2}}, rules: [611.2c]}
  `,
);

example(
  'a resolved rule reaches creatures that come later (611.2c)',
  `
    steps:
      - {effect: Prevent all damage creatures would deal this turn.}
      - {enter: {id: b, card: Grizzly Bears}}
      - {damage: 2, to: B, from: b}
    expect: {players: {B: {life: 20}}}
  `,
);

example(
  'an effect whose duration is over does not begin (611.2b)',
  `
    cards:
      Pickpocket: [Creature, 2/2, "When this creature enters, gain control of target land for as long as you control this creature."]
    board: [{f: Forest, controller: B}]
    steps: [{enter: {id: p, card: Pickpocket}, hold: true}, {kill: [p]}]
    expect: {objects: {f: {controller: B}}, rules: [611.2b]}
  `,
);

example(
  'an effect that lasts while its source is tapped ends when the source leaves',
  `
    cards: {Vise: [Artifact, "{T}: Target creature gets -1/-0 for as long as this artifact remains tapped."]}
    board: [{v: Vise}, {b: Grizzly Bears}]
    steps: [{activate: v, targets: [b]}, {kill: [v]}]
    expect: {objects: {b: {power: 2}}}
  `,
);

example(
  'a permanent has its new type as it enters (611.2e)',
  `
    cards: {Watcher: [Artifact, "Whenever an enchantment enters, you gain 1 life."]}
    board: [{w: Watcher}, {b: Grizzly Bears, zone: graveyard}]
    steps:
      - {effect: "Return target creature card from your graveyard to the battlefield. It's an enchantment in addition to its other types.", targets: [b]}
    expect: {players: {A: {life: 21}}}
  `,
);

example(
  'an anthem applies as a creature enters (611.3c)',
  `
    cards: {Watcher: [Artifact, "Whenever a creature with power 3 or greater enters, you gain 1 life."]}
    board: [{w: Watcher}, {a: Glorious Anthem}]
    steps: [{play: Grizzly Bears}]
    expect: {players: {A: {life: 21}}}
  `,
);

example(
  "an effect until your next turn outlasts the opponent's turn and no more",
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps:
      - {effect: "Until your next turn, target creature gets +1/+1.", targets: [b]}
      - {endTurn: true}
      - {effect: "Until your next turn, target creature gets +1/+1.", targets: [g]}
      - {endTurn: true}
    expect: {objects: {b: {power: 2}, g: {power: 4}}}
  `,
);

example(
  'a change to a permanent spell goes on to the permanent (400.7a)',
  `
    steps:
      - {play: White Knight, as: k, hold: true}
      - {play: Sleight of Mind, targets: [k], choose: {name: [black, green]}}
    expect: {objects: {k: {keywords: [First strike, Protection from green]}}}
  `,
);

example(
  'a creature kept tapped misses one untap step',
  `
    board: [{b: Grizzly Bears, controller: B}]
    steps:
      - {effect: "Tap target creature. It doesn't untap during its controller's next untap step.", targets: [b]}
      - {endTurn: true}
    expect: {objects: {b: {tapped: true}}}
  `,
);

example(
  'an effect for the turn ends, and one with no duration does not (611.2a)',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {play: Giant Growth, targets: [b]}
      - {effect: Target creature becomes blue., targets: [b]}
      - {endTurn: true}
    expect: {objects: {b: {power: 2, colors: [blue]}}}
  `,
);

example(
  'an effect until the end of your next turn lasts through it',
  `
    board: [{a: Forest, zone: library}, {b: Island, zone: library}]
    steps:
      - {effect: "Exile the top five cards of your library. You may play those cards until the end of your next turn."}
      - {endTurn: true}
      - {endTurn: true}
      - {play: a}
      - {endTurn: true}
      - {play: b, by: A}
    expect: {status: illegal, step: 6}
  `,
);

example(
  'creatures of two players each miss their own untap step',
  `
    board: [{a: Grizzly Bears}, {b: Hill Giant, controller: B}]
    steps:
      - {effect: Tap two target creatures. They don't untap during their controllers' next untap steps., targets: [a, b]}
      - {endTurn: true}
      - {endTurn: true}
      - {endTurn: true}
    expect: {objects: {a: {tapped: true}, b: {tapped: false}}}
  `,
);

example(
  'an effect that lingers ends with the turn',
  `
    board: [{s: Titania's Song}, {r: Sol Ring}, {o: Bonesplitter}]
    steps: [{kill: [s]}, {attack: [r]}, {endTurn: true}]
    expect: {players: {B: {life: 19}}, objects: {r: {power: null}}}
  `,
);

example(
  'an effect until your next upkeep lasts through the turn between (611.2a)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps:
    - {effect: Target creature gets +2/+0 until your next upkeep., targets: [bears]}
    - {endTurn: true}
    - {effect: You gain life equal to target Bear's power., by: B, targets: [bears]}
    - {goTo: upkeep}
  expect: {objects: {bears: {power: 2}}, players: {B: {life: 24}}}`,
);
