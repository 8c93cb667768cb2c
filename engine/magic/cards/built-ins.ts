import type { BuiltIn } from '../../core/cards/source';
import type { Magic } from '../language/dialect';
import { FINGERPRINTS } from './fingerprints';
import { GRAVEYARD_CARDS } from './graveyards';
import { LAYER_CARDS } from './layers';
import { LIBRARY_CARDS } from './libraries';
import { REPLACEMENT_CARDS } from './replacements';
import { RULE_CHANGERS } from './rule-changers';
import { SINGULAR_CARDS } from './singular';
import { STAPLES } from './staples';

export const BUILT_INS: readonly BuiltIn<Magic>[] = [
  ...STAPLES,
  ...LAYER_CARDS,
  ...REPLACEMENT_CARDS,
  ...SINGULAR_CARDS,
  ...RULE_CHANGERS,
  ...GRAVEYARD_CARDS,
  ...LIBRARY_CARDS,
].map((card) => ({
  card,
  ...(card.faces.length > 1 && { aliases: card.faces.map(({ name }) => name) }),
  wordings: [FINGERPRINTS[card.name] ?? []].flat(),
}));
