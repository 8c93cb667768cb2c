import { example } from '../testing';

example(
  'intimidate needs a shared colour or an artifact (702.13)',
  `
    cards: {Test: [Creature, 2/2, Intimidate]}
    board: [{t: Test}, {b: Grizzly Bears, controller: B}]
    steps: [{attack: [t], block: {b: t}}]
    expect: {status: illegal}
  `,
);

example(
  'fear needs a black creature or an artifact (702.36)',
  `
    cards: {Test: [Creature, 2/2, Fear]}
    board: [{t: Test}, {b: Hill Giant, controller: B}]
    steps: [{attack: [t], block: {b: t}}]
    expect: {status: illegal}
  `,
);

example(
  'a creature with shadow blocks only its like (702.28)',
  `
    cards: {Test: [Creature, 2/2, Shadow]}
    board: [{b: Grizzly Bears}, {t: Test, controller: B}]
    steps: [{attack: [b], block: {t: b}}]
    expect: {status: illegal}
  `,
);

example(
  'flying does not stop horsemanship (702.31)',
  `
    cards: {Test: [Creature, 2/2, Horsemanship]}
    board: [{t: Test}, {s: Serra Angel, controller: B}]
    steps: [{attack: [t], block: {s: t}}]
    expect: {status: illegal}
  `,
);

example(
  'skulk slips past a stronger creature (702.118)',
  `
    cards: {Test: [Creature, 2/2, Skulk]}
    board: [{t: Test}, {b: Hill Giant, controller: B}]
    steps: [{attack: [t], block: {b: t}}]
    expect: {status: illegal}
  `,
);

example(
  'provoke untaps a creature and has it block (702.39)',
  `
    cards: {Test: [Creature, 2/2, Provoke]}
    board: [{t: Test}, {b: Hill Giant, controller: B, tapped: true}]
    steps: [{attack: [t], choose: {accept: [t]}}]
    expect: {status: illegal}
  `,
);

example(
  'rampage counts the blockers after the first (702.23)',
  `
    cards: {Test: [Creature, 1/5, Rampage 3]}
    board: [{t: Test}, {a: Ornithopter, controller: B}, {b: Ornithopter, controller: B}]
    steps: [{attack: [t], block: {a: t, b: t}, assign: {a: 2, b: 2}}]
    expect: {objects: {t: {power: 4}}}
  `,
);

example(
  'battle cry helps the other attackers (702.91)',
  `
    cards: {Test: [Creature, 2/2, Battle cry]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: [t, b]}]
    expect: {players: {B: {life: 15}}}
  `,
);

example(
  'dethrone grows against the player with most life (702.105)',
  `
    cards: {Test: [Creature, 2/2, Dethrone]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'melee counts the opponent attacked (702.121)',
  `
    cards: {Test: [Creature, 2/2, Melee]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'mentor and training each add a counter to the weaker attacker (702.134, 702.149)',
  `
    cards: {Elder: [Creature, 4/4, Mentor], Pupil: [Creature, 1/1, Training]}
    board: [{e: Elder}, {p: Pupil}]
    steps: [{attack: [e, p]}]
    expect: {objects: {p: {power: 3}}}
  `,
);

example(
  'afflict costs life when it is blocked (702.130)',
  `
    cards: {Test: [Creature, 2/2, Afflict 3]}
    board: [{t: Test}, {o: Ornithopter, controller: B}]
    steps: [{attack: [t], block: {o: t}}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'ingest and poisonous follow a hit (702.115, 702.70)',
  `
    cards: {Test: [Creature, 2/2, Ingest, Poisonous 3]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {deck: 29, counters: {poison: 3}}}}
  `,
);

example(
  'a decayed attacker is sacrificed after combat (702.147)',
  `
    cards: {Test: [Creature, 2/2, Decayed]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {objects: {t: {zone: graveyard}}, players: {B: {life: 18}}}
  `,
);

example(
  'mobilize brings attackers for the turn (702.181)',
  `
    cards: {Test: [Creature, 2/2, Mobilize 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}, {endTurn: true}]
    expect: {players: {B: {life: 16}}, count: [{where: {token: true, zone: gone}, is: 2}]}
  `,
);

example(
  'firebending adds mana on an attack (702.189)',
  `
    cards: {Test: [Creature, 2/2, Firebending 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {log: [{kind: mana}]}
  `,
);

example(
  'a saddled Mount does more (702.171)',
  `
    cards: {Test: [Creature Mount, 2/2, Saddle 2, "Whenever Test attacks while saddled, you gain 5 life."]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{activate: t}, {attack: [t]}]
    expect: {players: {A: {life: 25}}, objects: {b: {tapped: true}}}
  `,
);

example(
  'myriad attacks each other opponent with a token, until the combat ends (702.116a)',
  `
  cards: {Legion: [Creature, 3/3, Myriad]}
  players: [A, B, C, D]
  board: [{host: Legion}]
  steps: [{attack: [host], at: {host: C}, choose: {accept: [host]}}]
  expect: {players: {B: {life: 17}, C: {life: 17}, D: {life: 17}}, count: [{where: {zone: battlefield}, is: 1}]}`,
);

example(
  'frenzy adds power only to an unblocked attacker (702.68a)',
  `
  cards: {Zealot: [Creature, 1/5, Frenzy 2]}
  board: [{one: Zealot}, {two: Zealot}, {turtle: Horned Turtle, controller: B}]
  steps: [{attack: [one, two], block: {turtle: two}}]
  expect: {objects: {turtle: {damage: 1}}, players: {B: {life: 17}}}`,
);

example(
  'mobilize X makes as many Warriors as the text says (702.181a)',
  `
  cards: {Marshal: [Creature, 0/1, 'Mobilize X, where X is the number of lands you control.']}
  board: [{marshal: Marshal}, {a: Forest}, {b: Forest}]
  steps: [{attack: [marshal]}]
  expect: {players: {B: {life: 18}}}`,
);

example(
  'landwalk that an effect has blocks ignore stops nothing (702.14)',
  `
  cards:
    Wader: [Creature, 2/2, Swampwalk]
    Causeway: [Enchantment, "Creatures with swampwalk can be blocked as though they didn't have swampwalk."]
  board: [{wader: Wader}, {way: Causeway}, {swamp: Swamp, controller: B}, {giant: Hill Giant, controller: B}]
  steps: [{attack: [wader], block: {giant: wader}}]
  expect: {status: ruled, objects: {wader: {zone: graveyard}}}`,
);

example(
  'exalted rewards a lone attacker',
  `
    cards: {Test: [Enchantment, Exalted]}
    board: [{t: Test}, {b: Grizzly Bears}]
    steps: [{attack: [b]}]
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'bushido and flanking trigger on a block',
  `
    cards: {Test: [Creature, 1/1, Bushido 1, Flanking]}
    board: [{t: Test}, {g: Hill Giant, controller: B}]
    steps: [{attack: [t], block: {g: t}}]
    expect: {objects: {g: {zone: graveyard}}}
  `,
);

example(
  'annihilator has the defender sacrifice',
  `
    cards: {Test: [Creature, 1/1, Annihilator 1]}
    board: [{t: Test}, {f: Forest, controller: B}]
    steps: [{attack: [t]}]
    expect: {objects: {f: {zone: graveyard}}}
  `,
);

example(
  'renown works once',
  `
    cards: {Test: [Creature, 1/1, Renown 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}, {endTurn: true}, {endTurn: true}, {attack: [t]}]
    expect: {objects: {t: {power: 3}}}
  `,
);

example(
  'toxic adds poison to the damage',
  `
    cards: {Test: [Creature, 1/1, Toxic 2]}
    board: [{t: Test}]
    steps: [{attack: [t]}]
    expect: {players: {B: {life: 19, counters: {poison: 2}}}}
  `,
);

example(
  'a keyword that Equipment gives counts the power of its bearer',
  `
  cards: {Horn: [Artifact — Equipment, 'Equipped creature has bushido X, where X is its power.']}
  board: [{bears: Grizzly Bears}, {horn: Horn, attachedTo: bears}, {giant: Hill Giant, controller: B}]
  steps: [{attack: [bears], block: {giant: bears}}]
  expect: {objects: {bears: {power: 4}, giant: {zone: graveyard}}}`,
);
