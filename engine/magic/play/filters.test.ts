import { example } from '../testing';

example(
  'a land could produce what its abilities could add, tapped or not (106.7)',
  `
  board: [{taiga: Taiga, tapped: true}, {island: Island}]
  steps: [{effect: 'Destroy each land that could produce {G}.'}]
  expect: {objects: {taiga: {zone: graveyard}, island: {zone: battlefield}}}`,
);

example(
  'only the next spell of the sort costs less (611.2f)',
  `
  steps: [{effect: 'The next creature spell you cast this turn costs {2} less to cast.'}, {play: Hill Giant}]
  ask: [{cost: {play: Hill Giant}}]
  expect: {replies: [{value: '{3}{R}'}]}`,
);

example(
  'the next spell of the sort is not used up by one of another sort (611.2f)',
  `
  steps: [{effect: 'The next creature spell you cast this turn costs {2} less to cast.'}, {play: Shock, targets: [B]}]
  ask: [{cost: {play: Hill Giant}}]
  expect: {replies: [{value: '{1}{R}'}]}`,
);

example(
  'a card that was exiled instead was not put into a graveyard this way (614.6)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}, {void: Leyline of the Void}]
  steps: [{effect: 'Destroy all creatures. You gain 3 life for each creature put into a graveyard this way.'}]
  expect: {objects: {giant: {zone: exile}}, players: {A: {life: 23}}}`,
);

example(
  'a count of counters is made for each permanent by itself',
  `
  board: [{bears: Grizzly Bears, counters: {oil: 2}}, {giant: Hill Giant, counters: {oil: 1}}]
  steps: [{effect: Destroy each creature with two or more oil counters on it.}]
  expect: {objects: {bears: {zone: graveyard}, giant: {zone: battlefield}}}`,
);

example(
  'megamorph is a morph ability, and multikicker a kicker ability (702.37b, 702.33c)',
  `
  cards: {Lurker: [Creature — Beast, 4/4, 'Megamorph {1}'], Pack: [Creature — Wolf, 1/1, 'Multikicker {1}']}
  board: [{lurker: Lurker}, {pack: Pack}]
  steps: [{effect: Destroy each creature with a morph ability.}, {effect: Exile each creature with a kicker ability.}]
  expect: {objects: {lurker: {zone: graveyard}, pack: {zone: exile}}}`,
);

example(
  '"except for" takes in all of the list after it',
  `
  board: [{bears: Grizzly Bears, token: true}, {giant: Hill Giant}, {ring: Sol Ring}]
  steps: [{effect: Exile all permanents except for artifacts and tokens.}]
  expect: {objects: {bears: {zone: battlefield}, giant: {zone: exile}, ring: {zone: battlefield}}}`,
);
