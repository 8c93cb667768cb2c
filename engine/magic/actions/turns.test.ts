import { example } from '../testing';

example(
  'ending the turn exiles the stack and skips the end step (724.1)',
  `
  cards: {Bell: [Artifact, 'At the beginning of your end step, you gain 5 life.'], Dusk: [Instant, Scry 1. End the turn.]}
  board: [{bell: Bell}, {giant: Hill Giant, damage: 2}]
  steps: [{play: Lightning Bolt, as: bolt, targets: [B], hold: true}, {play: Dusk, as: dusk, by: B}]
  expect: {objects: {bolt: {zone: exile}, dusk: {zone: exile}, giant: {damage: 0}}, players: {A: {life: 20}, B: {life: 20}}}`,
);

example(
  'an additional combat phase comes straight after this one (500.8)',
  `
  cards: {Horn: [Artifact, 'At the beginning of combat on your turn, you gain 1 life.'], Again: [Instant, 'After this phase, there is an additional combat phase.']}
  phase: first main
  board: [{horn: Horn}]
  steps: [{goTo: beginning of combat}, {play: Again}, {goTo: end}]
  expect: {players: {A: {life: 22}}}`,
);

example(
  'the choices of a controlled player are made by the player in control (723.5)',
  `
  board: [{bears: Grizzly Bears, controller: B}, {giant: Hill Giant, controller: B}]
  steps: [{effect: You control target player during that player's next turn., targets: [B]}, {endTurn: true}, {effect: Sacrifice a creature., by: B}]
  expect: {status: needs-choice, choice: {by: A}}`,
);

example(
  'control of a player ends with that turn (723.1)',
  `
  board: [{bears: Grizzly Bears, controller: B}, {giant: Hill Giant, controller: B}]
  steps: [{effect: You control target player during that player's next turn., targets: [B]}, {endTurn: true}, {endTurn: true}, {endTurn: true}, {effect: Sacrifice a creature., by: B}]
  expect: {status: needs-choice, choice: {by: B}}`,
);

example(
  'a trigger that is waiting as the turn is ended never resolves (724.1b)',
  `
  board: [{warden: Soul Warden}]
  steps: [{play: Grizzly Bears, hold: true}, {resolve: 1}, {effect: End the turn.}]
  expect: {players: {A: {life: 20}}}`,
);

example(
  'ending the turn in combat prevents its damage (724.1d)',
  `
  board: [{giant: Hill Giant}]
  steps: [{attack: [giant], hold: true}, {effect: End the turn., by: B}, {endTurn: true}]
  expect: {players: {B: {life: 20}}}`,
);

example(
  'a delayed trigger for a skipped end step waits for the next (724.1e)',
  `
  board: [{bears: Grizzly Bears}]
  steps: [{effect: Exile target creature. Return it to the battlefield under its owner's control at the beginning of the next end step., targets: [bears]}, {effect: End the turn.}, {goTo: first main}]
  expect: {objects: {bears: {zone: exile}}}`,
);

example(
  'a third main phase is postcombat, but is not the second (505.1)',
  `
  cards:
    Dial: [Artifact, 'At the beginning of your second main phase, you gain 1 life.']
    Clock: [Artifact, 'At the beginning of each of your postcombat main phases, you gain 1 life.']
  board: [{dial: Dial}, {clock: Clock}]
  steps: [{goTo: second main}, {effect: 'After this main phase, there is an additional combat phase followed by an additional main phase.'}, {goTo: end}]
  expect: {players: {A: {life: 23}}}`,
);

example(
  'a third main phase is postcombat, but is not the second (505.1), on a board that starts in the second',
  `
  phase: second main
  cards:
    Dial: [Artifact, 'At the beginning of your second main phase, you gain 1 life.']
    Clock: [Artifact, 'At the beginning of each of your postcombat main phases, you gain 1 life.']
  board: [{dial: Dial}, {clock: Clock}]
  steps: [{effect: 'After this main phase, there is an additional combat phase followed by an additional main phase.'}, {goTo: end}]
  expect: {players: {A: {life: 21}}}`,
);
