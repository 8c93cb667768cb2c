import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruled } from '../scenario/testing';
import { BUILT_INS } from './cards/index';
import { enemy, gear, scenarioOf, unit } from './testing';

const RUNS = { seed: 478, numRuns: 80 };

const namesOf = (...types) =>
  fc.constantFrom(
    ...BUILT_INS.filter(({ card }) => card.types.some((type) => types.includes(type))).map(({ card }) => card.name),
  );
const player = fc.constantFrom('A', 'B');

const board = fc
  .array(fc.record({ card: namesOf('Unit', 'Gear'), controller: player, at: fc.constantFrom('base', 'left') }), {
    minLength: 1,
    maxLength: 6,
  })
  .map((objects) => objects.map((object, index) => ({ id: `o${index}`, ...object })));

const step = fc.oneof(
  fc.record({ play: namesOf('Unit', 'Gear', 'Spell'), by: player }),
  fc.record({ effect: fc.constantFrom('Kill all units.', 'Deal 2 to all units.', 'Draw 2.'), by: player }),
  fc.constantFrom({ move: ['o0'], to: 'right' }, { combat: 'left' }, { endTurn: true }),
);

const scenario = fc.record({ game: fc.constant('riftbound'), board, steps: fc.array(step, { maxLength: 3 }) });

const outcome = ({ objects: { stranger: _, ...objects }, players, status }) => ({ objects, players, status });

test('every run ends', () => {
  fc.assert(
    fc.property(scenario, (input) => ruled(input).status !== 'unsure'),
    RUNS,
  );
});

test('the same scenario gives the same result', () => {
  fc.assert(
    fc.property(scenario, (input) => void expect(ruled(input)).toEqual(ruled(structuredClone(input)))),
    RUNS,
  );
});

test('a card in Banishment that nothing speaks of changes nothing', () => {
  const withStranger = (input, card) => ({
    ...input,
    board: [{ id: 'stranger', card, zone: 'banishment' }, ...input.board],
  });
  fc.assert(
    fc.property(
      scenario,
      fc.constantFrom('Garen, Commander', "Zhonya's Hourglass", 'Karthus, Eternal'),
      (input, card) => {
        expect(outcome(ruled(withStranger(input, card)))).toEqual(outcome(ruled(input)));
      },
    ),
    RUNS,
  );
});

test('each replacement applies once to an event, and to whatever replaces it', () => {
  fc.assert(
    fc.property(fc.nat(5), fc.integer({ min: 1, max: 4 }), fc.nat(3), (doublers, damage, redrawers) => {
      const several = (count, name, text) => Array.from({ length: count }, (_, index) => gear(`${name}${index}`, text));
      const replacers = [
        ...several(doublers, 'lens', 'Double all damage that would be dealt to friendly units.'),
        ...several(redrawers, 'echo', 'If you would draw a card, draw 1 instead.'),
      ];
      const steps = [{ damage, to: 'u' }, { effect: 'Draw 1.' }];
      const { log, objects, players } = ruled(scenarioOf([unit('u', 999), ...replacers], steps));
      const applied = log.flatMap(({ kind, source }) => (kind === 'replaced' ? [source] : []));
      expect(applied.toSorted()).toEqual(replacers.map(({ id }) => id).toSorted());
      expect([objects.u.damage, players.A.hand]).toEqual([damage * 2 ** doublers, 1]);
    }),
    RUNS,
  );
});

test('no sentence that matters can take an unknown word and leave the answer confident', () => {
  const sentence = fc.constantFrom(
    'Other friendly units here have +1 [M] and [Tank].',
    'While you control a gear, enemy units lose all abilities.',
    'If an enemy unit would die, banish it instead.',
    "Enemy units can't be dealt damage unless I'm in combat.",
    'When an enemy unit dies, draw 1. Then gain 1 XP.',
    'The first time you play a spell each turn, you may buff me.',
    '[Level 0][>] Your spells and abilities deal 1 Bonus Damage.',
    '[1], [E]: Give a unit [Shield 2] this turn.',
  );
  fc.assert(
    fc.property(sentence, fc.nat(), fc.constantFrom('gloomily', 'wobble', 'thrice'), (text, place, unknown) => {
      const words = text.split(' ');
      const odd = unit('odd', 1, words.toSpliced(place % (words.length + 1), 0, unknown).join(' '));
      const steps = [...(text.includes(':') ? [{ activate: 'odd' }] : []), { effect: 'Deal 9 to an enemy unit.' }];
      return ruled(scenarioOf([odd, enemy('e', 1)], steps)).status === 'unsure';
    }),
    { ...RUNS, numRuns: 300 },
  );
});
