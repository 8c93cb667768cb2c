import { example } from '../testing';

example(
  "what goes with a prevention still happens when the damage can't be prevented (615.12)",
  `
    cards:
      Flaking Golem:
        - Creature — Golem
        - 1/1
        - "If damage would be dealt to Flaking Golem, prevent that damage and remove a +1/+1 counter from it."
    board: [{golem: Flaking Golem, counters: {"+1/+1": 3}}, {leyline: Leyline of Punishment, controller: B}]
    steps: [{play: Shock, targets: [golem], by: B}]
    expect: {objects: {golem: {counters: {"+1/+1": 2}, damage: 2}}}
  `,
);

example(
  'the shielded player chooses which of two sources to stop (615.7)',
  `
    board: [{hawk: Vampire Nighthawk}, {giant: Hill Giant}]
    steps:
      - {effect: Prevent the next 1 damage that would be dealt to target opponent this turn., targets: [B]}
      - {attack: [hawk, giant], choose: {pick: [hawk]}}
    expect: {players: {A: {life: 21}, B: {life: 16}}}
  `,
);

example(
  'two like preventions add up (615.10)',
  `
    cards: {Padded Wall: [Artifact, "If a creature would deal damage to you, prevent 2 of that damage."]}
    board: [{wurm: Craw Wurm}, {one: Padded Wall, controller: B}, {two: Padded Wall, controller: B}]
    steps: [{attack: [wurm]}]
    expect: {players: {B: {life: 18}}}
  `,
);

example(
  'a source is chosen, not targeted, so shroud is no bar (609.7a)',
  `
    cards: {Mist Ox: [Creature — Ox, 4/4, Shroud]}
    board: [{ox: Mist Ox}]
    steps:
      - {effect: "The next time a creature of your choice would deal combat damage this turn, prevent that damage.", by: B, choose: {pick: [ox]}}
      - {attack: [ox]}
    expect: {players: {B: {life: 20}}}
  `,
);

example(
  'a shield against unblocked creatures lets trample through (509.1h)',
  `
    board: [{maw: Colossal Dreadmaw}, {bears: Grizzly Bears, controller: B}]
    steps:
      - {effect: Prevent all combat damage that would be dealt to you this turn by unblocked creatures., by: B}
      - {attack: [maw], block: {bears: maw}, assign: {bears: 2, B: 4}}
    expect: {players: {B: {life: 16}}}
  `,
);

example(
  'a shield against fliers works outside combat too (615.1)',
  `
    board: [{angel: Serra Angel, controller: B}]
    steps:
      - {effect: Prevent all damage that creatures with flying would deal to you this turn.}
      - {damage: 3, to: A, from: angel}
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'an untapped creature is still shielded by a spell that would untap it (101.3)',
  `
    board: [{bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
    steps:
      - {effect: Untap target Giant. Prevent all damage that would be dealt to and dealt by that Giant this turn., targets: [giant]}
      - {attack: [bears], block: {giant: bears}}
    expect: {objects: {bears: {zone: battlefield, damage: 0}, giant: {damage: 0}}}
  `,
);

example(
  "a player with protection from everything takes no damage and can't be targeted (702.16j)",
  `
    steps:
      - {effect: You gain protection from everything until end of turn.}
      - {effect: This spell deals 3 damage to each player., by: B}
      - {play: Shock, targets: [A], by: B}
    expect: {status: illegal, step: 3, players: {A: {life: 20}, B: {life: 17}}}
  `,
);

example(
  'a floor on the life total prevents nothing, so lifelink gains in full (120.4c)',
  `
    cards:
      Last Stand: [Enchantment, Damage that would reduce your life total to less than 3 reduces it to 3 instead.]
    players: {A: {}, B: {life: 4}}
    board: [{angel: Baneslayer Angel}, {stand: Last Stand, controller: B}]
    steps: [{attack: [angel]}]
    expect: {players: {A: {life: 25}, B: {life: 3}}}
  `,
);

example(
  'life gained by a prevention counts before a floor on the life total (120.4d)',
  `
    cards:
      Last Stand: [Enchantment, Damage that would reduce your life total to less than 3 reduces it to 3 instead.]
    players: {A: {}, B: {life: 4}}
    board: [{angel: Serra Angel}, {twin: Serra Angel}, {stand: Last Stand, controller: B}]
    steps:
      - {effect: "The next time target Angel would deal combat damage this turn, prevent that damage. You gain 1 life for each 1 damage prevented this way.", targets: [angel], by: B}
      - {attack: [angel, twin]}
    expect: {players: {B: {life: 4}}}
  `,
);

example(
  'damage dealt after a prevention is a new event, and is doubled afresh (615.5)',
  `
    board: [{giant: Hill Giant}, {furnace: Furnace of Rath}]
    steps:
      - {effect: "The next time target Giant would deal damage to a player this turn, prevent that damage. If damage is prevented this way, this spell deals that much damage to that Giant's controller.", targets: [giant], by: B}
      - {attack: [giant], choose: {order: [furnace]}}
    expect: {players: {A: {life: 8}, B: {life: 20}}}
  `,
);

example(
  'that many means the damage that would be dealt, though none can be prevented (615.12)',
  `
    cards:
      Paper Ward: [Enchantment, "If damage would be dealt to you, prevent that damage and draw that many cards."]
    board: [{ward: Paper Ward, controller: B}, {leyline: Leyline of Punishment}]
    steps: [{play: Shock, targets: [B]}]
    expect: {players: {B: {life: 18, hand: 2}}}
  `,
);
