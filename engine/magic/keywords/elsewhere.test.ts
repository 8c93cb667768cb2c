import { example } from '../testing';

example(
  'the first card drawn in a turn may be cast for its miracle cost (702.94a)',
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{first: Wonder, zone: library, controller: B}, {second: Wonder, zone: library, controller: B}]
  steps: [{effect: Draw two cards., by: B, choose: {accept: [Wonder]}}]
  expect: {objects: {first: {zone: graveyard}, second: {zone: hand}}, players: {B: {life: 25}}}`,
);

example(
  'a miracle that was in the hand already does nothing (702.94a)',
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{wonder: Wonder, zone: hand, controller: B}]
  steps: [{effect: Draw a card., by: B, choose: {accept: [Wonder]}}]
  expect: {objects: {wonder: {zone: hand}}, players: {B: {life: 20}}}`,
);

example(
  'recover returns the card if it is paid for, and otherwise exiles it (702.59a)',
  `
  cards: {Relic: [Sorcery, You gain 1 life., 'Recover {1}']}
  board: [{paid: Relic, zone: graveyard}, {unpaid: Relic, zone: graveyard}, {theirs: Relic, zone: graveyard, controller: B}, {bears: Grizzly Bears}]
  steps: [{kill: [bears], choose: {order: [paid], accept: [paid], decline: [unpaid]}}]
  expect: {objects: {paid: {zone: hand}, unpaid: {zone: exile}, theirs: {zone: graveyard}}}`,
);

example(
  'a creature with recover does not trigger on its own death (702.59a, 603.10a)',
  `
  cards: {Ghoul: [Creature, 1/1, 'Recover {1}']}
  board: [{ghoul: Ghoul}]
  steps: [{kill: [ghoul], choose: {decline: [ghoul]}}]
  expect: {objects: {ghoul: {zone: graveyard}}}`,
);

example(
  "the draw step's card may be a miracle (702.94a)",
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{wonder: Wonder, zone: library, controller: B}]
  steps: [{endTurn: true, choose: {accept: [Wonder]}}]
  expect: {players: {B: {life: 25}}}`,
);

example(
  'a miracle drawn in an earlier turn does nothing at the next draw (702.94a)',
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{wonder: Wonder, zone: library, controller: B}]
  steps: [{effect: Draw a card., by: B, choose: {decline: [Wonder]}}, {endTurn: true, choose: {accept: [Wonder]}}]
  expect: {objects: {wonder: {zone: hand}}}`,
);

example(
  'a madness cost may be other than mana (702.35a)',
  `
  cards: {Fit: [Sorcery, Draw a card., 'Madness—Pay 3 life.']}
  board: [{fit: Fit, zone: hand}]
  steps: [{effect: Discard a card., choose: {accept: [fit]}}]
  expect: {objects: {fit: {zone: graveyard}}, players: {A: {life: 17, hand: 1}}}`,
);

example(
  'reinforce X puts on the X that was paid (702.77a)',
  `
  cards: {Muster: [Creature, 1/1, 'Reinforce X—{X}{R}']}
  board: [{muster: Muster, zone: hand}, {bears: Grizzly Bears}]
  steps: [{activate: muster, x: 3, targets: [bears]}]
  expect: {objects: {bears: {power: 5}}}`,
);

example(
  "a card drawn after the turn's own draw is no miracle (702.94a)",
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{wonder: Wonder, zone: library}]
  steps: [{play: Divination, choose: {accept: [Wonder]}}]
  expect: {objects: {wonder: {zone: hand}}}`,
);

example(
  'suspend X gives as many time counters as were paid for, and at least one',
  `
  cards: {Slug: [Creature — Slug, 2/2, 'Suspend X—{X}{G}. X can''t be 0.']}
  board: [{slug: Slug, zone: hand}, {twin: Slug, zone: hand}]
  steps: [{activate: slug, x: 3}]
  ask: [{may: {activate: twin, x: 0}}]
  expect: {objects: {slug: {zone: exile, counters: {time: 3}}}, replies: [{value: false}]}`,
);
