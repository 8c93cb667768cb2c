import type { Meaning } from '../meaning';
import type { Nouns } from '../nouns';
import { after, anyOf, before, keyword, map, maybe, type Phrase, shared } from '../phrase';
import { afterwards } from './asking';
import { damage } from './damage';
import { deeds } from './deeds';
import { fates } from './fates';
import { totals } from './totals';
import { traits } from './traits';
import { triggers } from './triggers';

/** The questions about how things end up, as players put them. */
export function questionLines(nouns: Nouns): Phrase<Meaning> {
  const kinds = [fates, triggers, traits, damage, totals, deeds].map((kind) =>
    kind({ ...nouns, objects: nouns.everObjects }),
  );
  const question = shared(anyOf(...kinds));
  const early = map(
    before(
      question,
      keyword('before combat|before damage|before combat damage|to the trigger|from the trigger|off the trigger'),
    ),
    (meaning): Meaning =>
      (scene) =>
        meaning(scene).map((one) => ({
          ...one,
          edits: one.edits.filter((edit) => edit.kind !== 'step' || !('combat' in edit.step)),
        })),
  );
  return after(maybe('so|and|but|q'), anyOf(before(question, afterwards), early));
}
