import { expect, it } from 'vitest';
import { example } from '../../magic/testing';
import { scenarioOf, spell } from '../../riftbound/testing';
import { ruled } from '../testing';

example(
  'what a spell did is told with its amounts, and with what then died',
  `
  cards: {Blast: [Sorcery, 'Blast deals 2 damage to each creature. Draw two cards.'], Ox: [Creature, 2/4]}
  board: [{bears: Grizzly Bears}, {ox: Ox}]
  steps: [{play: Blast}]
  ask: [{effect: Blast}]
  expect:
    replies:
      - question: What does Blast do?
        value: [bears, ox, A]
        sentence: Because of Blast, Grizzly Bears and Ox are each dealt 2 damage. A draws 2 cards.
        because: It says “Blast deals 2 damage to each creature. Draw two cards.” Grizzly Bears then dies.`,
);

example(
  'a cost is no part of what an ability does',
  `
  cards: {Flask: [Artifact, '{T}, Sacrifice this artifact: You gain 3 life.']}
  board: [{flask: Flask}]
  steps: [{activate: flask}]
  ask: [{effect: flask}]
  expect: {replies: [{value: [A], sentence: 'Because of Flask, A gains 3 life and is at 23.'}]}`,
);

example(
  'a static ability is told by what it changes',
  `
  cards: {Banner: [Enchantment, Creatures you control get +1/+1.]}
  board: [{bears: Grizzly Bears}, {banner: Banner}]
  ask: [{effect: banner}]
  expect: {replies: [{sentence: Banner makes Grizzly Bears 3/3.}]}`,
);

example(
  'a countered spell does nothing',
  `
  cards: {Deny: [Instant, Counter target spell.]}
  steps: [{play: Lightning Bolt, as: bolt, targets: [B], hold: true}, {play: Deny, by: B, targets: [bolt]}]
  ask: [{effect: bolt}]
  expect: {replies: [{value: [], sentence: Lightning Bolt does nothing here., because: Deny counters Lightning Bolt.}]}`,
);

example(
  'a trigger that is stopped says by what, and so does what stopped it',
  `
  cards:
    Lid: [Artifact, "Creatures entering don't cause abilities to trigger."]
    Sage: [Creature, 1/1, 'When this creature enters, draw a card.']
  board: [{lid: Lid}]
  steps: [{play: Sage, as: sage}]
  ask: [{effect: sage}, {effect: lid}]
  expect:
    replies:
      - {sentence: Sage does not trigger., because: 'It does not trigger, because of Lid.'}
      - {sentence: 'Sage does not trigger, because of Lid.'}`,
);

example(
  'an ability that the log does not follow is never said to do nothing',
  `
  cards: {Toll: [Artifact, 'Spells cost {1} more to cast.']}
  board: [{toll: Toll}]
  steps: [{play: Grizzly Bears}]
  ask: [{effect: toll}]
  expect: {replies: [{sentence: 'Toll says “Spells cost {1} more to cast.”'}]}`,
);

example(
  'combat damage takes the monarchy, and leaves the initiative with nobody (725.2)',
  `
  monarch: B
  board: [{bears: Grizzly Bears}]
  steps: [{attack: [bears]}]
  ask: [{who: monarch, whether: B}, {who: initiative}]
  expect:
    replies:
      - question: Is B the monarch?
        value: [A]
        sentence: No, A is the monarch.
        because: B is dealt 2 combat damage by Grizzly Bears. Combat damage to its holder passes the monarchy to the creature's controller.
      - {question: 'Who has the initiative?', value: [], sentence: Nobody has the initiative.}`,
);

example(
  'damage from a spell does not take the initiative (726.2)',
  `
  initiative: B
  steps: [{play: Lightning Bolt, targets: [B]}]
  ask: [{who: initiative, whether: B}]
  expect: {replies: [{value: [B], sentence: 'Yes, B has the initiative.', because: 'B had the initiative, and only combat damage to B or an effect would take it away.'}]}`,
);

it('credits a Riftbound effect with the tokens that it plays, though they enter after it has resolved', () => {
  const muster = spell('muster', 'Play two 1 [M] Recruit unit tokens to your base.');
  const { replies } = ruled(scenarioOf([muster], [{ play: 'muster' }], { ask: [{ effect: 'muster' }] }));
  expect(replies?.[0]?.sentence).toBe('Because of The muster, A gets 2 Recruit tokens.');
});
