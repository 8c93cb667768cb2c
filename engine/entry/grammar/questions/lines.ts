import type { Edit } from '../../edit';
import type { Meaning } from '../meaning';
import { UNLIKELY } from '../meaning';
import type { Nouns } from '../nouns';
import { after, anyOf, before, maybe, type Phrase, shared } from '../phrase';
import { afterwards } from './asking';
import { damage } from './damage';
import { deeds } from './deeds';
import { fates } from './fates';
import { totals } from './totals';
import { traits } from './traits';
import { triggers } from './triggers';
import { timed } from './when';

const accepting =
  (meaning: Meaning): Meaning =>
  (scene) => {
    const { choice } = scene;
    const yes: Edit[] = choice?.key.kind === 'may' ? [{ kind: 'answer', choice, values: ['yes'] }] : [];
    return meaning(scene).map((one) => ({ ...one, edits: [...yes, ...one.edits], isDoubtful: true }));
  };

/** The questions about how things end up, as players put them. */
export function questionLines(nouns: Nouns): Phrase<Meaning> {
  const kinds = [fates, triggers, traits, damage, totals, deeds].map((kind) =>
    kind({ ...nouns, objects: nouns.everObjects }),
  );
  const question = shared(anyOf(...kinds));
  // `can it come back?` is asked of the outcome, with any offer taken up.
  const possible: Phrase<Meaning> = (words, at) => {
    const first = words[at];
    return first && /^(can|could)$/i.test(first.text)
      ? question(words.with(at, { ...first, text: 'does' }), at).map((one) => ({
          ...one,
          value: accepting(one.value),
          cost: one.cost + 3 * UNLIKELY,
        }))
      : [];
  };
  return after(maybe('so|and|but|q'), anyOf(before(anyOf(question, possible), afterwards), timed(question)));
}
