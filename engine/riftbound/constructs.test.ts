import { describe, expect, test, vi } from 'vitest';
import { Catalogue } from '../core/cards/catalogue';
import { rewrite } from '../core/language/tree';
import { unmetExpectations } from '../scenario/expectation';
import { ruleOn } from '../scenario/rule';
import { cards } from './cards/source';
import { STATES } from './language/phrases';
import { rules } from './ruleset';

/** For each construct of the effect language, some example has to fail when that construct is broken. */

const { cases } = vi.hoisted(() => ({ cases: [] }));
vi.mock('./testing', async (original) => {
  const testing = await original();
  return { ...testing, example: (_, ...given) => cases.push(testing.caseOf(...given)) };
});
import.meta.glob(['./{actions,combat,grammar,layers,play,stack,timing}/*.test.ts', '!**/fuzz.test.ts'], {
  eager: true,
});

/** What each table of the interpreter gives when it is broken. */
const BROKEN_RESULTS = {
  refs: () => () => [],
  filters:
    (real) =>
    (...given) =>
      !real(...given),
  amounts:
    (real) =>
    (...given) =>
      real(...given) === 0 ? 9 : 0,
  conditions:
    (real) =>
    (...given) =>
      !real(...given),
  actions: () => () => false,
  occurrences: () => () => false,
  revisions: () => (_, event) => [event],
};

/** What the rest become on a card when they are broken. */
const { wording } = rules.say;
const BROKEN_CARDS = {
  rules: [
    Object.keys(wording.rules),
    (node, kind) => node.rule?.kind === kind && { ...node, rule: { kind: 'anyNumberInDeck' } },
  ],
  keywords: [
    Object.keys(wording.keywords),
    (node, kind) => node.keyword?.kind === kind && { ...node, keyword: { kind: 'Unique' } },
  ],
  changes: [
    Object.keys(wording.changes),
    (node, kind) =>
      node.changes?.some((one) => one.kind === kind) && {
        ...node,
        changes: node.changes.filter((one) => one.kind !== kind),
      },
  ],
  durations: [
    Object.keys(wording.durations),
    (node, kind) =>
      node.duration?.kind === kind && { ...node, duration: { kind: kind === 'forever' ? 'thisTurn' : 'forever' } },
  ],
  states: [STATES, (node, kind) => node.kind === 'state' && node.state === kind && { kind: 'not', filter: node }],
};

const EXEMPT = [
  // The rules give these no effect in play.
  ...['anyNumberInDeck', 'Unique'],
  // Unread words are doubted as their ability is used, before they could be carried out.
  ...['unread'],
  // A copy takes these forms once it has begun, so they are on no card.
  ...['copied', 'copiedText'],
  // These are in the shared language, and only Magic's cards use them.
  ...['turnPlayer', 'bearer', 'remember'],
];
const owed = (kinds) => kinds.filter((kind) => !EXEMPT.includes(kind));

const fails = (scenario) => unmetExpectations(scenario.expect, ruleOn(scenario)).length > 0;

/** One run of each example, to learn which are worth trying for a construct. */
const users = new Map();
let running = null;
const noteUse = (table, kind) =>
  users.set(`${table} ${kind}`, (users.get(`${table} ${kind}`) ?? new Set()).add(running));

function changingCards(change) {
  const changed = (card) => rewrite(card, (node) => change(node) || node);
  const { read } = cards;
  const { entryOf } = Catalogue.prototype;
  vi.spyOn(cards, 'read').mockImplementation((printed) => changed(read(printed)));
  vi.spyOn(Catalogue.prototype, 'entryOf').mockImplementation(function (card) {
    return entryOf.call(this, cards.builtIns.some((one) => one.card === card) ? changed(card) : card);
  });
}

function changingHandler(table, kind, change) {
  const real = rules[table][kind];
  vi.spyOn(rules[table], kind).mockImplementation(change(real));
}

for (const table of Object.keys(BROKEN_RESULTS)) {
  for (const kind of Object.keys(rules[table]))
    changingHandler(
      table,
      kind,
      (real) =>
        (...given) =>
          noteUse(table, kind) && real(...given),
    );
}
changingCards((node) => {
  for (const [table, [kinds, broken]] of Object.entries(BROKEN_CARDS))
    for (const kind of kinds) if (broken(node, kind)) noteUse(table, kind);
});
for (running of cases) ruleOn(running);
vi.restoreAllMocks();

function expectFailure(table, kind) {
  const isShown = [...(users.get(`${table} ${kind}`) ?? [])].some(fails);
  vi.restoreAllMocks();
  expect(isShown).toBe(true);
}

describe.each(Object.entries(BROKEN_RESULTS))('%s', (table, broken) => {
  test.each(owed(Object.keys(rules[table])))('%s changes a result', (kind) => {
    changingHandler(table, kind, broken);
    expectFailure(table, kind);
  });
});

describe.each(Object.entries(BROKEN_CARDS))('%s', (table, [kinds, broken]) => {
  test.each(owed(kinds))('%s changes a result', (kind) => {
    changingCards((node) => broken(node, kind));
    expectFailure(table, kind);
  });
});
