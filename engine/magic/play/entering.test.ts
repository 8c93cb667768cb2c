import { example } from '../testing';

example(
  'each token copy makes its own choice, after the doubling (614.12, 616.1g)',
  `
    cards:
      Voice: [Creature, 2/2, "As this creature enters, choose a color.", Voice has vigilance and protection from the chosen color.]
    board: [{d: Doubling Season}, {v: Voice, chosen: [white]}]
    steps: [{effect: Create a token that's a copy of target creature., targets: [v], choose: {name: [blue, green]}}]
    expect: {count: [{where: {token: true, chosen: [blue]}, is: 1}, {where: {token: true, chosen: [green]}, is: 1}]}
  `,
);

example(
  'a card without abilities in the graveyard has them as it enters (614.12)',
  `
    cards: {Sluggard: [Creature, 3/3, This creature enters tapped.]}
    board: [{j: Yixlid Jailer}, {s: Sluggard, zone: graveyard}]
    steps: [{play: Zombify, targets: [s]}]
    expect: {objects: {s: {tapped: true}}}
  `,
);

example(
  "a permanent's effect on permanents in general misses its own entering (614.12)",
  `
    steps: [{play: Orb of Dreams, as: o}, {play: Forest, as: f}]
    expect: {objects: {o: {tapped: false}, f: {tapped: true}}}
  `,
);

example(
  'a land that will lose its abilities does not use them to enter (614.12)',
  `
    board: [{m: Blood Moon}]
    steps: [{play: Steam Vents, as: v}]
    expect: {objects: {v: {tapped: false}}, rules: ["614.12"]}
  `,
);

example(
  'a copy effect comes before the rest (616.1c)',
  `
    cards: {Sluggard: [Creature, 3/3, This creature enters tapped.]}
    board: [{e: Essence of the Wild}]
    steps: [{play: Sluggard, as: s}]
    expect: {objects: {s: {tapped: false, power: 6}}, rules: [616.1c]}
  `,
);

example(
  'a permanent cannot devour what enters with it (614.13a)',
  `
    cards: {Glutton: [Creature, 1/1, Devour 2]}
    board: [{g: Glutton, zone: graveyard}, {b: Grizzly Bears, zone: graveyard}, {o: Gray Ogre}]
    steps:
      - {effect: Return all creature cards from your graveyard to the battlefield., choose: {accept: [g], pick: [b, o]}}
    expect: {objects: {g: {counters: {+1/+1: 2}}, b: {zone: battlefield}, o: {zone: graveyard}}}
  `,
);

example(
  'a creature is devoured only once (614.13b)',
  `
    cards: {Glutton: [Creature, 1/1, Devour 3, Devour 5]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Glutton, as: g, choose: {accept: [g]}}]
    expect: {objects: {g: {counters: {+1/+1: 3}}}}
  `,
);

example(
  'counters on entering are replaced in the chosen order (122.6)',
  `
    board: [{m: Corpsejack Menace}, {s: Hardened Scales}]
    steps: [{play: Walking Ballista, as: w, x: 1, choose: {order: [m, s]}}]
    expect: {objects: {w: {counters: {+1/+1: 3}}}}
  `,
);

example(
  'a counter doubler that enters at the same time does nothing',
  `
    cards: {Sprig: [Creature, 0/0, This creature enters with a +1/+1 counter on it.]}
    board: [{m: Corpsejack Menace, zone: graveyard}, {s: Sprig, zone: graveyard}]
    steps: [{effect: Return all creature cards from your graveyard to the battlefield.}]
    expect: {objects: {s: {counters: {+1/+1: 1}}}}
  `,
);

example(
  'an Aura that is not cast can go on a creature with hexproof (303.4f)',
  `
    board: [{a: Archetype of Endurance, controller: B}, {c: Control Magic, zone: graveyard}]
    steps: [{effect: Return target enchantment card from your graveyard to the battlefield., targets: [c]}]
    expect: {objects: {a: {controller: A}}}
  `,
);

example(
  'a prohibition on entering looks at the card in its zone',
  `
    cards: {Cage: [Artifact, Creature cards in graveyards and libraries can't enter the battlefield.]}
    board: [{c: Cage}, {b: Grizzly Bears, zone: graveyard}]
    steps: [{play: Zombify, targets: [b]}]
    expect: {objects: {b: {zone: graveyard}}}
  `,
);

example(
  'a Saga enters with a lore counter, and is sacrificed after its last chapter (714)',
  `
    cards: {Tale: [Enchantment Saga, "I, II — You gain 2 life."]}
    steps: [{play: Tale, as: t}, {endTurn: true}, {endTurn: true}]
    expect: {objects: {t: {zone: graveyard}}, players: {A: {life: 24}}, rules: [704.5s]}
  `,
);

example(
  'an entering permanent does not count itself (614.12)',
  `
    cards:
      Test: [Artifact Creature, 5/5, "As long as you control fewer than two artifacts, Test isn't a creature."]
      Toll: [Enchantment, Creatures enter tapped.]
    board: [{r: Sol Ring}, {l: Toll}]
    steps: [{play: Test, as: t}]
    expect: {objects: {t: {tapped: false, power: 5}}}
  `,
);

example(
  'an additional loyalty counter comes on top of the printed ones (306.5b)',
  `
    cards:
      Sage: [Planeswalker, "3"]
      Vow: [Enchantment, Each planeswalker you control enters with an additional loyalty counter on it.]
    board: [{v: Vow}]
    steps: [{play: Sage, as: s}]
    expect: {objects: {s: {counters: {loyalty: 4}}}}
  `,
);

example(
  "a permanent that can't have counters enters with none (614.17d)",
  `
    cards: {Test: [Creature, 2/2, Test can't have counters put on it.]}
    board: [{t: Test, zone: graveyard}]
    steps:
      - {effect: Return target creature card from your graveyard to the battlefield with two -1/-1 counters on it., targets: [t]}
    expect: {objects: {t: {zone: battlefield, counters: {}}}}
  `,
);

example(
  'an Aura does not enter on something that it cannot enchant (303.4i)',
  `
    board: [{r: Sol Ring}]
    steps: [{enter: {id: a, card: Rancor, attachedTo: r}}]
    expect: {objects: {a: {zone: hand}}}
  `,
);

example(
  'a change of controller comes before a copy (616.1b)',
  `
    board: [{g: Hill Giant}]
    steps:
      - {effect: "If a creature would enter under an opponent's control this turn, it enters under your control instead.", by: B}
      - {play: Clone, as: c, choose: {accept: [c]}}
    expect: {objects: {c: {controller: B, name: Hill Giant}}, rules: [616.1b]}
  `,
);

example(
  'a rule about cards in graveyards looks at where the card still is',
  `
    cards: {Test: [Artifact, Creature cards in graveyards can't enter the battlefield.]}
    board: [{t: Test}, {w: Young Wolf}]
    steps: [{kill: [w]}]
    expect: {objects: {w: {zone: graveyard}}}
  `,
);

example(
  'a card cannot exile one that enters with it (614.13a)',
  `
    cards: {Test: [Creature, 2/2, "As Test enters, exile all creature cards from your graveyard."]}
    board: [{t: Test, zone: graveyard}, {b: Grizzly Bears, zone: graveyard}]
    steps: [{effect: Return all creature cards from your graveyard to the battlefield.}]
    expect: {objects: {t: {zone: battlefield}, b: {zone: battlefield}}}
  `,
);

example(
  'a card that enters from a library is not milled on its way (614.13c)',
  `
    cards: {Test: [Land, "As Test enters, mill two cards."]}
    board: [{t: Test, zone: library}, {a: Shock, zone: library}, {b: Murder, zone: library}]
    steps: [{effect: Put the top card of your library onto the battlefield.}]
    expect: {objects: {t: {zone: battlefield}, a: {zone: graveyard}, b: {zone: graveyard}}}
  `,
);

example(
  'the controller orders entering tapped and untapped (616.1)',
  `
    cards: {Test: [Enchantment, Creatures you control enter untapped.]}
    board: [{t: Test}, {o: Orb of Dreams}]
    steps: [{play: Grizzly Bears, as: b, choose: {order: [o]}}]
    expect: {objects: {b: {tapped: false}}}
  `,
);

example(
  'tokens of several kinds see each other enter',
  `
    board: []
    steps: [{effect: 'Create a 1/1 red Goblin creature token and a 1/1 white Cat creature token with "Whenever another creature enters, you gain 1 life."'}]
    expect: {players: {A: {life: 21}}}
  `,
);

example(
  'cards that each player returns enter together',
  `
    board: [{b: Grizzly Bears, zone: graveyard}, {w: Soul Warden, zone: graveyard, controller: B}]
    steps: [{effect: Each player returns a creature card from their graveyard to the battlefield.}]
    expect: {players: {B: {life: 21}}}
  `,
);

example(
  'a permanent knows what you controlled as you cast it (400.7d)',
  `
  cards:
    Squire: [Creature — Human, 1/1, 'Squire enters with a +1/+1 counter on it if you revealed an Elf card or controlled an Elf as you cast this spell.']
    Sage: [Creature — Elf, 1/1]
  board: [{sage: Sage}]
  steps: [{play: Squire, as: squire, hold: true}, {kill: [sage]}]
  expect: {status: ruled, objects: {squire: {power: 2}}}`,
);

example(
  'nothing was so as you cast a permanent that was not cast',
  `
  cards:
    Squire: [Creature — Human, 1/1, 'Squire enters with a +1/+1 counter on it if you revealed an Elf card or controlled an Elf as you cast this spell.']
    Sage: [Creature — Elf, 1/1]
  board: [{sage: Sage}]
  steps: [{enter: {id: squire, card: Squire}}]
  expect: {status: ruled, objects: {squire: {power: 1}}}`,
);

example(
  'a number of counters that changes before the creature enters is unsure',
  `
  cards: {Vat: [Enchantment, 'Whenever you cast a creature spell, that creature enters with X additional +1/+1 counters on it, where X is the number of lands you control.']}
  board: [{vat: Vat}, {one: Forest}, {two: Forest}]
  steps: [{play: Grizzly Bears, hold: true}, {resolve: 1}, {kill: [one]}]
  expect: {status: unsure}`,
);
