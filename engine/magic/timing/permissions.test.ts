import { example } from '../testing';

example(
  'an effect can give flash',
  `
    cards: {Test: [Enchantment, You may cast Bear spells as though they had flash.]}
    board: [{t: Test}]
    steps: [{play: Shock, targets: [B], hold: true}, {play: Grizzly Bears, as: b}]
    expect: {objects: {b: {zone: battlefield}}}
  `,
);

example(
  'an effect can allow a second land (305.2)',
  `
    phase: main
    board: [{d: Dryad of the Ilysian Grove}]
    steps: [{play: Forest}, {play: Island, as: i}]
    expect: {objects: {i: {zone: battlefield}}}
  `,
);

example(
  'a card can be allowed for free',
  `
    board: [{w: Craw Wurm, zone: library}]
    steps:
      - {effect: "Exile the top card of your library. You gain 1 life. Until end of combat, you may cast that card without paying its mana cost."}
      - {play: w}
    expect: {objects: {w: {zone: battlefield}}}
  `,
);

example(
  'a hand can be allowed any size (402.2)',
  `
    players: {A: {hand: 9}, B: {}}
    cards: {Test: [Artifact, You have no maximum hand size.]}
    board: [{t: Test}]
    steps: [{endTurn: true}]
    expect: {players: {A: {hand: 9}}}
  `,
);

example(
  'a permanent can be left tapped',
  `
    cards: {Test: [Artifact, You may choose not to untap Test during your untap step.]}
    board: [{t: Test, controller: B, tapped: true}]
    steps: [{endTurn: true, choose: {accept: [t]}}]
    expect: {objects: {t: {tapped: true}}}
  `,
);

example(
  'the legend rule can be switched off',
  `
    cards: {Test: [Artifact, The "legend rule" doesn't apply to permanents you control.]}
    board: [{t: Test}, {a: "Thalia, Guardian of Thraben"}, {b: "Thalia, Guardian of Thraben"}]
    expect: {objects: {a: {zone: battlefield}, b: {zone: battlefield}}}
  `,
);

example(
  'a defender can be allowed to attack',
  `
    cards: {Test: [Creature, 3/3, Defender, Test can attack as though it didn't have defender.]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'a creature can be allowed a second block',
  `
    cards: {Test: [Creature, 0/9, Test can block an additional creature each combat.]}
    board: [{a: Grizzly Bears}, {b: Hill Giant}, {t: Test, controller: B}]
    steps: [{attack: [a, b], block: {t: a}, alsoBlock: {t: [b]}}]
    expect: {objects: {t: {damage: 5}}}
  `,
);

example(
  'a creature can be allowed any number of blocks',
  `
    cards: {Test: [Creature, 0/9, Test can block any number of creatures.]}
    board: [{a: Grizzly Bears}, {b: Hill Giant}, {t: Test, controller: B}]
    steps: [{attack: [a, b], block: {t: a}, alsoBlock: {t: [b]}}]
    expect: {objects: {t: {damage: 5}}}
  `,
);

example(
  'damage can be assigned by toughness',
  `
    cards: {Test: [Creature, 1/6, Test assigns combat damage equal to its toughness rather than its power.]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 14}}}
  `,
);

example(
  'an attacker can be made to assign no damage',
  `
    board: [{w: Craw Wurm}]
    steps: [{effect: Target creature assigns no combat damage this turn., targets: [w]}, {attack: [w]}]
    expect: {players: {B: {life: 20}}}
  `,
);

example(
  'damage can be assigned past a blocker',
  `
    cards: {Test: [Creature, 3/3, You may have Test assign its combat damage as though it weren't blocked.]}
    board: [{t: Test}, {o: Ornithopter, controller: B}]
    steps: [{attack: [t], block: {o: t}, choose: {accept: [t]}}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'words that are not understood matter when their event comes',
  `
    cards: {Test: [Creature, 2/2, Test can't attack unless the moon is full.]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {status: unsure}
  `,
);

example(
  "permanents can untap in another player's untap step",
  `
    cards: {Test: [Artifact, Untap all creatures you control during each other player's untap step.]}
    board: [{t: Test}, {b: Grizzly Bears, tapped: true}]
    steps: [{endTurn: true}]
    expect: {objects: {b: {tapped: false}}}
  `,
);

example(
  'hexproof can be ignored',
  `
    cards:
      Test:
        - Artifact
        - Red creatures can be the targets of spells and abilities you control as though they didn't have hexproof.
      Shy: [Creature, 2/2, Hexproof]
    board: [{t: Test}, {s: Shy, controller: B}]
    steps: [{play: Shock, targets: [s]}]
    expect: {objects: {s: {zone: graveyard}}}
  `,
);

example(
  'a cast that is forbidden is not offered in a resolution (608.2d)',
  `
    cards:
      Test: [Sorcery, You gain 1 life., Rebound]
      Gag: [Artifact, Each player can cast spells only any time they could cast a sorcery.]
    board: [{g: Gag}]
    steps: [{play: Test, as: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {zone: exile}}, players: {A: {life: 21}}}
  `,
);

example(
  'an Omen is shuffled into its library (720.3d)',
  `
    cards: {Test: [Creature, 1/1, // Portent (adventure), Sorcery — Omen, You gain 1 life.]}
    board: [{t: Test, zone: hand}]
    steps: [{play: t, using: Portent}]
    expect: {objects: {t: {zone: library}}, players: {A: {life: 21}}}
  `,
);

example(
  'a permission is judged by the half that is cast (601.3e)',
  `
    cards: {Test: [Creature, 1/1, // Errand (adventure), Sorcery — Adventure, You gain 1 life.], Lens: [Artifact, You may cast creature spells from the top of your library.]}
    board: [{l: Lens}, {t: Test, zone: library}]
    steps: [{play: t, using: Errand}]
    expect: {status: illegal, rules: ["601.3e"]}
  `,
);

example(
  'unread text could be what allows a land to be played',
  `
    cards: {Test: [Artifact, You may play gloomy lands from your graveyard.]}
    board: [{t: Test}, {f: Forest, zone: graveyard}]
    steps: [{play: f}]
    expect: {status: unsure}
  `,
);
