import { example } from '../testing';

example(
  'the higher mana value wins a clash (701.30d)',
  `
  board: [{giant: Hill Giant, zone: library}, {bears: Grizzly Bears, zone: library, controller: B}]
  steps: [{effect: 'Clash with an opponent. If you win, you gain 6 life.', as: spell, choose: {decline: [spell]}}]
  expect: {players: {A: {life: 26}}}`,
);

example(
  'nobody wins a tied clash (701.30d)',
  `
  board: [{piker: Goblin Piker, zone: library}, {bears: Grizzly Bears, zone: library, controller: B}]
  steps: [{effect: 'Clash with an opponent. If you win, you gain 6 life.', as: spell, choose: {decline: [spell]}}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'the player who controls a search chooses what is found (723.5)',
  `
  board: [{agent: Opposition Agent, controller: B}, {forest: Forest, zone: library}, {island: Island, zone: library}]
  steps: [{effect: 'Search your library for a land card, put it into your hand, then shuffle.'}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'a card that was picked but could not enter is among those that were not put onto the battlefield',
  `
  cards: {Bars: [Artifact, "Creature cards in graveyards and libraries can't enter the battlefield."], Cub: [Creature — Bear, 2/2]}
  board: [{bars: Bars}, {cub: Cub, zone: library}]
  steps:
    - effect: Reveal the top two cards of your library. You may put a creature card from among them onto the battlefield. Then put all cards revealed this way that weren't put onto the battlefield into your graveyard.
      choose: {accept: [The effect], pick: [cub]}
  expect: {objects: {cub: {zone: graveyard}}}`,
);

example(
  'a player who can draw only one more card cannot choose to draw two (121.2b)',
  `
  cards: {Ration: [Enchantment, "Each player can't draw more than one card each turn."]}
  board: [{ration: Ration}]
  steps: [{effect: 'You may draw two cards. If you do, you gain 3 life.', by: B, choose: {accept: [The effect]}}]
  expect: {players: {B: {hand: 0, life: 20}}}`,
);

example(
  'a library is shuffled though the graveyard to go into it is empty (701.24d)',
  `
  cards: {Watcher: [Enchantment, 'Whenever an opponent shuffles their library, you gain 1 life.']}
  board: [{watcher: Watcher}]
  steps: [{effect: Target player shuffles their graveyard into their library., targets: [B]}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'a library is shuffled though the card to go into it has gone (701.24c)',
  `
  cards:
    Watcher: [Enchantment, 'Whenever an opponent shuffles their library, you gain 1 life.']
    Imp: [Creature — Imp, 1/1, "{1}: Shuffle Imp into its owner's library."]
  board: [{watcher: Watcher}, {imp: Imp, controller: B}]
  steps: [{activate: imp, by: B, hold: true}, {kill: [imp]}]
  expect: {players: {A: {life: 21}}, objects: {imp: {zone: graveyard}}}`,
);
