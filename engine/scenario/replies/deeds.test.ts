import { expect, test } from 'vitest';
import { scenarioOf as magic } from '../../magic/testing';
import { enemy, IN_HAND, scenarioOf, spell, unit } from '../../riftbound/testing';
import { said } from './testing';

test.each([
  [
    'copies are why life is gained several times',
    `cards: {Rain: [Instant, You gain 2 life., Storm]}
steps: [{play: Lightning Bolt, targets: [A]}, {play: Rain}]
ask: [{what: lifeGained, of: A}]`,
    'Rain is copied once. A gains 4 life because of Rain, 2 at a time.',
  ],
  [
    'the rest of a spell happens though its target is indestructible',
    `cards: {Idol: [Artifact, Indestructible], Wild: [Instant, Destroy target permanent. Its controller creates a 1/1 green Elf creature token.]}
board: [{i: Idol}]
steps: [{play: Wild, targets: [i]}]
ask: [{what: tokens, of: A}]`,
    'Idol is indestructible, so it is not destroyed. The rest of Wild still happens.',
  ],
  [
    'life that was a cost stays paid',
    `cards: {Well: [Artifact, 'Pay 1 life: Draw a card.'], Halt: [Instant, Counter target activated ability.]}
board: [{w: Well}]
steps: [{activate: w, hold: true}, {play: Halt, by: B, targets: [w]}]
ask: [{what: lifeLost, of: A}]`,
    'That is a cost, and it stays paid',
  ],
  [
    'life that another player gains is said to be theirs',
    `steps: [{effect: Target player gains 3 life., targets: [B]}]
ask: [{what: lifeGained, of: A}]`,
    'B gains 3 life and is at 23. Nothing makes A gain any.',
  ],
  [
    'damage that goes elsewhere is said to',
    `board: [{b: Grizzly Bears, controller: B}]
steps: [{play: Lightning Bolt, targets: [b]}]
ask: [{what: damageDealt, of: B}]`,
    'The only damage that is dealt goes to Grizzly Bears.',
  ],
  [
    'a win that falls short is given with its count',
    `cards: {Crown: [Sorcery, 'If you control three or more creatures, you win the game.']}
board: [{b: Grizzly Bears}]
steps: [{play: Crown, as: crown}]
ask: [{who: wins}]`,
    'That condition is not met: the number of creatures A controls is 1.',
  ],
  [
    'a land that has lost its own mana ability says so',
    `cards: {Pit: [Land, '{T}: Add {C}{C}.']}
board: [{m: Blood Moon}, {p: Pit}]
steps: [{activate: p}]
ask: [{what: mana, of: A}]`,
    'Blood Moon makes Pit a Mountain, so it loses its own abilities.',
  ],
  [
    'a draw that is replaced is counted each time',
    `cards: {Thief: [Enchantment, 'If you would draw a card, you gain 1 life instead.']}
board: [{t: Thief}]
steps: [{effect: Draw three cards.}]
ask: [{who: draws}]`,
    'That happens 3 times.',
  ],
])('%s', (_, yaml, words) => {
  expect(said(magic(yaml))).toContain(words);
});

test.each([
  [
    'a countered spell is not played for a trigger (420.4.b)',
    [
      unit('pupil', 2, 'When you play a spell, give me +1 [M] this turn.'),
      spell('study', 'Draw 1.'),
      spell('deny', '[Reaction]\nCounter a spell.', { controller: 'B' }),
    ],
    [
      { play: 'study', hold: true },
      { play: 'deny', targets: ['study'] },
    ],
    { what: 'might', of: 'pupil' },
    'A countered spell does not count as played for a trigger.',
  ],
  [
    'Legion is explained where it is why nothing happens',
    [unit('chief', 2, '[Legion] — When you play me, draw 1.', IN_HAND)],
    [{ play: 'chief' }],
    { who: 'draws' },
    'Legion needs another card to have been played earlier in the turn',
  ],
  [
    'a point from a card is told beside the conquest',
    [unit('chief', 2, 'When I conquer, you score 1 point.')],
    [{ move: ['chief'], to: 'left' }, { combat: 'left' }],
    { who: 'scores' },
    'A gains 1 point',
  ],
  [
    'a kill that does not happen is told with what survived',
    [enemy('guard', 4), spell('dart', 'Deal 3 to a unit. If this kills it, do this: draw 1.')],
    [{ play: 'dart', targets: ['guard'] }],
    { who: 'draws' },
    'The guard has 4 Might, and survives the 3 damage.',
  ],
])('%s', (_, pieces, steps, ask, words) => {
  expect(said(scenarioOf(pieces, steps, { ask: [ask] }))).toContain(words);
});
