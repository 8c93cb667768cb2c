import { example } from '../testing';

example(
  'a commander is cast from the command zone for more each time, and may go back there (903.8, 903.9a)',
  `
  format: commander
  cards: {Chief: {type: Legendary Creature, cost: '{1}{R}', power: 3, toughness: 3, text: '{G}: You gain 1 life.'}}
  board: [{chief: Chief, zone: command, casts: 1}]
  steps: [{play: chief}, {kill: [chief], choose: {accept: [chief]}}]
  ask: [{cost: {play: chief}}]
  expect: {objects: {chief: {zone: command, casts: 2}}, players: {A: {life: 40}}, replies: [{value: '{5}{R}'}], rules: [903.9a]}`,
);

example(
  'a commander may go to the command zone in place of a hand, as its owner chooses (903.9b)',
  `
  format: commander
  cards: {Chief: {type: Legendary Creature, cost: '{1}{R}', power: 3, toughness: 3, text: '{G}: You gain 1 life.'}}
  board: [{chief: Chief, commander: true, controller: A, owner: B}]
  steps: [{leave: chief}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'on a partial board, earlier casts are asked for only where a cost is',
  `
  format: commander
  partial: true
  cards: {Chief: {type: Legendary Creature, cost: '{1}{R}', power: 3, toughness: 3, text: '{G}: You gain 1 life.'}}
  board: [{chief: Chief, zone: command}]
  ask: [{cost: {play: chief}}]
  expect: {status: needs-choice, choice: {by: judge}}`,
);

example(
  "a commander's abilities do nothing in the command zone, and its text counts for its colour identity (903.4)",
  `
  format: commander
  cards: {Chief: {type: Legendary Creature, cost: '{1}{R}', power: 3, toughness: 3, text: '{G}: You gain 1 life.'}, Spire: [Land, "{T}: Add one mana of any color in your commander's color identity."], Plea: [Instant, 'If you control a commander, draw a card.']}
  board: [{chief: Chief, zone: command}, {spire: Spire}]
  steps: [{activate: spire}, {play: Plea}]
  ask: [{may: {activate: chief}}]
  expect: {players: {A: {mana: '{R/G}', hand: 0}}, replies: [{value: false}]}`,
);

example(
  'a card can count how often a commander was cast',
  `
  format: commander
  cards: {Chief: {type: Legendary Creature, cost: '{1}{R}', power: 3, toughness: 3, text: '{G}: You gain 1 life.'}}
  board: [{chief: Chief, zone: command, casts: 2}]
  steps: [{effect: "You gain 1 life for each time you've cast your commander from the command zone this game."}]
  expect: {players: {A: {life: 42}}}`,
);

example(
  '21 combat damage from one commander loses, and the others play on (903.10a)',
  `
  format: commander
  players: {A: {}, B: {commanderDamage: {chief: 18}}, C: {}}
  cards: {Chief: {type: Legendary Creature, cost: '{1}{R}', power: 3, toughness: 3, text: '{G}: You gain 1 life.'}}
  board: [{chief: Chief, commander: true}, {bears: Grizzly Bears, controller: B}]
  steps: [{attack: [chief], at: {chief: B}}]
  expect: {winner: null, players: {B: {out: true, life: 37}}, objects: {bears: {zone: gone}}}`,
);

example(
  'a goaded creature attacks, and attacks someone else (701.15b)',
  `
  players: [A, B, C]
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{effect: Goad target creature., targets: [bears]}, {endTurn: true}, {effect: Each goaded creature gets +1/+1 until end of turn.}]
  ask: [{may: {attack: []}}, {may: {attack: [bears], at: {bears: A}}}, {may: {attack: [bears], at: {bears: C}}}]
  expect: {objects: {bears: {power: 3}}, replies: [{value: false}, {value: false, rules: ['701.15']}, {value: true}]}`,
);

example(
  'each player votes in turn order (701.38)',
  `
  players: [A, B, C]
  steps:
    - effect: Starting with you, each player votes for feast or famine. You gain 2 life for each feast vote. If famine gets more votes or the vote is tied, draw a card.
      choose: {name: [feast, famine, famine]}
  expect: {players: {A: {life: 22, hand: 1}}}`,
);

example(
  'the initiative ventures when it is taken and in its upkeep, and combat damage takes it (726.2)',
  `
  players: {A: {room: Lost Well}, B: {room: Forge}}
  initiative: B
  board: [{bears: Grizzly Bears}]
  steps: [{attack: [bears], choose: {name: [Stash]}}, {effect: 'If you have the initiative, you gain 3 life.'}, {endTurn: true}, {goTo: upkeep}]
  expect: {objects: {treasure: {controller: A}, skeleton: {power: 4}}, players: {A: {life: 23}}}`,
);

example(
  'the last room of Undercity puts a revealed creature onto the battlefield',
  `
  players: {A: {room: Archives, deck: 0}, B: {}}
  board: [{bears: Grizzly Bears, zone: library}]
  steps: [{effect: You take the initiative.}]
  expect: {objects: {bears: {zone: battlefield, power: 5, keywords: [Hexproof]}}}`,
);

example(
  'the crown of a player who leaves goes to the active player (725.4)',
  `
  players: [A, B, C]
  monarch: C
  steps: [{concede: C}, {goTo: end}]
  expect: {winner: null, players: {A: {hand: 1}}}`,
);

example(
  'a turn goes on without the player whose turn it was, and their effects last until their next would begin (800.4j, 800.4m)',
  `
  players: [A, B, C]
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{effect: Target creature gets +1/+1 until your next turn., targets: [bears]}, {concede: A}, {endTurn: true}, {endTurn: true}, {damage: 2, to: bears}, {endTurn: true}]
  expect: {objects: {bears: {zone: battlefield, power: 2}}, players: {B: {hand: 2}, C: {hand: 1}}}`,
);

example(
  'nothing is dealt to a player who concedes in combat (800.4e)',
  `
  players: [A, B, C]
  cards: {Leech: [Creature, 2/2, Lifelink]}
  board: [{leech: Leech}]
  steps: [{attack: [leech], at: {leech: C}, hold: true}, {concede: C}, {combat: true}]
  expect: {players: {A: {life: 20}, B: {life: 20}}}`,
);

example(
  'a Siege is attacked by its own controller, defended by its protector, and cast transformed once defeated (310)',
  `
  cards: {Fort: {type: Battle — Siege, defense: 2, back: {name: Victor, type: Creature, power: 4, toughness: 4}}}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Fort, as: fort}, {attack: [bears], at: {bears: fort}, choose: {accept: [fort]}}]
  expect: {objects: {fort: {zone: battlefield, name: Victor}}, players: {B: {life: 20}}, rules: [310.12b]}`,
);

example(
  "a battle's protector cannot attack it (310.9b)",
  `
  cards: {Fort: {type: Battle — Siege, defense: 2}}
  board: [{bears: Grizzly Bears}, {fort: Fort, controller: B}]
  ask: [{may: {attack: [bears], at: {bears: fort}}}]
  expect: {objects: {fort: {protector: A, counters: {defense: 2}}}, replies: [{value: false}]}`,
);

example(
  'teammates attack and block together, out of one life total (805.10, 810.9)',
  `
  format: two-headed giant
  players: [A, B, C, D]
  board: [{a: Grizzly Bears}, {b: Hill Giant, controller: B}, {d: Hill Giant, controller: D}]
  steps: [{attack: [a, b], at: {a: C, b: C}, block: {d: a}}, {effect: Each opponent loses 2 life.}]
  expect: {objects: {a: {zone: graveyard}}, players: {A: {life: 30}, B: {life: 30}, C: {life: 23}, D: {life: 23}}}`,
);

example(
  "a team's step triggers an ability once, unless it speaks of that player (805.4)",
  `
  format: two-headed giant
  players: [A, B, C, D]
  cards:
    Bell: [Artifact, 'At the beginning of each upkeep, you gain 1 life.']
    Thorn: [Artifact, "At the beginning of each opponent's upkeep, that player loses 1 life."]
  board: [{bell: Bell}, {thorn: Thorn}]
  steps: [{endTurn: true}]
  expect: {players: {A: {life: 31, hand: 0}, C: {life: 28, hand: 1}, D: {hand: 1}}}`,
);

example(
  "a team loses as one, at fifteen poison counters, unless either can't (810.8)",
  `
  format: two-headed giant
  players: [A, B, C, D]
  playerCounters: {C: {poison: 14}}
  cards: {Halo: [Artifact, "You can't lose the game."]}
  board: [{halo: Halo, controller: C}]
  steps: [{effect: Target player gets a poison counter., targets: [D]}, {effect: You gain 1 life., by: B}, {kill: [halo]}]
  expect: {winner: A, players: {A: {life: 31}}}`,
);

example(
  'goTo stops as a step begins, and that moment is then enforced',
  `
  cards: {Bell: [Artifact, 'At the beginning of your upkeep, you gain 1 life.', 'At the beginning of your end step, you gain 5 life.']}
  board: [{bell: Bell}]
  steps: [{endTurn: true}, {goTo: upkeep, hold: true}, {resolve: all}, {play: Grizzly Bears}]
  expect: {status: illegal, step: 4, players: {A: {life: 26, hand: 0}}}`,
);

example(
  'goTo with hold lets the triggers on the way resolve, and holds those of its own step',
  `
  cards: {Bell: [Artifact, 'At the beginning of combat on your turn, you gain 1 life.', 'At the beginning of your end step, you gain 5 life.']}
  board: [{bell: Bell}]
  steps: [{goTo: end, hold: true}]
  expect: {stack: [Bell], players: {A: {life: 21}}}`,
);

example(
  "a team's first combat phase is one phase (805.4)",
  `
  format: two-headed giant
  players: [A, B, C, D]
  cards: {Scout: [Creature — Scout, 1/1, "Whenever Scout attacks, if it's the first combat phase of the turn, draw a card."]}
  board: [{scout: Scout}]
  steps: [{attack: [scout], at: {scout: C}}]
  expect: {players: {A: {hand: 1}}}`,
);
