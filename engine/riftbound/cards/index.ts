import { TOKENS } from '../keywords/tokens';
import type { BuiltInCard } from '../language/card-builders';
import { BATTLEFIELD_CARDS, GEAR_CARDS } from './gear';
import { KEYWORD_UNITS } from './keyword-units';
import { REACTIONS } from './reactions';
import { RULE_UNITS } from './restrictions';
import { SINGULAR_CARDS } from './singular';
import { SINGULAR_COSTS } from './singular-costs';
import { SINGULAR_FACTS } from './singular-facts';
import { SINGULAR_RULES } from './singular-rules';
import { SPELLS } from './spells';
import { ACTIVE_UNITS } from './triggers';
import { PASSIVE_UNITS } from './units';

/** Card files print some of the tokens that the rules define (187). */
const TOKEN_PRINTINGS: Readonly<Record<string, readonly string[]>> = {
  Recruit: ['e3b0c44298fc'],
  Sprite: ['58e620d19e34'],
  Reflection: ['e3b0c44298fc'],
  Bird: ['e8a65a024268'],
  Gold: ['33256889e18c'],
  'Baron Pit': ['defd40900d71'],
  Brush: ['819ea8087201'],
};

export const BUILT_INS: readonly BuiltInCard[] = [
  ...PASSIVE_UNITS,
  ...RULE_UNITS,
  ...KEYWORD_UNITS,
  ...SINGULAR_CARDS,
  ...SINGULAR_COSTS,
  ...SINGULAR_FACTS,
  ...SINGULAR_RULES,
  ...ACTIVE_UNITS,
  ...REACTIONS,
  ...SPELLS,
  ...GEAR_CARDS,
  ...BATTLEFIELD_CARDS,
  ...TOKENS.map((card) => ({ card, wordings: TOKEN_PRINTINGS[card.name] ?? [], isInRules: true })),
];
