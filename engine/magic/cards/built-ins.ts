import type { BuiltIn } from '../../core/cards/source';
import type { Magic } from '../language/dialect';
import { FINGERPRINTS } from './fingerprints';
import { LAYER_CARDS } from './layers';
import { REPLACEMENT_CARDS } from './replacements';
import { SINGULAR_CARDS } from './singular';
import { STAPLES } from './staples';

export const BUILT_INS: readonly BuiltIn<Magic>[] = [
  ...STAPLES,
  ...LAYER_CARDS,
  ...REPLACEMENT_CARDS,
  ...SINGULAR_CARDS,
].map((card) => ({
  card,
  ...(card.faces.length > 1 && { aliases: card.faces.map(({ name }) => name) }),
  wordings: [FINGERPRINTS[card.name] ?? []].flat(),
}));
