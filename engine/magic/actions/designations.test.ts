import { example } from '../testing';

example(
  'soulbond pairs a creature as it enters, and both have the bonus (702.95a)',
  `
  cards: {Twin: [Creature, 1/1, Soulbond, 'As long as Twin is paired with another creature, each of those creatures gets +3/+0.']}
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{play: Twin, as: twin, choose: {accept: [Twin], pick: [bears]}}]
  expect: {objects: {twin: {power: 4}, bears: {power: 5}, giant: {power: 3}}}`,
);

example(
  'a pair ends for good when another player gains control of one (702.95e)',
  `
  cards: {Twin: [Creature, 1/1, Soulbond, 'As long as Twin is paired with another creature, each of those creatures gets +3/+0.']}
  board: [{twin: Twin}]
  steps: [{play: Grizzly Bears, as: bears, choose: {accept: [twin]}}, {play: Act of Treason, by: B, targets: [bears]}, {endTurn: true}]
  expect: {objects: {twin: {power: 1}, bears: {power: 2, controller: A}}, rules: [702.95]}`,
);

example(
  'a creature with haunt is exiled, and triggers when the haunted creature dies (702.55a, 702.55c)',
  `
  cards: {Wisp: [Creature, 1/1, Haunt, 'When the creature Wisp haunts dies, you gain 4 life.']}
  board: [{wisp: Wisp}, {bears: Grizzly Bears, controller: B}, {giant: Hill Giant, controller: B}]
  steps: [{kill: [wisp], choose: {pick: [giant]}}, {kill: [bears]}, {kill: [giant]}]
  expect: {objects: {wisp: {zone: exile}}, players: {A: {life: 24}}}`,
);

example(
  'a spell with haunt haunts if it resolves, and not if it is countered (702.55a)',
  `
  cards: {Wail: [Sorcery, You gain 1 life., Haunt]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Wail, as: first}, {play: Wail, as: second, hold: true}, {play: Counterspell, by: B, targets: [second]}]
  expect: {objects: {first: {zone: exile}, second: {zone: graveyard}}}`,
);

example(
  'a copy of an encoded card is cast when the creature hits a player (702.99a)',
  `
  cards: {Whisper: [Sorcery, You gain 3 life., Cipher]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Whisper, as: whisper, choose: {accept: [Whisper]}}, {attack: [bears], choose: {accept: [bears]}}]
  expect: {objects: {whisper: {zone: exile}}, players: {A: {life: 26}}}`,
);

example(
  'the Ring-bearer is legendary, and cannot be blocked by greater power (701.54c)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
  steps: [{effect: The Ring tempts you.}]
  ask: [{may: {attack: [bears], block: {giant: bears}}}]
  expect: {objects: {bears: {supertypes: [Legendary]}}, replies: [{value: false}]}`,
);

example(
  'a player has one Ring-bearer at a time (701.54a)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{effect: The Ring tempts you., choose: {pick: [bears]}}, {effect: The Ring tempts you., choose: {pick: [giant]}}]
  expect: {objects: {bears: {supertypes: []}, giant: {supertypes: [Legendary]}}}`,
);

example(
  'after four temptations the Ring-bearer loots and drains (701.54c)',
  `
  board: [{bears: Grizzly Bears}, {forest: Forest, zone: library}]
  steps: [{effect: The Ring tempts you. The Ring tempts you.}, {effect: The Ring tempts you. The Ring tempts you.}, {attack: [bears]}]
  expect: {objects: {forest: {zone: graveyard}}, players: {B: {life: 15}}}`,
);

example(
  'after three temptations what blocks the Ring-bearer is sacrificed (701.54c)',
  `
  board: [{bears: Grizzly Bears}, {turtle: Horned Turtle, controller: B}]
  steps: [{effect: The Ring tempts you. The Ring tempts you. The Ring tempts you.}, {attack: [bears], block: {turtle: bears}}]
  expect: {objects: {turtle: {zone: graveyard}}}`,
);

example(
  'the Ring tempts a player who has no creature (701.54d)',
  `
  cards: {Mirror: [Artifact, 'Whenever the Ring tempts you, you gain 2 life.']}
  board: [{mirror: Mirror}]
  steps: [{effect: The Ring tempts you.}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  "one ability can trigger on entering and on the haunted creature's death (702.55c)",
  `
  cards: {Wisp: [Creature, 1/1, Haunt, 'When Wisp enters or the creature it haunts dies, you gain 4 life.']}
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{play: Wisp, as: wisp}, {kill: [wisp]}, {kill: [bears]}]
  expect: {players: {A: {life: 28}}}`,
);

example(
  'a spell card that haunts triggers from exile (702.55c)',
  `
  cards: {Wail: [Sorcery, You gain 1 life., Haunt, 'When the creature Wail haunts dies, you gain 4 life.']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Wail}, {kill: [bears]}]
  expect: {players: {A: {life: 25}}}`,
);

example(
  'a creature that leaves and returns is no longer haunted (400.7)',
  `
  cards: {Wail: [Sorcery, You gain 1 life., Haunt, 'When the creature Wail haunts dies, you gain 4 life.']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Wail}, {play: Cloudshift, targets: [bears]}, {kill: [bears]}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'a creature whose partner has died can be paired again (702.95e)',
  `
  cards: {Twin: [Creature, 1/1, Soulbond, 'As long as Twin is paired with another creature, each of those creatures gets +3/+0.']}
  board: [{twin: Twin}]
  steps:
    - {play: Grizzly Bears, as: bears, choose: {accept: [twin]}}
    - {play: Gray Ogre, as: ogre, choose: {accept: [twin]}}
    - {kill: [bears]}
    - {play: Hill Giant, as: giant, choose: {accept: [twin]}}
  expect: {objects: {ogre: {power: 2}, giant: {power: 6}}}`,
);

example(
  'a Ring-bearer stops being one when another player gains control of it (701.54a)',
  `
  board: [{bears: Grizzly Bears}]
  steps: [{effect: The Ring tempts you.}, {play: Act of Treason, by: B, targets: [bears]}, {endTurn: true}]
  expect: {objects: {bears: {controller: A, supertypes: []}}}`,
);

example(
  'a board can say that two creatures are paired (702.95b)',
  `
  cards: {Twin: [Creature, 1/1, Soulbond, 'As long as Twin is paired with another creature, each of those creatures gets +3/+0.']}
  board: [{twin: Twin, pairedWith: bears}, {bears: Grizzly Bears}]
  expect: {objects: {twin: {power: 4}, bears: {power: 5}}}`,
);
