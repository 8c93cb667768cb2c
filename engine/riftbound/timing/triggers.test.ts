import { it } from 'vitest';
import { ATTACKING, battlefield, DEFENDING, enemy, expectThat, gear, IN_HAND, LEFT, spell, unit } from '../testing';

it('a player orders their own triggers', () => {
  expectThat(
    [
      unit('u', 2, 'When you play a spell, double my Might this turn.'),
      gear('g', 'When you play a spell, buff a unit.'),
    ],
    [{ effect: 'Draw 1.', choose: { order: ['g'] } }],
    { u: { might: 6 }, rules: ['383.3.d'] },
  );
});

it("the turn's player puts theirs on first", () => {
  expectThat(
    [unit('u', 1, 'When a unit dies, draw 1.'), enemy('e', 1, 'When a unit dies, draw 1.'), unit('v', 1)],
    [{ kill: ['v'], hold: true }],
    { stack: ['The e', 'The u'] },
  );
});

it('a unit does not see a death that happens with its own', () => {
  expectThat([unit('u', 1, 'When another unit dies, gain 1 XP.'), unit('v', 1)], [{ kill: ['u', 'v'] }], {
    players: { A: { xp: 0 } },
  });
});

it('a Deathknell knows where its unit was, and whether it was alone', () => {
  expectThat(
    [
      unit('u', 1, '[Deathknell] — If I died alone, deal 2 to all enemy units here.', ATTACKING),
      enemy('e', 5, '', DEFENDING),
    ],
    [{ kill: ['u'] }],
    { e: { damage: 2 }, rules: ['808'] },
  );
});

it('leaving the board triggers however it happens', () => {
  expectThat([gear('g', 'When this leaves the board, gain 1 XP.')], [{ effect: 'Banish a gear.' }], {
    players: { A: { xp: 1 } },
  });
});

it('a card in the trash sees the kill that put it there', () => {
  expectThat(
    [unit('u', 1, 'When you kill a unit with a spell, you may play me from your trash.')],
    [{ effect: 'Deal 1 to a unit.', choose: { accept: ['u'] } }],
    { u: { zone: 'board', damage: 0 } },
  );
});

it('a discarded card triggers from the trash', () => {
  expectThat([unit('u', 1, 'When you discard me, gain 1 XP.', IN_HAND)], [{ effect: 'Discard 1.' }], {
    players: { A: { xp: 1 } },
  });
});

it('an "if" after the condition is tested only as it triggers', () => {
  expectThat(
    [unit('u', 1, "When you play a spell, if I'm buffed, gain 1 XP.", { buffed: true })],
    [{ effect: 'Draw 1.', hold: true }, { resolve: 1 }, { set: 'u', buffed: false }],
    { players: { A: { xp: 1 } } },
  );
});

it("a trigger's opening cost is paid before anyone can respond", () => {
  expectThat(
    [unit('u', 1, 'When you play a spell, you may kill me to gain 1 XP.')],
    [
      { effect: 'Draw 1.', hold: true },
      { resolve: 1, choose: { accept: ['u'] } },
    ],
    { u: { zone: 'trash' }, stack: ['The u'] },
  );
});

it('a declined trigger keeps its once each turn', () => {
  expectThat(
    [gear('g', 'Once each turn, when a unit dies, you may gain 1 XP.'), unit('u', 1), unit('v', 1), unit('w', 1)],
    [{ kill: ['u'], choose: { decline: ['g'] } }, { kill: ['v'], choose: { accept: ['g'] } }, { kill: ['w'] }],
    { players: { A: { xp: 1 } } },
  );
});

it('a trigger with no legal target leaves the chain', () => {
  expectThat([unit('u', 1, 'When you play me, kill a gear.', IN_HAND)], [{ play: 'u', hold: true }], {
    stack: [],
    rules: ['403.4'],
  });
});

it("a permanent's targets answer for its play effect", () => {
  expectThat(
    [unit('u', 1, 'When you play me, stun an enemy unit.', IN_HAND), enemy('e', 1), enemy('f', 1)],
    [{ play: 'u', targets: ['f'] }],
    { e: { stunned: false }, f: { stunned: true } },
  );
});

it('"the first time" triggers once for simultaneous events', () => {
  expectThat(
    [gear('g', 'The first time a unit dies each turn, gain 1 XP.'), unit('u', 1), unit('v', 1), unit('w', 1)],
    [{ kill: ['u', 'v'] }, { kill: ['w'] }],
    { players: { A: { xp: 1 } }, rules: ['383.1.b'] },
  );
});

it('"one or more" triggers once', () => {
  expectThat(
    [gear('g', 'When one or more units die, gain 1 XP.'), unit('u', 1), unit('v', 1)],
    [{ kill: ['u', 'v'] }],
    { players: { A: { xp: 1 } } },
  );
});

it('becoming Mighty is a change, and not a state', () => {
  expectThat(
    [unit('u', 4), gear('g', 'When a friendly unit becomes [Mighty], gain 1 XP.')],
    [{ effect: 'Buff a unit.' }, { effect: 'Give a unit +1 [M] this turn.' }],
    { players: { A: { xp: 1 } } },
  );
});

it('a targeting effect triggers though the spell is countered', () => {
  expectThat(
    [unit('u', 1, 'When you choose me, gain 1 XP.'), spell('s', 'Buff a unit.')],
    [
      { play: 's', hold: true },
      { effect: 'Counter a spell.', by: 'B' },
    ],
    { u: { buffed: false }, players: { A: { xp: 1 } } },
  );
});

it('a reflexive trigger chooses after its spell has resolved', () => {
  expectThat([enemy('e', 5)], [{ effect: 'Play a 1 [M] Recruit unit token. Then do this: Buff a friendly unit.' }], {
    recruit: { buffed: true },
    rules: ['388'],
  });
});

it('"if this kills it" looks at the cleanup that follows', () => {
  expectThat([enemy('e', 2)], [{ effect: 'Deal 2 to a unit. If this kills it, do this: Gain 1 XP.' }], {
    players: { A: { xp: 1 } },
  });
});

it('a delayed trigger outlives its spell', () => {
  expectThat(
    [enemy('e', 1)],
    [{ effect: 'Take control of a unit. Lose control of it at end of turn.' }, { endTurn: true }],
    { e: { controller: 'B' }, log: [{ kind: 'triggered' }] },
  );
});

it('an effect that lasts until its source leaves is never made if it has left', () => {
  expectThat(
    [enemy('e', 1), unit('u', 1, '[E]: Take control of an enemy unit until I leave the board.')],
    [{ activate: 'u', hold: true }, { kill: ['u'] }],
    { e: { controller: 'B' }, rules: ['359.3.e.16'] },
  );
});

it('triggers can be doubled', () => {
  expectThat(
    [unit('u', 1, '[Deathknell] — Gain 1 XP.'), gear('g', 'Your [Deathknell] effects trigger an additional time.')],
    [{ kill: ['u'] }],
    { players: { A: { xp: 2 } } },
  );
});

it('triggers can be switched off', () => {
  expectThat(
    [enemy('e', 1, '[Temporary]'), enemy('f', 1, "Your [Temporary] effects don't trigger.")],
    [{ endTurn: true }],
    { e: { zone: 'board' } },
  );
});

it('named triggers can be activated with no event', () => {
  expectThat(
    [unit('u', 1, 'When I conquer, gain 1 XP.', LEFT)],
    [{ effect: 'Activate the conquer effects of friendly units.' }],
    { players: { A: { xp: 1, points: 0 } }, rules: ['383.4.g'] },
  );
});

it('the player whom a battlefield has choose controls its trigger', () => {
  expectThat(
    [
      battlefield('left', 'When a player plays a spell, they may buff a unit they control.', { controller: 'A' }),
      unit('u', 1, '', LEFT),
      enemy('e', 1),
    ],
    [
      { effect: 'Draw 1.', by: 'B', hold: true },
      { resolve: 1, choose: { accept: ['left'] } },
    ],
    { priority: 'B', stack: ['The left'] },
  );
});

it('"you" on a battlefield that nobody controls is nobody', () => {
  expectThat([battlefield('left', 'When you play a spell, gain 1 XP.')], [{ effect: 'Draw 1.' }], {
    players: { A: { xp: 0 } },
  });
});

it('triggers that never end are named, and unsure', () => {
  expectThat(
    [unit('u', 1, 'When I become ready, exhaust me, then ready me.', { exhausted: true })],
    [{ effect: 'Ready a unit.' }],
    { status: 'unsure' },
  );
});
