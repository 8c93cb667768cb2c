import { example } from '../../magic/testing';

example(
  'a creature that outgrows lethal damage before it is checked survives, and the reason says so',
  `
  cards: {Digger: [Creature, 0/3, This creature gets +0/+1 for each instant card in your graveyard.]}
  board: [{digger: Digger}]
  steps: [{play: Lightning Bolt, targets: [digger]}]
  ask: [{fate: digger}]
  expect:
    replies:
      - question: What happens to Digger?
        value: battlefield
        sentence: Digger survives.
        because: Lightning Bolt is put into the graveyard before damage is checked. By then Digger is 0/4, so its 3 damage is no longer lethal.
        rules: ['704.3']`,
);

example(
  'a trigger that let an event go by says what did not fit',
  `
  cards: {Scout: [Creature, 1/1, 'Whenever a creature with power 3 or greater enters, draw a card.']}
  board: [{scout: Scout}]
  steps: [{play: Grizzly Bears}]
  ask: [{triggers: scout}]
  expect: {replies: [{value: 0, because: "It triggers only when a creature with power 3 or greater enters, and Grizzly Bears's power is 2."}]}`,
);

example(
  'a trigger whose condition failed says so (603.4)',
  `
  cards: {Seer: [Creature, 1/1, 'When this creature enters, if you control an Island, draw a card.']}
  steps: [{play: Seer, as: seer}]
  ask: [{triggers: seer}]
  expect: {replies: [{value: 0, rules: ['603.4']}], log: [{kind: unmet}]}`,
);

example(
  'delayed triggers are not counted, and granted ones are',
  `
  board: [{bears: Grizzly Bears}]
  cards: {Gift: [Enchantment, 'Creatures you control have "Whenever this creature attacks, you gain 1 life at the beginning of the next end step."']}
  steps: [{play: Gift}, {attack: [bears]}, {goTo: end}]
  ask: [{triggers: bears}]
  expect: {replies: [{value: 1}], players: {A: {life: 21}}}`,
);

example(
  'an amount that came to nothing is the reason why nothing changed',
  `
  steps: [{effect: Target player loses life equal to the number of Elves you control., targets: [B]}]
  ask: [{what: life, of: B}, {what: damageDealt, of: B}]
  expect: {replies: [{value: 20, rules: [608.2h]}, {value: 0}]}`,
);

example(
  'a step with no targets given is allowed if any are legal, and changes nothing',
  `
  cards: {Smash: [Instant, Destroy target artifact.]}
  board: [{a: Grizzly Bears}, {b: Hill Giant}]
  ask: [{may: {play: Lightning Bolt, by: B}}, {may: {play: Smash}}, {may: {play: Grizzly Bears, by: B}}]
  expect: {replies: [{value: true}, {value: false, rules: [601.2c]}, {value: false, sentence: 'No, B may not play Grizzly Bears.'}], stack: []}`,
);

example(
  'a choice for the resolution must be a legal one',
  `
  cards: {Mimic: [Creature, 0/0, You may have this creature enter as a copy of any creature on the battlefield.]}
  board: [{bears: Grizzly Bears}, {giant: Hill Giant}, {ring: Sol Ring}]
  ask: [{may: {play: Mimic, choose: {pick: [bears]}}}, {may: {play: Mimic, choose: {pick: [ring]}}}]
  expect: {replies: [{value: true}, {value: false, because: Sol Ring is not a legal choice for it.}]}`,
);

example(
  'a cost that depends on a choice asks for it',
  `
  cards: {Burst: [Instant, 'Kicker {2}', Draw a card.]}
  ask: [{cost: {play: Burst}}]
  expect: {status: needs-choice, choice: {by: A, step: 0}}`,
);

example(
  "the scenario's own answers settle what a question raises",
  `
  cards: {Burst: [Instant, 'Kicker {2}', Counter target spell.]}
  answers: [{source: Burst, kind: may, occurrence: 1, values: ['yes']}]
  ask: [{cost: {play: Burst}}]
  expect: {replies: [{value: '{3}{R}'}]}`,
);

example(
  'on a partial board, a total that is asked for must be given',
  `
  partial: true
  steps: [{play: Lightning Bolt, targets: [B]}]
  ask: [{what: life, of: B}]
  expect: {status: needs-choice, choice: {by: judge}}`,
);

example(
  'unread text on the card that is asked about makes the answer unsure',
  `
  cards: {Riddle: [Sorcery, You may cast this spell whenever the moon allows.]}
  ask: [{may: {play: Riddle, by: B}}]
  expect: {status: unsure}`,
);

example(
  'a field that nothing has is refused by name',
  `
  board: [{bears: Grizzly Bears}]
  ask: [{what: powr, of: bears}]
  expect: {status: invalid, error: 'ask 1, what: Grizzly Bears has no "powr". Did you mean "power"?'}`,
);
