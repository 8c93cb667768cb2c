import { describe, expect, test } from 'vitest';
import { excessOf } from './line';
import { SHELVES } from './sample-cards';
import { jotted, suggested } from './testing';

const suggestions = (draft, line) => suggested(draft, line, SHELVES).suggestions;
const jot = (game, ...lines) => jotted({ game }, lines, SHELVES);

const RIFTBOUND = jot('riftbound', 'a mystic poro left', 'b yi honed', 'b zhonyas');
const MAGIC = jot('magic', 'a bears', 'b hill giant', 'a cobbled wings');

describe('placing a card', () => {
  test.each([
    ['riftbound', 'a mystic poro left', { card: 'Mystic Poro', controller: 'A', at: 'left' }],
    ['riftbound', 'B: Myst Poro at ri', { card: 'Mystic Poro', controller: 'B', at: 'right' }],
    ['riftbound', 'b yi, honed exhausted buffed 2 damage', { exhausted: true, buffed: true, damage: 2 }],
    ['riftbound', 'a eclipse in hand', { card: 'Eclipse', zone: 'hand' }],
    ['magic', 'urb tapped', { card: 'Urborg, Tomb of Yawgmoth', controller: 'A', tapped: true }],
    ['magic', 'b bears with 2 +1/+1 counters and 1 ice counter', { counters: { '+1/+1': 2, ice: 1 } }],
    ['magic', 'a sample artist', { card: 'Sample Artist', controller: 'A' }],
    ['magic', 'b bears owned by a', { controller: 'B', owner: 'A' }],
  ])('%s: %s', (game, line, object) => {
    expect(jot(game, line).board).toMatchObject([object]);
  });

  test('each copy gets its own id', () => {
    expect(jot('magic', 'a forest', 'a 2 forest').board.map(({ id }) => id)).toEqual([
      'forest',
      'forest-2',
      'forest-3',
    ]);
  });

  test('a permanent "on" another is attached to it', () => {
    expect(jot('magic', 'a bears', 'a wings on bears').board[1].attachedTo).toBe('grizzly-bears');
  });

  test('a battlefield card takes the place of a blank battlefield', () => {
    expect(jot('riftbound', 'sample roost right', 'b controls right').battlefields).toEqual([
      { id: 'left' },
      { id: 'right', card: 'Sample Roost', controller: 'B' },
    ]);
  });
});

describe('describing a card', () => {
  test.each([
    ['magic', 'a 2/2 creature', '2/2 creature', { type: 'Creature', power: '2', toughness: '2', text: '' }],
    ['magic', 'b 1/1 red goblin creature', '1/1 red Goblin', { type: 'Creature — Goblin', colors: ['red'] }],
    ['magic', 'a 1/1 goblin', '1/1 Goblin', { type: 'Creature — Goblin' }],
    ['magic', 'a 1/1 flying', '1/1 creature', { type: 'Creature', text: 'Flying' }],
    ['riftbound', 'a 2m tagged yordle tank', '2-Might Yordle', { tags: ['Yordle'], text: '[Tank]' }],
    ['magic', 'a 4/4 with flying and first strike tapped', '4/4 creature', { text: 'Flying\nFirst strike' }],
    ['magic', 'b enchantment "Creatures get +1/+1."', 'Enchantment', { text: 'Creatures get +1/+1.' }],
    ['riftbound', 'a 3 might unit with shield 2 left', '3-Might unit', { might: 3, text: '[Shield 2]' }],
    ['riftbound', 'b gear "Enemy units have -1 [M]."', 'Gear', { type: 'Gear', text: 'Enemy units have -1 [M].' }],
  ])('%s: %s', (game, line, name, card) => {
    expect(jot(game, line)).toMatchObject({ cards: { [name]: card }, board: [{ card: name }] });
  });

  test('a second card with other text does not replace the first', () => {
    const { cards } = jot('magic', 'a 2/2', 'b 2/2', 'b 2/2 with flying');
    expect(Object.keys(cards)).toEqual(['2/2 creature', '2/2 creature (2)']);
  });
});

describe('steps', () => {
  test.each([
    [RIFTBOUND, 'b plays eclipse on poro', { play: 'Eclipse', by: 'B', as: 'eclipse', targets: ['mystic-poro'] }],
    [RIFTBOUND, 'dragon f on po', { play: 'Dragon Form', by: 'A', as: 'dragon-form', targets: ['mystic-poro'] }],
    [RIFTBOUND, 'a plays poro to left', { play: 'Mystic Poro', by: 'A', as: 'mystic-poro-2', to: 'left' }],
    [RIFTBOUND, 'b "Kill a unit." on poro', { effect: 'Kill a unit.', by: 'B', targets: ['mystic-poro'] }],
    [RIFTBOUND, 'kill poro and yi', { kill: ['mystic-poro', 'master-yi-honed'] }],
    [RIFTBOUND, '3 damage to yi from poro', { damage: 3, to: 'master-yi-honed', from: 'mystic-poro' }],
    [RIFTBOUND, 'move yi to left', { move: ['master-yi-honed'], to: 'left' }],
    [
      RIFTBOUND,
      'b hides zhonyas at left',
      { hide: "Zhonya's Hourglass", by: 'B', to: 'left', as: 'zhonyas-hourglass-2' },
    ],
    [RIFTBOUND, 'combat left', { combat: 'left' }],
    [RIFTBOUND, 'ready yi', { set: 'master-yi-honed', exhausted: false }],
    [jot('riftbound', 'a mystic poro', 'a dragon form on poro hold'), 'resolve all', { resolve: 'all' }],
    [RIFTBOUND, 'end turn', { endTurn: true }],
    [MAGIC, 'b casts shock on a', { play: 'Shock', by: 'B', as: 'shock', targets: ['A'] }],
    [MAGIC, 'equip wings on bears', { activate: 'cobbled-wings', by: 'A', targets: ['grizzly-bears'] }],
    [MAGIC, 'b forest enters tapped', { enter: { id: 'forest', card: 'Forest', controller: 'B', tapped: true } }],
    [MAGIC, 'shock using kicker on b', { play: 'Shock', by: 'A', as: 'shock', using: 'kicker', targets: ['B'] }],
    [MAGIC, 'kill giant hold', { kill: ['hill-giant'], hold: true }],
    [MAGIC, 'giant leaves', { leave: 'hill-giant' }],
    [MAGIC, 'set bears 3 +1/+1', { set: 'grizzly-bears', counters: { '+1/+1': 3 } }],
    [MAGIC, 'a attacks with bears', { attack: ['grizzly-bears'], hold: 'attackers' }],
    [MAGIC, 'a attacks b with bears', { attack: ['grizzly-bears'], hold: 'attackers' }],
    [
      MAGIC,
      'a attacks sample walker with bears',
      { attack: ['grizzly-bears'], at: { 'grizzly-bears': 'sample-walker' }, hold: 'attackers' },
    ],
    [MAGIC, 'shock modes 1 and 3', { play: 'Shock', by: 'A', as: 'shock', mode: [1, 3] }],
  ])('%#: $1', (draft, line, step) => {
    expect(suggestions(draft, line)[0].edits.at(-1).step).toEqual(step);
  });

  test('a response holds the step before it', () => {
    const { steps } = jot('riftbound', 'a mystic poro', 'a dragon form on poro', 'b eclipse on poro in response');
    expect(steps.map(({ hold }) => hold)).toEqual([true, undefined]);
  });

  test('a block joins the attack', () => {
    const { steps } = jot('magic', 'a bears', 'b hill giant', 'bears attacks', 'giant blocks bears');
    expect(steps).toEqual([{ attack: ['grizzly-bears'], block: { 'hill-giant': 'grizzly-bears' }, hold: true }]);
  });

  test('a block comes after a response to the attack', () => {
    const { steps } = jot(
      'magic',
      'a bears',
      'bears attacks',
      'b casts hill giant in response',
      'giant blocks bears',
      'combat damage',
    );
    expect(steps.map(({ hold }) => hold)).toEqual(['attackers', undefined, true, undefined]);
    expect(steps[2].block).toEqual({ 'hill-giant': 'grizzly-bears' });
  });

  test('a card that a step hid is played from there', () => {
    const { steps } = jot('riftbound', 'a hides zhonyas at left', 'end turn', 'a plays zhonyas');
    expect(steps[2].play).toBe(steps[0].as);
  });

  test('several creatures block one, and one blocks several', () => {
    const lines = ['a 2 bears', 'b 2 hill giant', 'attack bears 1 and bears 2', 'giant 1 and giant 2 block bears 1'];
    const [step] = jot('magic', ...lines, 'giant 2 blocks bears 1 and bears 2').steps;
    expect(step.block).toEqual({ 'hill-giant': 'grizzly-bears', 'hill-giant-2': 'grizzly-bears' });
    expect(step.alsoBlock).toEqual({ 'hill-giant-2': ['grizzly-bears-2'] });
  });

  test('an assignment joins the latest combat, and a missed trigger the latest step', () => {
    const lines = [
      'b 2 mystic poro left',
      'combat left',
      'end turn',
      'assign 2 to poro 1 and 1 to poro 2',
      'miss poro 2',
    ];
    expect(jot('riftbound', ...lines).steps).toEqual([
      { combat: 'left', assign: { 'mystic-poro': 2, 'mystic-poro-2': 1 } },
      { endTurn: true, miss: ['mystic-poro-2'] },
    ]);
  });

  test('the first attack says whose turn it is, unless the judge has', () => {
    expect(jot('magic', 'b hill giant', 'giant attacks').turn).toBe('B');
    expect(jot('magic', 'b hill giant', "a's turn", 'giant attacks').turn).toBe('A');
  });

  test('a card in a hand is played from there', () => {
    expect(jot('magic', 'a shock in hand', 'a casts shock on b').steps).toEqual([
      { play: 'shock', by: 'A', targets: ['B'] },
    ]);
  });

  test('namesakes are told apart by their controller', () => {
    expect(jot('magic', 'a bears', 'b bears', "kill b's bears").steps).toEqual([{ kill: ['grizzly-bears-2'] }]);
  });
});

test('a player’s standing and the turn can be jotted', () => {
  expect(jot('magic', 'b 3 life', "b's turn")).toMatchObject({ players: { A: {}, B: { life: 3 } }, turn: 'B' });
});

test('an unfinished line offers what could come next', () => {
  const lines = suggestions(RIFTBOUND, 'b ecl on ').map(({ line }) => line);
  expect(lines).toEqual(expect.arrayContaining(['b Eclipse on Mystic Poro']));
});

test.each([
  [`a gear "${'Draw 1. '.repeat(80)}"`, '600 characters'],
  [`kill ${'poro '.repeat(32)}`, '32 words'],
])('a line past a limit is refused whole, and the limit is named', (line, limit) => {
  expect(suggestions(RIFTBOUND, line)).toEqual([]);
  expect(excessOf(line)).toContain(limit);
});
