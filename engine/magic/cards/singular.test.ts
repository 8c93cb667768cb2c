import { example } from '../testing';

example(
  'Animate Dead brings the creature back, and takes it along when it leaves',
  `
  board: [{giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{play: Animate Dead, targets: [giant], as: aura}]
  ask: [{what: power, of: giant}, {what: controller, of: giant}, {fate: aura}]
  expect: {replies: [{value: 2}, {value: A}, {value: battlefield}]}`,
);

example(
  'a placed Animate Dead stays on its creature until it leaves',
  `
  board: [{giant: Hill Giant}, {aura: Animate Dead, attachedTo: giant}]
  steps: [{leave: aura}]
  expect: {objects: {giant: {zone: graveyard}, aura: {zone: hand}}}`,
);

example(
  'Cache Grab makes Food for a Squirrel that it returns',
  `
  cards: {Nib: [Creature — Squirrel, 1/1]}
  board: [{nib: Nib, zone: library}]
  steps: [{play: Cache Grab, choose: {accept: [Cache Grab], pick: [nib]}}]
  expect: {objects: {nib: {zone: hand}, food: {zone: battlefield}}}`,
);

example(
  'Invoke Despair draws for each type that is missing',
  `
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{play: Invoke Despair, targets: [B]}]
  expect: {objects: {bears: {zone: graveyard}}, players: {A: {hand: 2}, B: {life: 16}}}`,
);

example(
  'Living End swaps the living and the dead',
  `
  board: [{end: Living End, zone: exile, counters: {time: 1}}, {bears: Grizzly Bears}, {piker: Goblin Piker, controller: B}, {giant: Hill Giant, zone: graveyard, controller: B}]
  steps: [{goTo: upkeep}, {goTo: upkeep, choose: {accept: [end]}}]
  expect: {objects: {bears: {zone: graveyard}, piker: {zone: graveyard}, giant: {zone: battlefield, controller: B}}}`,
);

example(
  'Phelia grows when what she exiled comes back on her side',
  `
  board: [{phelia: 'Phelia, Exuberant Shepherd'}, {bears: Grizzly Bears}]
  steps: [{attack: [phelia], choose: {pick: [bears]}}, {endTurn: true}]
  expect: {objects: {phelia: {power: 3}, bears: {zone: battlefield}}}`,
);

example(
  'Prismatic Strands stops one color',
  `
  steps: [{play: Prismatic Strands, choose: {name: [red]}}, {play: Lightning Bolt, by: B, targets: [A]}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  "Birgi's mana lasts through the turn's phases",
  `
  board: [{birgi: 'Birgi, God of Storytelling'}]
  steps: [{play: Fog}, {goTo: end}]
  expect: {players: {A: {mana: '{R}'}}}`,
);

example(
  'Harnfel exiles two cards that may be played',
  `
  board: [{fog: Fog, zone: hand}, {forest: Forest, zone: library}, {shock: Shock, zone: library}]
  steps: [{play: 'Harnfel, Horn of Bounty', as: horn}, {activate: horn}, {play: forest}]
  expect: {objects: {fog: {zone: graveyard}, forest: {zone: battlefield}, shock: {zone: exile}}}`,
);

example(
  'Carpet of Flowers adds mana in only one main phase',
  `
  phase: upkeep
  board: [{carpet: Carpet of Flowers}, {a: Island, controller: B}, {b: Tundra, controller: B}]
  steps: [{goTo: first main, choose: {accept: [carpet], name: [green]}}, {play: Grizzly Bears, pay: []}, {goTo: second main}]
  ask: [{triggers: carpet}]
  expect: {replies: [{value: 1}]}`,
);

example(
  'Imodane passes on the damage of a spell with one target, and of no other',
  `
  board: [{imodane: 'Imodane, the Pyrohammer'}, {wurm: Craw Wurm, controller: B}]
  steps: [{play: Lightning Bolt, targets: [wurm]}, {play: Pyroclasm}]
  expect: {players: {B: {life: 17}}}`,
);

example(
  "Karn stops an opponent's artifacts, and animates one by its mana value",
  `
  board: [{karn: 'Karn, the Great Creator'}, {ring: Sol Ring, controller: B}]
  steps: [{activate: karn, targets: [ring]}]
  ask: [{may: {activate: ring, by: B}}]
  expect: {objects: {ring: {power: 1, toughness: 1}}, replies: [{value: false}]}`,
);

example(
  'Karn fetches an artifact from exile',
  `
  board: [{karn: 'Karn, the Great Creator'}, {ring: Sol Ring, zone: exile}]
  steps: [{activate: karn, ability: 2, choose: {accept: [karn], mode: [2]}}]
  expect: {objects: {ring: {zone: hand}, karn: {counters: {loyalty: 3}}}}`,
);

example(
  'Legerdemain exchanges only permanents that share one of its two types',
  `
  board: [{thopter: Ornithopter}, {bears: Grizzly Bears}, {ring: Sol Ring, controller: B}]
  steps: [{play: Legerdemain, targets: [thopter, ring]}]
  ask: [{may: {play: Legerdemain, targets: [bears, ring]}}]
  expect: {objects: {thopter: {controller: B}, ring: {controller: A}}, replies: [{value: false}]}`,
);

example(
  'Monstrous Emergence uses the power of a card that is revealed',
  `
  board: [{giant: Hill Giant, zone: hand}, {turtle: Horned Turtle, controller: B}]
  steps: [{play: Monstrous Emergence, targets: [turtle]}]
  expect: {objects: {turtle: {damage: 3}, giant: {zone: hand}}}`,
);

example(
  'Nowhere to Run gets past hexproof and ward',
  `
  cards: {Shade: [Creature, 3/3, Hexproof, 'Ward {2}']}
  board: [{shade: Shade, controller: B}]
  steps: [{play: Nowhere to Run}]
  expect: {objects: {shade: {zone: graveyard}}}`,
);

example(
  'Soul Partition lets an opponent cast the card for two more',
  `
  board: [{bears: Grizzly Bears, controller: B}]
  steps: [{play: Soul Partition, targets: [bears]}, {endTurn: true}]
  ask: [{cost: {play: bears, by: B}}, {may: {play: bears, by: B}}]
  expect: {objects: {bears: {zone: exile}}, replies: [{value: '{3}{G}'}, {value: true}]}`,
);

example(
  'Spider-Man 2099 cannot be cast in a second turn',
  `
  turnNumber: 3
  steps: [{play: Spider-Man 2099}]
  expect: {status: illegal}`,
);

example(
  'Spider-Man 2099 deals damage after a land is played from exile',
  `
  board: [{hero: Spider-Man 2099}, {forest: Forest, zone: library}]
  steps: [{effect: Exile the top card of your library. You may play that card this turn.}, {play: forest}, {goTo: end, choose: {pick: [B]}}]
  expect: {players: {B: {life: 18}}}`,
);

example(
  'Springheart Nantuko copies its creature for a payment, and otherwise makes an Insect',
  `
  board: [{giant: Hill Giant}]
  steps:
    - {play: Springheart Nantuko, as: monk, using: bestow, targets: [giant]}
    - {enter: {id: one, card: Forest}, choose: {accept: [monk]}}
    - {enter: {id: two, card: Forest}, choose: {decline: [monk]}}
  expect: {count: [{where: {name: Hill Giant}, is: 2}, {where: {subtypes: [Insect], token: true}, is: 1}]}`,
);

example(
  'Stronghold Gambit puts in the cheapest creature, whatever else is revealed',
  `
  players: [A, B, C]
  board: [{giant: Hill Giant, zone: hand}, {bears: Grizzly Bears, zone: hand, controller: B}, {shock: Shock, zone: hand, controller: C}]
  steps: [{play: Stronghold Gambit}]
  expect: {objects: {giant: {zone: hand}, bears: {zone: battlefield, controller: B}, shock: {zone: hand}}}`,
);

example(
  "Tishana's Tidebinder gives the abilities back when it leaves",
  `
  board: [{ballista: Walking Ballista, controller: B, counters: {+1/+1: 3}}]
  steps:
    - {activate: ballista, by: B, ability: 2, targets: [A], hold: true}
    - {play: "Tishana's Tidebinder", as: binder, choose: {pick: [ballista]}}
    - {leave: binder}
    - {activate: ballista, by: B, ability: 2, targets: [A]}
  expect: {players: {A: {life: 19}}}`,
);

example(
  'Multiversal Passage is the type that was chosen, and enters tapped unless it is paid for',
  `
  steps: [{play: Multiversal Passage, as: land, choose: {name: [Swamp], decline: [land]}}]
  expect: {objects: {land: {tapped: true, subtypes: [Swamp]}}}`,
);

example(
  'Namor makes a Merfolk for each blue symbol of a noncreature spell',
  `
  board: [{namor: Namor the Sub-Mariner}]
  steps: [{play: Air Elemental, as: air}, {play: Control Magic, targets: [air]}]
  expect: {objects: {namor: {power: 3}}}`,
);

example(
  'Starving Revenant draws and drains for what stays on top',
  `
  board: [{top: Forest, zone: library}, {next: Island, zone: library}]
  steps: [{play: Starving Revenant, choose: {pick: [top]}}]
  expect: {objects: {top: {zone: graveyard}, next: {zone: hand}}, players: {A: {life: 17}}}`,
);

example(
  "Emrakul's victim takes an extra turn after the one that is controlled",
  `
  steps: [{play: 'Emrakul, the Promised End'}, {endTurn: true}, {endTurn: true}]
  expect: {players: {A: {hand: 0}, B: {hand: 2}}}`,
);
