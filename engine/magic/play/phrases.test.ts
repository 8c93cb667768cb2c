import { example } from '../testing';

example(
  'words can name the active player',
  `
    steps: [{effect: The active player loses 2 life., by: B}]
    expect: {players: {A: {life: 18}}}
  `,
);

example(
  'words can name an owner',
  `
    board: [{b: Grizzly Bears, owner: B}]
    steps: [{effect: Destroy target creature. Its owner gains 4 life., targets: [b]}]
    expect: {players: {B: {life: 24}}}
  `,
);

example(
  'words can name the chosen player',
  `
    cards: {Test: [Artifact, "As Test enters, choose a player.", "{T}: The chosen player loses 2 life."]}
    steps: [{play: Test, as: t, choose: {pick: [B]}}, {activate: t}]
    expect: {players: {B: {life: 18}}, objects: {t: {tapped: true}}}
  `,
);

example(
  'words can ask who the monarch is',
  `
    cards: {Test: [Creature, 2/2, "As long as you're the monarch, Test gets +2/+2."]}
    board: [{t: Test}]
    steps: [{effect: You become the monarch.}]
    expect: {objects: {t: {power: 4}}}
  `,
);

example(
  'words can name the cards that a permanent exiled (607.2a)',
  `
    cards: {Test: [Artifact, "When Test dies, put each card exiled with Test into its owner's hand."]}
    board: [{t: Test}, {a: Shock, zone: exile, exiledBy: t}, {b: Murder, zone: exile}]
    steps: [{kill: [t]}]
    expect: {objects: {a: {zone: hand}, b: {zone: exile}}}
  `,
);

example(
  'the judge says what chance picks',
  `
    board: [{a: Shock, zone: hand}, {b: Murder, zone: hand}]
    steps: [{effect: Discard a card at random., choose: {pick: [b]}}]
    expect: {objects: {b: {zone: graveyard}, a: {zone: hand}}}
  `,
);

example(
  'a filter can go by name',
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps: [{effect: Destroy all creatures named Hill Giant.}]
    expect: {objects: {b: {zone: battlefield}, g: {zone: graveyard}}}
  `,
);

example(
  'a filter can go by a chosen name',
  `
    cards: {Test: [Artifact, "As Test enters, choose a card name.", Spells with the chosen name can't be cast.]}
    board: [{t: Test, chosen: [Shock]}]
    steps: [{play: Divination}, {play: Shock, targets: [B]}]
    expect: {status: illegal, step: 2}
  `,
);

example(
  'a filter can go by what something is attached to',
  `
    board: [{b: Grizzly Bears}, {a: Bonesplitter, attachedTo: b}, {c: Bonesplitter}]
    steps: [{effect: Destroy all Equipment attached to target creature., targets: [b]}]
    expect: {objects: {a: {zone: graveyard}, c: {zone: battlefield}}}
  `,
);

example(
  'a filter can ask for no abilities',
  `
    cards: {Test: [Enchantment, Creatures with no abilities get +1/+0.]}
    board: [{t: Test}, {b: Grizzly Bears}, {s: Serra Angel}]
    expect: {objects: {b: {power: 3}, s: {power: 4}}}
  `,
);

example(
  'a filter can go by what happened this turn',
  `
    board: [{b: Craw Wurm}, {g: Hill Giant}]
    steps: [{damage: 1, to: b}, {effect: Destroy each creature that was dealt damage this turn.}]
    expect: {objects: {b: {zone: graveyard}, g: {zone: battlefield}}}
  `,
);

example(
  'an amount can be the greatest power',
  `
    board: [{b: Craw Wurm}, {g: Hill Giant}]
    steps: [{effect: You gain life equal to the greatest power among creatures you control.}]
    expect: {players: {A: {life: 26}}}
  `,
);

example(
  'bolster finds the least toughness (701.39)',
  `
    board: [{b: Craw Wurm}, {g: Hill Giant}]
    steps: [{effect: Bolster 2.}]
    expect: {objects: {g: {power: 5}}}
  `,
);

example(
  'an amount can be devotion (700.5)',
  `
    board: [{b: Craw Wurm}, {g: Grizzly Bears}]
    steps: [{effect: You gain life equal to your devotion to green.}]
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'an amount can be a sum over the turn',
  `
    steps:
      - {effect: You gain 2 life.}
      - {effect: You gain 1 life.}
      - {effect: Each opponent loses life equal to the amount of life you gained this turn.}
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'an amount can be halved',
  `
    players: {A: {}, B: {life: 7}}
    steps: [{effect: "Target player loses half their life, rounded up.", targets: [B]}]
    expect: {players: {B: {life: 3}}}
  `,
);

example(
  'X keeps the value that it first had (608.2h)',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {effect: "Create X 1/1 red Goblin creature tokens and you gain X life, where X is the number of permanents you control."}
    expect: {players: {A: {life: 21}}}
  `,
);

example(
  'a condition can ask whose turn it is',
  `
    cards: {Test: [Creature, 2/2, "During your turn, Test gets +2/+0."]}
    board: [{a: Test}, {b: Test, controller: B}]
    expect: {objects: {a: {power: 4}, b: {power: 2}}}
  `,
);

example(
  'a condition can ask about any opponent',
  `
    players: {A: {}, B: {life: 8}}
    cards: {Test: [Creature, 2/2, "As long as an opponent has 8 or less life, Test gets +2/+0."]}
    board: [{a: Test}, {b: Test, controller: B}]
    expect: {objects: {a: {power: 4}, b: {power: 2}}}
  `,
);

example(
  'a condition can ask for a step',
  `
    phase: main
    cards: {Test: [Artifact, "{T}: You gain 1 life. Activate only during your upkeep."]}
    board: [{t: Test}]
    steps: [{activate: t}]
    expect: {status: illegal}
  `,
);

example(
  'a condition can go by a word chosen on entering (614.12c)',
  `
    cards:
      Test:
        - Enchantment
        - "As Test enters, choose Sun or Moon."
        - • Sun — Creatures get +1/+0.
        - • Moon — Creatures get +0/+1.
    board: [{t: Test, chosen: [Moon]}, {b: Grizzly Bears}]
    expect: {objects: {b: {power: 2, toughness: 3}}}
  `,
);

example(
  'a permanent transforms after a turn without spells (701.27)',
  `
    cards:
      Test:
        - Creature
        - 1/1
        - "At the beginning of each draw step, if no spells were cast last turn, transform Test."
        - // Beast
        - Creature
        - 4/4
    board: [{t: Test}]
    steps: [{endTurn: true}]
    expect: {objects: {t: {name: Beast}}}
  `,
);

example(
  'an effect can make it night (731.1)',
  `
    cards: {Test: [Creature, 1/1, Daybound, // Beast, Creature, 4/4, Nightbound]}
    board: [{t: Test}]
    steps: [{effect: It becomes night.}]
    expect: {objects: {t: {name: Beast}}}
  `,
);

example(
  "the turn's draw counts as a card drawn",
  `
    cards: {Test: [Enchantment, Each player can't draw more than one card each turn.]}
    board: [{t: Test}]
    steps: [{play: Divination}]
    expect: {players: {A: {hand: 0}}}
  `,
);

example(
  'a filter can ask for an even mana value',
  `
    board: [{b: Grizzly Bears}, {o: Gray Ogre}]
    steps: [{effect: Destroy all creatures with even mana values.}]
    expect: {objects: {b: {zone: graveyard}, o: {zone: battlefield}}}
  `,
);

example(
  '"another" leaves out the card that its source has become (400.7)',
  `
    cards:
      Test: [Creature, 1/1, "When Test dies, return another target creature card from your graveyard to your hand."]
    board: [{t: Test}]
    steps: [{kill: [t]}]
    expect: {objects: {t: {zone: graveyard}}}
  `,
);

example(
  'two players are taken to have started at 20 life (103.4)',
  `
    players: {A: {life: 3}, B: {}}
    steps: [{effect: Your life total becomes your starting life total.}]
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'what happened this turn is judged by the objects as they were (608.2i)',
  `
    cards: {Test: [Enchantment, "Whenever you cast your first noncreature spell each turn, you gain 1 life."]}
    board: [{t: Test}]
    steps: [{play: Fog}, {play: Fog}]
    expect: {players: {A: {life: 21}}}
  `,
);

example(
  'a name is compared with the creature as it last was (608.2h)',
  `
    board: [{b: Grizzly Bears, controller: B}]
    steps: [{effect: "Return target creature to its owner's hand. That creature's owner can't cast spells with the same name as that creature until your next turn.", targets: [b]}, {endTurn: true}, {play: Grizzly Bears, by: B}]
    expect: {status: illegal}
  `,
);
