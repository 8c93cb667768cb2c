import { example } from '../testing';

example(
  'what was controlled as a spell was cast need not be there as it resolves (608.2h)',
  `
  cards: {Growl: [Sorcery, 'You gain 1 life. If you controlled a Bear as you cast this spell, draw a card.']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Growl, hold: true}, {play: Murder, by: B, targets: [bears]}]
  expect: {players: {A: {life: 21, hand: 1}}}`,
);

example(
  'a copy of a spell was not cast, so nothing was so as it was cast (707.10)',
  `
  cards: {Growl: [Sorcery, 'You gain 1 life. If you controlled a Bear as you cast this spell, draw a card.']}
  board: [{bears: Grizzly Bears}]
  steps: [{play: Growl, as: growl, hold: true}, {instruction: Copy target sorcery spell., targets: [growl]}]
  expect: {players: {A: {life: 22, hand: 1}}}`,
);

example(
  "the end step of that turn is the extra turn's, and not this one's (500.7)",
  `
  steps:
    - {effect: "Take an extra turn after this one. At the beginning of that turn's end step, you lose 7 life."}
    - {goTo: end}
    - {effect: Your life total becomes 10.}
    - {goTo: end}
  expect: {players: {A: {life: 3}}}`,
);

example(
  'a card that cannot be cast in the first turns of the game can be later (601.3)',
  `
  turnNumber: 9
  ask: [{may: {play: Spider-Man 2099}}]
  expect: {replies: [{value: true}]}`,
);

example(
  'a card is not revealed from an opening hand once the game is under way (103.6)',
  `
  cards: {Omen: [Creature, 2/2, 'You may reveal this card from your opening hand. If you do, at the beginning of your first upkeep, you gain 4 life.']}
  board: [{omen: Omen, zone: hand}]
  steps: [{activate: omen}]
  expect: {status: illegal}`,
);

example(
  'life that cannot be paid for a spell or an ability can still be paid to an effect (118.3b)',
  `
  cards:
    Vow: [Enchantment, "Players can't pay life to cast spells or to activate abilities that aren't mana abilities."]
    Altar: [Artifact, 'Pay 2 life: Draw a card.']
  board: [{vow: Vow}, {altar: Altar}]
  steps: [{play: Steam Vents, as: vents, choose: {accept: [Steam Vents]}}]
  ask: [{may: {activate: altar}}]
  expect: {objects: {vents: {tapped: false}}, players: {A: {life: 18}}, replies: [{value: false}]}`,
);

example(
  "an effect on the counters from a keyword's ability leaves other counters alone (614.1a)",
  `
  cards:
    Tutor: [Enchantment, 'If an evolve triggered ability would put one or more +1/+1 counters on a creature you control, that many plus one +1/+1 counters are put on it instead.']
    Newt: [Creature, 0/1, Evolve]
  board: [{tutor: Tutor}, {newt: Newt}]
  steps: [{play: Hill Giant, as: giant}, {effect: Put a +1/+1 counter on target Giant., targets: [giant]}]
  expect: {objects: {newt: {power: 2}, giant: {power: 4}}}`,
);

example(
  'a player has been attacked this step though the attacker has gone, in a second combat too',
  `
  cards:
    Guard: [Creature — Soldier, 2/2, Vigilance]
    Bell: [Artifact, "{T}: You gain 5 life. Activate only during the declare attackers step and only if you've been attacked this step."]
  board: [{guard: Guard}, {bell: Bell, controller: B}]
  steps:
    - {attack: [guard]}
    - {effect: 'After this main phase, there is an additional combat phase followed by an additional main phase.'}
    - {attack: [guard], hold: attackers}
    - {kill: [guard]}
    - {activate: bell, by: B}
  expect: {players: {B: {life: 23}}}`,
);
