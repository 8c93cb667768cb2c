import { example } from '../testing';

example(
  'a static prevention effect meets each event (615.10)',
  `
    cards:
      Warden: [Creature, 3/3, "If a source would deal damage to a creature you control, prevent 1 of that damage."]
    board: [{w: Warden}, {b: Grizzly Bears}, {o: Gray Ogre, controller: B}]
    steps: [{play: Pyroclasm}]
    expect: {objects: {w: {damage: 1}, b: {damage: 1}, o: {zone: graveyard}}}
  `,
);

example(
  'a shield shrinks by what it prevents (615.7)',
  `
    steps:
      - {play: Mending Hands, targets: [B]}
      - {play: Lightning Bolt, targets: [B]}
      - {play: Lightning Bolt, targets: [B]}
    expect: {players: {B: {life: 18}}, rules: ["615.7"]}
  `,
);

example(
  'the player says which of two sources a shield stops (615.7)',
  `
    board: [{n: Vampire Nighthawk}, {w: Craw Wurm}]
    steps: [{play: Mending Hands, by: B, targets: [B]}, {attack: [n, w], choose: {pick: [n]}}]
    expect: {players: {A: {life: 20}, B: {life: 16}}}
  `,
);

example(
  'each of several protected creatures gets its own shield (615.11)',
  `
    board: [{b: Grizzly Bears}, {o: Gray Ogre}]
    steps:
      - {effect: Prevent the next 1 damage that would be dealt to each creature this turn.}
      - {play: Goblin Piker, as: p}
      - {effect: This spell deals 1 damage to each creature.}
    expect: {objects: {b: {damage: 0}, o: {damage: 0}, p: {zone: graveyard}}}
  `,
);

example(
  "damage that can't be prevented still sets off the rest of the effect (615.12)",
  `
    board: [{l: Leyline of Punishment}, {w: Craw Wurm, counters: {shield: 1}}]
    steps: [{play: Shock, targets: [w]}]
    expect: {objects: {w: {damage: 2, counters: {}}}, rules: ["615.12"]}
  `,
);

example(
  'a chosen source is checked again when it deals damage (615.9)',
  `
    board: [{g: Hill Giant}]
    steps:
      - {effect: "The next time a red source of your choice would deal damage to a player this turn, prevent that damage.", by: B, choose: {pick: [g]}}
      - {effect: Target creature becomes blue until end of turn., targets: [g]}
      - {attack: [g]}
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'life is gained for the damage prevented (615.5)',
  `
    board: [{g: Hill Giant}]
    steps:
      - {effect: "The next time target red creature would deal damage this turn, prevent that damage. You gain 1 life for each 1 damage prevented this way.", by: B, targets: [g]}
      - {attack: [g]}
    expect: {players: {B: {life: 23}}}
  `,
);

example(
  'wither and lifelink work on what is left after prevention (120.4d)',
  `
    cards: {Leech: [Creature, 3/3, "Wither, lifelink"]}
    board: [{r: Boon Reflection}, {l: Leech}, {b: Grizzly Bears, controller: B}]
    steps:
      - {effect: Prevent the next 2 damage that would be dealt to target nonblue creature this turn., targets: [b]}
      - {attack: [l], block: {b: l}}
    expect: {objects: {b: {counters: {-1/-1: 1}}}, players: {A: {life: 22}}}
  `,
);

example(
  'a floor on life leaves the damage dealt',
  `
    players: {A: {}, B: {life: 3}}
    cards: {Vow: [Enchantment, Damage that would reduce your life total to less than 2 reduces it to 2 instead.]}
    board: [{v: Vow, controller: B}, {a: Baneslayer Angel}]
    steps: [{attack: [a]}]
    expect: {players: {A: {life: 25}, B: {life: 2}}}
  `,
);

example(
  'redirected damage goes to the new recipient (614.9)',
  `
    cards: {Martyr: [Creature, 0/5, All damage that would be dealt to you is dealt to this creature instead.]}
    board: [{m: Martyr, controller: B}]
    steps: [{play: Lightning Bolt, targets: [B]}]
    expect: {objects: {m: {damage: 3}}, players: {B: {life: 20}}}
  `,
);

example(
  'protection prevents damage from a spell that does not target (702.16e)',
  `
    board: [{k: Silver Knight}]
    steps: [{play: Pyroclasm}]
    expect: {objects: {k: {damage: 0}}, rules: ["702.16"]}
  `,
);

example(
  'ten poison counters lose the game (704.5c)',
  `
    board: [{e: Glistener Elf}]
    steps: [{effect: Target creature gets +9/+0 until end of turn., targets: [e]}, {attack: [e]}]
    expect: {winner: A, players: {B: {life: 20}}}
  `,
);

example(
  'a fight needs both creatures (701.14b)',
  `
    board: [{g: Hill Giant}, {b: Grizzly Bears, controller: B}]
    steps:
      - {effect: Target creature you control fights target creature you don't control., targets: [g, b], hold: true}
      - {play: Unsummon, targets: [g]}
    expect: {objects: {b: {zone: battlefield, damage: 0}}}
  `,
);

example(
  'divided damage keeps its announced shares (601.2d)',
  `
    board: [{b: Grizzly Bears}]
    steps:
      - {effect: This spell deals 3 damage divided as you choose among one or two targets., targets: [b, B], choose: {divide: {b: 2, B: 1}}, hold: true}
      - {leave: b}
    expect: {players: {B: {life: 19}}}
  `,
);

example(
  'a shield that is made in response stops the spell (615.4)',
  `
    board: [{b: Grizzly Bears}]
    steps: [{play: Lightning Bolt, by: B, targets: [b], hold: true}, {play: Mending Hands, targets: [b]}]
    expect: {objects: {b: {zone: battlefield, damage: 0}}}
  `,
);

example(
  '"the next time" takes in all the damage dealt at once, and no more (615.8)',
  `
    board: [{d: Colossal Dreadmaw}, {b: Grizzly Bears, controller: B}]
    steps:
      - {effect: "The next time target green creature would deal damage this turn, prevent that damage.", targets: [d]}
      - {attack: [d], block: {b: d}, assign: {b: 2, B: 4}}
      - {damage: 1, from: d, to: B}
    expect: {objects: {b: {damage: 0}}, players: {B: {life: 19}}}
  `,
);

example(
  'life gained for prevented damage is seen by a floor on life (120.4d)',
  `
    players: {A: {}, B: {life: 3}}
    cards: {Test: [Enchantment, Damage that would reduce your life total to less than 2 reduces it to 2 instead.]}
    board: [{t: Test, controller: B}, {a: Craw Wurm}, {c: Craw Wurm}]
    steps:
      - {effect: "The next time target green creature would deal damage this turn, prevent that damage. You gain 1 life for each 1 damage prevented this way.", by: B, targets: [a]}
      - {attack: [a, c]}
    expect: {players: {B: {life: 3}}}
  `,
);

example(
  'a chosen source can be a spell on the stack (609.7a)',
  `
    board: [{b: Hill Giant}]
    steps:
      - {play: Lightning Bolt, by: B, as: l, targets: [A], hold: true}
      - {effect: "The next time a nonblue source of your choice would deal noncombat damage to you this turn, prevent that damage.", choose: {pick: [l]}}
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'poison from before counts towards ten (704.5c)',
  `
    playerCounters: {B: {poison: 9}}
    board: [{e: Glistener Elf}]
    steps: [{attack: [e]}]
    expect: {winner: A}
  `,
);

example(
  'excess damage goes to the controller (120.4a)',
  `
    board: [{b: Hill Giant, controller: B, damage: 1}]
    steps:
      - {effect: The effect deals 5 damage to target Giant. Excess damage is dealt to that creature's controller instead., targets: [b]}
    expect: {players: {B: {life: 17}}}
  `,
);

example(
  'a shield can redirect part of the damage (614.9)',
  `
    cards:
      Test:
        - Creature
        - 2/3
        - "{1}: The next 1 damage that would be dealt to Test this turn is dealt to target creature instead."
    board: [{t: Test}, {w: Craw Wurm}]
    steps: [{activate: t, targets: [w]}, {play: Lightning Bolt, targets: [t]}]
    expect: {objects: {t: {damage: 2}, w: {damage: 1}}}
  `,
);

example(
  'damage can be dealt as though with wither',
  `
    cards: {Test: [Enchantment, All damage is dealt as though its source had wither.]}
    board: [{t: Test}, {w: Craw Wurm}]
    steps: [{play: Shock, targets: [w]}]
    expect: {objects: {w: {damage: 0, power: 4}}}
  `,
);

example(
  'what a prevention goes on to deal is a fresh event (615.5)',
  `
    board: [{f: Furnace of Rath}, {g: Hill Giant, controller: B}]
    steps:
      - {effect: "The next time a nonblue source of your choice would deal noncombat damage to you this turn, prevent that damage. If damage is prevented this way, The effect deals that much damage to that source's controller.", choose: {pick: [g]}}
      - {damage: 3, from: g, to: A, choose: {order: [f]}}
    expect: {players: {A: {life: 20}, B: {life: 8}}}
  `,
);

example(
  '"that many" is the damage even where none of it is prevented (615.12)',
  `
    cards: {Test: [Enchantment, "If damage would be dealt to you, prevent that damage and mill that many cards."]}
    board: [{t: Test}, {l: Leyline of Punishment}]
    steps: [{damage: 3, to: A}]
    expect: {players: {A: {life: 17, deck: 27}}}
  `,
);

example(
  'an Aura can be spared by the protection that it gives (702.16n)',
  `
    cards:
      Test:
        - Enchantment Aura
        - Enchant creature
        - Enchanted creature has protection from red. This effect doesn't remove Test.
    board: [{b: Grizzly Bears}, {t: Test, attachedTo: b}, {k: Silver Knight}, {u: Test, attachedTo: k}]
    expect: {objects: {t: {zone: battlefield}, u: {zone: graveyard}}}
  `,
);

example(
  'one redirecting shield covers a player and their permanents',
  `
    board: [{b: Grizzly Bears}]
    steps: [{play: Pyroclasm, by: B, as: p, hold: true}, {play: Harm's Way, targets: [B], choose: {pick: [p]}}]
    expect: {objects: {b: {damage: 0}}, players: {B: {life: 18}}}
  `,
);

example(
  "a shield's sequel counts only what it prevented, each time (615.5)",
  `
  board: [{giant: Hill Giant}]
  steps: [{effect: 'Prevent the next 3 damage that would be dealt to target creature this turn. For each 1 damage prevented this way, put an oil counter on that creature.', targets: [giant]}, {damage: 2, to: giant}, {damage: 2, to: giant}]
  expect: {objects: {giant: {damage: 1, counters: {oil: 3}}}}`,
);

example(
  'life for all that one shield prevents at once is gained once (615.5)',
  `
  cards:
    Monk: [Creature — Monk, 2/2, 'Whenever you gain life, draw a card.']
    Ward: [Enchantment, 'If damage would be dealt to you or a creature you control, prevent that damage. You gain life equal to the damage prevented this way.']
    Quake: [Sorcery, Quake deals 1 damage to each creature and each player.]
  board: [{monk: Monk}, {ward: Ward}]
  steps: [{play: Quake}]
  expect: {players: {A: {life: 22, hand: 1}}}`,
);
