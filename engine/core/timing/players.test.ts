import { expect, test } from 'vitest';
import { example, scenarioOf } from '../../magic/testing';
import { ruleOn } from '../../scenario/rule';
import { ruled } from '../../scenario/testing';

const several = (count, card) => Array.from({ length: count }, (_, n) => `{${card}${n}: ${card}}`).join(', ');

const WATCHERS = `
  cards:
    Healer: [Creature, 1/1, 'Whenever another creature enters, you gain 1 life.']
    Doubler: [Creature, 1/1, 'Whenever another creature enters, you gain life equal to your life total.']`;

example(
  'like triggers of like sources need no order',
  `${WATCHERS}
  board: [${several(12, 'Healer')}]
  steps: [{effect: Create three 1/1 red Goblin creature tokens.}]
  expect: {players: {A: {life: 56}}}`,
);

example(
  'like replacements need no order',
  `
  cards: {Void: [Enchantment, 'If a creature would die, exile it instead.']}
  board: [${several(8, 'Void')}, {bears: Grizzly Bears}]
  steps: [{kill: [bears]}]
  expect: {objects: {bears: {zone: exile}}}`,
);

const mixed = scenarioOf(`${WATCHERS}
  board: [${several(6, 'Healer')}, ${several(2, 'Doubler')}]
  steps: [{enter: {id: bears, card: Grizzly Bears}}]`);

test('unlike triggers are offered once for each kind', () => {
  expect(ruled(mixed).choice).toMatchObject({ options: ['Healer0', 'Doubler0'], recurs: true });
});

test('a standing answer serves each later time that its question comes up', () => {
  const answers = [{ ...ruled(mixed).choice.key, values: ['Healer0'], standing: true }];
  const result = ruled({ ...mixed, steps: [{ ...mixed.steps[0], answers }] });
  expect(result).toMatchObject({ status: 'ruled', players: { A: { life: (20 + 6) * 4 } } });
});

test('a watcher sees each step, and can end the run', () => {
  const scenario = scenarioOf('steps: [{damage: 1, to: B}, {damage: 1, to: B}, {damage: 1, to: B}]');
  const seen = new Set();
  const watch = ({ step }) => {
    if (seen.add(step).has(2)) throw new Error('Cancelled');
  };
  expect(() => ruleOn(scenario, undefined, { watch })).toThrow('Cancelled');
  expect([...seen]).toEqual([0, 1, 2]);
});
