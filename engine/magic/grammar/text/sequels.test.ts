import { example } from '../../testing';

example(
  'what a token "has" is its own text, and so is copied (111.3)',
  `
    steps:
      - {effect: Create a 1/1 green Frog creature token. It has reach.}
      - {effect: "Create a token that's a copy of target creature.", targets: [frog]}
    expect: {objects: {frog-2: {keywords: [Reach]}}}
  `,
);

example(
  '"those creatures … instead" finds the creatures that the usual effect would have found',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - effect: Bears you control get +1/+0 until end of turn. If it's your turn, those creatures get +4/+0 until end of turn instead.
    expect: {objects: {b: {power: 6}}}
  `,
);

example(
  'X is worked out when it is first needed',
  `
    steps:
      - effect: Create two 1/1 green Frog creature tokens, then you gain X life, where X is the number of Frogs you control.
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  '"if you don\'t" speaks of the choice, whatever became of the other branch',
  `
    cards: {Test: [Sorcery, "You may pay 1 life. If you do, you gain 5 life and tap all Frogs. If you don't, you lose 9 life."]}
    steps: [{play: Test, choose: {accept: [Test]}}]
    expect: {players: {A: {life: 24}}}
  `,
);

example(
  'a payment of mana can be declined',
  `
    cards: {Test: [Sorcery, "Pay {7}. If you don't, you lose 3 life."]}
    steps: [{play: Test, choose: {decline: [Test]}}]
    expect: {players: {A: {life: 17}}}
  `,
);

example(
  'a sentence about the object of a condition is under that condition',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {effect: "If you control a Frog, tap target creature. It gains reach until end of turn.", targets: [b]}
    expect: {objects: {b: {keywords: []}}}
  `,
);

example(
  'an effect keeps what it grants when it takes away all other abilities',
  `
    cards:
      Owl: [Creature — Bird, 1/1, Flying]
      Test: [Enchantment, Birds have reach and lose all other abilities.]
    board: [{o: Owl}, {t: Test}]
    steps: []
    expect: {objects: {o: {keywords: [Reach]}}}
  `,
);

example(
  "each of several permanents stays tapped through its own controller's untap step",
  `
    board: [{a: Grizzly Bears}, {b: Grizzly Bears, controller: B}]
    steps:
      - {effect: "Tap two target Bears. They don't untap during their controllers' next untap steps.", targets: [a, b]}
      - {endTurn: true}
      - {endTurn: true}
      - {endTurn: true}
    expect: {objects: {a: {tapped: true}, b: {tapped: false}}}
  `,
);

example(
  'a replacement goes on through its later sentences',
  `
    cards: {Test: [Enchantment, "If a player would draw a card, instead look at the top card of their library. Exile that card."]}
    board: [{t: Test}, {f: Fog, zone: library}]
    steps: [{effect: Draw a card.}]
    expect: {objects: {f: {zone: exile}}}
  `,
);

example(
  'what follows a prevention knows how much was prevented',
  `
    cards:
      Test: [Enchantment, "If damage would be dealt to a Bear, prevent that damage. Put a quill counter on that creature for each 1 damage prevented this way."]
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{damage: 3, to: b}]
    expect: {objects: {b: {counters: {quill: 3}}}}
  `,
);

example(
  '"the same is true for" repeats the sentence before',
  `
    cards: {Owl: [Creature — Bird, 1/1, Vigilance]}
    board: [{o: Owl}, {b: Grizzly Bears}]
    steps:
      - effect: Bears gain reach until end of turn if you control a Bird with reach. The same is true for haste and vigilance.
    expect: {objects: {b: {keywords: [Vigilance]}}}
  `,
);

example(
  'a counter goes on the card that was just returned',
  `
    board: [{b: Grizzly Bears, zone: graveyard}]
    steps:
      - {effect: Return target Bear card from your graveyard to the battlefield. Put two +1/+1 counters on it., targets: [b]}
    expect: {objects: {b: {power: 4}}}
  `,
);
