import { example } from '../testing';

example(
  'a creature can crew as though its power were greater (702.122a)',
  `
  cards: {Pilot: [Creature, 1/1, Pilot crews Vehicles as though its power were 2 greater.], Cart: [Artifact — Vehicle, 4/4, Crew 3]}
  board: [{pilot: Pilot}, {cart: Cart}]
  steps: [{activate: cart, choose: {pick: [pilot]}}]
  expect: {objects: {cart: {power: 4}, pilot: {power: 1, tapped: true}}}`,
);

example(
  'an effect can allow equipping in response (602.5d)',
  `
  cards: {Armory: [Enchantment, Hexproof, You may activate equip abilities any time you could cast an instant.]}
  board: [{armory: Armory}, {bears: Grizzly Bears}, {hammer: Colossus Hammer}]
  steps: [{play: Shock, by: B, targets: [bears], hold: true}, {activate: hammer, targets: [bears]}]
  expect: {objects: {bears: {zone: battlefield, damage: 2}}}`,
);

example(
  'an effect can allow a second loyalty ability, and no third (606.3)',
  `
  cards:
    Pact: [Enchantment, You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.]
    Sage: [Planeswalker, '3', '+1: You gain 1 life.']
  board: [{pact: Pact}, {sage: Sage}]
  steps: [{activate: sage}, {activate: sage}, {activate: sage}]
  expect: {status: illegal, step: 3}`,
);

example(
  'an effect can allow a second boast, and no third (702.142a)',
  `
  cards: {Skald: [Creature, 1/1, 'Boast — {1}: You gain 1 life.']}
  board: [{birgi: 'Birgi, God of Storytelling'}, {skald: Skald}]
  steps: [{attack: [skald]}, {activate: skald}, {activate: skald}, {activate: skald}]
  expect: {status: illegal, step: 4}`,
);

example(
  'a power-up costs less on the turn that its creature entered (702.193a)',
  `
  cards: {Hero: [Creature, 1/1, 'Power-up — {4}{R}: You gain 1 life.']}
  board: [{new: Hero, enteredThisTurn: true}, {old: Hero}]
  ask: [{cost: {activate: new}}, {cost: {activate: old}}]
  expect: {replies: [{value: '{3}'}, {value: '{4}{R}'}]}`,
);

example(
  'an ability can reduce its own cost',
  `
  cards: {Well: [Land, '{3}{G}: You gain 1 life. This ability costs {1} less to activate for each Bear you control.']}
  board: [{well: Well}, {one: Grizzly Bears}, {two: Grizzly Bears}]
  ask: [{cost: {activate: well}}]
  expect: {replies: [{value: '{1}{G}'}]}`,
);

example(
  'a target that depends on how much of a cost is paid is not read',
  `
  cards: {Leash: [Artifact, 'Remove one or more charge counters from Leash: Tap target creature with power less than or equal to the number of charge counters removed this way.']}
  board: [{leash: Leash, counters: {charge: 3}}, {bears: Grizzly Bears}]
  steps: [{activate: leash, targets: [bears], choose: {name: ['2']}}]
  expect: {status: unsure}`,
);
