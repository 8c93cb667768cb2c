import { example } from '../testing';

example(
  "the other player's trigger resolves first (603.3b)",
  `
    board: [{a: Soul Warden}, {b: Soul Warden, controller: B}]
    steps: [{enter: {id: x, card: Grizzly Bears}, hold: true}, {resolve: 1}]
    expect: {players: {A: {life: 20}, B: {life: 21}}}
  `,
);

example(
  'an intervening "if" is checked again on resolution (603.4)',
  `
    cards: {Shrine: [Enchantment, "When this enchantment enters, if you control a creature, you gain 5 life."]}
    board: [{b: Grizzly Bears}]
    steps: [{enter: {id: s, card: Shrine}, hold: true}, {kill: [b]}]
    expect: {players: {A: {life: 20}}, rules: ["603.4"]}
  `,
);

example(
  'a death trigger sees what dies with it (603.10a)',
  `
    board: [{a: Blood Artist}, {b: Grizzly Bears}]
    steps: [{play: Day of Judgment, choose: {pick: [B, B]}}]
    expect: {players: {B: {life: 18}}, rules: [603.10a]}
  `,
);

example(
  'a delayed trigger brings the card back at the end step (603.7)',
  `
    board: [{b: Grizzly Bears, counters: {+1/+1: 1}}]
    steps:
      - {effect: Exile target nonblue creature. Put that card onto the battlefield under its owner's control at the beginning of the next end step., targets: [b]}
      - {endTurn: true}
    expect: {objects: {b: {zone: battlefield, counters: {}}}}
  `,
);

example(
  '"if you don\'t" belongs to the delayed trigger before it',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {effect: "Tap target creature. At the beginning of the next end step, you may pay {1}. If you don't, destroy that creature.", targets: [b]}
    expect: {objects: {b: {zone: battlefield}}}
  `,
);

example(
  'a reflexive trigger chooses its target afterwards (603.12)',
  `
    board: [{b: Grizzly Bears}, {w: Craw Wurm, controller: B}]
    steps:
      - {effect: "You may sacrifice a creature. When you do, destroy target creature.", as: e, choose: {accept: [e]}}
    expect: {objects: {b: {zone: graveyard}, w: {zone: graveyard}}}
  `,
);

example(
  'a state trigger fires once (603.8)',
  `
    cards: {Eel: [Creature, 3/3, "When you control no Islands, sacrifice this creature."]}
    board: [{e: Eel}, {i: Island}]
    steps: [{kill: [i], hold: true}]
    expect: {stack: [Eel], rules: ["603.8"]}
  `,
);

example(
  'nothing is exiled "until" something that has already left (610.3)',
  `
    cards:
      Cell: [Enchantment, "When this enchantment enters, exile target creature until this enchantment leaves the battlefield."]
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps:
      - {enter: {id: one, card: Cell}, hold: true, choose: {pick: [b]}}
      - {kill: [one]}
      - {enter: {id: two, card: Cell}, choose: {pick: [g]}}
      - {kill: [two]}
    expect: {objects: {b: {enteredThisTurn: false}, g: {zone: battlefield, enteredThisTurn: true}}}
  `,
);

example(
  'an effect can add a trigger, and another stop them all (603.2d)',
  `
    board: [{p: Panharmonicon}]
    steps: [{play: Kitchen Finks}, {play: Torpor Orb}, {play: Kitchen Finks}]
    expect: {players: {A: {life: 24}}}
  `,
);

example(
  'a missed trigger does nothing',
  `
    steps: [{play: Kitchen Finks, as: f, miss: [f]}]
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'undying sees both kinds of counter (704.8)',
  `
    board: [{w: Young Wolf, counters: {+1/+1: 1}}]
    steps: [{effect: Put three -1/-1 counters on target creature., targets: [w]}]
    expect: {objects: {w: {zone: graveyard}}}
  `,
);

example(
  'the legend rule asks which one stays (704.5j)',
  `
    board: [{a: "Thalia, Guardian of Thraben"}]
    steps: [{play: "Thalia, Guardian of Thraben", as: b, choose: {pick: [b]}}]
    expect: {objects: {a: {zone: graveyard}, b: {zone: battlefield}}}
  `,
);

example(
  "a player who can't lose stays in the game",
  `
    players: {A: {life: 2}, B: {}}
    board: [{p: Platinum Angel}]
    steps: [{play: Shock, targets: [A]}]
    expect: {winner: null, players: {A: {life: 0}}}
  `,
);

example(
  'a loop of triggers that never ends is named',
  `
    cards: {Echo: [Enchantment, "Whenever you gain life, you gain 1 life."]}
    board: [{e: Echo}]
    steps: [{effect: You gain 1 life.}]
    expect: {status: unsure}
  `,
);

example(
  'damage from two sources at once is one event for the creature dealt it (603.2c)',
  `
    cards: {Brute: [Creature, 0/9, "Whenever this creature is dealt damage, you gain 1 life."]}
    board: [{x: Brute}, {b: Grizzly Bears, controller: B}, {o: Gray Ogre, controller: B}]
    steps: [{attack: [x], block: {b: x, o: x}}]
    expect: {players: {A: {life: 21}}}
  `,
);

example(
  'targets given with a creature go to its trigger',
  `
    board: [{b: Grizzly Bears}, {o: Gray Ogre}]
    steps: [{play: Fiend Hunter, targets: [o], choose: {accept: [Fiend Hunter]}}]
    expect: {objects: {o: {zone: exile}}}
  `,
);

example(
  'a trigger cannot take a mode that has no target (603.3c)',
  `
    cards: {Test: [Creature, 2/2, "When Test enters, choose one —", • Destroy target artifact., • You gain 3 life.]}
    steps: [{play: Test}]
    expect: {players: {A: {life: 23}}}
  `,
);

example(
  'a card entered as exiled comes back when its jailer leaves (610.3)',
  `
    cards: {Test: [Enchantment, "When Test enters, exile target creature until Test leaves the battlefield."]}
    board: [{t: Test}, {s: Serra Angel, controller: B, zone: exile, exiledBy: t}]
    steps: [{kill: [t]}]
    expect: {objects: {s: {zone: battlefield, controller: B}}}
  `,
);

example(
  'a newer world permanent ends the older (704.5k)',
  `
    board: [{a: Gravity Sphere}]
    steps: [{play: Gravity Sphere, as: b}]
    expect: {objects: {a: {zone: graveyard}, b: {zone: battlefield}}}
  `,
);

example(
  'world permanents that enter together all go (704.5k)',
  `
    cards: {Realm: [World Enchantment]}
    board: [{a: Realm, zone: graveyard}, {b: Realm, zone: graveyard}]
    steps: [{effect: Return all enchantment cards from your graveyard to the battlefield.}]
    expect: {objects: {a: {zone: graveyard}, b: {zone: graveyard}}, rules: [704.5k]}
  `,
);

example(
  'a state trigger stops once its "if" is false (603.4, 603.8)',
  `
    cards:
      Test: [Enchantment, "When you control no lands, if Test is an enchantment, it becomes a 3/3 Crab creature."]
    board: [{t: Test}]
    expect: {objects: {t: {types: [Creature]}}}
  `,
);

example(
  'a permanent that one event would put in two zones is in doubt (400.6)',
  `
    players: {A: {}, B: {life: 30}}
    cards: {Test: [Creature, 2/2, "If you would lose the game, instead exile Test and your life total becomes 7."]}
    board: [{t: Test}]
    steps: [{effect: The effect deals 20 damage to each creature and each player.}]
    expect: {status: unsure}
  `,
);

example(
  'the legend rule does not ask between like tokens (704.5j)',
  `
    cards: {Test: [Legendary Creature, 2/2, "When Test enters, you gain 1 life."]}
    board: [{t: Test, controller: B}]
    steps:
      - {effect: Create five tokens that are copies of target creature., targets: [t], choose: {order: [test, test-2, test-3, test-4]}}
    expect: {players: {A: {life: 25}}, count: [{where: {token: true, zone: battlefield}, is: 1}]}
  `,
);

example(
  'an enchanted permanent that is put into a graveyard dies (603.10a)',
  `
    cards: {Test: [Enchantment — Aura, Enchant land, "When enchanted land is put into a graveyard, you gain 2 life."]}
    board: [{f: Forest}, {t: Test, attachedTo: f}]
    steps: [{kill: [f]}]
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'the first player skips the first draw step (103.8a)',
  `
    turnNumber: 1
    phase: upkeep
    board: [{b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {players: {A: {hand: 0}}, rules: ["103.8a"]}
  `,
);

example(
  'only the first card that you draw is revealed, and nobody is asked about another',
  `
  cards: {Seer: [Enchantment, 'Reveal the first card you draw each turn. Whenever you reveal a land card this way, you gain 2 life. Whenever you reveal a creature card this way, you gain 5 life.']}
  board: [{seer: Seer, controller: B}, {top: Forest, zone: library, controller: B}, {next: Grizzly Bears, zone: library, controller: B}]
  steps: [{effect: Each player draws three cards.}]
  expect: {players: {B: {life: 22}}}`,
);

example(
  'the first spell of each sort that is named counts',
  `
  cards: {Bell: [Artifact, 'Whenever you cast a spell, if it''s the first instant spell or the first Goblin spell you''ve cast this turn, you gain 1 life.']}
  board: [{bell: Bell}]
  steps: [{play: Shock, targets: [B]}, {play: Grizzly Bears}, {play: Goblin Piker}, {play: Shock, targets: [B]}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'damage by either of two sorts of source triggers it',
  `
  cards: {Bell: [Artifact, 'Whenever an opponent is dealt damage by an instant spell or by a Goblin, you gain 1 life.']}
  board: [{bell: Bell}, {piker: Goblin Piker}, {bears: Grizzly Bears}]
  steps: [{play: Shock, targets: [B]}, {attack: [piker, bears]}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'doing it an additional time is doing it once more',
  `
  cards: {Bell: [Artifact, 'Whenever you proliferate for the first time each turn, proliferate an additional time.']}
  board: [{bell: Bell, counters: {charge: 1}}]
  steps: [{effect: Proliferate., choose: {pick: [bell, bell]}}]
  expect: {objects: {bell: {counters: {charge: 3}}}}`,
);

example(
  'attacking with two commanders is attacking with your commander twice (508.3c, 603.2c)',
  `
  format: commander
  cards: {Horn: [Artifact, 'Whenever you attack with your commander, you gain 1 life.']}
  board: [{horn: Horn}, {bears: Grizzly Bears, commander: true}, {giant: Hill Giant, commander: true}, {piker: Goblin Piker}]
  steps: [{attack: [bears, giant, piker]}]
  expect: {players: {A: {life: 42}}}`,
);

example(
  'an ability, and not only a spell, can cause you to discard',
  `
  cards: {Imp: [Creature — Imp, 1/1, '{T}: Target player discards a card.'], Spite: [Instant, 'When a spell or ability an opponent controls causes you to discard Spite, you gain 3 life.']}
  board: [{imp: Imp}, {spite: Spite, zone: hand, controller: B}]
  steps: [{activate: imp, targets: [B]}]
  expect: {players: {B: {life: 23}}}`,
);

example(
  '"one or more dice" triggers for each instruction that rolls one (706.1, 603.2c)',
  `
  cards: {Cup: [Artifact, 'Whenever you roll one or more dice, you gain 1 life.']}
  board: [{cup: Cup}]
  steps: [{effect: Roll a d6. Roll a d4., choose: {name: ['2', '3']}}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'several dice at once, for which it would trigger only once, are not read',
  `
  cards: {Cup: [Artifact, 'Whenever you roll one or more dice, you gain 1 life.']}
  board: [{cup: Cup}]
  steps: [{effect: Roll two d6.}]
  expect: {status: unsure}`,
);
