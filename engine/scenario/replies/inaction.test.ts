import { expect, test } from 'vitest';
import { scenarioOf } from '../../magic/testing';
import { ruleOn } from '../rule';

const because = (yaml) => ruleOn(scenarioOf(yaml)).replies?.[0].because;

test.each([
  [
    'a trigger that never came',
    `cards: {Martyr: [Creature, 1/1, "When this creature dies, you gain 2 life."]}
board: [{m: Martyr}]
steps: [{effect: Exile target creature., targets: [m]}]
ask: [{what: lifeGained, of: A}]`,
    /^Martyr triggers only when it dies, and that does not happen\..*exile/,
  ],
  [
    'a blocker that is gone',
    `board: [{a: Hill Giant}, {b: Grizzly Bears, controller: B}]
steps: [{attack: [a], block: {b: a}, hold: true}, {kill: [b]}, {combat: true}]
ask: [{what: damageDealt, of: B}]`,
    /stays blocked though its blocker is gone/,
  ],
  [
    'an offer that was turned down',
    `cards: {Gift: [Sorcery, You may draw a card.]}
steps: [{play: Gift, choose: {decline: [Gift]}}]
ask: [{who: draws}]`,
    /^For Gift, A chooses not to draw a card\.$/,
  ],
  [
    'a sweeper that passed it by',
    `cards: {Gale: [Sorcery, Destroy all creatures with flying.]}
board: [{b: Grizzly Bears}]
steps: [{play: Gale}]
ask: [{fate: b}]`,
    /^Gale says “Destroy all creatures with flying\.” But Grizzly Bears does not have flying\.$/,
  ],
  [
    'an effect that has ended',
    `board: [{b: Grizzly Bears}]
steps: [{play: Giant Growth, targets: [b]}, {endTurn: true}]
ask: [{what: power, of: b}]`,
    /^Giant Growth gives Grizzly Bears .* until end of turn\. That has ended\.$/,
  ],
  [
    'a new object',
    `board: [{b: Grizzly Bears, tapped: true}]
steps: [{effect: "Exile target creature, then return it to the battlefield under its owner's control.", targets: [b]}]
ask: [{what: tapped, of: b}]`,
    /new object/,
  ],
  [
    'a restriction, with its condition',
    `cards: {Warden: [Creature, 1/1, "During your turn, your opponents can't cast spells."]}
board: [{w: Warden}]
ask: [{may: {play: Lightning Bolt, by: B, targets: [A]}}]`,
    /but A's Warden says “During your turn, your opponents can't cast spells\.”$/,
  ],
  [
    'what tapped an attacker',
    `cards: {Toll: [Enchantment, Creatures your opponents control enter tapped.], Runner: [Creature, 1/1, Haste]}
board: [{t: Toll, controller: B}]
steps: [{play: Runner, as: r}]
ask: [{may: {attack: [r]}}]`,
    /it is tapped\..*because of Toll/,
  ],
])('a reason is %s', (_, yaml, reason) => {
  expect(because(yaml)).toMatch(reason);
});

test('a status that is asked of what has left play is answered by its fate', () => {
  const yaml =
    'board: [{b: Grizzly Bears, tapped: true}]\nsteps: [{kill: [b]}]\nask: [{what: tapped, of: b, whether: false}]';
  expect(ruleOn(scenarioOf(yaml)).replies?.[0].sentence).toBe('Grizzly Bears dies.');
});

test.each([
  [
    'a restriction that is about something else',
    `cards: {Hush: [Enchantment, Players can't cast creature spells.]}
board: [{h: Hush}]
ask: [{may: {play: Lightning Bolt, targets: [B]}}]`,
    /Hush says/,
  ],
  [
    'a fight that has lost one of its two',
    `cards: {Duel: [Sorcery, Target creature you control fights target creature you don't control.]}
board: [{a: Hill Giant}, {b: Grizzly Bears, controller: B}]
steps: [{play: Duel, targets: [a, b], hold: true}, {play: Lightning Bolt, by: B, targets: [a]}]
ask: [{what: damageDealt, of: b}]`,
    /^Hill Giant is no longer a legal target for Duel/,
  ],
  [
    'a flier that is blocked',
    `board: [{a: Serra Angel}, {b: Serra Angel, controller: B}]
steps: [{attack: [a], hold: attackers}]
ask: [{may: {combat: true, block: {b: a}}}]`,
    /has flying, and .* has flying\./,
  ],
])('the reason names %s', (_, yaml, reason) => {
  expect(because(yaml)).toMatch(reason);
});

test('a bonus that comes to less than zero is told, though it changes nothing', () => {
  const yaml = `cards: {Shade: [Creature, 9/9, "This creature gets -X/-X, where X is your life total."], Ward: [Enchantment, You can't lose the game.]}
players: {A: {life: -2}, B: {}}
board: [{w: Ward}, {s: Shade}]
ask: [{what: power, of: s}]`;
  expect(because(yaml)).toMatch(/comes to less than zero, which counts as zero/);
});

test('a trigger that came, and did nothing, is not said not to have come', () => {
  const yaml = `cards: {Seer: [Creature, 1/1, "When this creature enters, draw a card for each artifact you control."]}
steps: [{play: Seer}]
ask: [{who: draws}]`;
  expect(because(yaml)).not.toMatch(/does not happen/);
});
