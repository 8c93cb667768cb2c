import { it } from 'vitest';
import { battlefield, enemy, expectThat, gear, IN_HAND, LEFT, unit } from '../testing';

it('a standard move needs Ganking to go between battlefields', () => {
  expectThat([unit('u', 1, '', LEFT)], [{ move: ['u'], to: 'right' }], { status: 'illegal', rules: ['810'] });
});

it('a battlefield can be open to moves from anywhere', () => {
  expectThat(
    [battlefield('right', 'Units can move here from anywhere.'), unit('u', 1, '', LEFT)],
    [{ move: ['u'], to: 'right' }],
    { u: { at: 'right' }, left: { controller: null } },
  );
});

it('a recall is not a move', () => {
  expectThat([unit('u', 1, "I can't move to base.\nWhen I move, gain 1 XP.", LEFT)], [{ effect: 'Recall a unit.' }], {
    u: { at: 'base' },
    players: { A: { xp: 0 } },
  });
});

it('two units can trade places', () => {
  expectThat(
    [unit('u', 1, "[E]: Move me and another friendly unit to each other's locations."), unit('v', 1, '', LEFT)],
    [{ activate: 'u' }],
    { u: { at: 'left' }, v: { at: 'base' } },
  );
});

it('a move to or from base has only those destinations', () => {
  expectThat([unit('u', 1, '', LEFT)], [{ effect: 'Move a unit to or from its base.' }], { u: { at: 'base' } });
});

it('units that duel deal their own damage', () => {
  expectThat(
    [unit('u', 2), enemy('e', 3), gear('g', 'Your spells and abilities deal 5 Bonus Damage.')],
    [{ effect: 'Choose two units. They deal damage equal to their Mights to each other.' }],
    { u: { zone: 'trash' }, e: { damage: 2 }, rules: ['418.6.b.3'] },
  );
});

it('a second buff is not placed', () => {
  expectThat([unit('u', 1, 'When you buff me, gain 1 XP.', { buffed: true })], [{ effect: 'Buff a unit.' }], {
    u: { might: 2 },
    players: { A: { xp: 0 } },
    rules: ['427'],
  });
});

it('a card can allow more buffs', () => {
  expectThat([unit('u', 1, 'I can have any number of buffs.', { buffed: true })], [{ effect: 'Buff a unit.' }], {
    u: { might: 3 },
  });
});

it('each player chooses their own', () => {
  expectThat([unit('u', 1), enemy('e', 1), enemy('f', 1)], [{ effect: 'Each player recycles one of their units.' }], {
    status: 'needs-choice',
    choice: { by: 'B' },
  });
});

it('what nobody chose is the rest', () => {
  expectThat(
    [unit('u', 1), enemy('e', 1), enemy('f', 1)],
    [{ effect: 'Each player chooses a unit they control. Banish the rest.', choose: { pick: ['f'] } }],
    { u: { zone: 'board' }, e: { zone: 'banishment' }, f: { zone: 'board' } },
  );
});

it('an either-or is settled on resolution', () => {
  expectThat([unit('u', 1)], [{ effect: 'Draw 1 or gain 1 XP.', choose: { mode: [2] } }], {
    players: { A: { hand: 0, xp: 1 } },
  });
});

it('unnamed cards are discarded with no question', () => {
  expectThat(
    [],
    [{ effect: 'Discard 3, then draw 1.' }],
    { players: { A: { hand: 1, deck: 29 } } },
    { players: { A: { hand: 2 }, B: {} } },
  );
});

it('the judge is asked what an unnamed card is, where that matters', () => {
  expectThat([], [{ effect: "Reveal the top card of your Main Deck. If it's a unit, gain 1 XP." }], {
    status: 'needs-choice',
    choice: { by: 'judge' },
  });
});

it('a card is taken from among those seen, and the rest recycled', () => {
  expectThat(
    [gear('g', '', { zone: 'deck' }), unit('u', 1, '', { zone: 'deck' })],
    [
      {
        effect: 'Look at the top 2 cards of your Main Deck. Draw one and recycle the rest. Draw 1.',
        choose: { pick: ['u'] },
      },
    ],
    { u: { zone: 'hand' }, g: { zone: 'deck' }, players: { A: { hand: 2 } } },
  );
});

it('cards are revealed until one fits', () => {
  expectThat(
    [gear('g', '', { zone: 'deck' }), unit('u', 1, '', { zone: 'deck' })],
    [{ effect: 'Reveal cards from the top of your Main Deck until you reveal a unit. Draw it.' }],
    { u: { zone: 'hand' }, g: { zone: 'deck' } },
  );
});

it('Vision can recycle a named card', () => {
  expectThat(
    [gear('g', '', { zone: 'deck' }), unit('u', 1, '[Vision]', IN_HAND)],
    [{ play: 'u', choose: { accept: ['u'] } }, { effect: 'Draw 1.' }],
    { g: { zone: 'deck' }, rules: ['817'] },
  );
});

it('predicted cards go back in the order given', () => {
  expectThat(
    [gear('g', '', { zone: 'deck' }), gear('h', '', { zone: 'deck' })],
    [{ effect: '[Predict 2]. Draw 1.', choose: { pick: [], order: ['h'] } }],
    { g: { zone: 'deck' }, h: { zone: 'hand' } },
  );
});

it('a card can go on top of its deck', () => {
  expectThat(
    [enemy('e', 1)],
    [
      { effect: 'Choose a unit. Its owner puts it on the top or bottom of their Main Deck.', choose: { mode: [1] } },
      { endTurn: true },
    ],
    { e: { zone: 'hand' } },
  );
});

it('burned cards fill the trash', () => {
  expectThat([unit('u', 1, 'I have +1 [M] for each card in your trash.')], [{ effect: '[Burn 3].' }], {
    // The spell that burned them lies there too.
    u: { might: 5 },
    players: { A: { deck: 27 } },
  });
});

it('with no deck and no trash a player burns out until they lose', () => {
  expectThat([], [{ effect: 'Draw 1.' }], { winner: 'B', rules: ['432.3'] }, { players: { A: { deck: 0 }, B: {} } });
});

it('the Rune Deck runs out', () => {
  expectThat(
    [],
    [{ effect: "Channel 2 runes. If you can't, gain 1 XP." }],
    { players: { A: { runes: 12, xp: 1 } } },
    { players: { A: { runes: 11 }, B: {} } },
  );
});

it('a token that leaves the board stops existing', () => {
  expectThat([], [{ effect: 'Play a 3 [M] Mech unit token.' }, { leave: 'mech' }], {
    mech: { zone: 'gone' },
    players: { A: { hand: 0 } },
    rules: ['186.1'],
  });
});

it('cards banished with an object are found by it alone', () => {
  expectThat(
    [
      gear('g', '[1]: Banish a unit.\n[E]: Play a unit banished with this.'),
      unit('u', 1),
      unit('v', 1, '', { zone: 'banishment' }),
    ],
    [{ activate: 'g' }, { activate: 'g', ability: 2 }],
    { u: { zone: 'board' }, v: { zone: 'banishment' } },
  );
});

it("a token takes a battlefield's place", () => {
  expectThat(
    [unit('u', 1, 'When I conquer, replace that battlefield with a Brush battlefield token.', { tags: ['Cat'] })],
    [{ move: ['u'], to: 'left' }, { combat: 'left' }],
    { left: { name: 'Brush', controller: 'A' }, u: { might: 2 }, rules: ['439'] },
  );
});
