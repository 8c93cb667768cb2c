import { expect, test } from 'vitest';
import { differences, orderMatters, outcomes, timeline } from './explore';
import { ruled } from './testing';
import { NO_LIBRARY } from './types';

const magic = (...cards) => ({ game: 'magic', board: cards.map((card, index) => ({ id: `o${index}`, card })) });
const SMITE = {
  game: 'riftbound',
  board: [
    { id: 'glass', card: "Zhonya's Hourglass", controller: 'B' },
    { id: 'poro', card: 'Mystic Poro', controller: 'B', at: 'left' },
  ],
  steps: [{ play: 'Smite', by: 'A', targets: ['poro'] }],
};

test('each answer to a choice gives an outcome, with a scenario that reaches it', () => {
  const found = outcomes(SMITE, NO_LIBRARY);
  expect(found.complete).toBe(true);
  expect(found.outcomes.map(({ scenario }) => ruled(scenario).objects.poro.zone).sort()).toEqual([
    'banishment',
    'board',
  ]);
  expect(found.outcomes.flatMap((outcome) => outcome.differences)).toContain('Mystic Poro is banished.');
});

test('the order of two effects that contradict each other is a question for the players', () => {
  expect(orderMatters(magic('Grizzly Bears', 'Levitation', 'Gravity Sphere'), NO_LIBRARY)).toMatchObject({
    matters: true,
    complete: true,
    questions: ['Which came first: Levitation or Gravity Sphere?'],
    orders: [{ differences: expect.arrayContaining(['Grizzly Bears has Flying.']) }],
  });
});

test('an effect that has no part in it is not asked about', () => {
  const scenario = magic('Grizzly Bears', 'Levitation', 'Glorious Anthem', 'Gravity Sphere');
  expect(orderMatters(scenario, NO_LIBRARY).questions).toEqual(['Which came first: Levitation or Gravity Sphere?']);
});

test('a dependency makes the order immaterial', () => {
  const scenario = magic('Blood Moon', 'Urborg, Tomb of Yawgmoth', 'Forest');
  expect(orderMatters(scenario, NO_LIBRARY)).toMatchObject({ matters: false, complete: true, questions: [] });
});

test('orders that stop at a question are not passed off as ending alike', () => {
  expect(orderMatters(SMITE, NO_LIBRARY).unanswered).toBe(true);
  expect(orderMatters(magic('Blood Moon', 'Forest'), NO_LIBRARY).unanswered).toBe(false);
});

test('the order of steps is tried too', () => {
  const set = (size) => ({
    effect: `Target creature has base power and toughness ${size} until end of turn.`,
    targets: ['o0'],
  });
  expect(orderMatters({ ...magic('Grizzly Bears'), steps: [set('4/4'), set('6/6')] }, NO_LIBRARY).matters).toBe(true);
});

test('a what-if lists only what ends differently', () => {
  const [before, after] = [ruled(magic('Grizzly Bears')), ruled(magic('Grizzly Bears', 'Glorious Anthem'))];
  expect(differences(before, before)).toEqual([]);
  expect(differences(before, after)).toEqual([
    { subject: 'Grizzly Bears', trait: 'power', before: '2', after: '3' },
    { subject: 'Grizzly Bears', trait: 'toughness', before: '2', after: '3' },
    { subject: 'Glorious Anthem', trait: 'zone', before: 'absent', after: 'battlefield' },
  ]);
});

test('the timeline runs from the board as entered, past the chain, to the open question', () => {
  const moments = timeline(SMITE, NO_LIBRARY);
  expect(moments[0]).toMatchObject({ seq: 0, state: 'as entered', stack: [] });
  expect(moments.map(({ stack }) => stack)).toContainEqual(['Smite']);
  expect(moments.at(-1)).toMatchObject({ state: 'waiting for a choice', objects: { poro: { damage: 3 } } });
});

test.each([
  [
    'a later step would not be allowed',
    {
      board: [{ id: 'b', card: 'Grizzly Bears' }],
      steps: [
        { play: 'Giant Growth', targets: ['b'] },
        { play: 'Lightning Bolt', targets: ['b'] },
      ],
    },
  ],
  [
    'a death could have come first',
    { board: [{ id: 'w', card: 'Young Wolf' }], steps: [{ play: 'Rest in Peace', as: 'r' }, { kill: ['w'] }] },
  ],
  [
    'a permanent could have come after a spell',
    {
      board: [
        { id: 'b', card: 'Grizzly Bears' },
        { id: 'h', card: 'Humility' },
      ],
      steps: [{ effect: 'Target creature gains flying until end of turn.', targets: ['b'] }],
    },
  ],
])('order matters where %s', (_, scenario) => {
  expect(orderMatters({ game: 'magic', ...scenario }, NO_LIBRARY)).toMatchObject({ matters: true, tried: 2 });
});
