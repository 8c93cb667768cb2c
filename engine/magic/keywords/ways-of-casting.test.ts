import { example } from '../testing';

example(
  'cleave drops the words in brackets (702.148a)',
  `
  cards: {Snip: [Instant, 'Cleave {4}', 'Destroy target creature [with flying].']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Snip, using: cleave, targets: [bears]}]
  expect: {objects: {bears: {zone: graveyard}}}`,
);

example(
  'without cleave the words in brackets stand',
  `
  cards: {Snip: [Instant, 'Cleave {4}', 'Destroy target creature [with flying].']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Snip, targets: [bears]}]
  expect: {status: illegal}`,
);

example(
  "emerge takes off the sacrificed creature's mana value (702.119a)",
  `
  cards: {Maw: [Creature, 5/5, 'Emerge {5}{U}']}
  board: [{bears: Grizzly Bears}, {maw: Maw, zone: hand}]
  ask: [{cost: {play: maw, using: emerge}}]
  expect: {replies: [{value: '{3}{U}'}]}`,
);

example(
  'harmonize taps a creature for its power, and exiles the card (702.180a)',
  `
  cards: {Hum: [Sorcery, You gain 2 life., 'Harmonize {2}{G}']}
  board: [{hum: Hum, zone: graveyard}, {bears: Grizzly Bears}, {forest: Forest}]
  steps: [{play: hum, pay: [forest], choose: {pick: [bears]}}]
  expect: {objects: {hum: {zone: exile}, bears: {tapped: true}}, players: {A: {life: 22}}}`,
);

example(
  'prowl needs combat damage from a creature of its type (702.76a)',
  `
  cards: {Cub: [Creature — Bear, 1/1, 'Prowl {G}', 'When this creature enters, if its prowl cost was paid, you gain 2 life.']}
  board: [{bears: Grizzly Bears}]
  steps: [{attack: [bears]}, {play: Cub, using: prowl}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'web-slinging returns a tapped creature (702.188a)',
  `
  cards: {Swinger: [Creature, 3/3, 'Web-slinging {W}']}
  board: [{bears: Grizzly Bears, tapped: true}]
  steps: [{play: Swinger, using: web-slinging}]
  expect: {objects: {bears: {zone: hand}, swinger: {zone: battlefield}}}`,
);

example(
  'sneak swaps an unblocked attacker for one that enters attacking (702.190b)',
  `
  cards: {Shade: [Creature, 5/5, 'Sneak {B}']}
  board: [{bears: Grizzly Bears}]
  steps: [{attack: [bears], hold: true}, {play: Shade, using: sneak}, {combat: true}]
  expect: {objects: {bears: {zone: hand}, shade: {tapped: true}}, players: {B: {life: 15}}}`,
);

example(
  'awaken has its target only when it is paid for (702.113b)',
  `
  cards: {Stir: [Sorcery, You gain 1 life., 'Awaken 3—{4}']}
  board: [{forest: Forest}]
  steps: [{play: Stir}, {play: Stir, using: awaken, targets: [forest]}]
  expect: {objects: {forest: {power: 3, types: [Land, Creature]}}, players: {A: {life: 22}}}`,
);

example(
  'a prototype has its other cost, color and size (718.3)',
  `
  cards: {Frame: {type: Artifact Creature, cost: '{7}', power: 6, toughness: 6, text: 'Prototype {1}{G} — 2/3'}}
  steps: [{play: Frame, using: prototype}]
  ask: [{what: manaValue, of: frame}]
  expect: {objects: {frame: {power: 2, toughness: 3, colors: [green]}}, replies: [{value: 2}]}`,
);

example(
  'an impending permanent is no creature until its counters are gone (702.176a)',
  `
  cards: {Omen: [Enchantment Creature, 5/5, 'Impending 2—{1}']}
  board: [{old: Omen, counters: {time: 1}}]
  steps: [{play: Omen, using: impending, as: new}, {endTurn: true}]
  expect: {objects: {new: {types: [Enchantment], counters: {time: 1}}, old: {types: [Enchantment, Creature]}}}`,
);

example(
  'spree adds the cost of each chosen mode (702.172a)',
  `
  cards: {Haul: [Instant, Spree, '+ {1} — You gain 1 life.', '+ {2} — You gain 2 life.', '+ {4} — You gain 4 life.']}
  steps: [{play: Haul, mode: [1, 3]}]
  ask: [{cost: {play: Haul, mode: [1, 3]}}]
  expect: {players: {A: {life: 25}}, replies: [{value: '{6}{R}'}]}`,
);

example(
  'tiered takes one mode (702.183a)',
  `
  cards: {Glow: [Instant, Tiered, '• Dim — {0} — You gain 1 life.', '• Bright — {3} — You gain 5 life.']}
  steps: [{play: Glow, mode: [1, 2]}]
  expect: {status: illegal}`,
);

example(
  'escalate is paid for each mode after the first, and players and objects may be named in either order (702.120a)',
  `
  cards: {Riot: [Sorcery, Escalate—Pay 2 life., Choose one or more —, • Target player loses 3 life., • Destroy target creature., • You gain 1 life.]}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Riot, mode: [1, 2, 3], targets: [bears, B]}]
  expect: {players: {A: {life: 17}, B: {life: 17}}, objects: {bears: {zone: graveyard}}}`,
);

example(
  'a condition can allow a second mode',
  `
  cards: {Pact: [Sorcery, 'Choose one. If you control a Bear as you cast this spell, you may choose both instead.', • You gain 1 life., • You gain 2 life.]}
  board: [{bears: Grizzly Bears}]
  ask: [{may: {play: Pact, mode: [1, 2]}}, {may: {play: Pact, by: B, mode: [1, 2]}}]
  expect: {replies: [{value: true}, {value: false}]}`,
);

example(
  "a gift is given first, and can change the spell's target (702.174)",
  `
  cards: {Tip: [Instant, Gift a tapped Fish, 'Destroy target creature. If the gift was promised, instead destroy target land.']}
  board: [{forest: Forest}]
  steps: [{play: Tip, using: gift, targets: [forest]}]
  expect: {objects: {forest: {zone: graveyard}, fish: {controller: B, tapped: true}}}`,
);

example(
  'a permanent gives its gift as it enters (702.174b)',
  `
  cards: {Host: [Creature, 1/1, Gift a card]}
  steps: [{play: Host, using: gift}]
  expect: {players: {B: {hand: 1}}}`,
);

example(
  'squad makes a copy for each payment (702.157a)',
  `
  cards: {Trooper: [Creature, 1/1, 'Squad {2}']}
  steps: [{play: Trooper, using: squad, choose: {name: ['2']}}]
  expect: {count: [{where: {name: Trooper, zone: battlefield}, is: 3}]}`,
);

example(
  'conspire taps two creatures of its color for a copy (702.78a)',
  `
  cards: {Jab: [Sorcery, You gain 2 life., Conspire]}
  board: [{one: Goblin Piker}, {two: Goblin Piker}, {bears: Grizzly Bears}]
  steps: [{play: Jab, using: conspire}]
  expect: {players: {A: {life: 24}}, objects: {two: {tapped: true}, bears: {tapped: false}}}`,
);

example(
  'teamwork needs enough power (702.194a)',
  `
  cards: {Lift: [Sorcery, Teamwork 3, 'If this spell was cast using teamwork, you gain 5 life.']}
  board: [{one: Grizzly Bears}, {two: Grizzly Bears}]
  steps: [{play: Lift, using: teamwork}]
  expect: {players: {A: {life: 25}}, objects: {one: {tapped: true}, two: {tapped: true}}}`,
);

example(
  'cascade passes over lands and costlier cards, and casts the first that is cheaper (702.85a)',
  `
  cards: {Surge: {type: Sorcery, cost: '{3}', text: Cascade}}
  board: [{forest: Forest, zone: library}, {giant: Hill Giant, zone: library}, {bears: Grizzly Bears, zone: library}]
  steps: [{play: Surge, choose: {accept: [Surge]}}]
  expect: {objects: {bears: {zone: battlefield}, giant: {zone: library}, forest: {zone: library}}}`,
);

example(
  'increment compares the mana spent with both numbers (702.191a)',
  `
  cards: {Pupil: [Creature, 0/4, Increment]}
  board: [{pupil: Pupil}, {mountain: Mountain}]
  steps: [{play: Lightning Bolt, targets: [B], pay: [mountain]}]
  expect: {objects: {pupil: {power: 1}}}`,
);

example(
  'each card that is exiled for it takes its share off the cost',
  `
  cards: {Trek: {type: Instant, cost: '{5}{G}', text: 'As an additional cost to cast this spell, you may exile any number of green cards from your hand. This spell costs {1} less to cast for each card exiled this way.'}}
  board: [{one: Grizzly Bears, zone: hand}, {two: Grizzly Bears, zone: hand}]
  ask: [{cost: {play: Trek, using: additional, choose: {name: ['2']}}}]
  expect: {replies: [{value: '{3}{G}'}]}`,
);

example(
  "a card that another exiled cannot be cast past that one's ban (601.3)",
  `
  cards: {Pest: [Creature, 1/1, You may cast this card from exile.], Cell: [Enchantment, Players can't cast spells with the same name as the exiled card.]}
  board: [{cell: Cell}, {pest: Pest, zone: exile, exiledBy: cell}]
  steps: [{play: pest}]
  expect: {status: illegal}`,
);
