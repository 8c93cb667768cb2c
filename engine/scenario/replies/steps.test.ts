import { expect, test } from 'vitest';
import { scenarioOf as magic } from '../../magic/testing';
import { battlefield, enemy, IN_HAND, LEFT, scenarioOf, spell, unit } from '../../riftbound/testing';
import { said } from './testing';

test.each([
  [
    'a legal target is given with its number',
    `cards: {Nip: [Instant, Destroy target creature with mana value 2 or less.]}
board: [{b: Grizzly Bears}]
ask: [{may: {play: Nip, targets: [b]}}]`,
    "Nip needs a target creature with mana value 2 or less, and Grizzly Bears's mana value is 2.",
  ],
  [
    "protection that does not hold is given with the source's color",
    `cards: {Monk: [Creature, 1/1, Protection from blue]}
board: [{m: Monk, controller: B}]
ask: [{may: {play: Lightning Bolt, targets: [m]}}]`,
    'Monk has protection from blue, and Lightning Bolt is red.',
  ],
  [
    'hexproof does not stop its own controller',
    `cards: {Eel: [Creature, 1/1, Hexproof]}
board: [{e: Eel}]
ask: [{may: {play: Lightning Bolt, targets: [e]}}]`,
    'Eel has hexproof, which stops only opponents.',
  ],
  [
    'a kicked spell keeps its mana value (202.3)',
    `cards: {Zap: [Instant, 'Kicker {4}', Draw a card.], Scorn: [Instant, Counter target spell with mana value 4 or greater.]}
steps: [{play: Zap, as: zap, using: kicker, hold: true}]
ask: [{may: {play: Scorn, by: B, targets: [zap]}}]`,
    "Zap's mana value is 2. That comes from its mana cost, whatever was paid.",
  ],
  [
    'an ability is not a spell',
    `cards: {Rod: [Artifact, '{T}: Draw a card.'], Deny: [Instant, Counter target spell.]}
board: [{rod: Rod}]
steps: [{activate: rod, hold: true}]
ask: [{may: {play: Deny, by: B, targets: [rod]}}]`,
    'an ability is not a spell.',
  ],
  [
    'a plotted card waits for a later turn (702.170d)',
    `board: [{b: Grizzly Bears}]
steps: [{effect: Exile target creature. It becomes plotted., targets: [b]}]
ask: [{may: {play: b}}]`,
    'Grizzly Bears was plotted this turn, and can be cast only on a later one.',
  ],
  [
    'keywords that are given are said as a list',
    `cards: {Boots: [Enchantment, Creatures you control have haste and shroud.]}
board: [{boots: Boots}, {b: Grizzly Bears}]
ask: [{may: {play: Lightning Bolt, targets: [b]}}]`,
    'Boots gives Grizzly Bears Haste and Shroud.',
  ],
  [
    "a player's hexproof is put down to its card",
    `cards: {Halo: [Enchantment, You have hexproof.]}
board: [{h: Halo, controller: B}]
ask: [{may: {play: Lightning Bolt, targets: [B]}}]`,
    'B, who has hexproof. Halo says “You have hexproof.”',
  ],
  [
    'loyalty that was doubled is why an ability can be paid for',
    `cards:
  Plenty: [Enchantment, 'If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.']
  Seer: [Planeswalker, '3', '−5: Draw a card.']
board: [{p: Plenty}]
steps: [{play: Seer, as: seer}]
ask: [{may: {activate: seer}}]`,
    'Plenty doubles that. It has 6 loyalty, and the cost takes 5.',
  ],
  [
    'leave to use loyalty abilities out of turn is quoted',
    `cards: {Seer: [Planeswalker, '3', 'As long as Seer entered this turn, you may activate her loyalty abilities any time you could cast an instant.', '+1: Draw a card.']}
board: [{seer: Seer, controller: B, enteredThisTurn: true}]
ask: [{may: {activate: seer, by: B}}]`,
    'Seer says “As long as Seer entered this turn,',
  ],
  [
    'a card that a ban left in the library is told by the ban',
    `cards:
  Clock: [Enchantment, Each opponent can cast spells only any time they could cast a sorcery.]
  Agent: {type: Creature, cost: '{3}', power: '1', toughness: '1', text: Cascade}
board: [{c: Clock, controller: B}, {bolt: Lightning Bolt, zone: library}]
steps: [{play: Agent, choose: {accept: [Agent]}}]
ask: [{may: {play: bolt, targets: [B]}}]`,
    'Clock says “Each opponent can cast spells only',
  ],
  [
    'evasion says what the blocker lacks',
    `cards: {Bird: [Creature, 1/1, Flying]}
board: [{bird: Bird}, {b: Grizzly Bears, controller: B}]
ask: [{may: {attack: [bird], block: {b: bird}}}]`,
    'it has neither flying nor reach.',
  ],
  [
    'twins are counted, and so is what each pays',
    `cards: {Ox: [Creature, 1/1], Toll: [Enchantment, "Creatures can't attack you unless their controller pays {1} for each creature they control that's attacking you."]}
board: [{x: Ox}, {y: Ox}, {t: Toll, controller: B}]
ask: [{may: {attack: [x, y]}}]`,
    'with two Oxes. A pays {1} for Toll, twice.',
  ],
  [
    'a least cost comes after the rest',
    `board: [{o: Trinisphere}]
ask: [{cost: {play: Lightning Bolt, targets: [B]}}]`,
    'It starts at {R}. Trinisphere then makes that at least 3 mana.',
  ],
  [
    'a spell whose only player is out of reach names that player',
    `cards: {Halo: [Enchantment, You have hexproof.], Pry: [Sorcery, Target opponent loses 1 life.]}
board: [{h: Halo, controller: B}]
ask: [{may: {play: Pry}}]`,
    'Pry cannot target B, who has hexproof.',
  ],
  [
    'ward is no bar to targeting',
    `cards: {Crab: [Creature, 1/1, 'Ward {2}']}
board: [{c: Crab, controller: B}]
ask: [{may: {play: Lightning Bolt, targets: [c]}}]`,
    'The ward of Crab does not forbid that, but counters it unless A pays.',
  ],
  [
    'a card is cast from the graveyard by its keyword',
    `cards: {Echo: [Instant, Draw a card., 'Flashback {R}']}
board: [{e: Echo, zone: graveyard}]
ask: [{may: {play: e}}]`,
    'It can be cast from the graveyard with flashback.',
  ],
  [
    'a ban that spares mana abilities says so',
    `cards: {Rod: [Artifact, '{T}: Add {C}.'], Rust: [Enchantment, "Activated abilities of artifacts can't be activated unless they're mana abilities."]}
board: [{rod: Rod}, {rust: Rust}]
ask: [{may: {activate: rod}}]`,
    'That does not stop this, as it is a mana ability.',
  ],
])('%s', (_, yaml, words) => {
  expect(said(magic(yaml))).toContain(words);
});

test.each([
  [
    'a target that is too large is given with what made it so',
    [
      enemy('guard', 3, '', LEFT),
      battlefield('left', 'Units here have +1 [M].'),
      spell('puff', 'Kill a unit with 3 [M] or less.'),
    ],
    [],
    { may: { play: 'puff', targets: ['guard'] } },
    'The left takes The guard from 3 to 4 Might.',
  ],
  [
    'a move by a spell needs no Ganking',
    [unit('scout', 1, '', LEFT), spell('wind', 'Move a friendly unit.')],
    [],
    { may: { play: 'wind', targets: ['scout'], to: 'right' } },
    'so it needs no Ganking.',
  ],
  [
    'leave to be played elsewhere is quoted',
    [enemy('guard', 3, '', LEFT), unit('raider', 1, 'You may play me to an occupied enemy battlefield.', IN_HAND)],
    [],
    { may: { play: 'raider', to: 'left' } },
    'says “You may play me to an occupied enemy battlefield.”',
  ],
  [
    'a card that has left its hiding place says how',
    [
      spell('trap', '[Hidden]\nDraw 1.', { zone: 'facedown', at: 'left' }),
      unit('scout', 1, '', LEFT),
      spell('dart', 'Kill a unit.'),
    ],
    [{ play: 'dart', targets: ['scout'] }],
    { may: { play: 'trap' } },
    'trash. Nothing lets A play it from there.',
  ],
  [
    "Deflect on a trigger's target is paid apart",
    [enemy('guard', 3, '[Deflect]'), unit('wyrm', 1, 'When you play me, kill an enemy unit.', IN_HAND)],
    [],
    { cost: { play: 'wyrm', targets: ['guard'] } },
    'is paid apart from that, when the trigger chooses it.',
  ],
  [
    'a cost that needs a Mighty unit says what that is',
    [unit('scout', 2), spell('rite', 'As an additional cost to play this, kill a friendly [Mighty] unit.\nDraw 2.')],
    [],
    { may: { play: 'rite' } },
    'and A has none. A unit is Mighty at 5 or more Might.',
  ],
])('%s', (_, pieces, steps, ask, words) => {
  expect(said(scenarioOf(pieces, steps, { ask: [ask] }))).toContain(words);
});
