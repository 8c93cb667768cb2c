import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruled } from '../scenario/testing';
import { BUILT_INS } from './cards/built-ins';
import { PERMANENT_TYPES } from './types';

const RUNS = { seed: 613, numRuns: 60 };

const isPermanent = ({ card }) => card.faces[0].types.some((type) => PERMANENT_TYPES.includes(type));
const permanent = fc.constantFrom(...BUILT_INS.filter(isPermanent).map(({ card }) => card.name));
const player = fc.constantFrom('A', 'B');

const board = fc
  .array(fc.record({ card: permanent, controller: player }), { minLength: 1, maxLength: 7 })
  .map((objects) =>
    objects.map((object, index) => ({
      id: `o${index}`,
      ...object,
      chosen: object.card.includes('Painter') ? ['red'] : ['Goblin'],
    })),
  );

const step = fc.oneof(
  fc.record({ play: permanent, by: player, x: fc.constant(2) }),
  fc.record({ play: fc.constantFrom('Pyroclasm', 'Wrath of God', 'Divination', 'Dragon Fodder'), by: player }),
  fc.record({ damage: fc.integer({ min: 1, max: 4 }), to: player }),
  fc.constant({ endTurn: true }),
);

const scenario = fc.record({ game: fc.constant('magic'), board, steps: fc.array(step, { maxLength: 3 }) });

test('every run ends within its budget', () => {
  fc.assert(
    fc.property(scenario, (input) => {
      expect(ruled(input).status).not.toBe('unsure');
    }),
    RUNS,
  );
});

test('the same input gives the same result', () => {
  fc.assert(
    fc.property(scenario, (input) => {
      expect(ruled(structuredClone(input))).toEqual(ruled(input));
    }),
    RUNS,
  );
});

test('a card that has nothing to do with the board changes nothing', () => {
  fc.assert(
    fc.property(scenario, (input) => {
      const bystander = { id: 'bystander', card: 'Murder', zone: 'exile' };
      const { objects, players, status } = ruled({ ...input, board: [bystander, ...input.board] });
      const { bystander: _, ...others } = objects;
      const alone = ruled(input);
      expect({ objects: others, players, status }).toEqual({
        objects: alone.objects,
        players: alone.players,
        status: alone.status,
      });
    }),
    RUNS,
  );
});

test('no replacement applies twice to one event', () => {
  const multipliers = fc.array(fc.constantFrom(['Furnace of Rath', 2], ['Fiery Emancipation', 3]), { maxLength: 4 });
  fc.assert(
    fc.property(multipliers, (cards) => {
      const { log, players } = ruled({
        game: 'magic',
        players: { A: {}, B: { life: 1000 } },
        board: cards.map(([card], index) => ({ id: `o${index}`, card })),
        steps: [{ play: 'Shock', targets: ['B'] }],
      });
      expect(
        log
          .filter(({ kind }) => kind === 'replaced')
          .map(({ source }) => source)
          .sort(),
      ).toEqual(cards.map((_, index) => `o${index}`));
      expect(players.B.life).toBe(1000 - cards.reduce((damage, [, factor]) => damage * factor, 2));
    }),
    RUNS,
  );
});

test('an unknown word in a sentence that matters never leaves a confident answer', () => {
  const sentences = fc.constantFrom(
    'Other green creatures you control get +1/+1 and have trample.',
    'As long as you control a Bear, creatures lose all abilities.',
    'If a source would deal damage to a creature, prevent 1 of that damage.',
    'Whenever a creature you control dies, each opponent loses 2 life.',
    'When a creature is dealt damage, you may draw a card.',
    "Damage can't be prevented.",
    '{T}: Target creature gains flying until end of turn.',
  );
  fc.assert(
    fc.property(sentences, fc.nat(), (sentence, seed) => {
      const words = sentence.split(' ');
      const text = words.toSpliced(seed % words.length, 0, 'gloomily').join(' ');
      const steps = [
        ...(sentence.startsWith('{T}') ? [{ activate: 'odd', targets: ['bears'] }] : []),
        { play: 'Lightning Bolt', targets: ['bears'] },
      ];
      const board = [
        { id: 'odd', card: 'Odd' },
        { id: 'bears', card: 'Grizzly Bears' },
      ];
      expect(ruled({ game: 'magic', cards: { Odd: { type: 'Artifact', text } }, board, steps }).status).toBe('unsure');
    }),
    { ...RUNS, numRuns: 200 },
  );
});
