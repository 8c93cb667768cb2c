import { example } from '../testing';

example(
  'cards are revealed down to the first that fits',
  `
  board: [{forest: Forest, zone: library}, {bears: Grizzly Bears, zone: library}, {giant: Hill Giant, zone: library}, {piker: Goblin Piker}]
  steps: [{effect: 'Destroy target creature. Reveal cards from the top of your library until you reveal a creature card. Put that card onto the battlefield and the rest into your graveyard.', targets: [piker]}]
  expect: {objects: {forest: {zone: graveyard}, bears: {zone: battlefield}, giant: {zone: library}, piker: {zone: graveyard}}}`,
);

example(
  'the top creature card of a graveyard may lie under others',
  `
  board: [{giant: Hill Giant, zone: graveyard}, {bears: Grizzly Bears, zone: graveyard}, {forest: Forest, zone: graveyard}]
  steps: [{effect: Return the top creature card of your graveyard to your hand.}]
  expect: {objects: {bears: {zone: hand}, giant: {zone: graveyard}}}`,
);

example(
  'targets from a single graveyard cannot be from two',
  `
  board: [{mine: Forest, zone: graveyard}, {theirs: Forest, zone: graveyard, controller: B}]
  steps: [{effect: Exile up to three target cards from a single graveyard., targets: [mine, theirs]}]
  expect: {status: illegal}`,
);

example(
  'a search can take in a graveyard and a hand',
  `
  board: [{one: Forest, zone: graveyard}, {two: Forest, zone: hand}, {other: Island, zone: hand}]
  steps: [{effect: "Search your graveyard, hand, and library for up to two Forest cards and exile them.", choose: {pick: [one, two]}}]
  expect: {objects: {one: {zone: exile}, two: {zone: exile}, other: {zone: hand}}}`,
);

example(
  'a zone after two kinds of card is for both',
  `
  board: [{forest: Forest, zone: graveyard}, {bears: Grizzly Bears, zone: hand}]
  steps: [{effect: Exile a land card or a creature card from your graveyard.}]
  expect: {objects: {forest: {zone: exile}, bears: {zone: hand}}}`,
);

example(
  'what takes the place of a pick from a pile has the whole pile',
  `
  board: [{forest: Forest, zone: library}, {island: Island, zone: library}, {bears: Grizzly Bears}]
  steps: [{effect: 'Look at the top two cards of your library. Put one of them into your graveyard. If you control a Bear, put two of them into your graveyard instead.'}]
  expect: {objects: {forest: {zone: graveyard}, island: {zone: graveyard}}}`,
);

example(
  'a milled card can be spoken of again',
  `
  board: [{bears: Grizzly Bears, zone: library}]
  steps: [{effect: Mill a card. You may cast that card this turn.}, {play: bears}]
  expect: {objects: {bears: {zone: battlefield}}}`,
);

example(
  'its owner chooses the end of the library',
  `
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{effect: The owner of target creature puts it on the top or bottom of their library., targets: [bears]}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'only the players of whom it is true are counted',
  `
  players: [A, B, C]
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{effect: Each opponent sacrifices a creature. Each opponent who can't loses 3 life.}]
  expect: {players: {B: {life: 20}, C: {life: 17}}}`,
);

example(
  'an option that is turned down leaves nothing done this way',
  `
  cards: {Sift: [Sorcery, 'Mill a card. You may put a land card from among them into your hand. If you put a Forest card into your hand this way, you gain 5 life.']}
  board: [{forest: Forest, zone: library}]
  steps: [{play: Sift, choose: {decline: [Sift]}}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'what you discarded leaves out what others did',
  `
  board: [{forest: Forest, zone: hand, controller: B}]
  steps: [{effect: 'Each player discards a card. If you discarded a card this way, you gain 2 life.'}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'cards discarded this way are still counted after a draw',
  `
  board: [{bears: Grizzly Bears, zone: hand}]
  steps: [{effect: 'Discard a card, then draw three cards. For each creature card discarded this way, you gain 2 life.'}]
  expect: {players: {A: {life: 22, hand: 3}}}`,
);

example(
  'any other target is not the one that deals the damage, and is not "it"',
  `
  board: [{giant: Hill Giant}, {bears: Grizzly Bears}]
  steps: [{effect: 'Target creature deals 1 damage to any other target. Sacrifice it.', targets: [giant, bears]}]
  expect: {objects: {giant: {zone: graveyard}, bears: {damage: 1}}}`,
);

example(
  'a player who was dealt damage this way can be spoken of',
  `
  steps: [{effect: "This spell deals 1 damage to any target. If a player is dealt damage this way, they can't gain life this turn.", targets: [B]}, {effect: You gain 2 life., by: B}]
  expect: {players: {B: {life: 19}}}`,
);

example(
  'as much energy is paid as the player says',
  `
  playerCounters: {A: {energy: 2}}
  steps: [{effect: 'You get {E}{E}, then you may pay any amount of {E}. You gain that much life.', choose: {name: ['3']}}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'a whole draw is replaced before each card is (121.2a)',
  `
  cards: {Muse: [Enchantment, 'If you would draw one or more cards, you draw that many cards plus two instead.']}
  board: [{muse: Muse}]
  steps: [{effect: Draw two cards.}]
  expect: {players: {A: {hand: 4}}}`,
);

example(
  'mana can take the colors of an exiled card',
  `
  cards: {Gem: [Artifact, "{T}: Add one mana of any of the exiled card's colors."]}
  board: [{gem: Gem}, {piker: Goblin Piker, zone: exile, exiledBy: gem}]
  steps: [{play: Lightning Bolt, targets: [B], pay: [gem]}]
  expect: {players: {B: {life: 17}}}`,
);

example(
  'a permission can last until the next end step',
  `
  board: [{bolt: Lightning Bolt, zone: library}]
  steps: [{effect: 'Exile the top card of your library. Until your next end step, you may cast that card.'}, {goTo: end}]
  ask: [{may: {play: bolt, targets: [B]}}]
  expect: {replies: [{value: false}]}`,
);

example(
  '"all other" spares what each of several players chose',
  `
  board: [{a1: Grizzly Bears}, {a2: Hill Giant}, {b1: Goblin Piker, controller: B}, {b2: Air Elemental, controller: B}]
  steps: [{effect: Each player chooses a creature they control. Exile all other creatures., choose: {pick: [a1, b2]}}]
  expect: {objects: {a1: {zone: battlefield}, a2: {zone: exile}, b1: {zone: exile}, b2: {zone: battlefield}}}`,
);

example(
  '"those creatures" are the ones chosen for every opponent',
  `
  players: [A, B, C]
  board: [{b: Goblin Piker, controller: B}, {c: Air Elemental, controller: C}]
  steps: [{effect: 'For each opponent, choose a creature that player controls. Tap those creatures.'}]
  expect: {objects: {b: {tapped: true}, c: {tapped: true}}}`,
);

example(
  'a third target is neither of the first two',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{effect: 'Tap target creature, untap another target creature, and goad a third target creature.', targets: [bears, giant, bears]}]
  expect: {status: illegal}`,
);

example(
  'each of three targets gets its own share',
  `
  board: [{bears: Grizzly Bears}]
  steps: [{effect: '~ deals 1 damage to any target, 4 damage to another target, and 5 damage to a third target.', targets: [bears, A, B]}]
  expect: {objects: {bears: {damage: 1}}, players: {A: {life: 16}, B: {life: 15}}}`,
);

example(
  'an opponent is asked for a target of their choice',
  `
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{effect: Tap target creature of an opponent's choice.}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  "the player who is told to choose a target picks among their own opponents' creatures",
  `
  cards: {Feud: [Enchantment, 'Whenever a creature dies, its controller chooses target creature one of their opponents controls. Tap that creature.']}
  board: [{feud: Feud}, {bears: Grizzly Bears}, {giant: Hill Giant}, {piker: Goblin Piker, controller: B}, {drake: Air Elemental, controller: B}]
  steps: [{kill: [piker]}]
  expect: {status: needs-choice, choice: {by: B, options: [bears, giant]}}`,
);

example(
  'what dies this way gives the token its size',
  `
  board: [{drake: Air Elemental, controller: B, counters: {+1/+1: 1}}]
  steps: [{effect: 'Destroy target creature. If that creature dies this way, create a green Ooze creature token. Its power is equal to that creature''s toughness and its toughness is equal to that creature''s power.', targets: [drake]}]
  expect: {objects: {ooze: {power: 5, toughness: 5}}}`,
);

example(
  'what is exiled instead has not died this way',
  `
  board: [{drake: Air Elemental, counters: {finality: 1}}, {bears: Grizzly Bears}]
  steps: [{effect: Destroy all creatures. You gain 3 life for each creature that died this way.}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'only what got a counter had one put on it this way',
  `
  cards: {Slick: [Creature — Ooze, 1/1, Counters can't be put on Slick.]}
  board: [{slick: Slick}, {bears: Grizzly Bears}]
  steps: [{effect: 'Put a slime counter on each creature, then tap each creature that had a slime counter put on it this way.'}]
  expect: {objects: {slick: {tapped: false}, bears: {tapped: true}}}`,
);
