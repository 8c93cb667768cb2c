import { example } from '../testing';

example(
  'a cost is paid from the sources that the step names, and what is left stays in the pool (601.2g-h)',
  `
  board: [{ring: Sol Ring}, {hill: Mountain}]
  cards: {Spark: [Instant, Draw a card.]}
  steps: [{play: Spark, pay: [ring, hill]}]
  expect: {objects: {ring: {tapped: true}}, players: {A: {mana: '{C}', hand: 1}}, rules: [601.2h]}`,
);

example(
  'a cost that cannot be paid in full undoes the cast (601.2h)',
  `
  board: [{ring: Sol Ring}]
  cards: {Spark: [Instant, Draw a card.]}
  steps: [{play: Spark, pay: [ring]}]
  expect: {status: illegal, objects: {ring: {tapped: false}}, players: {A: {mana: ''}}}`,
);

example(
  'lands of two colours each make whichever is needed, with no question',
  `
  cards: {Ford: [Land, '{T}: Add {W} or {U}.'], Fen: [Land, '{T}: Add {U}.', '{T}: Add {B}.'], Riddle: {type: Instant, cost: '{W}{U}{U}{B}'}}
  board: [{a: Ford}, {b: Fen}, {c: Ford}, {d: Fen}]
  steps: [{play: Riddle, pay: [a, b, c, d]}]
  expect: {players: {A: {mana: ''}}}`,
);

example(
  'of two mana abilities the one that can pay is used, and where both can the player is asked',
  `
  cards: {Brine: [Land, '{T}: Add {C}.', '{T}: Add {R}. This land deals 1 damage to you.'], Spark: {type: Instant, cost: '{R}'}, Cog: {type: Artifact, cost: '{1}'}}
  board: [{a: Brine}, {b: Brine}]
  steps: [{play: Spark, pay: [a]}, {play: Cog, pay: [b]}]
  expect: {status: needs-choice, step: 2, players: {A: {life: 19}}}`,
);

example(
  'which mana is left over is a choice, and a colour answers it',
  `
  players: {A: {mana: '{R}{G}'}, B: {}}
  cards: {Cog: {type: Artifact, cost: '{1}'}}
  steps: [{play: Cog, pay: [], choose: {name: [green]}}]
  expect: {players: {A: {mana: '{R}'}}}`,
);

example(
  'mana of any colour stays undecided until something depends on it',
  `
  cards: {Prism: [Artifact, '{T}: Add one mana of any color.']}
  board: [{prism: Prism}]
  steps: [{activate: prism}]
  expect: {players: {A: {mana: '{W/U/B/R/G}'}}}`,
);

example(
  'three mana of any one colour cannot pay for two colours',
  `
  cards: {Bloom: [Artifact, '{T}: Add three mana of any one color.'], Gold: {type: Instant, cost: '{W}{U}'}, Deep: {type: Instant, cost: '{1}{U}{U}'}}
  board: [{bloom: Bloom}]
  ask: [{may: {play: Gold, pay: [bloom]}}, {may: {play: Deep, pay: [bloom]}}, {may: {play: Deep, pay: [bloom], choose: {name: [red]}}}]
  expect: {replies: [{value: false}, {value: true}, {value: false}]}`,
);

example(
  'life pays for a Phyrexian symbol only where mana does not, and a minimum does not count it (107.4f)',
  `
  cards: {Jab: {type: Instant, cost: '{R/P}{R/P}'}}
  players: {A: {mana: '{R}{C}{C}'}, B: {}}
  board: [{orb: Trinisphere}]
  steps: [{play: Jab, pay: []}]
  expect: {players: {A: {life: 18, mana: ''}}}`,
);

example(
  'a hybrid symbol is paid either way (107.4e)',
  `
  cards: {Reap: {type: Instant, cost: '{2/B}{G/U}'}}
  players: {A: {mana: '{U}{R}{R}'}, B: {}}
  steps: [{play: Reap, pay: []}]
  expect: {players: {A: {mana: ''}}}`,
);

example(
  'restricted mana pays only for what it names, and can keep that spell from being countered (106.6)',
  `
  cards:
    Den: [Land, "{T}: Add {R}{R}. Spend this mana only to cast a creature spell, and that spell can't be countered."]
    Cub: [Creature, 1/1]
    Spark: [Instant, Draw a card.]
  board: [{den: Den}, {other: Den}]
  steps: [{play: Cub, as: cub, pay: [den], hold: true}, {effect: Counter target spell., by: B, targets: [cub]}]
  ask: [{may: {play: Spark, pay: [other]}}]
  expect: {objects: {cub: {zone: battlefield}}, replies: [{value: false, rules: [106.6]}]}`,
);

example(
  'a Powerstone pays for an ability, and not for a nonartifact spell (111.10h)',
  `
  cards: {Cog: [Artifact, '{1}: You gain 1 life.'], Idea: {type: Sorcery, cost: '{1}'}}
  board: [{cog: Cog}]
  steps: [{effect: Create a Powerstone token.}]
  ask: [{may: {activate: cog, pay: [powerstone]}}, {may: {play: Idea, pay: [powerstone]}}]
  expect: {replies: [{value: true}, {value: false}]}`,
);

example(
  'only a snow source pays for snow, and mana may be spent as any colour where an effect says so',
  `
  cards: {Floe: [Snow Land, '{T}: Add {C}.'], Icicle: {type: Artifact, cost: '{S}'}, Spark: {type: Instant, cost: '{R}'}, Lens: [Artifact, You may spend mana as though it were mana of any color.]}
  board: [{floe: Floe}, {wood: Forest}, {lens: Lens}]
  ask: [{may: {play: Icicle, pay: [floe]}}, {may: {play: Icicle, pay: [wood]}}, {may: {play: Spark, pay: [wood]}}]
  expect: {replies: [{value: true}, {value: false}, {value: true}]}`,
);

example(
  'a triggered mana ability resolves at once, and follows what the land made (605.4a)',
  `
  cards: {Glow: [Enchantment, 'Whenever a player taps a land for mana, that player adds one mana of any type that land produced.']}
  board: [{wood: Forest}, {glow: Glow, controller: B}]
  steps: [{activate: wood, hold: true}]
  expect: {stack: [], players: {A: {mana: '{G}{G}'}}, rules: [605.4a]}`,
);

example(
  'mana that a permanent is tapped for can be replaced, and other mana is not (106.12b)',
  `
  cards:
    Echo: [Enchantment, 'If you tap a permanent for mana, it produces three times as much of that mana instead.']
    Drain: [Artifact, 'If a land is tapped for two or more mana, it produces {B} instead of any other type and amount.']
  board: [{wood: Forest}, {ring: Sol Ring}, {echo: Echo}, {drain: Drain}]
  steps: [{activate: wood}, {activate: ring}, {effect: 'Add {R}.'}]
  expect: {players: {A: {mana: '{B}{R}{C}{C}{C}{C}{C}{C}'}}}`,
);

example(
  'what was spent is known where the step says how it paid',
  `
  cards:
    Rainbow: {type: Sorcery, cost: '{3}', text: "You gain 1 life for each color of mana spent to cast this spell. If {R}{R} was spent to cast this spell, draw a card. If at least two red mana was spent to cast this spell, draw a card."}
    Watcher: [Creature, 1/1, 'Whenever an opponent casts a spell, you gain life equal to the amount of mana spent to cast that spell.']
  players: {A: {mana: '{R}{R}{G}'}, B: {}}
  board: [{watcher: Watcher, controller: B}]
  steps: [{play: Rainbow, pay: []}]
  expect: {players: {A: {life: 22, hand: 2}, B: {life: 23}}}`,
);

example(
  'a creature cannot both make mana and convoke (702.51a)',
  `
  cards: {Chant: {type: Instant, cost: '{G}{G}', text: Convoke}}
  board: [{elves: Llanowar Elves}, {bears: Grizzly Bears}]
  ask:
    - {may: {play: Chant, pay: [elves], choose: {accept: [Chant], pick: [bears]}}}
    - {may: {play: Chant, pay: [elves], choose: {accept: [Chant], pick: [elves]}}}
  expect: {replies: [{value: true}, {value: false}]}`,
);

example(
  'a mana ability that needs priority cannot be used in the middle of a cast (602.5e)',
  `
  cards: {Gem: [Artifact, '{T}: Add {R}{R}. Activate only as an instant.'], Spark: [Instant, Draw a card.]}
  board: [{gem: Gem}]
  ask: [{may: {play: Spark, pay: [gem]}}, {may: {activate: gem}}]
  expect: {replies: [{value: false, rules: [602.5e]}, {value: true}]}`,
);

example(
  'a reduction can have a floor, and a tax can count earlier spells (601.2f)',
  `
  cards:
    Yard: [Enchantment, "Activated abilities of creatures you control cost {2} less to activate. This effect can't reduce the mana in that cost to less than one mana."]
    Monk: [Creature, 1/1, '{2}: You gain 1 life.']
  thisTurn: {A: {played: 2}}
  board: [{yard: Yard}, {monk: Monk}, {sphere: Damping Sphere}]
  ask: [{cost: {activate: monk}}, {cost: {play: Monk}}, {cost: {play: Monk, by: B}}]
  expect: {replies: [{value: '{1}'}, {value: '{3}{R}'}, {value: '{1}{R}'}]}`,
);

example(
  'X is 0 for a spell that is cast for free (107.3b)',
  `
  cards: {Mind: [Enchantment, You may cast spells from your hand without paying their mana costs.], Blast: {type: Sorcery, cost: '{X}{R}', text: You gain X life.}}
  board: [{mind: Mind}]
  ask: [{may: {play: Blast, x: 0, pay: [], choose: {accept: [mind]}}}, {may: {play: Blast, x: 2, pay: [], choose: {accept: [mind]}}}]
  expect: {replies: [{value: true}, {value: false, rules: [107.3b]}]}`,
);

example(
  'the pool empties as a step ends, but for mana that lasts through combat (500.5)',
  `
  cards: {Bender: [Creature, 2/2, Firebending 2]}
  players: {A: {mana: '{G}'}, B: {}}
  board: [{bender: Bender}]
  steps: [{attack: [bender], hold: true}]
  expect: {players: {A: {mana: '{R}{R}'}}, rules: ['500.5']}`,
);

example(
  'an unread mana ability on a source makes the payment unsure',
  `
  cards: {Oddity: [Land, '{T}: Add as much mana as the moon allows.'], Cog: {type: Artifact, cost: '{1}'}}
  board: [{odd: Oddity}]
  steps: [{play: Cog, pay: [odd]}]
  expect: {status: unsure}`,
);

example(
  'colorless mana is not colored mana spent (106.1a)',
  `
  cards:
    Glass: [Artifact, 'Whenever a player casts a spell, if no colored mana was spent to cast it, that player loses 3 life.']
    Pebble: {type: Artifact, cost: '{1}'}
  board: [{glass: Glass}, {ring: Sol Ring}, {forest: Forest}]
  steps: [{play: Pebble, pay: [forest]}, {play: Pebble, pay: [ring]}]
  expect: {status: ruled, players: {A: {life: 17}}}`,
);
