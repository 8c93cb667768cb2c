import { example } from '../testing';

example(
  'a creature that mutates on top gives its own traits, and keeps the abilities and counters below (702.140e)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}', Trample]}
  board: [{spider: Giant Spider, counters: {+1/+1: 1}}, {warden: Soul Warden}]
  steps: [{play: Grub, using: mutate, targets: [spider], choose: {name: [over]}}]
  expect: {objects: {spider: {name: Grub, power: 6, keywords: {has: [Reach, Trample]}}}, players: {A: {life: 20}}}`,
);

example(
  'each mutation is counted, and triggers the abilities of all the cards (702.140d)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}', 'Whenever this creature mutates, you gain X life, where X is the number of times this creature has mutated.']}
  board: [{bears: Grizzly Bears}]
  steps:
    - {play: Grub, using: mutate, targets: [bears], choose: {name: [under]}}
    - {play: Grub, using: mutate, targets: [bears], choose: {name: [under]}}
  expect: {objects: {bears: {name: Grizzly Bears, power: 2}}, players: {A: {life: 25}}}`,
);

example(
  'a mutating spell whose target is gone enters as a creature (702.140b)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [bears], hold: true}, {play: Shock, by: B, targets: [bears]}]
  expect: {objects: {grub: {zone: battlefield, power: 5}}}`,
);

example(
  'nothing mutates onto a Human, or onto what another player owns (702.140a)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  board: [{warden: Soul Warden}, {bears: Grizzly Bears, owner: B}]
  ask: [{may: {play: Grub, using: mutate, targets: [warden]}}, {may: {play: Grub, using: mutate, targets: [bears]}}]
  expect: {replies: [{value: false}, {value: false}]}`,
);

example(
  'a merged permanent dies once, and each of its cards goes to the graveyard (730.3)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}'], Urn: [Artifact, 'Whenever a Beast dies, you gain 1 life.']}
  board: [{bears: Grizzly Bears}, {urn: Urn}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [bears], choose: {name: [over]}}, {kill: [bears]}]
  expect: {objects: {bears: {zone: graveyard, name: Grizzly Bears}, grub: {zone: graveyard}}, players: {A: {life: 21}}}`,
);

example(
  'a merged permanent that is exiled and returned comes back as separate creatures (730.3c)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [bears], choose: {name: [over]}}, {play: Cloudshift, targets: [bears]}]
  expect: {objects: {bears: {zone: battlefield, power: 2}, grub: {zone: battlefield, power: 5}}}`,
);

example(
  'two cards meld into one permanent with both their mana values (701.42a, 712.8g)',
  `
  cards:
    Hilt: [Artifact, '{T}: If you both own and control Hilt and a creature named Hill Giant, exile them, then meld them into Titan.']
    Titan: [Creature, 9/9]
  board: [{hilt: Hilt}, {giant: Hill Giant}]
  steps: [{activate: hilt}]
  ask: [{what: manaValue, of: hilt}]
  expect: {objects: {hilt: {name: Titan, power: 9, tapped: false}}, count: [{where: {zone: battlefield}, is: 1}], replies: [{value: 6}]}`,
);

example(
  'a melded permanent leaves as its two cards (712.21)',
  `
  cards:
    Hilt: [Artifact, '{T}: If you both own and control Hilt and a creature named Hill Giant, exile them, then meld them into Titan.']
    Titan: [Creature, 9/9]
  board: [{hilt: Hilt}, {giant: Hill Giant}]
  steps: [{activate: hilt}, {play: Unsummon, targets: [hilt]}]
  expect: {objects: {hilt: {name: Hilt, zone: hand}, giant: {zone: hand}}}`,
);

example(
  'a token cannot be melded, so the card stays in exile (701.42c)',
  `
  cards:
    Hilt: [Artifact, '{T}: If you both own and control Hilt and a creature named Hill Giant, exile them, then meld them into Titan.']
    Titan: [Creature, 9/9]
  board: [{hilt: Hilt}, {giant: Hill Giant, token: true}]
  steps: [{activate: hilt}]
  expect: {objects: {hilt: {zone: exile}, giant: {zone: gone}}}`,
);

example(
  'a copy of a merged permanent has the abilities of all its cards (730.2a)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}', Trample]}
  board: [{spider: Giant Spider}]
  steps: [{play: Grub, using: mutate, targets: [spider], choose: {name: [under]}}, {play: Clone, as: clone, choose: {accept: [Clone]}}]
  expect: {objects: {clone: {name: Giant Spider, keywords: {has: [Reach, Trample]}}}}`,
);

example(
  'a card on top of a token is no token, and only the card outlasts it (730.2d)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}'], Urn: [Artifact, 'Whenever a nontoken creature dies, you gain 1 life.']}
  board: [{bears: Grizzly Bears, token: true}, {urn: Urn}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [bears], choose: {name: [over]}}, {kill: [bears]}]
  expect: {objects: {bears: {zone: gone}, grub: {zone: graveyard}}, players: {A: {life: 21}}}`,
);

example(
  'a card under a token still goes to the graveyard (730.3)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  board: [{bears: Grizzly Bears, token: true}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [bears], choose: {name: [under]}}, {kill: [bears]}]
  expect: {objects: {bears: {zone: gone}, grub: {zone: graveyard}}}`,
);

example(
  "a lower card's ability that defines a size applies to the whole (702.140e, 604.3)",
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  players: {A: {hand: 3}, B: {}}
  board: [{maro: Maro}]
  steps: [{play: Grub, using: mutate, targets: [maro], choose: {name: [over]}}]
  expect: {objects: {maro: {name: Grub, power: 3}}}`,
);

example(
  'undying returns every card of a merged permanent (730.3c)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  board: [{wolf: Young Wolf}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [wolf], choose: {name: [over]}}, {kill: [wolf]}]
  expect: {objects: {wolf: {zone: battlefield, power: 2}, grub: {zone: battlefield, power: 6}}}`,
);

example(
  'a replacement sends every card of a merged permanent elsewhere (730.3d)',
  `
  cards: {Grub: [Creature — Beast, 5/5, 'Mutate {R}']}
  board: [{bears: Grizzly Bears}, {rest: Rest in Peace}]
  steps: [{play: Grub, as: grub, using: mutate, targets: [bears], choose: {name: [over]}}, {kill: [bears]}]
  expect: {objects: {bears: {zone: exile}, grub: {zone: exile}}}`,
);

example(
  'a card that mutates under a face-down creature stays hidden until it is turned up (730.2e-f)',
  `
  cards: {Molt: [Creature — Beast, 5/5, 'Mutate {1}', Reach], Mask: [Creature — Cat, 1/3, 'Morph {1}']}
  board: [{mask: Mask, faceDown: true}]
  steps: [{play: Molt, using: mutate, targets: [mask], choose: {name: [under]}}]
  expect: {objects: {mask: {faceDown: true, power: 2, keywords: []}}}`,
);

example(
  'turning it up turns up the card beneath it too (730.2f)',
  `
  cards: {Molt: [Creature — Beast, 5/5, 'Mutate {1}', Reach], Mask: [Creature — Cat, 1/3, 'Morph {1}']}
  board: [{mask: Mask, faceDown: true}]
  steps: [{play: Molt, using: mutate, targets: [mask], choose: {name: [under]}}, {activate: mask}]
  expect: {objects: {mask: {faceDown: false, toughness: 3, keywords: {has: [Reach]}}}}`,
);

example(
  'a card that mutates over a face-down creature makes it face up, with nothing from beneath (730.2e)',
  `
  cards: {Molt: [Creature — Beast, 5/5, 'Mutate {1}', 'Whenever Molt is turned face up, you gain 2 life.'], Mask: [Creature — Cat, 1/3, Flying, 'Morph {1}']}
  board: [{mask: Mask, faceDown: true}]
  steps: [{play: Molt, using: mutate, targets: [mask], choose: {name: [over]}}]
  expect: {objects: {mask: {faceDown: false, power: 5, keywords: {lacks: [Flying]}}}, players: {A: {life: 20}}}`,
);

example(
  'a merged permanent keeps the face that was up, and is not double-faced (730.2i)',
  `
  cards: {Molt: [Creature — Beast, 5/5, 'Mutate {1}', Reach], Grub: [Creature — Insect, 1/1, // Moth, Creature — Insect, 3/3]}
  board: [{grub: Grub, transformed: true}]
  steps: [{play: Molt, using: mutate, targets: [grub], choose: {name: [under]}}, {effect: Destroy all double-faced creatures.}]
  ask: [{what: manaValue, of: grub}]
  expect: {objects: {grub: {zone: battlefield, name: Moth, keywords: {has: [Reach]}}}, replies: [{value: 2}]}`,
);

example(
  'transforming a merged permanent is not worked out',
  `
  cards: {Molt: [Creature — Beast, 5/5, 'Mutate {1}'], Grub: [Creature — Insect, 1/1, // Moth, Creature — Insect, 3/3]}
  board: [{grub: Grub}]
  steps: [{play: Molt, using: mutate, targets: [grub], choose: {name: [under]}}, {effect: Transform target creature., targets: [grub]}]
  expect: {status: unsure}`,
);
