import { example } from '../testing';

example(
  "a ban on creatures' abilities does not reach a card in the graveyard (109.2)",
  `
    cards:
      Dull Idol: [Artifact, Activated abilities of red creatures can't be activated.]
      Restless Rat: [Creature — Rat, 1/1, "Unearth {1}"]
    board: [{idol: Dull Idol, controller: B}, {rat: Restless Rat, zone: graveyard}]
    steps: [{activate: rat}]
    expect: {objects: {rat: {zone: battlefield}}}
  `,
);

example(
  "a player who can't cast spells may still play a land (305.1)",
  `
    steps:
      - {effect: Target player can't cast spells this turn., targets: [A], by: B}
      - {play: Forest, as: forest}
      - {play: Shock, targets: [B]}
    expect: {status: illegal, step: 3, objects: {forest: {zone: battlefield}}}
  `,
);

example(
  "a player kept alive at 0 life can't pay life (119.4)",
  `
    cards: {Blood Font: [Artifact, "Pay 1 life: Scry 1."]}
    players: {A: {life: 0}, B: {}}
    board: [{angel: Platinum Angel}, {font: Blood Font}]
    steps: [{activate: font}]
    expect: {status: illegal, step: 1, winner: null}
  `,
);

example(
  "a player who can't lose life can't pay it (119.8)",
  `
    cards: {Stasis Charm: [Enchantment, Your life total can't change.]}
    board: [{charm: Stasis Charm}]
    steps: [{play: Steam Vents, as: vents, choose: {accept: [vents]}}]
    expect: {objects: {vents: {tapped: true}}, players: {A: {life: 20}}}
  `,
);

example(
  "refusing to pay costs nothing where the creature can't be sacrificed (101.2)",
  `
    cards: {Warding Saint: [Creature — Cleric, 1/1, Warding Saint can't be sacrificed.]}
    board: [{saint: Warding Saint, controller: B}, {bears: Grizzly Bears}]
    steps:
      - {effect: "For each creature, its controller sacrifices it unless they pay 3 life.", as: spell, choose: {decline: [spell]}}
    expect: {objects: {saint: {zone: battlefield}, bears: {zone: graveyard}}, players: {B: {life: 20}}}
  `,
);

example(
  'a creature that was already tapped is kept from untapping (101.3)',
  `
    board: [{bears: Grizzly Bears, controller: B, tapped: true}]
    steps:
      - {effect: Tap target Bear. That Bear doesn't untap during its controller's next untap step., targets: [bears]}
      - {endTurn: true}
    expect: {objects: {bears: {tapped: true}}}
  `,
);

example(
  "a spell that can't be countered is a legal target, and the rest happens (101.2)",
  `
    cards: {Stubborn Ox: [Creature — Ox, 5/5, This spell can't be countered.]}
    steps:
      - {play: Stubborn Ox, as: ox, hold: true}
      - {effect: Counter target spell. Its controller loses 2 life., targets: [ox], by: B}
    expect: {objects: {ox: {zone: battlefield}}, players: {A: {life: 18}}}
  `,
);

example(
  'the draw for the turn counts against a limit on draws (504.1)',
  `
    cards: {Thin Air: [Enchantment, Your opponents can't draw more than one card each turn.]}
    board: [{air: Thin Air, controller: B}]
    steps: [{play: Divination}]
    expect: {players: {A: {hand: 0}}}
  `,
);

example(
  "a creature card that can't leave the graveyard for the battlefield stays there (101.2)",
  `
    cards: {Grave Hound: [Creature — Dog, 2/2, Green creature cards in graveyards can't enter the battlefield.]}
    board: [{hound: Grave Hound}, {wolf: Young Wolf}]
    steps: [{kill: [wolf]}]
    expect: {objects: {wolf: {zone: graveyard}}}
  `,
);

example(
  'a cast that is forbidden during a resolution is not offered (608.2d)',
  `
    cards:
      Echoing Spark: [Instant, You gain 2 life., Rebound]
      Curfew Bell: [Artifact, Your opponents can't cast spells from exile.]
    board: [{bell: Curfew Bell, controller: B}, {spark: Echoing Spark, zone: hand}]
    steps: [{play: spark}, {endTurn: true}, {endTurn: true, choose: {accept: [spark]}}]
    expect: {players: {A: {life: 22}}, objects: {spark: {zone: exile}}}
  `,
);

example(
  "a creature that can't be tapped can't pay a tap cost (614.17b)",
  `
    cards:
      Stiff Air: [Enchantment, Wizards can't become tapped.]
      Ember Adept: [Creature — Wizard, 1/1, "{T}: You gain 2 life."]
    board: [{air: Stiff Air}, {adept: Ember Adept}]
    steps: [{activate: adept}]
    expect: {status: illegal, step: 1}
  `,
);
