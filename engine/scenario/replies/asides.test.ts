import { expect, test } from 'vitest';
import { scenarioOf as magic } from '../../magic/testing';
import { ATTACKING, DEFENDING, enemy, scenarioOf, spell, unit } from '../../riftbound/testing';
import { ruled } from '../testing';
import { said } from './testing';

test.each([
  [
    'a trigger outlives the spell that set it off',
    `cards: {Monk: [Creature, 1/2, Prowess], Deny: [Instant, Counter target spell.]}
board: [{m: Monk}]
steps: [{play: Lightning Bolt, as: bolt, targets: [B], hold: true}, {play: Deny, by: B, targets: [bolt]}]
ask: [{what: power, of: m}]`,
    /^Monk is 2\/3\..* Lightning Bolt is countered, but that does not undo the trigger\.$/,
  ],
  [
    'hexproof does not stop a sweeper',
    `cards: {Eel: [Creature, 1/1, Hexproof], Ruin: [Sorcery, Destroy all creatures.]}
board: [{e: Eel, controller: B}]
steps: [{play: Ruin}]
ask: [{fate: e}]`,
    /Having hexproof does not stop that, as it is not targeted\.$/,
  ],
  [
    'life that a trigger would gain comes too late',
    `players: {A: {life: 2}, B: {}}
cards: {Salve: [Enchantment, 'Whenever you are dealt damage, you gain 5 life.']}
board: [{s: Salve}]
steps: [{play: Lightning Bolt, by: B, targets: [A]}]
ask: [{who: loses}]`,
    /Salve has triggered, but A loses before that can resolve\.$/,
  ],
  [
    'all lose at once, which is a draw (104.4a)',
    `players: {A: {life: 2}, B: {life: 2}}
steps: [{effect: This spell deals 2 damage to each player.}]
ask: [{who: wins}]`,
    /^The game is a draw\. The players all lose at the same time\./,
  ],
  [
    'a keyword that is lacking is named, with what would give it',
    `cards: {Imp: [Creature, 1/1, "Haste\\nThis creature has flying as long as you control an Island."]}
board: [{i: Imp}]
ask: [{what: keywords, of: i, whether: Flying}]`,
    /^No, Imp does not have Flying\. It says “This creature has flying as long as you control an Island\.” That does not apply/,
  ],
  [
    "one player's draw is no reason why another does not draw",
    `cards: {Study: [Instant, 'If you control an Island, draw a card.']}
steps: [{play: Study, as: study}, {effect: Draw a card., by: B}]
ask: [{who: draws, whether: A}]`,
    /Study says “If you control an Island, draw a card\.” That condition is not met\.$/,
  ],
  [
    'a shield that could not prevent the damage is not said to have',
    `steps:
  - {effect: Prevent all damage that would be dealt to you this turn., by: B}
  - {effect: Damage can't be prevented this turn.}
  - {play: Lightning Bolt, targets: [B]}
ask: [{what: life, of: B}]`,
    /would prevent that\. Because of the effect, that damage can't be prevented/,
  ],
  [
    'ward that was not paid is why a spell is countered',
    `cards: {Crab: [Creature, 1/1, 'Ward {2}']}
board: [{c: Crab, controller: B}]
steps: [{play: Lightning Bolt, targets: [c], choose: {decline: [c]}}]
ask: [{fate: c}]`,
    /counters Lightning Bolt, as A does not pay \{2\}\.$/,
  ],
])('%s', (_, yaml, words) => {
  expect(said(magic(yaml))).toMatch(words);
});

test('a unit that shrank as it defended is told at the size that it then had', () => {
  const pieces = [
    unit('raider', 3, '', ATTACKING),
    enemy('guard', 4, "While I'm attacking or defending alone, I have -2 [M].", DEFENDING),
  ];
  expect(said(scenarioOf(pieces, [{ combat: 'left' }], { ask: [{ fate: 'guard' }] }))).toMatch(/from 4 to 2 Might\./);
});

test('several blows are told as one', () => {
  const pieces = [enemy('guard', 4), spell('dart', 'Deal 2 to a unit.'), spell('spear', 'Deal 3 to a unit.')];
  const steps = ['dart', 'spear'].map((play) => ({ play, targets: ['guard'] }));
  expect(said(scenarioOf(pieces, steps, { ask: [{ fate: 'guard' }] }))).toContain(
    'dealt 5 damage in all: 2 from The dart, and 3 from The spear.',
  );
});

test('a summary gives a shared reason, and a repeated fact, once', () => {
  const { summary } = ruled(
    magic(`board: [{b: Grizzly Bears}]
steps: [{effect: Exile all creatures.}]
ask: [{fate: b, whether: returns}, {fate: b}]`),
  );
  expect(summary.filter((one) => /Grizzly Bears.* is in exile/.test(one))).toEqual([
    'No, Grizzly Bears does not come back: it is in exile.',
  ]);
});
