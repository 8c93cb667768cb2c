import { expect, test } from 'vitest';
import { ruleOn } from '../../scenario/rule';
import { example, scenarioOf } from '../testing';

example(
  'an ability that Equipment gives means that Equipment by its name, and no other of the name (201.5a)',
  `
  cards: {Dart: [Artifact — Equipment, 'Equipped creature has "{T}, Sacrifice Dart: You gain 3 life."']}
  board: [{bears: Grizzly Bears}, {spare: Dart}, {dart: Dart, attachedTo: bears}]
  steps: [{activate: bears}]
  expect: {objects: {dart: {zone: graveyard}, spare: {zone: battlefield}, bears: {tapped: true}}, players: {A: {life: 23}}}`,
);

example(
  'each player keeps one of each sort, and sacrifices the rest (101.4)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}, {forest: Forest}, {ring: Sol Ring}, {piker: Goblin Piker, controller: B}]
  steps: [{effect: 'Each player chooses from among the permanents they control a creature and a land, then sacrifices the rest.', choose: {pick: [giant]}}]
  expect: {objects: {bears: {zone: graveyard}, ring: {zone: graveyard}, giant: {zone: battlefield}, forest: {zone: battlefield}, piker: {zone: battlefield}}}`,
);

example(
  'what a creature is attacking may be a planeswalker, and is then not its controller (506.3)',
  `
  cards:
    Lobber: [Creature, 0/3, "Whenever Lobber attacks, it deals 2 damage to the player or planeswalker it's attacking."]
    Sage: [Planeswalker, '5']
  board: [{lobber: Lobber}, {sage: Sage, controller: B}]
  steps: [{attack: [lobber], at: {lobber: sage}}]
  expect: {objects: {sage: {counters: {loyalty: 3}}}, players: {B: {life: 20}}}`,
);

example(
  'one player makes the piles and the other picks (700.3)',
  `
  board: [{forest: Forest, zone: library}, {island: Island, zone: library}, {swamp: Swamp, zone: library}]
  steps: [{effect: 'Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.', choose: {pick: [island], mode: [2]}}]
  expect: {objects: {forest: {zone: hand}, swamp: {zone: hand}, island: {zone: graveyard}}}`,
);

example(
  'a permanent knows which creatures convoked the spell that it was (702.51c)',
  `
  cards: {Herald: [Creature, 2/2, Convoke, 'When Herald enters, put two +1/+1 counters on each creature that convoked it.']}
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{play: Herald, choose: {accept: [Herald], pick: [bears]}}]
  expect: {objects: {bears: {tapped: true, power: 4}, giant: {power: 3}}}`,
);

example(
  'the source of a countered ability is the permanent that it came from (113.7)',
  `
  board: [{warden: Soul Warden, controller: B}]
  steps: [{play: Grizzly Bears, hold: true}, {resolve: 1}, {play: "Tishana's Tidebinder", choose: {pick: [warden]}}]
  expect: {objects: {warden: {abilities: []}}, players: {B: {life: 21}}}`,
);

example(
  'a player sacrifices the pile of their choice (700.3)',
  `
  board: [{bears: Grizzly Bears, controller: B}, {giant: Hill Giant, controller: B}]
  steps: [{effect: Separate all creatures target player controls into two piles. That player sacrifices all creatures in the pile of their choice., targets: [B], choose: {pick: [giant], mode: [2]}}]
  expect: {objects: {bears: {zone: graveyard}, giant: {zone: battlefield}}}`,
);

test('the player who picks a pile is not told what is in a face-down one', () => {
  const { choice } = ruleOn(
    scenarioOf(`
  board: [{forest: Forest, zone: library}, {island: Island, zone: library}]
  steps: [{effect: 'Look at the top two cards of your library and separate them into a face-down pile and a face-up pile. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard.', choose: {pick: [island]}}]`),
  );
  expect(Object.values(choice.labels)).toEqual(['The face-down pile', 'Forest']);
});
