import { example } from '../testing';

example(
  'a Junk exiles a card that may be played this turn (111.10)',
  `
  board: [{forest: Forest, zone: library}]
  steps: [{effect: Create a Junk token.}, {activate: junk}, {play: forest}]
  expect: {objects: {junk: {zone: gone}, forest: {zone: battlefield}}}`,
);

example(
  'a Shard is an enchantment that draws, and a Walker is a Zombie (111.10)',
  `
  steps: [{effect: Create a Shard token. Create a Walker token.}, {activate: shard}]
  expect: {objects: {shard: {types: [Enchantment], zone: gone}, walker: {subtypes: [Zombie], power: 2}}, players: {A: {hand: 1}}}`,
);

example(
  'Vibranium is indestructible, and its mana is not for other spells than artifacts (111.10)',
  `
  steps: [{effect: Create a Vibranium token.}, {play: Disenchant, targets: [vibranium]}]
  ask: [{may: {play: Sol Ring, pay: [vibranium]}}, {may: {play: Grizzly Bears, pay: [vibranium, forest]}}]
  board: [{forest: Forest}]
  expect: {objects: {vibranium: {zone: battlefield}}, replies: [{value: true}, {value: false}]}`,
);
