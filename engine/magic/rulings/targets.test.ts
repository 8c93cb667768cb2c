import { example } from '../testing';

example(
  'a spell whose only target is gone prevents nothing (608.2b)',
  `
    board: [{bears: Grizzly Bears, controller: B}]
    steps:
      - {play: Lightning Bolt, targets: [A], by: B, hold: true}
      - {effect: Tap target creature. Prevent all noncombat damage that would be dealt to you this turn., targets: [bears], hold: true}
      - {play: Unsummon, targets: [bears], by: B}
    expect: {players: {A: {life: 17}}}
  `,
);

example(
  'damage divided to a target that is gone is not moved (601.2d)',
  `
    board: [{bears: Grizzly Bears, controller: B}, {giant: Hill Giant, controller: B}]
    steps:
      - {effect: This spell deals 4 damage divided as you choose among any number of targets., targets: [bears, giant], hold: true, choose: {divide: {bears: 2, giant: 2}}}
      - {play: Unsummon, targets: [bears], by: B}
    expect: {objects: {giant: {zone: battlefield, damage: 2}}}
  `,
);

example(
  'the boost still comes when the creature to be bitten is gone (608.2b)',
  `
    board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
    steps:
      - {effect: Target creature gets +2/+5 until end of turn. It deals damage equal to its toughness to target Giant., targets: [bears, giant], hold: true}
      - {play: Unsummon, targets: [giant], by: B}
    expect: {objects: {bears: {power: 4, toughness: 7}}}
  `,
);

example(
  'an Aura whose target is gone never enters, so it does not trigger (608.3b)',
  `
    cards: {Warm Cloak: [Enchantment — Aura, Enchant creature, "When Warm Cloak enters, you gain 4 life."]}
    board: [{bears: Grizzly Bears}]
    steps: [{play: Warm Cloak, targets: [bears], as: cloak, hold: true}, {play: Shock, targets: [bears], by: B}]
    expect: {objects: {cloak: {zone: graveyard}}, players: {A: {life: 20}}}
  `,
);

example(
  'a target that loses the counter it was chosen for is illegal (608.2b)',
  `
    board: [{giant: Hill Giant, controller: B, counters: {"-1/-1": 1}}]
    steps:
      - {effect: Destroy target creature with a -1/-1 counter on it., targets: [giant], hold: true}
      - {effect: Put a +1/+1 counter on target creature., targets: [giant], by: B}
    expect: {objects: {giant: {zone: battlefield}}}
  `,
);

example(
  'targeting a player reaches their hexproof creatures (115.10a)',
  `
    cards: {Shy Elk: [Creature — Elk, 2/2, Hexproof]}
    board: [{elk: Shy Elk, controller: B}]
    steps:
      - {effect: This spell deals 3 damage to target player and each creature that player controls., targets: [B]}
    expect: {objects: {elk: {zone: graveyard}}, players: {B: {life: 17}}}
  `,
);

example(
  "a counter that can't be removed does not stop the rest (101.3)",
  `
    board: [{giant: Hill Giant}, {bears: Grizzly Bears, controller: B}]
    steps:
      - {effect: Remove a charge counter from target Giant and put a +1/+1 counter on target Bear., targets: [giant, bears]}
    expect: {objects: {bears: {counters: {"+1/+1": 1}}}}
  `,
);

example(
  'the creature is the source of an ability that its Equipment grants (113.7)',
  `
    cards:
      Sling: [Artifact — Equipment, 'Equipped creature has "{T}: This creature deals 1 damage to target creature."']
      Rust Sprite: [Creature — Faerie, 1/1, Protection from artifacts]
    board: [{bears: Grizzly Bears}, {sling: Sling, attachedTo: bears}, {sprite: Rust Sprite, controller: B}]
    steps: [{activate: bears, targets: [sprite]}]
    expect: {objects: {sprite: {zone: graveyard}}}
  `,
);

example(
  'whether to give an extra turn is asked, though the board is the same either way (500.7)',
  `
    steps: [{effect: You may have target opponent take an extra turn after this one., targets: [B]}]
    expect: {status: needs-choice, choice: {by: A}}
  `,
);
