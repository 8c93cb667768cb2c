import type { Meaning } from '../meaning';
import type { Nouns } from '../nouns';
import { after, anyOf, before, maybe, type Phrase } from '../phrase';
import { afterwards } from './asking';
import { damage } from './damage';
import { deeds } from './deeds';
import { fates } from './fates';
import { totals } from './totals';
import { traits } from './traits';
import { triggers } from './triggers';

/** The questions about how things end up, as players put them. */
export function questionLines(nouns: Nouns): Phrase<Meaning> {
  const kinds = [fates, triggers, traits, damage, totals, deeds].map((kind) => kind(nouns));
  return after(maybe('so|and|but|q'), before(anyOf(...kinds), afterwards));
}
