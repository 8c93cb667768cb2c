import { example } from '../testing';

example(
  'a Room enters with only the door that was cast (709.5d)',
  `
  cards: {Porch: [Enchantment — Room, 'When you unlock this door, you gain 1 life.', // Attic (split), Enchantment — Room, Creatures get +1/+1., 'When you unlock this door, you gain 5 life.'], Ghost: [Creature, 1/1, 'Whenever you fully unlock a Room, you gain 10 life.']}
  board: [{bears: Grizzly Bears}, {ghost: Ghost}]
  steps: [{play: Porch, using: Porch}]
  expect: {players: {A: {life: 21}}, objects: {bears: {power: 2}}}`,
);

example(
  'unlocking the other door gives its text, and fully unlocks the Room (709.5e, 709.5i)',
  `
  cards: {Porch: [Enchantment — Room, 'When you unlock this door, you gain 1 life.', // Attic (split), Enchantment — Room, Creatures get +1/+1., 'When you unlock this door, you gain 5 life.'], Ghost: [Creature, 1/1, 'Whenever you fully unlock a Room, you gain 10 life.']}
  board: [{bears: Grizzly Bears}, {ghost: Ghost}, {room: Porch, unlocked: [porch]}]
  steps: [{activate: room, choose: {order: [ghost]}}]
  expect: {players: {A: {life: 35}}, objects: {bears: {power: 3}}}`,
);

example(
  'a placed Room whose doors are not given is no guess',
  `
  cards: {Porch: [Enchantment — Room, 'When you unlock this door, you gain 1 life.', // Attic (split), Enchantment — Room, Creatures get +1/+1., 'When you unlock this door, you gain 5 life.'], Ghost: [Creature, 1/1, 'Whenever you fully unlock a Room, you gain 10 life.']}
  board: [{room: Porch}]
  expect: {status: unsure}`,
);

example(
  'a partial board asks which doors are unlocked',
  `
  cards: {Porch: [Enchantment — Room, 'When you unlock this door, you gain 1 life.', // Attic (split), Enchantment — Room, Creatures get +1/+1., 'When you unlock this door, you gain 5 life.'], Ghost: [Creature, 1/1, 'Whenever you fully unlock a Room, you gain 10 life.']}
  partial: true
  board: [{room: Porch}]
  expect: {status: needs-choice}`,
);

example(
  "a prepared creature's spell can be cast once (722.3c)",
  `
  cards: {Tutor: [Creature, 2/2, This creature enters prepared., // Pep (prepare), Instant, You gain 3 life.]}
  steps: [{play: Tutor, as: tutor}, {play: Pep}]
  ask: [{may: {play: tutor}}]
  expect: {players: {A: {life: 23}}, objects: {tutor: {zone: battlefield}}, replies: [{value: false}]}`,
);

example(
  'the spell of a creature that is not prepared cannot be cast (722.3)',
  `
  cards: {Tutor: [Creature, 2/2, This creature enters prepared., // Pep (prepare), Instant, You gain 3 life.]}
  board: [{tutor: Tutor}]
  steps: [{play: Pep}]
  expect: {status: illegal}`,
);

example(
  'a Case is solved in the end step (719.3a)',
  `
  cards: {File: [Enchantment — Case, To solve — You control two or more creatures., Solved — Creatures you control get +1/+0.]}
  board: [{file: File}, {one: Grizzly Bears}, {two: Grizzly Bears}]
  steps: [{endTurn: true}]
  expect: {objects: {one: {power: 3}}}`,
);

example(
  'a Case does nothing more until it is solved (719.3c)',
  `
  cards: {File: [Enchantment — Case, To solve — You control two or more creatures., Solved — Creatures you control get +1/+0.]}
  board: [{file: File}, {done: File, solved: true}, {one: Grizzly Bears}]
  steps: [{endTurn: true}]
  expect: {objects: {one: {power: 3}}}`,
);

example(
  'a Class triggers on reaching the level that it names',
  `
  cards: {Craft: [Enchantment — Class, '{1}: Level 2', 'When this Class becomes level 2, you gain 2 life.', '{2}: Level 3']}
  board: [{craft: Craft}]
  steps: [{activate: craft, ability: 1}, {activate: craft, ability: 2}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'speed starts at one, and goes up once in a turn (702.179)',
  `
  cards: {Kart: [Creature, 1/1, Start your engines!, Max speed — This creature gets +2/+2.], Gauge: [Sorcery, You gain life equal to your speed.]}
  steps: [{play: Kart}, {play: Lightning Bolt, targets: [B]}, {play: Lightning Bolt, targets: [B]}, {play: Gauge}]
  expect: {players: {A: {life: 22}}, objects: {kart: {power: 1}}}`,
);

example(
  'max speed is reached from the speed that the board gives (702.178a)',
  `
  cards: {Kart: [Creature, 1/1, Start your engines!, Max speed — This creature gets +2/+2.], Gauge: [Sorcery, You gain life equal to your speed.]}
  players: {A: {speed: 3}, B: {}}
  board: [{kart: Kart}]
  steps: [{play: Lightning Bolt, targets: [B]}]
  expect: {objects: {kart: {power: 3}}}`,
);

example(
  'a partial board asks for the speed that decides a size',
  `
  cards: {Kart: [Creature, 1/1, Start your engines!, Max speed — This creature gets +2/+2.], Gauge: [Sorcery, You gain life equal to your speed.]}
  partial: true
  board: [{kart: Kart}]
  expect: {status: needs-choice}`,
);

example(
  'an enduring story outlasts the permanents that began it (702.195a)',
  `
  cards: {Bard: [Legendary Creature, 1/1, Storied, 'As long as you have an enduring story, this creature gets +3/+3.'], Relic: [Artifact]}
  board: [{bard: Bard}, {one: Relic}, {two: Relic}]
  steps: [{leave: two}]
  expect: {objects: {bard: {power: 4}}}`,
);
