import { describe, expect, test } from 'vitest';
import { ruleOn } from '../rule';
import { inThirdPerson } from './person';

const reply = (scenario) => ruleOn(scenario).replies[0];
const unit = (might, text = '') => ({ type: 'Unit', might, text });
const creature = (text) => ({ type: 'Creature', power: 2, toughness: 2, text });
const fight = (attacker, defenders, ask) =>
  reply({
    game: 'riftbound',
    cards: { Raider: attacker, ...defenders },
    board: [
      { id: 'raider', card: 'Raider', controller: 'A' },
      ...Object.keys(defenders).map((card) => ({ id: card.toLowerCase(), card, controller: 'B', at: 'left' })),
    ],
    steps: [{ move: ['raider'], to: 'left' }, { combat: 'left' }],
    ask: [ask],
  }).because;

test('a unit that is spared by the order of assignment says so', () => {
  expect(fight(unit(2), { Wall: unit(2, '[Tank]'), Clerk: unit(1) }, { what: 'damageDealt', of: 'clerk' })).toBe(
    'Wall has Tank, so it is assigned damage first. A assigns 2 to Wall.',
  );
});

test('Assault is named where it killed, and where it saved', () => {
  expect(fight(unit(1, '[Assault 2]'), { Guard: unit(2) }, { fate: 'guard' })).toMatch(
    /^Assault 2 takes Raider from 1 to 3 Might/,
  );
  expect(fight(unit(1, '[Assault 2]'), { Guard: unit(2) }, { fate: 'raider' })).toMatch(
    /It has 3 Might at the time\. Assault 2 takes it from 1 to 3 Might/,
  );
});

test('a stunned defender is why an attacker is unhurt', () => {
  const stunner = unit(3, 'When I attack, stun an enemy unit here.');
  expect(fight(stunner, { Guard: unit(5) }, { what: 'damageDealt', of: 'raider' })).toMatch(
    /^Guard is stunned, and deals no combat damage/,
  );
});

test('like changes of life are added up', () => {
  const scenario = {
    game: 'magic',
    cards: { Leech: creature('Whenever an opponent draws a card, that player loses 2 life.') },
    board: [{ id: 'leech', card: 'Leech', controller: 'B' }],
    steps: [{ instruction: 'Draw three cards.', by: 'A' }],
    ask: [{ what: 'life', of: 'A' }],
  };
  expect(reply(scenario).because).toBe(
    'Leech says “Whenever an opponent draws a card, that player loses 2 life.” A loses 6 life because of Leech, 2 at a time.',
  );
});

test('a long replacement is told by what came of it', () => {
  const scenario = {
    game: 'magic',
    cards: { Sieve: creature('If you would draw a card, instead you gain 1 life, then you mill a card.') },
    board: [{ id: 'sieve', card: 'Sieve' }],
    steps: [{ instruction: 'Draw a card.', by: 'A' }],
    ask: [{ who: 'draws' }],
  };
  expect(reply(scenario).because).toMatch(/^A would draw a card, but Sieve replaces that\. A gains 1 life/);
});

test('a face-down creature goes by the name that the sentence gives it', () => {
  const scenario = {
    game: 'magic',
    board: [{ id: 'giant', card: 'Hill Giant', faceDown: true }],
    steps: [{ damage: 2, to: 'giant' }],
    ask: [{ fate: 'giant' }],
  };
  expect(reply(scenario).because).toMatch(
    /^It is a face-down card at the time\. It is dealt 2 damage\. It is destroyed/,
  );
});

test('a land that has lost its abilities is not said to have the one that was meant', () => {
  const scenario = {
    game: 'magic',
    cards: { Ford: { type: 'Land', text: '{T}, Sacrifice this land: You gain 1 life.' } },
    board: [
      { id: 'ford', card: 'Ford' },
      { id: 'moon', card: 'Blood Moon' },
    ],
    ask: [{ may: { activate: 'ford' } }],
  };
  expect(reply(scenario)).toMatchObject({
    sentence: 'Ford has lost its own abilities. A may activate it only for “{T}: Add {R}”.',
    because: expect.stringContaining('Blood Moon'),
  });
});

test.each([
  ['when you play a spell', 'when B plays a spell'],
  [
    'a creature you control deals damage to you while you have no cards in your hand',
    "a creature B controls deals damage to B while B has no cards in B's hand",
  ],
  ['it gains “Creatures you control get +1/+1”', 'it gains “Creatures you control get +1/+1”'],
])('“%s” is said of the card’s controller', (text, said) => {
  expect(inThirdPerson(text, 'B')).toBe(said);
});

const magic = (cards, board, steps, ask) => reply({ game: 'magic', cards, board, steps, ask: [ask] }).because;
const BEARS = { id: 'bears', card: 'Grizzly Bears', controller: 'B' };

test('a creature that was never big enough to stay says what shrank it', () => {
  const cards = { Gloom: { type: 'Enchantment', text: 'Creatures get -2/-2.' } };
  expect(magic(cards, [BEARS, { id: 'gloom', card: 'Gloom' }], [], { fate: 'bears' })).toMatch(
    /^Gloom makes it 0\/0\./,
  );
});

test('first strike is why a creature is unhurt', () => {
  const steps = [{ attack: ['fencer'], block: { bears: 'fencer' } }];
  expect(
    magic({ Fencer: creature('First strike') }, [BEARS, { id: 'fencer', card: 'Fencer' }], steps, { fate: 'fencer' }),
  ).toMatch(/First-strike damage.*Grizzly Bears is destroyed/);
});

test('a card that lowers its own cost is quoted', () => {
  const text = 'This spell costs {1} less to cast for each creature you control.';
  const cards = { Throng: { ...creature(text), cost: '{3}' } };
  expect(magic(cards, [BEARS], [], { cost: { play: 'Throng', by: 'B' } })).toContain(text);
});

test('an effect that does not apply names what silenced it', () => {
  const board = ['Blood Moon', 'Urborg, Tomb of Yawgmoth', 'Forest'].map((card, at) => ({ id: `card-${at}`, card }));
  expect(magic({}, board, [], { what: 'abilities', of: 'card-2' })).toMatch(/^Blood Moon makes .* does not apply/);
});

test('a spell that does not resolve is followed to where it ends up, if that is not the graveyard', () => {
  const scenario = {
    game: 'magic',
    cards: { Jab: { type: 'Instant', cost: '{R}', text: 'Destroy target creature.\nFlashback {R}' } },
    board: [BEARS, { id: 'jab', card: 'Jab', zone: 'graveyard' }],
    steps: [{ play: 'jab', using: 'flashback', targets: ['bears'], hold: true }, { leave: 'bears' }],
    ask: [{ fate: 'jab' }],
  };
  expect(reply(scenario)).toMatchObject({
    sentence: 'Jab does not resolve, and is in exile.',
    because: expect.stringContaining('exile'),
  });
});

test('a counterspell that did nothing is part of why its target’s victim dies', () => {
  const cards = {
    Rot: { type: 'Instant', cost: '{B}', text: "This spell can't be countered.\nDestroy target creature." },
  };
  const steps = [
    { play: 'Rot', as: 'rot', targets: ['bears'], hold: true },
    { play: 'Counterspell', by: 'B', targets: ['rot'] },
  ];
  expect(magic(cards, [BEARS], steps, { fate: 'bears' })).toMatch(/^Rot would be countered.*destroyed/);
});

test('a recall is put down to the defenders that remain', () => {
  expect(
    fight(unit(3, 'When I attack, stun an enemy unit here.'), { Guard: unit(5) }, { what: 'at', of: 'raider' }),
  ).toMatch(/^Defenders remain/);
});

test('Ganking is why a unit may move between battlefields', () => {
  const scenario = {
    game: 'riftbound',
    cards: { Scout: unit(1, '[Ganking]') },
    board: [{ id: 'scout', card: 'Scout', at: 'left' }],
    ask: [{ may: { move: ['scout'], to: 'right' } }],
  };
  expect(reply(scenario).because).toMatch(/^Scout has Ganking/);
});

test('what made a target illegal is named', () => {
  const steps = [
    { play: 'Lightning Bolt', targets: ['bears'], hold: true },
    { effect: 'Target creature gains hexproof until end of turn.', by: 'B', targets: ['bears'] },
  ];
  expect(magic({}, [BEARS], steps, { fate: 'bears' })).toMatch(/hexproof.*no longer a legal target/);
});

test('a unit that its own keyword kills says which', () => {
  const scenario = {
    game: 'riftbound',
    cards: { Wisp: unit(1, '[Temporary]') },
    board: [{ id: 'wisp', card: 'Wisp' }],
    phase: 'awaken',
    steps: [{ goTo: 'main' }],
    ask: [{ fate: 'wisp' }],
  };
  expect(reply(scenario).because).toBe('Because of its Temporary, it dies.');
});

test('a restriction names the player whom its “you” means', () => {
  const cards = {
    Truce: {
      type: 'Enchantment',
      text: "Creatures with toughness greater than the number of cards in your hand can't attack.",
    },
  };
  const board = [
    { id: 'truce', card: 'Truce', controller: 'B' },
    { id: 'bears', card: 'Grizzly Bears' },
  ];
  const because = (hand) =>
    reply({ game: 'magic', players: { A: {}, B: { hand } }, cards, board, ask: [{ may: { attack: ['bears'] } }] })
      .because;
  expect([because(1), because(2)]).toEqual([
    expect.stringContaining("B's Truce says"),
    expect.stringContaining("B's Truce says"),
  ]);
});

test('a cost names the other ways to cast the spell', () => {
  const { because } = reply({
    game: 'magic',
    cards: {
      Boon: { type: 'Enchantment', text: 'You may cast spells from your hand without paying their mana costs.' },
    },
    board: [{ id: 'boon', card: 'Boon', controller: 'A' }],
    ask: [{ cost: { play: 'Grizzly Bears' } }],
  });
  expect(because).toContain('A may instead cast it without paying its mana cost.');
});

test('Bonus Damage names what gave it', () => {
  const { because } = reply({
    game: 'riftbound',
    cards: {
      Stoker: unit(1, 'Your spells and abilities deal 1 Bonus Damage.'),
      Wall: unit(9),
      Spark: { type: 'Spell', text: 'Deal 2 to a unit.' },
    },
    board: [
      { id: 'stoker', card: 'Stoker', controller: 'A' },
      { id: 'wall', card: 'Wall', controller: 'B' },
    ],
    steps: [{ play: 'Spark', targets: ['wall'] }],
    ask: [{ what: 'damageDealt', of: 'wall' }],
  });
  expect(because).toContain('Stoker adds 1 Bonus Damage');
});

describe('names what decided it', () => {
  const spell = (text) => ({ type: 'Instant', text });
  const cast = (cards, board, ask, more) =>
    reply({
      game: 'magic',
      cards,
      board: board.map((card) => ({ id: card.toLowerCase(), card, controller: 'B' })),
      steps: [{ play: 'Dart', by: 'A', as: 'dart', targets: ['guard'] }],
      ask: [ask],
      ...more,
    }).because;
  const Dart = spell('Destroy target creature.');

  test('a ward that is not paid', () => {
    const cards = { Dart, Guard: creature('Ward—Discard a card.') };
    expect(cast(cards, ['Guard'], { fate: 'dart' }, { players: { A: { hand: 0 }, B: {} } })).toMatch(
      /“Ward—Discard a card”, which is not paid/,
    );
  });

  test('a game that ends before the spell resolves', () => {
    const Guard = creature(
      "Whenever this creature becomes the target of a spell, it deals 2 damage to that spell's controller.",
    );
    expect(cast({ Dart, Guard }, ['Guard'], { fate: 'guard' }, { players: { A: { life: 2 }, B: {} } })).toBe(
      'A loses the game, having no life left. That is before Dart can resolve.',
    );
  });

  test('damage that was prevented, to a trigger that waits for it', () => {
    const cards = {
      Dart: spell('Dart deals 1 damage to target creature.'),
      Guard: creature('Whenever this creature is dealt damage, draw a card.'),
      Veil: { type: 'Enchantment', text: 'Prevent all damage that would be dealt to creatures.' },
    };
    expect(cast(cards, ['Guard', 'Veil'], { triggers: 'guard' })).toMatch(/Veil/);
  });

  test('the creature that was exiled in place of dying, and not the spell', () => {
    const cards = {
      Dart,
      Guard: creature(''),
      Veil: { type: 'Enchantment', text: 'If a card would be put into a graveyard from anywhere, exile it instead.' },
      Crow: creature('Whenever another creature dies, you gain 1 life.'),
    };
    expect(cast(cards, ['Guard', 'Veil', 'Crow'], { what: 'lifeGained', of: 'B' })).toMatch(/Guard would be destroyed/);
  });

  test('what is wrong with the only target there is', () => {
    expect(
      reply({
        game: 'riftbound',
        cards: { Puff: { type: 'Spell', text: 'Kill a unit with 2 Might or less.' }, Guard: unit(5) },
        board: [{ id: 'guard', card: 'Guard', controller: 'B' }],
        ask: [{ may: { play: 'Puff', by: 'A' } }],
      }).because,
    ).toMatch(/^Puff needs a target unit .* the Might of Guard is 5\.$/);
  });
});

test('a trampler whose blocker has gone says so', () => {
  const scenario = {
    game: 'magic',
    cards: { Ox: creature('Trample'), Guard: creature('') },
    board: [
      { id: 'ox', card: 'Ox', controller: 'A' },
      { id: 'guard', card: 'Guard', controller: 'B' },
    ],
    steps: [
      { attack: ['ox'], block: { guard: 'ox' }, hold: true },
      { instruction: 'Sacrifice a creature.', by: 'B' },
      { combat: true },
    ],
    ask: [{ what: 'damageDealt', of: 'B' }],
  };
  expect(reply(scenario).because).toMatch(/^Ox has trample and no blocker left/);
});

test('tokens that are created are counted apart from those that were there', () => {
  const { replies } = ruleOn({
    game: 'magic',
    board: [{ id: 'old', card: 'Grizzly Bears', token: true }],
    steps: [{ instruction: 'Create two 1/1 white Soldier creature tokens.', by: 'A' }],
    ask: [
      { what: 'tokens', of: 'A' },
      { what: 'tokensCreated', of: 'A' },
    ],
  });
  expect(replies.map(({ sentence }) => sentence)).toEqual(['A has 3 tokens.', 'A gets 2 new tokens.']);
});
