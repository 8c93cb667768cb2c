import { example } from '../testing';

example(
  'a card that is surveilled away sees the surveil from the graveyard (701.25d)',
  `
  cards: {Spy: [Creature, 1/1, 'Whenever you surveil, if this card is in your graveyard, you gain 1 life.']}
  board: [{spy: Spy, zone: library}]
  steps: [{effect: Surveil 1., choose: {pick: [spy]}}]
  expect: {players: {A: {life: 21}}}`,
);

example(
  'a spell no longer targets what has left its zone (115.9b)',
  `
  board: [{bears: Grizzly Bears, controller: B}]
  steps:
    - {play: Lightning Bolt, as: bolt, targets: [bears], hold: true}
    - {effect: Counter target spell that targets a creature you control. Draw a card., by: B, targets: [bolt], hold: true}
    - {kill: [bears]}
  expect: {players: {B: {hand: 0}}}`,
);

example(
  'a state trigger sees no moment between devouring and entering (614.12)',
  `
  cards: {Crow: [Artifact, 'When you control no creatures, sacrifice this artifact.'], Maw: [Creature, 2/2, Devour 1]}
  board: [{crow: Crow}, {bears: Grizzly Bears}]
  steps: [{play: Maw, choose: {accept: [Maw]}}]
  expect: {objects: {crow: {zone: battlefield}}}`,
);
