import { example } from '../testing';

example(
  'a land that is played and exiled instead was still played (305.1)',
  `
  cards:
    Gate: [Enchantment, "If a land would enter, exile it instead."]
    Tally: [Enchantment, "Whenever a player plays a land, you gain 7 life."]
  board: [{gate: Gate}, {tally: Tally}]
  steps: [{play: Forest, as: forest}]
  expect: {objects: {forest: {zone: exile}}, players: {A: {life: 27}}}`,
);

example(
  'a ban that ends as the card moves still stops the cast from beginning (601.3)',
  `
  cards:
    Warden: [Enchantment, "As long as there is a creature card in your graveyard, you can't cast creature spells."]
    Ghoul: [Creature, 2/2, You may cast this card from your graveyard.]
  board: [{warden: Warden}, {ghoul: Ghoul, zone: graveyard}]
  steps: [{play: ghoul}]
  expect: {status: illegal}`,
);

example(
  'a cycled card that has no abilities in the graveyard does not trigger (702.29c)',
  `
  cards:
    Seed: [Creature, 1/1, 'Cycling {1}', "When you cycle this card, you gain 7 life."]
    Hush: [Enchantment, Cards in graveyards lose all abilities.]
  board: [{hush: Hush}, {seed: Seed, zone: hand}]
  steps: [{activate: seed}]
  expect: {players: {A: {life: 20, hand: 1}}}`,
);

example(
  '"after this main phase" adds nothing outside a main phase (505.1a)',
  `
  phase: draw
  board: [{angel: Serra Angel}]
  steps:
    - {effect: "After this main phase, there is an additional combat phase followed by an additional main phase."}
    - {attack: [angel]}
    - {attack: [angel]}
  expect: {status: illegal, players: {B: {life: 16}}}`,
);

example(
  'a token in a graveyard cannot be dredged (702.52a)',
  `
  cards: {Mulch: [Creature, 1/1, Dredge 3]}
  board: [{mulch: Mulch, token: true}]
  steps: [{effect: Destroy target creature. Draw a card., targets: [mulch], choose: {accept: [mulch]}}]
  expect: {players: {A: {hand: 1}}}`,
);

example(
  '"if you cast it" is false for a player who only has it enter (601.2)',
  `
  cards: {Herald: [Creature, 1/1, "When this creature enters, if you cast it, you gain 7 life."]}
  steps:
    - {play: Herald, hold: true}
    - {effect: "If a creature would enter under an opponent's control this turn, it enters under your control instead.", by: B}
  expect: {players: {A: {life: 20}, B: {life: 20}}}`,
);

example(
  'the total cost says how much mana was spent, and none is spent on what was not cast (601.2h)',
  `
  cards: {Gauge: [Creature, 1/1, "When this creature enters, you gain life equal to the amount of mana spent to cast it."]}
  board: [{gauge: Gauge}]
  steps: [{effect: "Exile target creature, then return it to the battlefield.", targets: [gauge]}]
  expect: {status: ruled, players: {A: {life: 20}}}`,
);

example(
  'retrace goes with an alternative cost (118.9d)',
  `
  cards: {Echo: [Instant, Retrace, "You may pay 7 life rather than pay this spell's mana cost.", Draw a card.]}
  board: [{echo: Echo, zone: graveyard}, {forest: Forest, zone: hand}]
  steps: [{play: echo, choose: {accept: [echo]}}]
  expect: {objects: {forest: {zone: graveyard}}, players: {A: {life: 13}}}`,
);

example(
  'a discard trigger finds a card that madness has put into the graveyard (400.7k)',
  `
  cards:
    Fit: [Sorcery, Draw a card., 'Madness {R}']
    Satchel: [Artifact, "Whenever you discard a card, exile that card from your graveyard."]
  board: [{satchel: Satchel}, {fit: Fit, zone: hand}]
  steps: [{effect: Discard a card., choose: {order: [fit, satchel], decline: [fit]}}]
  expect: {objects: {fit: {zone: exile}}}`,
);

example(
  'shuffling a card into a library shuffles it (701.24)',
  `
  cards: {Probe: [Artifact, "Whenever you shuffle your library, you gain 7 life."]}
  board: [{probe: Probe}, {bears: Grizzly Bears}]
  steps: [{effect: Shuffle target creature into its owner's library., targets: [bears]}]
  expect: {players: {A: {life: 27}}}`,
);

example(
  '"this way" takes in what every player did (608.2c)',
  `
  board: [{bears: Grizzly Bears, zone: hand}, {forest: Forest, zone: hand, controller: B}]
  steps:
    - effect: Each player may discard a card. If a creature card was discarded this way, you gain 7 life.
      choose: {accept: [The effect]}
  expect: {players: {A: {life: 27}}}`,
);

example(
  '"if you don\'t" also follows an option that was never on offer (608.2c)',
  `
  board: [{forest: Forest, zone: library}]
  steps: [{effect: "Reveal the top card of your library. You may put it onto the battlefield if it's a creature card. If you don't, put it into your hand."}]
  expect: {objects: {forest: {zone: hand}}}`,
);

example(
  'a condition on leave to play a card is tested as it is played (601.3)',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant, zone: library}]
  steps:
    - {effect: "Exile the top card of your library. For as long as that card remains exiled, you may play it if you control a Bear."}
    - {kill: [bears]}
    - {play: giant}
  expect: {status: illegal}`,
);

example(
  '"their total power" is not that of the cards which it counts out (608.2c)',
  `
  cards: {Lord: [Enchantment, "Whenever you attack with one or more Bears, exile the top X cards of your library, where X is their total power."]}
  board: [{lord: Lord}, {bears: Grizzly Bears}]
  steps: [{attack: [bears]}]
  expect: {players: {A: {deck: 28}}}`,
);

example(
  'what follows a skipped turn waits for a turn that happens (614.10b)',
  `
  cards: {Clock: [Artifact, "If you would begin your turn while this artifact is tapped, you may skip that turn instead. If you do, untap this artifact."]}
  board: [{clock: Clock, tapped: true}]
  steps: [{effect: Take two extra turns after this one.}, {endTurn: true, choose: {accept: [clock]}}]
  expect: {objects: {clock: {tapped: false}}, players: {A: {hand: 0}, B: {hand: 1}}}`,
);
