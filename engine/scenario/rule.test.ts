import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInNames, readCard } from './cards';
import { explain } from './explain';
import { parseScenarios } from './file';
import { ruleOn } from './rule';
import { ruled } from './testing';
import { GAMES, NO_LIBRARY } from './types';

const BEARS = { id: 'bears', card: 'Grizzly Bears' };
const bolt = (fields) => ({ game: 'magic', board: [BEARS], steps: [{ play: 'Lightning Bolt', ...fields }] });

test.each([
  [{ game: 'magic', board: [{ id: 'x', card: 'Grizly Bears' }] }, /^board 1, card: .* Did you mean "Grizzly Bears"\?$/],
  [bolt({ targets: ['baers'] }), /^step 1, targets: .* Did you mean "bears"\?$/],
  [bolt({ by: 'C' }), /^step 1, by: No player is called "C"/],
  [bolt({ as: 'bears', targets: ['B'] }), /^step 1.*"bears" already names/],
  [{ game: 'magic', board: [BEARS, BEARS] }, /^board 2: "bears" already names/],
  [{ game: 'magic', board: [{ ...BEARS, attachedTo: 'bears' }] }, /attached to itself/],
  [{ game: 'riftbound', players: ['A', 'A'] }, /same name/],
])('a scenario that makes no sense is invalid (%#)', (scenario, error) => {
  expect(ruleOn(scenario)).toMatchObject({ status: 'invalid', error: expect.stringMatching(error) });
});

test('an answer is tied to its question, and one that no longer fits is asked again', () => {
  const { choice } = ruled(bolt());
  expect(choice).toMatchObject({ by: 'A', step: 1, options: ['A', 'B', 'bears'] });
  expect(ruled(bolt({ answers: [{ ...choice.key, values: ['B'] }] })).players.B.life).toBe(17);
  expect(ruled(bolt({ answers: [{ ...choice.key, values: ['giant'] }] })).choice).toEqual(choice);
});

const offer = (effect, answers) => ({ game: 'magic', steps: [{ effect, answers }] });

test.each([
  ['You may draw a card.', 'You may pay 5 life.', 'yes'],
  ['Choose one —\n• Draw a card.\n• You gain 2 life.', 'Choose one —\n• You lose 5 life.\n• You gain 2 life.', '1'],
])('an answer to “%s” is not taken for one to another question in its place', (asked, other, value) => {
  const answers = [{ ...ruled(offer(asked)).choice.key, values: [value] }];
  const { key } = ruled(offer(other)).choice;
  expect({ ...key, fingerprint: answers[0].fingerprint, values: [value] }).toEqual(answers[0]);
  expect(ruled(offer(asked, answers)).status).toBe('ruled');
  expect(ruled(offer(other, answers))).toMatchObject({ status: 'needs-choice', players: { A: { life: 20 } } });
});

test('an answer holds without a fingerprint, and when its question gains an option', () => {
  const { fingerprint, ...key } = ruled(bolt()).choice.key;
  expect(ruled(bolt({ answers: [{ ...key, values: ['B'] }] })).players.B.life).toBe(17);
  const board = [BEARS, { id: 'giant', card: 'Hill Giant' }];
  expect(ruled({ ...bolt({ answers: [{ ...key, fingerprint, values: ['B'] }] }), board }).players.B.life).toBe(17);
});

test('an answer that the rules do not allow is asked again, with a word on why', () => {
  const trample = (answers) => ({
    game: 'magic',
    board: [
      { id: 'maw', card: 'Colossal Dreadmaw' },
      { ...BEARS, controller: 'B' },
    ],
    steps: [{ attack: ['maw'], block: { bears: 'maw' }, answers }],
  });
  const first = ruled(trample([])).choice;
  const again = ruled(trample([{ ...first.key, values: Array(6).fill('B') }])).choice;
  expect(again.key).toEqual(first.key);
  expect(again.question.replace(first.question, '')).toMatch(/^ \w.*\.$/);
});

const WARDENS = {
  game: 'magic',
  cards: {
    Greeter: { type: 'Enchantment', text: 'Whenever a creature enters, you gain 2 life.' },
    Usher: { type: 'Enchantment', text: 'Whenever a creature enters, you gain 3 life.' },
  },
  board: ['Greeter', 'Usher'].map((card) => ({ id: card, card })),
};

test('a question is skipped where it makes no difference, and asked where it does', () => {
  const resolved = ruled({ ...WARDENS, steps: [{ enter: BEARS }] });
  expect(resolved).toMatchObject({ status: 'ruled', players: { A: { life: 25 } } });
  expect(resolved.log.map(({ kind }) => kind)).toContain('immaterial');
  expect(ruled({ ...WARDENS, steps: [{ enter: BEARS, hold: true }] }).status).toBe('needs-choice');
});

test('a difference that no result shows is still a difference', () => {
  const result = ruled({ game: 'magic', steps: [{ effect: 'Target player takes an extra turn after this one.' }] });
  expect(result.choice.options).toEqual(['A', 'B']);
});

test('naming a source does not choose between its own two triggers', () => {
  const text = 'Whenever a creature enters, you gain 2 life.\nWhenever a creature enters, your life total becomes 5.';
  const cards = { ...WARDENS.cards, Greeter: { type: 'Enchantment', text } };
  const { choice } = ruled({ ...WARDENS, cards, steps: [{ enter: BEARS, choose: { order: ['Greeter'] } }] });
  expect(choice.options).toEqual(['Greeter', 'Greeter (2)']);
});

test('a permanent that is played with no id is named after its card', () => {
  const { objects } = ruled({ game: 'riftbound', steps: [{ play: 'Shipyard Skulker' }] });
  expect(objects['shipyard-skulker']).toMatchObject({ zone: 'board' });
});

test('a loop of triggers ends, and is named', () => {
  const cards = { Echo: { type: 'Enchantment', text: 'Whenever you gain life, you gain 1 life.' } };
  const result = ruled({
    game: 'magic',
    cards,
    board: [{ id: 'echo', card: 'Echo' }],
    steps: [{ effect: 'You gain 1 life.' }],
  });
  expect(result).toMatchObject({ status: 'unsure', reason: expect.stringContaining('returning to Echo.') });
});

const ODD = 'Creatures you control swell with pride.';
const odd = (...rewordings) => ({
  game: 'magic',
  cards: { Banner: { type: 'Enchantment', text: `${ODD} (A reminder.)` } },
  board: [BEARS, { id: 'banner', card: 'Banner' }],
  rewordings,
});

test('the judge can reword a sentence or set it aside, and the result records that', () => {
  expect(ruled(odd())).toMatchObject({ status: 'unsure', unread: [{ card: 'Banner', text: ODD, matters: true }] });
  const reworded = ruled(odd({ card: 'Banner', text: ODD, as: 'Creatures you control get +2/+2.' }));
  expect(reworded).toMatchObject({ status: 'ruled', objects: { bears: { power: 4 } } });
  const setAside = ruled(odd({ card: 'Banner', text: ODD, as: null }));
  expect(setAside).toMatchObject({ status: 'ruled', assumptions: [expect.stringContaining('set aside')] });
});

function withAnthem(text) {
  const face = { name: 'Glorious Anthem', typeLine: 'Enchantment', manaCost: '', colors: null, text };
  const card = { name: face.name, layout: 'normal', faces: [{ ...face, power: null, toughness: null, loyalty: null }] };
  return {
    ...NO_LIBRARY,
    magic: { find: (name) => (name === card.name ? card : undefined), names: () => [card.name] },
  };
}
const ANTHEM = { game: 'magic', board: [BEARS, { id: 'anthem', card: 'Glorious Anthem' }] };

test('a new imported wording displaces the built-in card when all of it is read', () => {
  const shelves = withAnthem('Creatures you control get +4/+4.');
  expect(ruled(ANTHEM, shelves).objects.bears.power).toBe(6);
  expect(readCard('magic', 'Glorious Anthem', shelves).by).toBe('reader');
});

test('one that is not read leaves the built-in card in doubt until the judge confirms it', () => {
  const { status, objects, unread } = ruled(ANTHEM, withAnthem(ODD));
  expect([status, objects.bears.power, unread[0].isCaveat]).toEqual(['unsure', 3, true]);
  const rewordings = unread.map(({ card, text }) => ({ card, text, as: null }));
  expect(ruled({ ...ANTHEM, rewordings }, withAnthem(ODD))).toMatchObject({
    status: 'ruled',
    objects: { bears: { power: 3 } },
  });
});

test("a token's printing gives its words, and the rules its facts", () => {
  const facts = { types: ['Unit'], supertypes: [], tags: [], domains: [], energy: null, power: null, mightBonus: null };
  const printed = { ...facts, name: 'Bird', might: 1, text: '[Deflect]', effectText: '' };
  const shelves = { ...NO_LIBRARY, riftbound: { names: () => ['Bird'], find: () => printed } };
  expect(readCard('riftbound', 'Bird', shelves)).toMatchObject({ by: 'reader', sentences: [{ text: '[Deflect]' }] });
  expect(ruled({ game: 'riftbound', board: [{ id: 'bird', card: 'Bird' }] }, shelves).objects.bird.tags).toEqual([
    'Bird',
  ]);
});

test('the explanation gives the answer first, then the working and the rules', () => {
  const text = explain(ruleOn(ANTHEM));
  expect(text).toMatch(/^Grizzly Bears is 3\/3\.\n/);
  expect(text).toMatch(/Layer 7c, Glorious Anthem .*power from 2 to 3/);
  expect(text).toMatch(/\n {2}613\.4c {2}\S/);
});

test.each(GAMES)('no jumble of %s steps crashes the engine', (game) => {
  const id = fc.constantFrom('x', 'y', 'z', 'A', 'B', 'left', 'base');
  const ids = fc.array(id, { maxLength: 2 });
  const card = fc.constantFrom(...builtInNames(game));
  const player = fc.constantFrom('A', 'B');
  const step = fc.oneof(
    fc.record({ play: fc.oneof(card, id), by: player, targets: ids, hold: fc.boolean() }),
    fc.record({ activate: id, by: player, targets: ids }),
    fc.record({ set: id, attachedTo: id }),
    fc.record({ damage: fc.nat(9), to: id, from: id }),
    fc.record({ kill: ids }),
    fc.record({ leave: id }),
    fc.record({ enter: fc.record({ id: fc.constant('w'), card }) }),
    game === 'magic'
      ? fc.record({ attack: ids, block: fc.dictionary(id, id, { maxKeys: 1 }) })
      : fc.record({ move: ids, to: id }),
    fc.constantFrom({ endTurn: true }, { resolve: 1 }, { combat: game === 'magic' ? true : 'left' }),
  );
  const board = fc.tuple(
    ...['x', 'y', 'z'].map((name) => fc.record({ id: fc.constant(name), card, controller: player })),
  );
  fc.assert(
    fc.property(board, fc.array(step, { maxLength: 3 }), (placed, steps) => {
      expect(explain(ruleOn({ game, board: placed, steps }))).not.toMatch(/undefined|NaN|\[object/);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  );
});

test('no damage to a scenario file crashes its parser', () => {
  const text = JSON.stringify({ ...WARDENS, steps: [{ enter: BEARS, choose: { order: ['Usher'] } }] }, null, 1);
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(...'{}[]:,"&*!|>-#\n a1') }),
  );
  fc.assert(
    fc.property(edit, ([at, cut, inserted]) => {
      expect(parseScenarios(text.slice(0, at) + inserted + text.slice(at + cut)).length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});
