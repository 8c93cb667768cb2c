import { afterEach, describe, expect, test, vi } from 'vitest';
import { Catalogue } from '../core/cards/catalogue';
import { rewrite } from '../core/language/tree';
import { unmetExpectations } from '../scenario/expectation';
import { ruleOn } from '../scenario/rule';
import { PERMISSIONS } from './language/abilities';
import { RULESET } from './ruleset';

/**
 * Every construct of the effect language has a scenario whose result it changes. This takes the
 * scenarios of the engine's tests, breaks one construct at a time, and expects one of them to fail.
 */

const { SCENARIOS } = vi.hoisted(() => ({ SCENARIOS: [] }));
vi.mock('./testing', async (original) => {
  const testing = await original();
  return { ...testing, example: (_, yaml) => SCENARIOS.push(testing.scenarioOf(yaml)) };
});
import.meta.glob('./{actions,combat,keywords,layers,play,stack,timing}/*.test.ts', { eager: true });

const { wording } = RULESET.say;

/** What the interpreter's entry for a broken construct does instead: nothing, or else the opposite. */
const BROKEN_ENTRIES = {
  refs: [() => []],
  filters: [() => true, () => false],
  amounts: [() => 0],
  conditions: [() => true, () => false],
  actions: [() => false],
  revisions: [(_, event) => [event]],
};

const IDLE = { kind: 'pregame', about: 'commander' };
const without = (kind, list) => list.filter((one) => one.kind !== kind);

/** These have no entry of their own, so each is broken by being written out of the cards. */
const BROKEN_NODES = {
  changes: (kind, node) => (node.changes ? { ...node, changes: without(kind, node.changes) } : node),
  rules: (kind, node) => (node.rule?.kind === kind ? { ...node, rule: IDLE } : node),
  permissions: (kind, node) => (node.permission === kind ? IDLE : node),
  keywords: (kind, node) =>
    node.kind === 'keyword' && node.keyword.kind === kind ? { kind: 'rule', rule: IDLE } : node,
  durations: (kind, node) =>
    node.duration?.kind === kind ? { ...node, duration: { kind: kind === 'forever' ? 'thisTurn' : 'forever' } } : node,
};

/** The layers make these out of a copy effect and a change of text, and no card holds them. */
const DERIVED = ['changes values', 'changes replaceWord', 'refs player'];

/** These concern only what a scenario leaves out: the start of the game, mana, and who may see a card. */
const INERT = [
  'rules pregame',
  'keywords partner',
  'permissions spend any mana',
  'permissions look',
  'permissions see top card',
  'permissions show top card',
  'permissions show hand',
  'permissions show first draw',
];

/** Unread words raise their doubt, a mode's cost is paid, and `take` asks what is kept, before the entry is reached. */
const FORESTALLED = ['actions unread', 'actions modeCost', 'refs allBut'];

const kindsOf = (part) =>
  (part === 'permissions' ? PERMISSIONS : Object.keys(wording[part])).filter(
    (kind) => ![...DERIVED, ...INERT, ...FORESTALLED].includes(`${part} ${kind}`),
  );

/** For each scenario, the entries that it runs and its cards. */
const USES = SCENARIOS.flatMap((scenario) => {
  const spies = Object.keys(BROKEN_ENTRIES).flatMap((part) =>
    kindsOf(part).map((kind) => [`${part} ${kind}`, vi.spyOn(RULESET[part], kind)]),
  );
  const result = ruleOn(scenario);
  const cards = JSON.stringify(result.cards?.map(({ definition }) => definition) ?? []);
  const entries = spies.flatMap(([name, spy]) => (spy.mock.calls.length > 0 ? [name] : []));
  vi.restoreAllMocks();
  // One that fails already would vouch for all that it uses.
  return unmetExpectations(scenario.expect, result).length > 0 ? [] : { scenario, entries, cards };
});

function fails({ scenario }) {
  try {
    return unmetExpectations(scenario.expect, ruleOn(scenario)).length > 0;
  } catch {
    // A crash shows nothing about the result.
    return false;
  }
}

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(BROKEN_ENTRIES))('%s', (part, breakages) => {
  test.each(kindsOf(part))('%s changes a result', (kind) => {
    const uses = USES.filter(({ entries }) => entries.includes(`${part} ${kind}`));
    const matters = breakages.some((broken) => {
      vi.spyOn(RULESET[part], kind).mockImplementation(broken);
      return uses.some(fails);
    });
    expect(matters).toBe(true);
  });
});

describe.each(Object.entries(BROKEN_NODES))('%s', (part, broken) => {
  test.each(kindsOf(part))('%s changes a result', (kind) => {
    const { enter } = Catalogue.prototype;
    vi.spyOn(Catalogue.prototype, 'enter').mockImplementation(function (read, ...rest) {
      return enter.call(this, { ...read, card: rewrite(read.card, (node) => broken(kind, node)) }, ...rest);
    });
    expect(USES.filter(({ cards }) => cards.includes(`"${kind}"`)).some(fails)).toBe(true);
  });
});
