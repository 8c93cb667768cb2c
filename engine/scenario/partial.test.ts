import { describe, expect, test } from 'vitest';
import { example as magicExample, scenarioOf } from '../magic/testing';
import { enemy, example, LEFT } from '../riftbound/testing';
import { ruleOn } from './rule';

const partial = (yaml) => ruleOn({ ...scenarioOf(yaml), partial: true });
const asked = (yaml) => partial(yaml).choice?.key.source;
const answering = (source, value) =>
  `answers: [{source: "${source}", kind: fact, occurrence: 1, values: ["${value}"]}]`;

describe('a partial board', () => {
  const BOLT_ON_GOYF = 'board: [{g: Tarmogoyf}]\nsteps: [{play: Lightning Bolt, targets: [g]}]';

  test('asks whether a counted pile is whole, and rules once it is', () => {
    const { choice } = partial(BOLT_ON_GOYF);
    expect(choice).toMatchObject({ by: 'judge', step: 0, options: ['0'] });
    expect(partial(`${BOLT_ON_GOYF}\n${answering(choice.key.source, 0)}`).objects.g.zone).toBe('graveyard');
  });

  test('asks nothing where every answer gives the same outcome', () => {
    expect(partial('board: [{g: Tarmogoyf}]\nsteps: [{play: Murder, targets: [g]}]').status).toBe('ruled');
  });

  test('takes a number for a total that a card reads', () => {
    const board = `board: [{s: Death's Shadow, controller: B}]`;
    expect(partial(board).choice).toMatchObject({ isNumber: true, key: { source: 'B: life' } });
    expect(partial(`${board}\n${answering('B: life', 8)}`).objects.s.power).toBe(5);
  });

  test('finds a total that matters at one value alone', () => {
    const cards = 'cards: {Test: [Creature, 1/1, This creature has flying as long as you have exactly 13 life.]}';
    expect(asked(`${cards}\nboard: [{t: Test}]`)).toBe('A: life');
  });

  test('asks for the hand that a cost is paid from', () => {
    const cards = 'cards: {Test: [Artifact, "Discard a card: You gain 1 life."]}';
    expect(asked(`${cards}\nboard: [{t: Test}]\nsteps: [{activate: t}]`)).toBe('A: hand');
  });

  test('asks before a graveyard is found to hold no target', () => {
    expect(partial('steps: [{play: Zombify}]').choice.options).toEqual(['0']);
  });

  test('reports only the change in a total, and lets nobody lose by it', () => {
    const { status, summary, winner } = partial('steps: [{damage: 25, to: B}]');
    expect({ status, summary, winner }).toEqual({ status: 'ruled', summary: ['B loses 25 life.'], winner: null });
  });

  test('asks for the counters that undying reads, unless none are stated', () => {
    expect(asked('board: [{w: Young Wolf}]\nsteps: [{kill: [w]}]')).toBe('w: +1/+1 counters');
    expect(partial('board: [{w: Young Wolf, counters: {}}]\nsteps: [{kill: [w]}]').status).toBe('ruled');
    expect(partial('board: [{w: Young Wolf}]').status).toBe('ruled');
  });

  test('takes the counters of a 0/0 as an answer', () => {
    const board = 'board: [{b: Walking Ballista}]';
    expect(partial(`${board}\n${answering(asked(board), 3)}`).objects.b.power).toBe(3);
  });

  test("asks for a planeswalker's loyalty only where that decides something", () => {
    const board = 'cards: {Test: [Planeswalker, "4", "+1: You gain 1 life."]}\nboard: [{t: Test}]';
    expect(partial(`${board}\nsteps: [{activate: t}]`).status).toBe('ruled');
    expect(asked(`${board}\nsteps: [{play: Shock, targets: [t]}]`)).toBe('t: loyalty counters');
  });

  const GIANT = 'While you have 8+ runes, I have +4 [M].';
  example('asks for runes', [enemy('e', 4, GIANT, LEFT)], [], { status: 'needs-choice' }, { partial: true });
  example(
    'takes stated runes',
    [enemy('e', 4, GIANT, LEFT)],
    [],
    { e: { might: 8 } },
    { partial: true, players: { A: {}, B: { runes: 8 } } },
  );
});

describe('a placed Saga', () => {
  const SAGA =
    'cards: {Test: [Enchantment — Saga, I — This Saga gains hexproof., II — You gain 1 life., III — You gain 2 life.]}';

  magicExample(
    'has what its earlier chapters gave it',
    `${SAGA}\nboard: [{t: Test, counters: {lore: 2}}]\nexpect: {objects: {t: {keywords: [Hexproof]}}, players: {A: {life: 20}}}`,
  );

  test('is asked for its chapter on a partial board', () => {
    expect(asked(`${SAGA}\nboard: [{t: Test}]`)).toBe('t: lore counters');
  });
});

test('a whole board names the default that its outcome rests on', () => {
  expect(ruleOn(scenarioOf('board: [{m: Maro}]')).assumptions).toEqual(['A starts with 0 unnamed cards in hand.']);
});

test.each([
  ['magic', { type: 'Instant', text: 'As an additional cost to cast this spell, sacrifice a land.\nYou gain 1 life.' }],
  ['riftbound', { type: 'Spell', text: 'As an additional cost to play this, kill a friendly gear.\nGain 1 XP.' }],
])('in %s, a cost that finds nothing in play asks whether it was entered', (game, card) => {
  const scenario = { game, cards: { Offering: card }, steps: [{ play: 'Offering' }] };
  expect(ruleOn({ ...scenario, partial: true }).status).toBe('needs-choice');
  expect(ruleOn(scenario).status).toBe('illegal');
});

describe.each([
  [
    'magic',
    'Instant',
    'Artifact',
    '{T}',
    'Destroy target creature with flying.',
    { type: 'Creature', power: 1, toughness: 1 },
  ],
  ['riftbound', 'Spell', 'Gear', '[E]', 'Kill a unit with 5 [M] or more.', { type: 'Unit', might: 1 }],
])('in %s, a step with no target', (game, spell, tool, cost, text, Small) => {
  const cards = { Spell: { type: spell, text }, Tool: { type: tool, text: `${cost}: ${text}` }, Small };
  const statusOf = (step, ...names) =>
    ruleOn({ game, partial: true, cards, board: names.map((card) => ({ id: card, card })), steps: [step] }).status;

  test.each([{ play: 'Spell' }, { activate: 'Tool' }])('asks whether one was left out: %j', (step) => {
    expect(statusOf(step, 'Tool')).toBe('needs-choice');
  });

  test.each([{ play: 'Spell' }, { activate: 'Tool' }])(
    'is refused where the one that was entered does not fit: %j',
    (step) => {
      expect(statusOf(step, 'Tool', 'Small')).toBe('illegal');
    },
  );
});
