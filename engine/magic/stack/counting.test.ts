import { example } from '../testing';

example(
  'an option is taken only once each turn, and until then its ability triggers (603.2h)',
  `
  cards: {Clerk: [Enchantment, 'Whenever a creature enters, you may gain 2 life. Do this only once each turn.']}
  board: [{clerk: Clerk}]
  steps: [{play: Grizzly Bears, choose: {decline: [clerk]}}, {play: Grizzly Bears, choose: {accept: [clerk]}}, {play: Grizzly Bears}]
  ask: [{triggers: clerk}]
  expect: {players: {A: {life: 22}}, replies: [{value: 2}]}`,
);

example(
  'an ability counts how often it has resolved this turn',
  `
  cards: {Bell: [Artifact, '{1}: You gain 1 life. If this is the second time this ability has resolved this turn, you gain 5 life.']}
  board: [{bell: Bell}]
  steps: [{activate: bell}, {activate: bell}, {activate: bell}]
  expect: {players: {A: {life: 28}}}`,
);

example(
  "a crime is a target that is an opponent's (700.13)",
  `
  cards: {Fence: [Enchantment, 'Whenever you commit a crime, you gain 1 life.']}
  board: [{fence: Fence}, {mine: Hill Giant}, {theirs: Hill Giant, controller: B}]
  steps: [{play: Giant Growth, targets: [mine]}, {play: Giant Growth, targets: [theirs]}, {play: Lightning Bolt, targets: [B]}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'the next spell is copied, and a copy counts as copying',
  `
  cards: {Scribe: [Enchantment, 'Whenever you cast or copy a sorcery spell, you gain 1 life.'], Sip: [Sorcery, You gain 5 life.]}
  board: [{scribe: Scribe}]
  steps: [{effect: 'When you next cast a sorcery spell this turn, copy it.'}, {play: Sip, choose: {order: [scribe]}}, {play: Sip}]
  expect: {players: {A: {life: 38}}}`,
);

example(
  'a reflexive trigger can have a condition',
  `
  cards: {Meter: [Artifact, '{1}: Put a charge counter on this artifact. When you do, if it has two or more charge counters on it, you gain 4 life.']}
  board: [{meter: Meter}]
  steps: [{activate: meter}, {activate: meter}]
  expect: {players: {A: {life: 24}}}`,
);

example(
  'abilities can be used as though with haste',
  `
  cards: {Coach: [Enchantment, You may activate abilities of Clerics as though those creatures had haste.], Monk: [Creature — Cleric, 1/1, '{T}: You gain 1 life.']}
  board: [{coach: Coach}, {monk: Monk, enteredThisTurn: true}]
  steps: [{activate: monk}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'loyalty abilities can be allowed at any time',
  `
  cards: {Sage: [Planeswalker, '3', You may activate her loyalty abilities any time you could cast an instant., '+1: You gain 1 life.']}
  board: [{sage: Sage}]
  steps: [{play: Lightning Bolt, by: B, targets: [A], hold: true}, {activate: sage}]
  expect: {players: {A: {life: 18}}}`,
);

example(
  'a choice of abilities and spells leaves out the others',
  `
  steps: [{play: Grizzly Bears, as: bears, hold: true}, {effect: Counter target activated ability or blue spell., targets: [bears]}]
  expect: {status: illegal}`,
);

example(
  'each target beyond the first can add to the cost',
  `
  cards: {Rally: [Instant, 'This spell costs {2} more to cast for each target beyond the first.', Tap any number of target creatures.]}
  board: [{one: Grizzly Bears}, {two: Grizzly Bears}, {three: Grizzly Bears}]
  ask: [{cost: {play: Rally, targets: [one, two, three]}}]
  expect: {replies: [{value: '{5}{R}'}]}`,
);

example(
  'a spell with another target does not target only one creature',
  `
  cards: {Echo: [Enchantment, 'Whenever you cast a spell that targets only a single creature, you gain 1 life.']}
  board: [{echo: Echo}, {one: Grizzly Bears}, {two: Grizzly Bears}]
  steps: [{effect: Tap two target creatures., targets: [one, two]}, {play: Giant Growth, targets: [one]}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'a copy of a card that is cast is a spell that you cast (707.12)',
  `
  cards: {Lens: [Enchantment, The first spell you cast each turn has lifelink.], Dart: [Instant, Dart deals 2 damage to each opponent.], Wand: [Artifact, '{T}: Exile target card from a graveyard. Copy it. You may cast the copy.']}
  board: [{lens: Lens}, {dart: Dart, zone: graveyard}, {wand: Wand}]
  steps: [{activate: wand, targets: [dart], choose: {accept: [wand]}}]
  expect: {players: {A: {life: 22}}}`,
);
