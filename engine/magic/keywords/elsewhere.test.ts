import { example } from '../testing';

example(
  'the first card drawn in a turn may be cast for its miracle cost (702.94a)',
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{first: Wonder, zone: library}, {second: Wonder, zone: library}]
  steps: [{play: Divination, choose: {accept: [Wonder]}}]
  expect: {objects: {first: {zone: graveyard}, second: {zone: hand}}, players: {A: {life: 25}}}`,
);

example(
  'a miracle that was in the hand already does nothing (702.94a)',
  `
  cards: {Wonder: [Sorcery, You gain 5 life., 'Miracle {R}']}
  board: [{wonder: Wonder, zone: hand}]
  steps: [{effect: Draw a card., choose: {accept: [Wonder]}}]
  expect: {objects: {wonder: {zone: hand}}, players: {A: {life: 20}}}`,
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
