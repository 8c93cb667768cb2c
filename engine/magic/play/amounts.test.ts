import { example } from '../testing';

example(
  'the highest life total is that of any one player (119.1)',
  `
  players: {A: {life: 4}, B: {life: 11}, C: {life: 9}}
  steps: [{effect: Your life total becomes the highest life total among all players.}]
  expect: {players: {A: {life: 11}}}`,
);

example(
  'the greater of two amounts is found on resolution (608.2h)',
  `
  board: [{one: Forest}, {two: Forest}, {three: Forest}]
  steps: [{effect: 'You gain life equal to 2 or the number of Forests you control, whichever is greater.'}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'a creature fills only one place in a party (700.8b)',
  `
  cards: {Monk: [Creature — Cleric Wizard, 1/1], Thief: [Creature — Rogue, 1/1]}
  board: [{monk: Monk}, {thief: Thief}, {other: Thief}]
  steps: [{effect: You gain 3 life for each creature in your party.}]
  expect: {players: {A: {life: 26}}}`,
);

example(
  'a hybrid symbol is a symbol of each of its colors (107.4e)',
  `
  cards: {Moss: [Creature, '*/*', "Moss's power and toughness are each equal to the number of green mana symbols in the mana costs of creatures you control."]}
  board: [{moss: Moss}, {gang: Boggart Ram-Gang}, {bears: Grizzly Bears}]
  expect: {objects: {moss: {power: 4}}}`,
);

example(
  'a trigger on casting a spell with X uses the X of that spell (107.3)',
  `
  cards: {Abacus: [Artifact, 'Whenever you cast a spell with {X} in its mana cost, you gain X life.']}
  board: [{abacus: Abacus}]
  steps: [{play: Walking Ballista, x: 3}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'a number taken as a spell is cast stays, whatever happens in response (608.2h)',
  `
  cards: {Tally: [Sorcery, 'You gain X life, where X is the number of creatures you control as you cast this spell.']}
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}]
  steps: [{play: Tally, hold: true}, {play: Murder, by: B, targets: [giant]}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'the chosen number is the one chosen for that permanent (607.2d)',
  `
  cards: {Censor: [Artifact, 'As Censor enters, choose a number.', "Creature spells with mana value equal to the chosen number can't be cast."]}
  steps: [{play: Censor, choose: {name: ['4']}}]
  ask: [{may: {play: Hill Giant}}, {may: {play: Grizzly Bears}}]
  expect: {replies: [{value: false}, {value: true}]}`,
);

example(
  'activations are counted, and not resolutions (602.2)',
  `
  cards: {Pump: [Artifact, '{1}: You gain 1 life. If this ability has been activated two or more times this turn, draw a card.']}
  board: [{pump: Pump}]
  steps: [{activate: pump, hold: true}, {activate: pump}]
  expect: {players: {A: {life: 22, hand: 2}}}`,
);

example(
  'the first spell of the game may be cast for nothing (118.9)',
  `
  turnNumber: 1
  ask: [{cost: {play: Once Upon a Time, using: alternative}}]
  expect: {replies: [{value: '{0}'}]}`,
);

example(
  'a spell cast this turn was cast this game (118.9)',
  `
  steps: [{play: Shock, targets: [B]}]
  ask: [{cost: {play: Once Upon a Time, choose: {accept: [Once Upon a Time]}}}]
  expect: {replies: [{value: '{1}{G}'}]}`,
);

example(
  'a creature that has died in the combat still attacked in it',
  `
  cards: {Scout: [Creature — Elf, 1/1, 'At end of combat, if Scout and at least one other creature attacked this combat, you gain 4 life.']}
  board: [{scout: Scout}, {piker: Goblin Piker}, {giant: Hill Giant, controller: B}]
  steps: [{attack: [scout, piker], block: {giant: piker}}]
  expect: {players: {A: {life: 24}}}`,
);

example(
  'a creature that stayed home did not attack this combat',
  `
  cards: {Scout: [Creature — Elf, 1/1, 'At end of combat, if Scout and at least one other creature attacked this combat, you gain 4 life.']}
  board: [{scout: Scout}, {piker: Goblin Piker}]
  steps: [{attack: [scout]}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'spells cast before a spell leave out those cast in response, and those of another sort',
  `
  cards: {Tally: [Artifact, 'Whenever you cast a sorcery spell, you gain 1 life for each instant spell cast before that spell this turn.'], Nap: [Sorcery, Scry 1.]}
  board: [{tally: Tally}]
  steps: [{play: Shock, targets: [B]}, {play: Grizzly Bears}, {play: Nap, hold: true}, {play: Shock, targets: [B]}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'each of two chosen colors counts',
  `
  cards: {Crest: [Artifact, 'As Crest enters, choose two colors.', 'Spells you cast cost {1} more to cast for each of the chosen colors it is.']}
  steps: [{play: Crest, choose: {name: [green, red]}}]
  ask: [{cost: {play: Grizzly Bears}}, {cost: {play: Goblin Piker}}, {cost: {play: Air Elemental}}]
  expect: {replies: [{value: '{2}{G}'}, {value: '{2}{R}'}, {value: '{3}{U}{U}'}]}`,
);

example(
  'the second of two colors is not the first again',
  `
  cards: {Crest: [Artifact, 'As Crest enters, choose two colors.']}
  steps: [{play: Crest, choose: {name: [green, green]}}]
  expect: {status: needs-choice, choice: {options: [white, blue, black, red]}}`,
);

example(
  'a creature that attacked this turn is counted once it has died',
  `
  cards: {Cub: [Creature — Bear, 2/2]}
  board: [{one: Cub}, {two: Cub}]
  steps: [{attack: [one, two]}, {kill: [one]}, {effect: You gain 1 life for each creature that attacked this turn.}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'a creature that crewed twice is counted once, and after it has died',
  `
  cards:
    Cub: [Creature — Bear, 2/2]
    Cart: [Artifact — Vehicle, 3/3, 'Crew 1', 'Whenever Cart attacks, you gain 1 life for each creature that crewed it this turn.']
  board: [{cub: Cub}, {cart: Cart}]
  steps:
    - {activate: cart, choose: {pick: [cub]}}
    - {set: cub, tapped: false}
    - {activate: cart, choose: {pick: [cub]}}
    - {kill: [cub]}
    - {attack: [cart]}
  expect: {players: {A: {life: 21}}}`,
);

example(
  '"that many" after a draw is the number called for, however it is replaced',
  `
  cards: {Echo: [Enchantment, 'If you would draw a card, draw two cards instead.']}
  board: [{echo: Echo}]
  steps: [{effect: 'Draw a card for each enchantment you control, then discard that many cards.'}]
  expect: {status: ruled, players: {A: {hand: 1}}}`,
);
