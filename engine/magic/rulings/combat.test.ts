import { example } from '../testing';

example(
  'first strike that hangs on a condition is there for the damage (702.7b)',
  `
    cards:
      Grim Duelist:
        - Creature — Soldier
        - 3/1
        - Grim Duelist has first strike as long as there are two or more card types among cards in your graveyard.
    board:
      - {duelist: Grim Duelist}
      - {forest: Forest, zone: graveyard}
      - {ring: Sol Ring, zone: graveyard}
      - {giant: Hill Giant, controller: B}
    steps: [{attack: [duelist], block: {giant: duelist}}]
    expect: {objects: {duelist: {zone: battlefield, damage: 0}, giant: {zone: graveyard}}}
  `,
);

example(
  'nonbasic landwalk sees a land with basic land types (702.14c)',
  `
    cards: {Road Scout: [Creature — Scout, 1/1, Nonbasic landwalk]}
    board: [{scout: Road Scout}, {taiga: Taiga, controller: B}, {bears: Grizzly Bears, controller: B}]
    steps: [{attack: [scout], block: {bears: scout}}]
    expect: {status: illegal, step: 1}
  `,
);

example(
  'a counter for life gained in combat comes too late to save a blocker (510.3)',
  `
    cards:
      Hungry Hedge: [Creature — Plant, 0/3, "Whenever you gain life, put five +1/+1 counters on Hungry Hedge."]
    board:
      - {giant: Hill Giant}
      - {bears: Grizzly Bears}
      - {hedge: Hungry Hedge, controller: B}
      - {hawk: Vampire Nighthawk, controller: B}
    steps: [{attack: [giant, bears], block: {hedge: giant, hawk: bears}}]
    expect: {objects: {hedge: {zone: graveyard}}, players: {B: {life: 22}}}
  `,
);

example(
  'a ban on blocking reaches a creature that enters later (611.2c)',
  `
    board: [{giant: Hill Giant}]
    steps:
      - {effect: Bears your opponents control can't block this turn.}
      - {enter: {id: bears, card: Grizzly Bears, controller: B}}
      - {attack: [giant], block: {bears: giant}}
    expect: {status: illegal, step: 3}
  `,
);

example(
  'where only one may attack, it is the one that must (508.1d)',
  `
    cards:
      Mad Bull: [Creature — Ox, 3/1, Mad Bull attacks each combat if able.]
      Narrow Pass: [Enchantment, No more than one creature can attack each combat.]
    board: [{bull: Mad Bull}, {bears: Grizzly Bears}, {pass: Narrow Pass, controller: B}]
    steps: [{attack: [bears]}]
    expect: {status: illegal, step: 1}
  `,
);
