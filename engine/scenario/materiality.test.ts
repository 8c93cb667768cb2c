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
