import { expect, test } from 'vitest';
import { unmetExpectations } from './expectation';

const result = {
  status: 'ruled',
  summary: [],
  objects: {
    a: { might: 3, token: true, keywords: ['Shield 3', 'Tank'], counters: { charge: 2 } },
    b: { might: 1, token: true, keywords: [], counters: {} },
  },
  stack: ['Top', 'Bottom'],
  rules: ['613.8a', '613.10'],
  log: [{ kind: 'played' }, { kind: 'damaged' }, { kind: 'died' }],
};

test.each([
  [{ objects: { a: { might: 3 } } }, { objects: { a: { might: 4 } } }],
  [{ objects: { a: { keywords: ['tank', 'shield 3'] } } }, { objects: { a: { keywords: ['Tank'] } } }],
  [
    { objects: { a: { keywords: { has: ['Tank'], lacks: ['Deflect'] } } } },
    { objects: { a: { keywords: { lacks: ['Shield'] } } } },
  ],
  [{ objects: { a: { counters: { charge: 2, time: 0 } } } }, { objects: { a: { counters: {} } } }],
  [{ stack: ['Top', 'Bottom'] }, { stack: ['Bottom', 'Top'] }],
  [{ rules: ['613.8'] }, { rules: ['613.1'] }],
  [{ rules: { lacks: ['616'] } }, { rules: { lacks: ['613'] } }],
  [{ log: [{ kind: 'played' }, { kind: 'died' }] }, { log: [{ kind: 'died' }, { kind: 'played' }] }],
  [{ count: [{ where: { token: true }, is: 2 }] }, { count: [{ where: { might: 3 }, is: 2 }] }],
  [{}, { status: 'unsure' }],
  [{ objects: { b: {} } }, { objects: { c: { might: 1 } } }],
])('%j is met and %j is not', (met, unmet) => {
  expect(unmetExpectations(met, result)).toEqual([]);
  expect(unmetExpectations(unmet, result)).toHaveLength(1);
});
