import { example } from '../testing';

example(
  'delve and improvise use up what pays for the spell (702.66, 702.126)',
  `
    cards: {Test: [Sorcery, Delve, Improvise, You gain 1 life.]}
    board: [{s: Shock, zone: graveyard}, {r: Sol Ring}]
    steps: [{play: Test, choose: {accept: [Test], pick: [s, r]}}]
    expect: {objects: {s: {zone: exile}, r: {tapped: true}}}
  `,
);

example(
  'affinity and undaunted lower the cost (702.41, 702.125)',
  `
    cards: {Test: [Sorcery, Affinity for artifacts, You gain 1 life.], Vast: [Sorcery, Undaunted, You gain 1 life.]}
    board: [{r: Sol Ring}, {o: Ornithopter}]
    steps: [{play: Test}, {play: Vast}]
    expect: {log: [{text: "A pays {R} ({2} less for Test)."}, {text: "A pays {R} ({1} less for Vast)."}]}
  `,
);

example(
  'multikicker and replicate count their payments (702.33, 702.56)',
  `
    cards: {Test: [Sorcery, "Multikicker {1}", "Replicate {1}", You gain 1 life for each time Test was kicked.]}
    steps: [{play: Test, choose: {accept: [Test], name: ["3", "1"]}}]
    expect: {players: {A: {life: 26}}}
  `,
);

example(
  'entwine takes every mode (702.42)',
  `
    cards: {Test: [Sorcery, Choose one —, • You gain 2 life., • Draw a card., "Entwine {1}"]}
    steps: [{play: Test, using: entwine}]
    expect: {players: {A: {life: 22, hand: 1}}}
  `,
);

example(
  'a bargained spell costs an artifact (702.166)',
  `
    cards: {Test: [Sorcery, Bargain, "If Test was bargained, you gain 4 life."]}
    board: [{r: Sol Ring}]
    steps: [{play: Test, using: bargain}]
    expect: {objects: {r: {zone: graveyard}}, players: {A: {life: 24}}}
  `,
);

example(
  'casualty trades a creature for a copy (702.153)',
  `
    cards: {Test: [Sorcery, Casualty 2, You gain 2 life.]}
    board: [{b: Grizzly Bears}]
    steps: [{play: Test, using: casualty}]
    expect: {objects: {b: {zone: graveyard}}, players: {A: {life: 24}}}
  `,
);

example(
  'offspring makes a 1/1 copy (702.175)',
  `
    cards: {Test: [Creature, 4/4, "Offspring {1}"]}
    steps: [{play: Test, using: offspring}]
    expect: {count: [{where: {name: Test, power: 1}, is: 1}]}
  `,
);

example(
  'surge and spectacle are open after a spell that hurts (702.117, 702.137)',
  `
    cards: {Wave: [Creature, 2/2, "Surge {R}"], Show: [Creature, 2/2, "Spectacle {R}"]}
    steps: [{play: Shock, targets: [B]}, {play: Wave, using: surge}, {play: Show, using: spectacle}]
    expect: {log: [{text: A casts Wave with surge.}, {text: A casts Show with spectacle.}]}
  `,
);

example(
  'a blitzed creature is sacrificed and draws a card (702.152)',
  `
    cards: {Test: [Creature, 2/2, "Blitz {R}"]}
    steps: [{play: Test, as: t, using: blitz}, {attack: [t]}, {endTurn: true}]
    expect: {objects: {t: {zone: graveyard}}, players: {A: {hand: 1}}}
  `,
);

example(
  'a warped creature is exiled, and cast again later (702.185)',
  `
    cards: {Test: [Creature, 2/2, "Warp {R}"]}
    steps: [{play: Test, as: t, using: warp}, {endTurn: true}, {endTurn: true}, {play: t}]
    expect: {objects: {t: {zone: battlefield}}, log: [{kind: exiled}]}
  `,
);

example(
  'a plotted card is free on a later turn (702.170)',
  `
    cards: {Test: [Creature, 2/2, "Plot {R}"]}
    board: [{t: Test, zone: hand}]
    steps: [{activate: t}, {endTurn: true}, {endTurn: true}, {play: t}]
    expect: {objects: {t: {zone: battlefield}}}
  `,
);

example(
  'a disguised creature on the board has ward (702.168)',
  `
    cards: {Test: [Creature, 5/5, "Disguise {R}"]}
    board: [{t: Test, controller: B, faceDown: true}]
    steps: [{play: Shock, targets: [t], choose: {decline: [t]}}]
    expect: {objects: {t: {zone: battlefield, damage: 0}}}
  `,
);

example(
  'a morph cannot be turned up where it would have no abilities (702.37e)',
  `
    cards: {Test: [Creature, 5/5, "Morph {R}"]}
    board: [{t: Test, faceDown: true}, {h: Humility}]
    steps: [{activate: t}]
    expect: {status: illegal}
  `,
);

example(
  'a manifested creature turns up for its mana cost (701.40b)',
  `
    board: [{w: Craw Wurm, faceDownBy: manifest}]
    steps: [{activate: w}]
    expect: {objects: {w: {power: 6}}}
  `,
);

example(
  'a card with no mana cost can only be suspended (118.6)',
  `
    cards: {Test: {type: Sorcery, text: "Suspend 2—{R}\\nYou gain 1 life."}}
    steps: [{play: Test}]
    expect: {status: illegal, rules: ["118.6"]}
  `,
);

example(
  'a sorcery cannot be suspended in response (702.62a)',
  `
    cards: {Test: [Sorcery, "Suspend 2—{R}", You gain 1 life.]}
    board: [{t: Test, zone: hand}]
    steps: [{play: Shock, targets: [B], hold: true}, {activate: t}]
    expect: {status: illegal}
  `,
);

example(
  'retrace and jump-start cast from the graveyard for a discard (702.81, 702.133)',
  `
    cards: {Echo: [Sorcery, You gain 1 life., Retrace], Jolt: [Sorcery, You gain 2 life., Jump-start]}
    board: [{e: Echo, zone: graveyard}, {j: Jolt, zone: graveyard}, {f: Forest, zone: hand}, {s: Shock, zone: hand}]
    steps: [{play: e}, {play: j}]
    expect: {objects: {e: {zone: graveyard}, j: {zone: exile}}, players: {A: {life: 23, hand: 0}}}
  `,
);

example(
  'the second half of a card with aftermath is cast from the graveyard (702.127)',
  `
    cards: {Test: [Sorcery, You gain 1 life., // Later (split), Sorcery, Aftermath, You gain 5 life.]}
    board: [{t: Test, zone: graveyard}]
    steps: [{play: t}]
    expect: {objects: {t: {zone: exile}}, players: {A: {life: 25}}}
  `,
);

example(
  'escape exiles other cards (702.138)',
  `
    cards: {Test: [Creature, 2/2, "Escape—{R}, Exile another card from your graveyard."]}
    board: [{t: Test, zone: graveyard}, {s: Shock, zone: graveyard}]
    steps: [{play: t}]
    expect: {objects: {t: {zone: battlefield}, s: {zone: exile}}}
  `,
);

example(
  'disturb brings the back face (702.146)',
  `
    cards: {Test: [Creature, 2/2, "Disturb {R}", // Shade, Creature, 1/1, Flying]}
    board: [{t: Test, zone: graveyard}]
    steps: [{play: t}]
    expect: {objects: {t: {name: Shade}}}
  `,
);

example(
  'mayhem casts a card discarded this turn (702.187)',
  `
    cards: {Test: [Creature, 2/2, "Mayhem {R}"]}
    board: [{t: Test, zone: hand}]
    steps: [{effect: Discard a card.}, {play: t}]
    expect: {objects: {t: {zone: battlefield}}}
  `,
);

example(
  'transmute finds a card of its mana value in its own library (702.53)',
  `
    cards: {Test: [Creature, 2/2, "Transmute {R}"]}
    board:
      - {t: Test, zone: hand}
      - {theirs: Grizzly Bears, controller: B, zone: library}
      - {mine: Goblin Piker, zone: library}
    steps: [{activate: t, choose: {pick: [theirs, mine]}}]
    expect: {objects: {mine: {zone: hand}, theirs: {zone: library}}}
  `,
);

example(
  'reinforce and then scavenge add counters (702.77, 702.97)',
  `
    cards: {Test: [Creature, 3/3, "Reinforce 1—{R}", "Scavenge {R}"]}
    board: [{t: Test, zone: hand}, {b: Grizzly Bears}]
    steps: [{activate: t, targets: [b]}, {activate: t, targets: [b]}]
    expect: {objects: {b: {power: 6}, t: {zone: exile}}}
  `,
);

example(
  'embalm makes a white Zombie copy (702.128)',
  `
    cards: {Test: [Creature Cat, 3/3, "Embalm {R}"]}
    board: [{t: Test, zone: graveyard}]
    steps: [{activate: t}]
    expect: {count: [{where: {token: true, colors: [white], subtypes: [Cat, Zombie]}, is: 1}]}
  `,
);

example(
  'an additional cost is carried out (601.2h)',
  `
    cards: {Test: [Sorcery, "As an additional cost to cast this spell, pay 3 life.", Draw a card.]}
    steps: [{play: Test}]
    expect: {players: {A: {life: 17}}}
  `,
);

example(
  'a tax is worked into the total (601.2f)',
  `
    board: [{t: "Thalia, Guardian of Thraben", controller: B}]
    steps: [{play: Divination}]
    expect: {rules: [601.2f]}
  `,
);

example(
  "life cannot be paid by a player who can't lose it (119.8)",
  `
    cards: {Test: [Enchantment, Your life total can't change.]}
    board: [{t: Test}]
    steps: [{play: Steam Vents, as: v}]
    expect: {objects: {v: {tapped: true}}}
  `,
);

example(
  'a manifested card need not be named until it is turned up (701.40)',
  `
    steps: [{effect: Manifest the top card of your library.}]
    expect: {count: [{where: {faceDown: true, power: 2}, is: 1}], players: {A: {deck: 29}}}
  `,
);

example(
  "a creature that can't be tapped cannot pay {T} (614.17b)",
  `
    cards: {Test: [Enchantment, Creatures can't become tapped.]}
    board: [{t: Test}, {e: Llanowar Elves}]
    steps: [{activate: e}]
    expect: {status: illegal}
  `,
);

for (const [type, status] of Object.entries({ Assassin: 'ruled', Rogue: 'illegal' }))
  example(
    `freerunning is open once an Assassin has hit a player: ${type} (702.173)`,
    `
    cards: {Knife: [Creature — ${type}, 1/1], Leap: [Sorcery, 'Freerunning {B}', You gain 1 life.]}
    board: [{knife: Knife}]
    steps: [{attack: [knife]}, {play: Leap, using: freerunning}]
    expect: {status: ${status}}
  `,
  );
