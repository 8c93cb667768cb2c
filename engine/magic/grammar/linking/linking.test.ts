import { example } from '../../testing';

example(
  '"it" after a token copy is the token, and not what it copies',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {effect: "Create a token that's a copy of target creature. Tap it.", targets: [b]}
    expect: {objects: {b: {tapped: false}}, count: [{where: {token: true, tapped: true}, is: 1}]}
  `,
);

example(
  '"that player" is the one dealt damage, and not the equipped creature',
  `
    cards: {Pike: [Artifact — Equipment, "Whenever equipped creature deals damage to a player, that player loses 3 life."]}
    board: [{b: Grizzly Bears}, {p: Pike, attachedTo: b}]
    steps: [{damage: 1, to: B, from: b}]
    expect: {players: {B: {life: 16}}}
  `,
);

example(
  '"that creature" is the party to the event that was called a creature',
  `
    cards: {Test: [Enchantment, "Whenever a Bear deals damage to a creature, tap that creature."], Ox: [Creature — Ox, 0/4]}
    board: [{t: Test}, {b: Grizzly Bears}, {o: Ox, controller: B}]
    steps: [{damage: 1, to: o, from: b}]
    expect: {objects: {b: {tapped: false}, o: {tapped: true}}}
  `,
);

example(
  'a pronoun is never the phrase that it is part of',
  `
    cards: {Ox: [Creature — Ox, 0/4, "Whenever this creature becomes blocked, it deals 2 damage to each creature blocking it."]}
    board: [{o: Ox}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [o], block: {b: o}}]
    expect: {objects: {b: {zone: graveyard}}}
  `,
);

example(
  'a creature does not become a copy of itself',
  `
    cards: {Ox: [Creature — Ox, 0/4]}
    board: [{o: Ox}, {b: Grizzly Bears}]
    steps:
      - {effect: Choose an Ox. Target creature becomes a copy of that creature., targets: [b]}
    expect: {objects: {b: {name: Ox}}}
  `,
);

example(
  'a delayed trigger remembers the event that made it',
  `
    cards: {Ox: [Creature — Ox, 0/4, "Whenever this creature blocks a creature, exile that creature at end of combat."]}
    board: [{o: Ox, controller: B}, {b: Grizzly Bears}]
    steps: [{attack: [b], block: {o: b}}]
    expect: {objects: {b: {zone: exile}, o: {zone: battlefield}}}
  `,
);

example(
  '"other" in a spell is other than its target',
  `
    board: [{a: Grizzly Bears}, {b: Grizzly Bears}]
    steps:
      - {effect: Untap target creature. Tap all other creatures., targets: [a]}
    expect: {objects: {a: {tapped: false}, b: {tapped: true}}}
  `,
);

example(
  '"other" in a bonus for each is other than the one that gets it',
  `
    cards: {Test: [Artifact, Each Bear gets +1/+0 for each other Bear.]}
    board: [{t: Test}, {a: Grizzly Bears}, {b: Grizzly Bears}]
    steps: []
    expect: {objects: {a: {power: 3}}}
  `,
);

example(
  '"other" in a trigger of a card that could not be one is other than what set it off',
  `
    cards: {Test: [Enchantment, "Whenever a creature enters, tap all other creatures."]}
    board: [{t: Test}, {a: Grizzly Bears}]
    steps: [{enter: {id: b, card: Grizzly Bears}}]
    expect: {objects: {a: {tapped: true}, b: {tapped: false}}}
  `,
);

example(
  '"another" card in the graveyard is not the one that has just died',
  `
    cards: {Ox: [Creature — Ox, 0/4, "When this creature dies, exile another target creature card from your graveyard."]}
    board: [{o: Ox}]
    steps: [{kill: [o]}]
    expect: {objects: {o: {zone: graveyard}}}
  `,
);

example(
  'a player in a loop is not mistaken for the object that is changing',
  `
    board: [{b: Grizzly Bears, controller: A, owner: B}]
    steps: [{effect: Each player gains control of all Bears they own.}]
    expect: {objects: {b: {controller: B}}}
  `,
);

example(
  '"that many" after "one or more" counts them, and "they" is all of them',
  `
    cards: {Test: [Enchantment, "Whenever one or more Bears attack, they gain flying until end of turn and you gain that much life."]}
    board: [{t: Test}, {a: Grizzly Bears}, {b: Grizzly Bears}]
    steps: [{attack: [a, b]}]
    expect: {players: {A: {life: 22}}, objects: {a: {keywords: [Flying]}, b: {keywords: [Flying]}}}
  `,
);

example(
  '"that spell" is the one that was just cast',
  `
    cards:
      Ox: [Creature — Ox, 0/4, "{T}: Cast target green card from a graveyard without paying its mana cost. If that spell would be put into a graveyard, return it to its owner's hand instead."]
    board: [{o: Ox}, {f: Fog, zone: graveyard}]
    steps: [{activate: o, targets: [f]}]
    expect: {objects: {f: {zone: hand}}}
  `,
);

example(
  'a subject with several verbs is chosen once',
  `
    cards: {Ox: [Creature — Ox, 0/4]}
    board: [{o: Ox}, {b: Grizzly Bears}]
    steps:
      - {effect: Put a flying counter and a reach counter on a creature you control., choose: {pick: [o]}}
    expect: {objects: {o: {counters: {flying: 1, reach: 1}}}}
  `,
);

example(
  'a card that has been taken from a pile cannot be taken again',
  `
    board: [{f: Fog, zone: library}, {b: Grizzly Bears, zone: library}]
    steps:
      - effect: Reveal the top two cards of your library. Put one of those cards on the bottom. Exile one of them.
        choose: {pick: [f]}
    expect: {objects: {f: {zone: library}, b: {zone: exile}}}
  `,
);

example(
  'a delayed trigger speaks of the target that was chosen before',
  `
    board: [{f: Forest}]
    steps: [{effect: Earthbend 2., targets: [f]}, {kill: [f]}]
    expect: {objects: {f: {zone: battlefield, tapped: true}}}
  `,
);
