import { example } from '../../testing';

example(
  'a ban on activating reaches the permanents that it names',
  `
    cards:
      Test: [Enchantment, Your opponents can't activate abilities of artifacts or lands.]
      Bell: [Artifact, "{T}: You gain 1 life."]
    board: [{t: Test}, {b: Bell, controller: B}]
    steps: [{activate: b, by: B}]
    expect: {status: illegal}
  `,
);

example(
  'a ban on casting from elsewhere leaves the hand alone',
  `
    cards:
      Test: [Enchantment, Players can't cast spells from anywhere other than their hands.]
      Echo: [Instant, You gain 1 life., "Flashback {1}"]
    board: [{t: Test}, {e: Echo, zone: hand}]
    steps: [{play: e}, {play: e}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'a ban on those who have done something spares the others',
  `
    cards: {Test: [Enchantment, Each player who has cast an instant spell this turn can't cast additional instant spells.]}
    board: [{t: Test}]
    steps: [{play: Fog}, {play: Fog, by: B}, {play: Fog}]
    expect: {status: illegal, step: 3}
  `,
);

example(
  'a keyword for spells that you cast works as they are cast',
  `
    cards:
      Test: [Enchantment, Sorcery spells you cast have storm.]
      Sip: [Sorcery, You gain 1 life.]
    board: [{t: Test}]
    steps: [{play: Fog}, {play: Sip}]
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'a condition on "it" narrows a subject of several',
  `
    cards: {Test: [Enchantment, Each Bear gets +3/+0 as long as it's tapped.]}
    board: [{t: Test}, {a: Grizzly Bears, tapped: true}, {b: Grizzly Bears}]
    steps: []
    expect: {objects: {a: {power: 5}, b: {power: 2}}}
  `,
);

example(
  '"your opponents" are taken together',
  `
    players: [A, B, C]
    cards: {Ox: [Creature — Ox, 0/4, This creature has reach as long as your opponents control no Bears.]}
    board: [{o: Ox}, {b: Grizzly Bears, controller: B}]
    steps: []
    expect: {objects: {o: {keywords: []}}}
  `,
);

example(
  'a replacement that does not say "from anywhere" works only on the battlefield',
  `
    cards: {Ox: [Creature — Ox, 0/4, "If this permanent would be put into a graveyard, exile it instead."]}
    board: [{o: Ox, zone: library}]
    steps: [{effect: Mill a card.}]
    expect: {objects: {o: {zone: graveyard}}}
  `,
);

example(
  'a permanent that the board says is new has entered this turn',
  `
    cards: {Ox: [Creature — Ox, 0/4, This creature has reach as long as it entered this turn.]}
    board: [{o: Ox, enteredThisTurn: true}]
    steps: []
    expect: {objects: {o: {keywords: [Reach]}}}
  `,
);

example(
  'a replacement can ask for an amount of damage',
  `
    cards: {Test: [Enchantment, "If a Bear would deal 7 or more damage to you, prevent that damage."]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{damage: 7, to: A, from: b}, {damage: 6, to: A, from: b}]
    expect: {players: {A: {life: 14}}}
  `,
);
