import { example } from '../testing';

example(
  'a copy of a face-down creature is a face-up 2/2 with only its exception (707.2)',
  `
    cards:
      Pale Mimic:
        - Creature — Shapeshifter
        - 0/0
        - "You may have Pale Mimic enter as a copy of a creature you don't control, except it doesn't copy that creature's color."
    board: [{angel: Serra Angel, controller: B, faceDown: true}]
    steps: [{play: Pale Mimic, as: mimic, choose: {accept: [mimic]}}]
    expect:
      objects: {mimic: {power: 2, toughness: 2, faceDown: false, colors: [red], subtypes: [], keywords: {lacks: [Flying]}}}
  `,
);

example(
  'a token copy takes no counters, boosts or damage (707.2)',
  `
    cards:
      Splitting Ooze:
        - Creature — Ooze
        - 4/4
        - "Whenever Splitting Ooze is dealt damage, create a token that's a copy of it."
    board: [{ooze: Splitting Ooze, counters: {"+1/+1": 2}}]
    steps: [{play: Giant Growth, targets: [ooze]}, {play: Shock, targets: [ooze], by: B}]
    expect:
      objects: {ooze: {power: 9, toughness: 9, damage: 2}}
      count: [{where: {zone: battlefield, token: true, power: 4, toughness: 4, damage: 0, counters: {}}, is: 1}]
  `,
);

example(
  'becoming a copy is not entering, so it brings no counters (707.4)',
  `
    cards: {Grub: [Creature — Insect, 1/1, Grub enters with three +1/+1 counters on it.]}
    board: [{bears: Grizzly Bears}, {grub: Grub, zone: graveyard}]
    steps:
      - {effect: Target creature becomes a copy of target creature card in your graveyard., targets: [bears, grub]}
    expect: {objects: {bears: {name: Grub, power: 1, toughness: 1, counters: {}}}}
  `,
);

example(
  'a Clone that copies nothing dies (704.5f)',
  `
    board: [{bears: Grizzly Bears}]
    steps: [{play: Clone, as: clone, choose: {decline: [clone]}}]
    expect: {objects: {clone: {zone: graveyard}}}
  `,
);

example(
  'an anthem keeps alive a Metamorph that copies nothing (704.5f)',
  `
    board: [{anthem: Glorious Anthem}, {bears: Grizzly Bears}]
    steps: [{play: Phyrexian Metamorph, as: morph, choose: {decline: [morph]}}]
    expect: {objects: {morph: {zone: battlefield, power: 1, toughness: 1, types: [Artifact, Creature]}}}
  `,
);

example(
  'copying a copy gives what that one copies (707.3)',
  `
    board: [{angel: Serra Angel, controller: B}, {clone: Clone, chosen: [angel]}, {ring: Sol Ring}]
    steps: [{effect: Target artifact becomes a copy of target Angel., targets: [ring, clone]}]
    expect: {objects: {ring: {name: Serra Angel, power: 4, toughness: 4}}}
  `,
);

example(
  'a card that copies a token is still no token (707.2)',
  `
    board: [{bears: Grizzly Bears}, {angel: Serra Angel, controller: B, token: true}]
    steps:
      - {effect: "Target creature becomes a copy of another target creature, except it's 6/2.", targets: [bears, angel]}
    expect: {objects: {bears: {name: Serra Angel, power: 6, token: false}}}
  `,
);

example(
  'a second copy effect replaces the first, and the ability is kept (707.9a)',
  `
    cards:
      Grave Mimic:
        - Creature — Shapeshifter
        - 0/1
        - "{1}: Grave Mimic becomes a copy of target creature card in a graveyard, except it has this ability."
    board:
      - {mimic: Grave Mimic}
      - {angel: Serra Angel, controller: B, zone: graveyard}
      - {giant: Hill Giant, controller: B, zone: graveyard}
    steps: [{activate: mimic, targets: [angel]}, {activate: mimic, targets: [giant]}]
    expect: {objects: {mimic: {name: Hill Giant, keywords: {lacks: [Flying]}}}}
  `,
);

example(
  'a token copy of an animated land is only a land (707.2)',
  `
    board: [{vault: Mutavault}]
    steps:
      - {activate: vault, ability: 2}
      - {effect: Create a token that's a copy of target land creature., targets: [vault]}
    expect: {count: [{where: {zone: battlefield, token: true, types: [Land]}, is: 1}]}
  `,
);

example(
  'a copied spell is not cast (707.10)',
  `
    cards: {Spark Imp: [Creature — Imp, 1/1, Prowess]}
    board: [{imp: Spark Imp}]
    steps: [{play: Divination, as: spell, hold: true}, {resolve: 1}, {effect: Copy target spell., targets: [spell]}]
    expect: {objects: {imp: {power: 3, toughness: 3}}, players: {A: {hand: 4}}}
  `,
);

example(
  'a storm copy may have a target of its own (702.40a)',
  `
    cards: {Gust of Steel: [Instant, Target nonblue creature gets +2/+1 until end of turn., Storm]}
    board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
    steps:
      - {play: Shock, targets: [B]}
      - {play: Gust of Steel, targets: [bears], choose: {pick: [giant], accept: [Gust of Steel]}}
    expect: {objects: {bears: {power: 4, toughness: 3}, giant: {power: 5, toughness: 4}}}
  `,
);

example(
  'a copy keeps its target when new ones are declined (707.10c)',
  `
    cards: {Gust of Sparks: [Instant, Gust of Sparks deals 2 damage to any target., Storm]}
    steps: [{play: Shock, targets: [B]}, {play: Gust of Sparks, targets: [B], choose: {decline: [Gust of Sparks]}}]
    expect: {players: {B: {life: 14}}}
  `,
);

example(
  'face-down creatures are colorless (708.2a)',
  `
    board: [{angel: Serra Angel, faceDown: true}, {thopter: Ornithopter}, {bears: Grizzly Bears}]
    steps: [{effect: You gain 2 life for each colorless creature you control.}]
    expect: {players: {A: {life: 24}}}
  `,
);

example(
  'face-down creatures share no name (708.2a)',
  `
    board: [{angel: Serra Angel, controller: B, faceDown: true}, {twin: Serra Angel, controller: B, faceDown: true}]
    steps:
      - {effect: Destroy target colorless creature and all other permanents with the same name as that creature., targets: [angel]}
    expect: {objects: {angel: {zone: graveyard}, twin: {zone: battlefield}}}
  `,
);

example(
  'a creature becomes a copy of the one chosen, not of itself (707.2)',
  `
    board: [{bears: Grizzly Bears}, {angel: Serra Angel, controller: B}]
    steps:
      - {effect: Choose a creature. Target creature becomes a copy of that creature., targets: [bears], choose: {pick: [angel]}}
    expect: {objects: {bears: {name: Serra Angel}}}
  `,
);

example(
  'every other token becomes a copy of the chosen one (707.2)',
  `
    board: [{ring: Sol Ring, token: true}, {bears: Grizzly Bears, token: true}]
    steps:
      - {effect: Choose a token you control. Each other token you control becomes a copy of that token., choose: {pick: [bears]}}
    expect: {objects: {ring: {name: Grizzly Bears}}}
  `,
);

example(
  'the token is destroyed at the end, not what it copies (603.7c)',
  `
    board: [{bears: Grizzly Bears}]
    steps:
      - {effect: Create a token that's a copy of target Bear. Destroy it at the beginning of the next end step., targets: [bears]}
      - {endTurn: true}
    expect: {objects: {bears: {zone: battlefield}}, count: [{where: {token: true, zone: battlefield}, is: 0}]}
  `,
);
