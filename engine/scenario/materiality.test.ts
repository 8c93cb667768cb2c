import { describe, expect, test } from 'vitest';
import { ONLY_REPLIES } from '../core/ask';
import { scenarioOf } from '../magic/testing';
import { ruleOn } from './rule';

const ruled = (yaml, ask, partial = true) => ruleOn({ ...scenarioOf(yaml), partial, ask });

describe('on a partial board, a fact', () => {
  const BYSTANDER = 'board: [{g: Tarmogoyf}, {b: Grizzly Bears}]\nsteps: [{play: Lightning Bolt, targets: [b]}]';

  test('that only a bystander reads is named, and the draft says nothing of that card', () => {
    const { status, assumptions, summary } = ruled(BYSTANDER, [{ fate: 'b' }]);
    expect(status).toBe('ruled');
    expect(assumptions).toContain(ONLY_REPLIES);
    expect(summary.join(' ')).not.toContain('Tarmogoyf');
  });

  test('is asked once a question is about the card that reads it', () => {
    expect(ruled(BYSTANDER, [{ what: 'power', of: 'g' }]).status).toBe('needs-choice');
  });

  test('is not needed to say how much life came or went', () => {
    const { replies } = ruled('steps: [{damage: 3, to: B}]', [{ what: 'lifeLost', of: 'B' }]);
    expect(replies).toMatchObject([{ value: 3, sentence: 'B loses 3 life.' }]);
  });
});

describe('an open choice', () => {
  const SNIPER = `
    cards: {Sniper: [Creature, 1/1, "Whenever you draw a card, this creature deals 1 damage to any target."]}
    board: [{s: Sniper}]
    steps: [{instruction: Draw a card.}]`;

  test('is passed over where every answer gives the same reply', () => {
    const { replies, assumptions } = ruled(SNIPER, [{ triggers: 's' }]);
    expect(replies).toMatchObject([{ value: 1 }]);
    expect(assumptions).toContainEqual(expect.stringMatching(/^What does A choose for Sniper.*The board is shown for/));
  });

  test('is asked where one answer changes it', () => {
    expect(ruled(SNIPER, [{ fate: 's' }]).status).toBe('needs-choice');
  });

  test('is always asked on a whole board', () => {
    expect(ruled(SNIPER, [{ triggers: 's' }], false).status).toBe('needs-choice');
  });
});

describe('an unnamed card', () => {
  const PEEK = `
    cards: {Peek: [Sorcery, "Reveal the top card of your library. If it's a land card, you gain 2 life."]}
    steps: [{play: Peek, as: peek}]`;

  test('needs no name where it makes no difference whether it fits', () => {
    const { replies, assumptions } = ruled(PEEK, [{ fate: 'peek', whether: 'resolves' }]);
    expect(replies).toMatchObject([{ sentence: 'Yes, Peek resolves.' }]);
    expect(assumptions).toContain(
      "Peek looks at an unnamed card of A's. The board is shown for one that does not fit.",
    );
  });

  test('is asked for where it does', () => {
    expect(ruled(PEEK, [{ what: 'lifeGained', of: 'A' }]).choice?.question).toMatch(/What is its name/);
  });
});

describe('an unstated hand', () => {
  const PRY = `
    cards:
      Pry: [Sorcery, 'Target opponent reveals their hand. You choose a nonland card from it. That player discards that card. You lose 2 life.']
      Gloat: [Enchantment, 'Whenever an opponent discards a card, you gain 1 life.']
    board: [{gloat: Gloat}]
    steps: [{play: Pry, targets: [B]}]`;

  test('is not asked for where neither its size nor the card that is taken changes the reply', () => {
    expect(ruled(PRY, [{ what: 'lifeLost', of: 'A' }]).replies).toMatchObject([{ value: 2 }]);
  });

  test('is asked for where a card taken from it would', () => {
    expect(ruled(PRY, [{ triggers: 'gloat' }]).choice?.key.source).toBe('B: hand');
  });
});

describe('how trample damage is divided', () => {
  const CHARGE = `
    cards: {Rhino: [Creature, 5/5, Trample]}
    board: [{rhino: Rhino}, {bears: Grizzly Bears, controller: B}]
    steps: [{attack: [rhino], block: {bears: rhino}}]`;

  test('is not asked to say what dies', () => {
    expect(ruled(CHARGE, [{ fate: 'bears' }]).replies).toMatchObject([{ value: 'graveyard' }]);
  });

  test('is asked to say how much life is lost', () => {
    expect(ruled(CHARGE, [{ what: 'lifeLost', of: 'B' }]).choice?.key.kind).toBe('divide');
  });
});

test('a kicker that changes no reply is shown as declined', () => {
  const { replies } = ruled(
    `
    cards: {Zap: [Instant, "Kicker {4}\\nZap deals 2 damage to any target. If this spell was kicked, it deals 4 damage instead."]}
    board: [{bears: Grizzly Bears}]
    steps: [{play: Zap, targets: [bears]}]`,
    [{ fate: 'bears' }],
  );
  expect(replies?.[0]?.because).toContain('dealt 2 damage');
});

test('a name answers a choice among modes that differ in that word alone', () => {
  const { replies } = ruled(
    `
    cards: {Veil: [Instant, Target creature gains protection from colorless or from the color of your choice until end of turn.]}
    board: [{bears: Grizzly Bears}]
    steps: [{play: Veil, targets: [bears], choose: {name: [red]}}]`,
    [{ what: 'keywords', of: 'bears' }],
  );
  expect(replies).toMatchObject([{ value: ['Protection from red'] }]);
});

test('a choice that changes the total which a reply goes on to give is asked', () => {
  const scenario = `
    players: {A: {life: 10}, B: {}}
    steps: [{effect: You lose 2 life. You may gain 3 life.}]`;
  expect(ruled(scenario, [{ what: 'lifeLost', of: 'A' }]).status).toBe('needs-choice');
});

test('a step that is refused whatever a bystander reads is refused at once', () => {
  const scenario = `
    board: [{g: Tarmogoyf}]
    steps: [{play: Lightning Bolt, targets: [B], hold: true}, {play: Grizzly Bears}]`;
  expect(ruled(scenario, [{ fate: 'g' }])).toMatchObject({ status: 'illegal', step: 2 });
});
