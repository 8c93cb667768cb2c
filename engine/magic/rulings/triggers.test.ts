import { example } from '../testing';

example(
  'a creature that stops entry triggers stops those of what enters with it (603.6b)',
  `
    cards: {Hush Owl: [Creature — Bird, 1/1, Creatures entering don't cause abilities to trigger.]}
    board: [{owl: Hush Owl, zone: graveyard}, {finks: Kitchen Finks, zone: graveyard}, {warden: Soul Warden}]
    steps: [{effect: Return all nonblack creature cards from your graveyard to the battlefield.}]
    expect: {objects: {finks: {zone: battlefield}}, players: {A: {life: 20}}}
  `,
);

example(
  'permanents that enter together see each other (603.6a)',
  `
    board:
      - {warden: Soul Warden, zone: graveyard}
      - {bears: Grizzly Bears, zone: graveyard}
      - {giant: Hill Giant, zone: graveyard}
    steps: [{effect: Return all nonblack creature cards from your graveyard to the battlefield.}]
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'a trigger for itself or another fires for each that enters with it (603.6a)',
  `
    cards: {Tool Rack: [Artifact, "Whenever Tool Rack or another artifact you control enters, you gain 1 life."]}
    board: [{rack: Tool Rack, zone: graveyard}, {ring: Sol Ring, zone: graveyard}]
    steps: [{effect: Return all noncreature artifact cards from your graveyard to the battlefield.}]
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'a doubler of triggers doubles those of what enters with it (603.2d)',
  `
    board: [{organ: Panharmonicon, zone: graveyard}, {finks: Kitchen Finks, zone: graveyard}]
    steps: [{effect: Return all permanent cards from your graveyard to the battlefield.}]
    expect: {players: {A: {life: 24}}}
  `,
);

example(
  'an Aura that dies with its creature sees both go (603.10a)',
  `
    cards:
      Lingering Oath:
        - Enchantment — Aura
        - Enchant creature
        - "When enchanted creature dies, you gain 2 life."
        - "When Lingering Oath is put into a graveyard from the battlefield, draw four cards."
    board: [{bears: Grizzly Bears}, {oath: Lingering Oath, attachedTo: bears}]
    steps: [{kill: [bears, oath]}]
    expect: {players: {A: {life: 22, hand: 4}}}
  `,
);

example(
  'a trigger on cards reaching a graveyard from anywhere does not look back (603.6c)',
  `
    cards: {Ash Pit: [Enchantment, "Whenever a card is put into a graveyard from anywhere, you gain 1 life."]}
    board: [{pit: Ash Pit}, {bears: Grizzly Bears}]
    steps: [{kill: [pit, bears]}]
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'each death triggers apart, so each costs a sacrifice (603.2c)',
  `
    cards: {Spite Altar: [Artifact, "Whenever a creature you control dies, each opponent sacrifices a land."]}
    board:
      - {altar: Spite Altar}
      - {bears: Grizzly Bears}
      - {giant: Hill Giant}
      - {forest: Forest, controller: B}
      - {island: Island, controller: B}
    steps: [{kill: [bears, giant], choose: {pick: [forest, island]}}]
    expect: {objects: {forest: {zone: graveyard}, island: {zone: graveyard}}}
  `,
);

example(
  "the opponents' sacrifices happen at once (101.4)",
  `
    players: [A, B, C]
    board: [{bears: Grizzly Bears, controller: B}, {artist: Blood Artist, controller: C}]
    steps: [{effect: Each opponent sacrifices a creature., choose: {pick: [A, A]}}]
    expect: {players: {A: {life: 18}, C: {life: 22}}}
  `,
);

example(
  'a trigger on one or more creatures fires once for their damage (603.2c)',
  `
    cards:
      War Drum:
        - Artifact
        - "Whenever one or more nonwhite creatures you control deal combat damage to an opponent, draw a card."
    board: [{drum: War Drum}, {bears: Grizzly Bears}, {giant: Hill Giant}]
    steps: [{attack: [bears, giant]}]
    expect: {players: {A: {hand: 1}}}
  `,
);

example(
  'deaths are counted as the trigger resolves (608.2h)',
  `
    cards:
      Old Seer:
        - Creature — Wizard
        - 1/1
        - "When Old Seer dies, you gain 5 life if three or more creatures died this turn."
    board: [{seer: Old Seer}, {bears: Grizzly Bears}, {giant: Hill Giant, controller: B}]
    steps: [{kill: [seer, bears], hold: true}, {play: Murder, targets: [giant]}]
    expect: {players: {A: {life: 25}}}
  `,
);

example(
  'a trigger uses the power that its source last had (608.2h)',
  `
    cards:
      Standard Bearer Ox:
        - Creature — Ox
        - 2/2
        - "Whenever another creature you control enters, it gets +X/+0 until end of turn, where X is Standard Bearer Ox's power."
    board: [{ox: Standard Bearer Ox, counters: {"+1/+1": 1}}]
    steps: [{enter: {id: bears, card: Grizzly Bears}, hold: true}, {play: Murder, targets: [ox], by: B}]
    expect: {objects: {bears: {power: 5, toughness: 2}}}
  `,
);

example(
  'a creature put onto the battlefield was not cast from the hand (603.4)',
  `
    cards:
      Vain Demon: [Creature — Demon, 5/5, "When Vain Demon enters, if you cast it from your hand, you gain 5 life."]
    board: [{demon: Vain Demon, zone: hand}]
    steps: [{effect: Put a creature card from your hand onto the battlefield.}]
    expect: {objects: {demon: {zone: battlefield}}, players: {A: {life: 20}}}
  `,
);

example(
  'the other lands are those besides the one that entered (603.4)',
  `
    cards:
      Grove Bell:
        - Artifact
        - "Whenever a Forest you control enters, if you control at least two other Forests, you gain 3 life."
    board: [{bell: Grove Bell}, {forest: Forest}]
    steps: [{play: Forest}]
    expect: {players: {A: {life: 20}}}
  `,
);

example(
  'a delayed trigger remembers what the first trigger was about (603.7c)',
  `
    cards:
      Slow Adder:
        - Creature — Snake
        - 0/5
        - "Whenever Slow Adder blocks a creature, exile that creature at end of combat."
    board: [{bears: Grizzly Bears}, {adder: Slow Adder, controller: B}]
    steps: [{attack: [bears], block: {adder: bears}}]
    expect: {objects: {bears: {zone: exile}}}
  `,
);

example(
  'a delayed trigger finds a permanent that is no longer a creature (603.7c)',
  `
    board: [{bears: Grizzly Bears}]
    steps:
      - {effect: Tap target creature. Exile that creature at the beginning of the next upkeep., targets: [bears]}
      - {play: Song of the Dryads, targets: [bears]}
      - {endTurn: true}
    expect: {objects: {bears: {zone: exile}}}
  `,
);

example(
  'naming a source does not order two triggers of that source (603.3b)',
  `
    cards:
      Rally Captain:
        - Creature — Soldier
        - 2/2
        - Battle cry
        - "Whenever Rally Captain attacks, create a 1/1 red Goblin creature token that's tapped and attacking."
    board: [{captain: Rally Captain}]
    steps: [{attack: [captain], choose: {order: [captain]}}]
    expect: {status: needs-choice, choice: {by: A}}
  `,
);

example(
  'a payment that a trigger demands may be refused (118.12)',
  `
    cards: {Toll Gate: [Artifact, "At the beginning of your upkeep, pay {2}. If you don't, you lose 3 life."]}
    board: [{gate: Toll Gate, controller: B}]
    steps: [{endTurn: true, choose: {decline: [gate]}}]
    expect: {players: {B: {life: 17}}}
  `,
);
