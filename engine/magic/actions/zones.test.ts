import { example } from '../testing';

example(
  'a search finds a named card',
  `
    board: [{f: Forest, zone: library}]
    steps:
      - {effect: "Search your library for a basic card, put it onto the battlefield tapped, then shuffle.", choose: {pick: [f]}}
    expect: {objects: {f: {zone: battlefield, tapped: true}}, players: {A: {deck: 30}}}
  `,
);

example(
  'the judge is asked for an unnamed card that matters',
  `
    board: [{g: Tarmogoyf}]
    steps: [{effect: Mill a card.}]
    expect: {status: needs-choice, choice: {by: judge}}
  `,
);

example(
  'an unnamed card takes the name that the judge gives',
  `
    board: [{g: Tarmogoyf}]
    steps: [{effect: Mill a card., choose: {name: [Forest]}}]
    expect: {objects: {g: {power: 2}}}
  `,
);

example(
  'unnamed cards that do not matter are only counted',
  `
    players: {A: {hand: 3}, B: {hand: 1}}
    steps: [{effect: "Each player discards their hand, then draws that many cards."}]
    expect: {players: {A: {hand: 3, deck: 27}, B: {hand: 1, deck: 29}}}
  `,
);

example(
  'one card is taken and the rest go under',
  `
    board: [{a: Shock, zone: library}, {b: Forest, zone: library}]
    steps:
      - {effect: Look at the top 2 cards of your library. Put one of those cards into your hand and the rest into your graveyard., choose: {pick: [b]}}
    expect: {objects: {a: {zone: graveyard}, b: {zone: hand}}}
  `,
);

example(
  'scrying can send a card to the bottom',
  `
    board: [{a: Shock, zone: library}, {b: Forest, zone: library}]
    steps: [{effect: "Scry 1, then draw a card.", choose: {pick: [a]}}]
    expect: {objects: {a: {zone: library}, b: {zone: hand}}}
  `,
);

example(
  'a coin flip is a question for the judge',
  `
    steps: [{effect: "Flip a coin. If you win the flip, you gain 2 life.", choose: {name: [win]}}]
    expect: {players: {A: {life: 22}}}
  `,
);

example(
  'an exchange swaps two controllers (701.12)',
  `
    board: [{b: Grizzly Bears}, {w: Craw Wurm, controller: B}]
    steps: [{effect: Exchange control of two target creatures., targets: [b, w]}]
    expect: {objects: {b: {controller: B}, w: {controller: A}}}
  `,
);

example(
  'a token that has left does not come back (111.8)',
  `
    board: [{b: Grizzly Bears, token: true}]
    steps: [{play: Cloudshift, targets: [b]}]
    expect: {objects: {b: {zone: gone}}}
  `,
);

example(
  'an emblem works from the command zone (114)',
  `
    board: [{b: Grizzly Bears}]
    steps: [{effect: "You get an emblem with \\"Creatures you control get +2/+2.\\""}]
    expect: {objects: {b: {power: 4}}}
  `,
);

example(
  'a card exiled to be played can be played this turn',
  `
    board: [{s: Shock, zone: library}]
    steps:
      - {effect: Exile the top card of your library. You gain 1 life. You may play that card this turn.}
      - {play: s, targets: [B]}
    expect: {players: {B: {life: 18}}}
  `,
);

example(
  'the monarch draws at their end step (725.2)',
  `
    steps: [{effect: You become the monarch.}, {endTurn: true}]
    expect: {players: {A: {hand: 1}}}
  `,
);

example(
  "an extra turn comes before the opponent's",
  `
    steps: [{effect: Take an extra turn after this one.}, {endTurn: true}]
    expect: {players: {A: {hand: 1}, B: {hand: 0}}}
  `,
);

example(
  'proliferate adds one of each kind (701.34)',
  `
    board: [{b: Grizzly Bears, counters: {+1/+1: 1, quest: 2}}]
    steps: [{effect: Proliferate., choose: {pick: [b]}}]
    expect: {objects: {b: {counters: {+1/+1: 2, quest: 3}}}}
  `,
);

example(
  '"it" in a loop is the one being gone through, not the token being made',
  `
    board: [{b: Grizzly Bears}]
    steps: [{effect: "For each creature you control, create a token that's a copy of it."}]
    expect: {count: [{where: {token: true, name: Grizzly Bears}, is: 1}]}
  `,
);

example(
  'all of an empty hand can be exiled as an option (118.12)',
  `
  steps: [{effect: 'You may exile your hand. If you do, you gain 3 life.', choose: {accept: [The effect]}}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  '"if you do" after a sacrifice and something else is not read',
  `
  board: [{bears: Grizzly Bears}]
  steps: [{effect: 'Sacrifice a land and tap target creature. If you do, you gain 3 life.', targets: [bears]}]
  expect: {status: unsure}`,
);
