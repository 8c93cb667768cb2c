import { capitalised } from '../../core/describer/english';
import type { Citation } from '../../core/result';
import { RULES, RULES_VERSION } from '../citations';
import { SAY } from '../describer/describer';
import type { Terms } from '../language/abilities';
import type { Had, Traits } from '../language/card';
import type { Ability } from '../language/dialect';
import { pay } from '../language/instructions';
import type { Meaning } from '../language/keywords';
import { KEYWORDS, type Keyword, type KeywordName, type Meanings } from '../language/keywords';
import { all } from '../language/phrases';
import type { ManaCost } from '../mana';
import { ALTERNATIVE_KEYWORDS } from './alternatives';
import { CASTING_KEYWORDS } from './casting';
import { COMBAT_KEYWORDS } from './combat';
import { ELSEWHERE_KEYWORDS } from './elsewhere';
import { PERMANENT_KEYWORDS } from './permanents';

/** These stand for no other ability. They are part of the rules themselves, which look for them by name. */
const IN_THE_RULES = [
  'deathtouch',
  'defender',
  'double strike',
  'first strike',
  'flash',
  'haste',
  'hexproof',
  'indestructible',
  'lifelink',
  'reach',
  'shroud',
  'trample',
  'vigilance',
  'phasing',
  'wither',
  'infect',
  'ascend',
  'storied',
  'start your engines!',
  'nightbound',
  'fuse',
  'splice',
  'assist',
  'banding',
  'bands with other',
  'space sculptor',
  'read ahead',
  'compleated',
  'toxic',
  'enchant',
  'protection',
] as const satisfies readonly KeywordName[];

/** Total, so that a keyword with no behaviour does not compile. */
const MEANINGS: Record<Exclude<KeywordName, (typeof IN_THE_RULES)[number]>, Meaning> & Meanings = {
  ...COMBAT_KEYWORDS,
  ...PERMANENT_KEYWORDS,
  ...CASTING_KEYWORDS,
  ...ALTERNATIVE_KEYWORDS,
  ...ELSEWHERE_KEYWORDS,
};

/** The abilities that a keyword stands for, on a card with this mana cost. */
export function meaningOf(keyword: Keyword, manaCost: ManaCost = []): Ability[] {
  const { kind, n = 0, costs = [pay(manaCost)], quality = all() } = keyword;
  const abilities = MEANINGS[kind]?.({ ...keyword, n, costs, quality }) ?? [];
  return abilities.map((ability) => ({ ...ability, terms: { ...ability.terms, keyword: kind } }));
}

/** What is said after a keyword is said of the activated ability that it stands for. */
function limited(ability: Ability, { perTurn, ...terms }: Terms): Ability {
  return ability.kind === 'activated'
    ? { ...ability, ...(perTurn && { perTurn }), terms: { ...terms, ...ability.terms } }
    : ability;
}

const spelt = new WeakMap<Had, readonly Had[]>();

/** An ability, followed by those that it stands for if it is a keyword. */
export function spellOut(had: Had, traits: Traits): readonly Had[] {
  if (had.ability.kind !== 'keyword') return [had];
  let parts = spelt.get(had);
  if (!parts) {
    const { keyword, terms } = had.ability;
    const meaning = meaningOf(keyword, traits.manaCost).map((one) => (terms ? limited(one, terms) : one));
    parts = [had, ...meaning.map((ability, index) => ({ ...had, ability, key: `${had.key}.${index}` }))];
    spelt.set(had, parts);
  }
  return parts;
}

export function keywordsOf(traits: Traits, name?: KeywordName): Keyword[] {
  return traits.abilities.flatMap(({ ability }) =>
    ability.kind === 'keyword' && (name === undefined || ability.keyword.kind === name) ? [ability.keyword] : [],
  );
}

export function has(traits: Traits, name: KeywordName): boolean {
  return traits.abilities.some(({ ability }) => ability.kind === 'keyword' && ability.keyword.kind === name);
}

const NUMBERS: Readonly<Record<KeywordName, number>> = {
  ...KEYWORDS.plain,
  ...KEYWORDS.numbered,
  ...KEYWORDS.costed,
  ...KEYWORDS.special,
};

export function keywordRule(name: KeywordName): Citation {
  const meaning = name in KEYWORDS.plain ? meaningOf({ kind: name }).map((ability) => SAY.ability(ability)) : [];
  const summary =
    meaning.length > 0
      ? `${capitalised(name)} means: ${meaning.join('; and ')}.`
      : `This rule says what ${name} means.`;
  return { number: `702.${NUMBERS[name]}`, version: RULES_VERSION, summary };
}

export const keywordRules = (): Citation[] => (Object.keys(NUMBERS) as KeywordName[]).map(keywordRule);

/** The rule behind an ability that a keyword stands for, or that the rules give. */
export function rulesBehind({ terms }: Ability): Citation[] {
  return terms?.keyword ? [keywordRule(terms.keyword)] : terms?.inherent ? [RULES[terms.inherent]] : [];
}

export const isKeyword = (name: string): name is KeywordName => name in NUMBERS;
