import { example } from '../testing';

example(
  'a player picks one of two instructions',
  `
    board: [{b: Grizzly Bears}]
    steps: [{effect: Tap or untap target creature., targets: [b], choose: {mode: [1]}}]
    expect: {objects: {b: {tapped: true}}}
  `,
);

example(
  'an unread instruction that is reached makes the answer unsure',
  `
    cards: {Test: [Artifact, "When Test dies, hum a gloomy tune."]}
    board: [{t: Test}]
    steps: [{kill: [t]}]
    expect: {status: unsure}
  `,
);

example(
  'surveil can put a card into the graveyard (701.25)',
  `
    board: [{s: Shock, zone: library}]
    steps: [{effect: Surveil 1., choose: {pick: [s]}}]
    expect: {objects: {s: {zone: graveyard}}}
  `,
);

example(
  'after a shuffle the judge is asked what is on top (701.24)',
  `
    board: [{s: Shock, zone: library}]
    steps: [{effect: "Shuffle your library, then draw a card."}]
    expect: {status: needs-choice}
  `,
);

example(
  'a search for any card must find one (701.23d)',
  `
    steps: [{effect: "Search your library for a card, exile it, then shuffle."}]
    expect: {players: {A: {deck: 29}}}
  `,
);

example(
  'setting a life total is gaining the difference (119.5)',
  `
    board: [{r: Boon Reflection}]
    steps: [{effect: Your life total becomes 23.}]
    expect: {players: {A: {life: 26}}}
  `,
);

example(
  'life totals are exchanged (701.12)',
  `
    players: {A: {}, B: {life: 4}}
    steps: [{effect: Exchange life totals with target opponent., targets: [B]}]
    expect: {players: {A: {life: 4}, B: {life: 20}}}
  `,
);

example(
  'an effect can make a player lose (104.3e)',
  `
    steps: [{effect: Target player loses the game., targets: [B]}]
    expect: {winner: A}
  `,
);

example(
  'a stolen creature is untapped and hasty, in two layers (613.6)',
  `
    board: [{w: Craw Wurm, controller: B, tapped: true}]
    steps: [{play: Act of Treason, targets: [w]}, {attack: [w]}]
    expect: {players: {B: {life: 14}}, rules: [613.1b, 613.1f]}
  `,
);

example(
  'a permanent can be turned face down (708.2a)',
  `
    board: [{s: Serra Angel}]
    steps: [{effect: Turn target creature face down., targets: [s]}]
    expect: {objects: {s: {power: 2, keywords: []}}}
  `,
);

example(
  'reconfigure can take Equipment off again (702.151)',
  `
    cards: {Test: [Artifact Creature Equipment, 1/1, "Reconfigure {1}"]}
    board: [{b: Grizzly Bears}, {t: Test, attachedTo: b}]
    steps: [{activate: t, ability: 2}]
    expect: {objects: {t: {attachedTo: null, power: 1}}}
  `,
);

example(
  'two creatures fight (701.14)',
  `
    board: [{w: Craw Wurm}, {g: Hill Giant, controller: B}]
    steps: [{effect: Target creature you control fights target creature you don't control., targets: [w, g]}]
    expect: {objects: {w: {damage: 3}, g: {zone: graveyard}}}
  `,
);

example(
  'mana that is paid on resolution is logged',
  `
    steps: [{effect: "You may pay {2}. If you do, draw a card.", choose: {accept: [The effect]}}]
    expect: {log: [{kind: paid, text: "A pays {2}."}], players: {A: {hand: 1}}}
  `,
);

example(
  'an untap symbol is paid by untapping (107.6)',
  `
    cards: {Test: [Artifact, "{Q}: You gain 1 life."]}
    board: [{t: Test, tapped: true}]
    steps: [{activate: t}]
    expect: {objects: {t: {tapped: false}}}
  `,
);

example(
  'a mana ability that does more still skips the stack (605.1a)',
  `
    cards: {Test: [Artifact Creature, 1/1, "{T}: Add {R}. Test gets +1/+0 until end of turn."]}
    board: [{t: Test}]
    steps: [{activate: t, hold: true}]
    expect: {objects: {t: {power: 2}}, stack: []}
  `,
);

example(
  'a die roll is a question for the judge (706)',
  `
    steps: [{effect: Roll a six-sided die. You gain life equal to the result., choose: {name: ["4"]}}]
    expect: {players: {A: {life: 24}}}
  `,
);

example(
  'each owner takes back their own',
  `
    board: [{b: Grizzly Bears, owner: B}, {g: Hill Giant, controller: B, owner: A}]
    steps: [{effect: Each player gains control of all creatures they own.}]
    expect: {objects: {b: {controller: B}, g: {controller: A}}}
  `,
);

example(
  'a player who leaves takes their cards, and their control ends (800.4a)',
  `
    players: {A: {}, B: {life: 2}, C: {}}
    board: [{b: Grizzly Bears, controller: B}, {g: Hill Giant}, {c: Control Magic, controller: B, attachedTo: g}]
    steps: [{play: Shock, targets: [B]}]
    expect: {objects: {b: {zone: gone}, g: {controller: A}}, winner: null}
  `,
);

example(
  'a colour is named on resolution',
  `
    board: [{b: Grizzly Bears}, {g: Hill Giant}]
    steps: [{effect: Choose a color. Destroy all creatures of that color., choose: {name: [red]}}]
    expect: {objects: {b: {zone: battlefield}, g: {zone: graveyard}}}
  `,
);

example(
  'it matters who takes an extra turn',
  `
    steps: [{effect: Target player takes an extra turn after this one.}]
    expect: {status: needs-choice}
  `,
);

example(
  'nobody wins a flip that asks only how the coin comes up (705.2)',
  `
  cards: {Luck: [Artifact, 'Whenever you win a coin flip, you gain 9 life.']}
  board: [{luck: Luck}]
  steps: [{effect: 'Flip a coin. If it comes up heads, you gain 1 life. If it comes up tails, you lose 2 life.', choose: {name: [heads]}}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'tails takes the other branch',
  `
  steps: [{effect: 'Flip a coin. If it comes up heads, you gain 1 life. If it comes up tails, you lose 2 life.', choose: {name: [tails]}}]
  expect: {players: {A: {life: 18}}}`,
);
