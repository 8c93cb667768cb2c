import type { Edit } from '../../edit';
import { finishing } from '../../situation';
import type { Meaning } from '../meaning';
import { anyOf, keyword, lexicon, map, type Phrase, sequence } from '../phrase';
import { likeliestBattlefields } from '../places';

/** The words that end a question by saying which moment of a combat it is about. */

const isDamage = (edit: Edit): boolean => edit.kind === 'step' && 'combat' in edit.step;

export const beforeDamage =
  (meaning: Meaning): Meaning =>
  (scene) =>
    meaning(scene).map((one) => ({ ...one, edits: one.edits.filter((edit) => !isDamage(edit)) }));

const afterCombat =
  (meaning: Meaning): Meaning =>
  (scene) => {
    const closing = finishing(scene).map((step): Edit => ({ kind: 'step', step }));
    return beforeDamage(meaning)(scene).map((one) => ({ ...one, edits: [...closing, ...one.edits] }));
  };

/** What is asked about is put into combat, unless it is there. */
const inCombat =
  (combat: 'attacker' | 'defender', meaning: Meaning): Meaning =>
  (scene) =>
    meaning(scene).flatMap((one) => {
      const ids = one.edits.flatMap((edit) => (edit.kind === 'ask' && 'of' in edit.ask ? edit.ask.of : []));
      const idle = ids.filter((id) => scene.member(id) && !scene.member(id)?.marks.includes(combat));
      if (idle.length === 0) return one;
      if (scene.draft.game === 'magic') {
        const attack: Edit = { kind: 'step', step: { attack: idle, hold: 'attackers' } };
        return combat === 'attacker' ? { ...one, edits: [attack, ...one.edits] } : [];
      }
      const placings = idle.map((id): Edit => {
        const at = scene.member(id)?.at?.replace(/^base$/, '') || likeliestBattlefields(scene)[0];
        return { kind: 'restate', id, state: { combat, at } };
      });
      const isPlaced = idle.every((id) => scene.draft.board?.some((placed) => placed.id === id));
      return isPlaced ? { ...one, edits: [...placings, ...one.edits], isDoubtful: true } : [];
    });

export function timed(question: Phrase<Meaning>): Phrase<Meaning> {
  const role = lexicon({
    'while attacking|when attacking|as an attacker|as attacker|on attack|on the attack': 'attacker',
    'while defending|when defending|as a defender|as defender|on defense|on defence': 'defender',
  } as const);
  const early = keyword(
    'before combat|before damage|before combat damage|to the trigger|from the trigger|off the trigger',
  );
  return anyOf(
    map(sequence(question, early), ([meaning]) => beforeDamage(meaning)),
    map(sequence(question, keyword('after combat|after the fight|after the showdown|after damage')), ([meaning]) =>
      afterCombat(meaning),
    ),
    map(sequence(question, role), ([meaning, combat]) => inCombat(combat, meaning)),
  );
}
