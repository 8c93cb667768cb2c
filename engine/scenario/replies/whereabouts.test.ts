import { expect, test } from 'vitest';
import { scenarioOf as magic } from '../../magic/testing';
import { ATTACKING, builtIn, DEFENDING, enemy, IN_HAND, LEFT, scenarioOf, spell, unit } from '../../riftbound/testing';
import { said } from './testing';

test.each([
  [
    'a sweeper says why it spares something',
    `cards: {Bird: [Creature, 1/1, Flying], Quake: [Sorcery, Quake deals 2 damage to each creature without flying.]}
board: [{bird: Bird}]
steps: [{play: Quake}]
ask: [{fate: bird}]`,
    'But Bird has flying.',
  ],
  [
    'a target that has gone says where',
    `cards: {Gift: [Instant, Target creature gets +1/+1 until end of turn.]}
board: [{b: Grizzly Bears}]
steps: [{play: Gift, as: gift, targets: [b], hold: true}, {play: Lightning Bolt, by: B, targets: [b]}]
ask: [{fate: gift}]`,
    'no longer a legal target for Gift, as it has died.',
  ],
  [
    'a target that gained hexproof says so',
    `cards: {Veil: [Instant, Target creature gains hexproof until end of turn.]}
board: [{b: Grizzly Bears}]
steps: [{play: Lightning Bolt, by: B, targets: [b], hold: true}, {play: Veil, by: A, targets: [b]}]
ask: [{fate: b}]`,
    'for Lightning Bolt, as it has hexproof.',
  ],
  [
    'a trigger cannot find what has left and come back (400.7)',
    `cards: {Spark: [Creature, 1/1, 'When this creature enters, if you cast it, sacrifice it.'], Blink: [Instant, "Exile target creature you control, then return it to the battlefield under its owner's control."]}
steps: [{play: Spark, as: s, hold: true}, {resolve: 1}, {play: Blink, targets: [s]}]
ask: [{fate: s}]`,
    'a new object, so the trigger that was to sacrifice it cannot find it.',
  ],
  [
    'a token in exile does not come back',
    `board: [{b: Grizzly Bears, token: true, zone: exile}]
steps: [{instruction: Draw a card., by: A}]
ask: [{fate: b, whether: returns}]`,
    'A token that has left play ceases to exist',
  ],
  [
    'what shrinks it to nothing is quoted',
    `cards: {Blight: [Enchantment, Creatures your opponents control get -2/-2.]}
board: [{b: Grizzly Bears, controller: B}]
steps: [{play: Blight}]
ask: [{fate: b}]`,
    'which says “Creatures your opponents control get -2/-2.”',
  ],
  [
    'its own trigger that does not go off is why it stays',
    `cards: {Ruin: [Land, 'When you play another land, sacrifice Ruin.']}
board: [{r: Ruin}, {f: Forest, zone: graveyard}]
steps: [{effect: Return target land card from your graveyard to the battlefield., targets: [f]}]
ask: [{fate: r}]`,
    'It says “When you play another land, sacrifice Ruin.” That does not come about.',
  ],
  [
    'a countered trigger leaves its card alone',
    `cards: {Sage: [Creature, 1/1, 'When this creature enters, draw a card.'], Halt: [Instant, Counter target triggered ability.]}
steps: [{play: Sage, as: s, hold: true}, {resolve: 1}, {play: Halt, by: B, targets: [s]}]
ask: [{fate: s, whether: countered}]`,
    'That does not counter the card itself.',
  ],
  [
    "a counterspell's condition is why a spell resolves",
    `cards: {Scorn: [Instant, Counter target spell if it's blue.]}
steps: [{play: Lightning Bolt, as: bolt, targets: [B], hold: true}, {play: Scorn, by: B, targets: [bolt]}]
ask: [{fate: bolt, whether: countered}]`,
    'That condition is not met',
  ],
  [
    'regeneration does not save what is not destroyed',
    `cards: {Mend: [Instant, Regenerate target creature.], Wilt: [Instant, Target creature gets -3/-3 until end of turn.]}
board: [{b: Grizzly Bears}]
steps: [{play: Wilt, as: wilt, by: B, targets: [b], hold: true}, {play: Mend, by: A, targets: [b]}]
ask: [{fate: b}]`,
    'But it is not destroyed, and only that is replaced.',
  ],
  [
    'what is exiled does not come back by dying',
    `cards: {Wolf: [Creature, 1/1, Undying]}
board: [{w: Wolf}]
steps: [{effect: Exile all creatures.}]
ask: [{fate: w, whether: returns}]`,
    'It does not die, so nothing triggers to return it.',
  ],
  [
    'a ban on casting leaves a waiting spell alone',
    `cards: {Hush: [Instant, "Your opponents can't cast spells this turn."]}
steps: [{play: Lightning Bolt, as: bolt, targets: [B], hold: true}, {play: Hush, by: B}]
ask: [{fate: bolt}]`,
    'Hush stops only later spells',
  ],
  [
    'a counterspell may resolve and do nothing',
    `cards: {Law: [Instant, "This spell can't be countered.", Draw a card.], Deny: [Instant, Counter target spell.]}
steps: [{play: Law, as: law, hold: true}, {play: Deny, as: deny, by: B, targets: [law]}]
ask: [{fate: deny}]`,
    'It does nothing, though. Law would be countered',
  ],
  [
    'a creature with no toughness dies as it enters',
    `cards: {Husk: [Creature, 0/0]}
steps: [{play: Husk, as: h}]
ask: [{fate: h}]`,
    'Its printed toughness is 0',
  ],
  [
    "what replaces another's death still has its own told",
    `cards: {Baron: [Creature, 2/2, 'If a creature an opponent controls would die, exile it instead.']}
board: [{b: Grizzly Bears, controller: B}, {baron: Baron}]
steps: [{attack: [baron], block: {b: baron}}]
ask: [{fate: baron}]`,
    'having 2 damage and toughness 2.',
  ],
  [
    'entering tapped says nothing of its size',
    `cards: {Orb: [Artifact, Creatures enter tapped.]}
board: [{o: Orb}]
steps: [{play: Grizzly Bears, as: b}]
ask: [{what: power, of: b}]`,
    'is 2/2. That is as printed',
  ],
  [
    'what returns from exile is told with what left',
    `cards: {Jail: [Enchantment, 'When this enchantment enters, exile target creature until this enchantment leaves the battlefield.']}
board: [{b: Grizzly Bears, controller: B}]
steps: [{play: Jail, as: jail}, {effect: Destroy target enchantment., targets: [jail]}]
ask: [{fate: b}]`,
    'Jail is destroyed and put into the graveyard.',
  ],
  [
    'undying says that it had a counter',
    `cards: {Wolf: [Creature, 1/1, Undying]}
board: [{w: Wolf, counters: {+1/+1: 1}}]
steps: [{play: Lightning Bolt, targets: [w]}]
ask: [{fate: w, whether: returns}]`,
    'only if it did not have a +1/+1 counter, and it had one.',
  ],
  [
    'what has lost its abilities is given with its size',
    `cards: {Hush: [Enchantment, Creatures lose all abilities.], Bird: [Creature, 1/1, Flying]}
board: [{h: Hush}, {bird: Bird}]
ask: [{fate: bird}]`,
    'It is then 1/1, and nothing takes it away.',
  ],
])('%s', (_, yaml, words) => {
  expect(said(magic(yaml))).toContain(words);
});

test.each([
  [
    'a target that has grown is told with what it had to be',
    [
      enemy('guard', 3),
      spell('puff', 'Kill a unit with 3 [M] or less.'),
      spell('drill', '[Reaction]\nGive a unit +2 [M] this turn.'),
    ],
    [
      { play: 'puff', targets: ['guard'], hold: true },
      { play: 'drill', targets: ['guard'] },
    ],
    { fate: 'guard' },
    'from 3 to 5 Might. The guard is no longer a legal target for The puff, as its Might is 5. It would have to be a unit with Might at most 3.',
  ],
  [
    'old damage is lethal once an ally has gone',
    [
      unit('scout', 2, '', { damage: 2 }),
      unit('chief', 2, 'Other friendly units have +1 [M].'),
      spell('dart', 'Kill a unit.'),
    ],
    [{ play: 'dart', targets: ['chief'] }],
    { fate: 'scout' },
    'The chief is killed by The dart. So that ends.',
  ],
  [
    'what cannot be chosen dies to what does not choose',
    [enemy('ghost', 2, "I can't be chosen by enemy spells and abilities."), spell('ruin', 'Kill all units.')],
    [{ play: 'ruin' }],
    { fate: 'ghost' },
    'But The ruin does not choose it.',
  ],
  [
    'a shield against damage does not stop a kill',
    [
      enemy('guard', 2),
      spell('dart', 'Kill a unit.'),
      spell('wall', '[Reaction]\nPrevent all spell and ability damage this turn.'),
    ],
    [{ play: 'dart', targets: ['guard'], hold: true }, { play: 'wall' }],
    { fate: 'guard' },
    'But The dart deals no damage.',
  ],
  [
    'a foe that dies to a trigger deals no combat damage',
    [unit('raider', 3, 'When I attack, deal 4 to an enemy unit here.'), enemy('guard', 4, '', LEFT)],
    [{ move: ['raider'], to: 'left' }, { combat: 'left' }],
    { what: 'damageDealt', of: 'raider' },
    'That is before combat damage is dealt.',
  ],
  [
    'a battlefield that is defended stays with its player',
    [unit('raider', 1, '', { ...ATTACKING, stunned: true }), enemy('guard', 1, '', { ...DEFENDING, stunned: true })],
    [{ combat: 'left' }],
    { what: 'controller', of: 'left' },
    'So B keeps control of it.',
  ],
  [
    'a condition on entering ready is quoted',
    [unit('scout', 1, 'I enter ready if you have two or more other units in your base.', IN_HAND)],
    [{ play: 'scout' }],
    { what: 'exhausted', of: 'scout' },
    'in your base.” That condition is not met.',
  ],
  [
    'a kill that waits for damage has not happened',
    [enemy('guard', 2), spell('axe', '[Action]\nChoose a unit. Kill it the next time it takes damage this turn.')],
    [{ play: 'axe', targets: ['guard'] }],
    { fate: 'guard' },
    'says “Choose a unit. Kill it the next time it takes damage this turn.” What it waits for has not happened yet.',
  ],
  [
    'damage that a card makes lethal is put down to it',
    [enemy('guard', 5), builtIn('wyrm', 'Elder Dragon'), spell('dart', 'Deal 1 to a unit.')],
    [{ play: 'dart', targets: ['guard'] }],
    { fate: 'guard' },
    'Elder Dragon makes any amount lethal.',
  ],
])('%s', (_, pieces, steps, ask, words) => {
  expect(said(scenarioOf(pieces, steps, { ask: [ask] }))).toContain(words);
});

test('what is sacrificed for a countered spell stays gone, as a cost', () => {
  const scenario =
    magic(`cards: {Rite: [Instant, "As an additional cost to cast this spell, sacrifice a creature.\\nDraw a card."]}
board: [{b: Grizzly Bears}]
steps: [{play: Rite, as: rite, hold: true}, {play: Counterspell, by: B, targets: [rite]}]
ask: [{fate: b}]`);
  expect(said(scenario)).toContain('That is a cost, which stays paid though the spell is countered.');
});

test('what shrank a creature into reach of a spell is named', () => {
  const scenario =
    magic(`cards: {Wilt: [Instant, Target creature gets -0/-1 until end of turn.], Sweep: [Instant, Exile target creature with toughness 2 or less.]}
board: [{g: Hill Giant}]
steps: [{play: Wilt, targets: [g]}, {play: Sweep, targets: [g]}]
ask: [{fate: g}]`);
  expect(said(scenario)).toMatch(/Wilt .*3\/2.*Sweep/);
});

test('an ability that may be countered goes by its card’s name', () => {
  const pieces = [
    unit('gunner', 2, 'When you play me, deal 1 to an enemy unit.', IN_HAND),
    enemy('guard', 3),
    spell('rebuff', '[Reaction]\nCounter an enemy spell or ability that chooses a friendly unit.', { controller: 'B' }),
  ];
  const steps = [{ play: 'gunner', targets: ['guard'], hold: true }];
  const ask = [{ may: { play: 'rebuff', by: 'B', targets: ['gunner'] } }];
  expect(said(scenarioOf(pieces, steps, { ask }))).toMatch(/^Yes, .* The gunner is a legal choice/);
});
