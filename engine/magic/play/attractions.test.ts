import { example } from '../testing';

example(
  'opening an Attraction puts the card that the judge names onto the battlefield (701.51)',
  `
  cards: {Ride: [Artifact — Attraction], Fan: [Creature — Human, 1/1, 'Whenever you open an Attraction, you gain 1 life.']}
  board: [{fan: Fan}, {ride: Ride, zone: command}]
  steps: [{effect: Open two Attractions., choose: {name: [ride, another, Ride]}}]
  expect: {count: [{where: {name: Ride, zone: battlefield, commander: false}, is: 2}], players: {A: {life: 22}}}`,
);

example(
  'a player with no Attraction deck opens nothing',
  `
  steps: [{effect: 'Open an Attraction. If you do, you gain 1 life.', choose: {name: [none]}}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'a player rolls to visit as their first main phase begins (505.5)',
  `
  cards: {Ride: [Artifact — Attraction, Visit — You gain 2 life.]}
  turn: B
  board: [{ride: Ride, controller: A}, {dark: Ride, controller: A}]
  steps: [{endTurn: true, choose: {name: ['4', 'yes', 'no']}}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'a roll to visit is a roll of a die, and each Attraction counts once however often it is visited',
  `
  cards: {Ride: [Artifact — Attraction], Fan: [Creature — Human, 1/1, 'Whenever you roll a 6, you gain 10 life.']}
  board: [{fan: Fan}, {ride: Ride}]
  steps: [{effect: 'Roll to visit your Attractions. Roll to visit your Attractions. You gain 1 life for each Attraction you''ve visited this turn.', choose: {name: ['6', 'yes', '5', 'yes']}}]
  expect: {players: {A: {life: 31}}}`,
);

example(
  'a destroyed Attraction goes to the junkyard, and is not opened again (717.6)',
  `
  cards: {Ride: [Artifact — Attraction, Visit — You gain 2 life.]}
  board: [{ride: Ride}]
  steps: [{kill: [ride]}, {effect: Open an Attraction.}]
  expect: {status: needs-choice, choice: {options: [another, none]}, objects: {ride: {zone: command}}}`,
);

example(
  'a ticket is a counter on a player (107.17)',
  `
  steps: [{effect: 'You get {TK}{TK}.'}]
  expect: {players: {A: {counters: {ticket: 2}}}}`,
);
