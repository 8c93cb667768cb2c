import { expect, test } from 'vitest';
import { scenarioOf as magic } from '../../magic/testing';
import { enemy, gear, scenarioOf, spell, unit } from '../../riftbound/testing';
import { ruled } from '../testing';
import { said } from './testing';

test.each([
  [
    'a condition that failed is given with its count',
    `cards: {Rod: [Artifact], Arc: [Instant, 'Arc deals 1 damage to any target.', 'Arc deals 3 damage instead if you control three or more artifacts.']}
board: [{r: Rod}]
steps: [{play: Arc, targets: [B]}]
ask: [{what: damageDealt, of: B}]`,
    'That condition is not met: the number of artifacts A controls is 1.',
  ],
  [
    'a target that fails a condition is given with its number',
    `cards: {Nip: [Instant, Destroy target creature if it has mana value 1 or less.]}
board: [{b: Grizzly Bears}]
steps: [{play: Nip, targets: [b]}]
ask: [{fate: b}]`,
    "Grizzly Bears's mana value is 2.",
  ],
  [
    'a quote keeps to its topic',
    `cards: {Feast: [Sorcery, Destroy target creature. You gain life equal to its toughness. Scry 1. Draw a card.]}
board: [{b: Grizzly Bears}]
steps: [{play: Feast, targets: [b]}]
ask: [{what: lifeGained, of: A}]`,
    '“Destroy target creature. You gain life equal to its toughness.” Because',
  ],
  [
    'of several bans, the one that holds is quoted',
    `cards: {Crack: [Instant, "Damage can't be prevented this turn. Players can't gain life this turn. Draw a card."]}
steps: [{play: Crack}, {effect: You gain 2 life., by: B}]
ask: [{what: lifeGained, of: B}]`,
    "Crack says “Players can't gain life this turn.”",
  ],
  [
    'a trigger that its own death sets off counts itself',
    `cards: {Ox: [Creature, 1/1], Ghoul: [Creature, 1/1, 'Whenever this creature or another creature dies, you gain 1 life.']}
board: [{g: Ghoul}, {x: Ox}, {y: Ox}]
steps: [{effect: Destroy all creatures.}]
ask: [{triggers: g}]`,
    '3 times with itself and two Oxes.',
  ],
  [
    'an ability that is lost is told by what removed it',
    `cards: {Shade: [Creature, 5/5, This creature gets -1/-1 for each creature you control.], Hush: [Enchantment, Creatures lose all abilities.]}
board: [{s: Shade}, {h: Hush}]
ask: [{what: power, of: s}]`,
    'Hush removes all the abilities of Shade. So “This creature gets -1/-1 for each creature you control” does not apply.',
  ],
  [
    'a change of land type is said without the type line',
    `board: [{m: Blood Moon}, {u: 'Urborg, Tomb of Yawgmoth'}]
ask: [{what: abilities, of: u}]`,
    'Blood Moon makes it a Mountain, so it loses its own abilities.',
  ],
  [
    'a transformed card goes by the face that is up, and has its color by its indicator (202.2e)',
    `cards: {Pupa: {type: Creature, cost: '{U}', power: '1', toughness: '1', back: {name: Moth, type: Creature, colors: [blue], power: '3', toughness: '2'}}}
board: [{p: Pupa, transformed: true}]
ask: [{what: colors, of: p}]`,
    'Moth is blue. Its back face is up, and that face has a color indicator',
  ],
  [
    'a replacement that also makes a token says whose it is',
    `cards: {Baron: [Creature, 3/3, 'If a nontoken creature an opponent controls would die, instead exile that card and create a 2/2 black Zombie creature token.']}
board: [{baron: Baron}, {b: Grizzly Bears, controller: B}]
steps: [{play: Lightning Bolt, targets: [b]}]
ask: [{what: tokens, of: A}]`,
    'and A creates a 2/2 black Zombie creature token. Baron makes 1 Zombie token.',
  ],
  [
    'an unmet condition on a keyword is quoted, with no word of layers',
    `cards: {Imp: [Creature, 1/1, This creature has flying as long as you control an artifact.]}
board: [{i: Imp}]
ask: [{what: keywords, of: i}]`,
    'control an artifact.” That condition is not met.',
  ],
  [
    "a spell's “you” is still its player once it has resolved",
    `steps: [{effect: "If a creature would enter under an opponent's control this turn, it enters under your control instead.", by: B}, {play: Grizzly Bears, as: b}]
ask: [{what: controller, of: b}]`,
    "it enters under B's control.",
  ],
  [
    'damage that is multiplied is said to be',
    `cards: {Forge: [Enchantment, 'If a source you control would deal damage to a permanent or player, it deals triple that damage to that permanent or player instead.']}
board: [{f: Forge}]
steps: [{play: Lightning Bolt, targets: [B]}]
ask: [{what: damageDealt, of: B}]`,
    'Forge multiplies that by 3.',
  ],
])('%s', (_, yaml, words) => {
  expect(said(magic(yaml))).toContain(words);
});

test.each([
  [
    "what dies in a unit's place is said once",
    [
      unit('scout', 1),
      gear('charm', 'If a friendly unit would die, kill this instead. Heal that unit, exhaust it, and recall it.'),
      spell('dart', 'Deal 3 to a unit.'),
    ],
    [{ play: 'dart', targets: ['scout'] }],
    { fate: 'scout' },
    'It would die, but The charm dies instead. The scout is healed, exhausted and recalled',
  ],
  [
    "a replacement's order is said as one",
    [unit('scout', 1), spell('dart', 'Deal 3 to a unit. If it would die this turn, banish it instead.')],
    [{ play: 'dart', targets: ['scout'] }],
    { fate: 'scout' },
    'but The dart says to banish it instead.',
  ],
  [
    'keywords that wait on Might are quoted, with no word of layers',
    [unit('duelist', 4, "While I'm [Mighty], I have [Ganking] and [Shield].", { buffed: true })],
    [],
    { what: 'keywords', of: 'duelist' },
    "It says “While I'm Mighty, I have Ganking and Shield.” That gives it Ganking and Shield.",
  ],
  [
    'a least Might is quoted',
    [unit('scout', 1), spell('daze', 'Give a unit -1 [M] this turn, to a minimum of 1 [M]. Draw 1.')],
    [{ play: 'daze', targets: ['scout'] }],
    { what: 'might', of: 'scout' },
    'to a minimum of 1',
  ],
  [
    'a reduction that met its minimum stays fixed (479.4.b)',
    [
      unit('scout', 3),
      spell('smog', 'Give a unit -4 [M] this turn, to a minimum of 1 [M].'),
      spell('drill', 'Give a unit +2 [M] this turn.'),
    ],
    ['smog', 'drill'].map((play) => ({ play, targets: ['scout'] })),
    { what: 'might', of: 'scout' },
    'It could take off only 2 when it was applied',
  ],
  [
    'a keyword that is added to is not said to be given whole',
    [unit('scout', 1, '[Shield]'), spell('wall', 'Give a unit [Shield 3] and [Tank] this turn.')],
    [{ play: 'wall', targets: ['scout'] }],
    { what: 'keywords', of: 'scout' },
    'adds to the Shield that it has, making 4, and gives it Tank.',
  ],
])('%s', (_, pieces, steps, ask, words) => {
  expect(said(scenarioOf(pieces, steps, { ask: [ask] }))).toContain(words);
});

test('twins with one fate and one reason are read out together', () => {
  const { summary } = ruled(
    magic(`cards: {Ox: [Creature, 1/1]}
board: [{x: Ox}, {y: Ox}]
steps: [{effect: Destroy all creatures.}]
ask: [{fate: x}, {fate: y}]`),
  );
  expect(summary[0]).toBe('Each of two Oxes dies.');
  expect(summary.filter((one) => /^Ox \d dies/.test(one))).toEqual([]);
});

test('an offer to play a card from the trash calls it this card', () => {
  const phoenix = unit('bird', 3, 'When you kill a unit with a spell, you may pay [1] to play me from your trash.', {
    zone: 'trash',
  });
  const pieces = [phoenix, enemy('guard', 1), spell('dart', 'Deal 3 to a unit.')];
  const { log } = ruled(scenarioOf(pieces, [{ play: 'dart', targets: ['guard'], choose: { accept: ['bird'] } }]));
  expect(log.find(({ kind }) => kind === 'triggered')?.text).toContain('play this card from your trash');
});

test('what the replies know of an entry is no part of the result', () => {
  const { log } = ruled(
    magic(`cards: {Crab: [Creature, 1/1, 'Ward {2}']}
board: [{c: Crab, controller: B}]
steps: [{play: Lightning Bolt, targets: [c], choose: {decline: [c]}}]
ask: [{fate: c}]`),
  );
  const fields = new Set(log.flatMap((entry) => Object.keys(entry)));
  expect([...fields].sort()).toEqual(['kind', 'objects', 'rules', 'seq', 'source', 'step', 'text', 'timestamp']);
});
