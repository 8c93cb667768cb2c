import type { BuiltIn } from '../../core/cards/source';
import type { Magic } from '../language/dialect';
import { FINGERPRINTS } from './fingerprints';
import { LAYER_CARDS } from './layers';
import { REPLACEMENT_CARDS } from './replacements';
import { STAPLES } from './staples';

export const BUILT_INS: readonly BuiltIn<Magic>[] = [...STAPLES, ...LAYER_CARDS, ...REPLACEMENT_CARDS].map((card) => ({
  card,
  wordings: [FINGERPRINTS[card.name] ?? []].flat(),
}));
