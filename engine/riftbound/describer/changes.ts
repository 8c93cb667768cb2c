import type { Wording } from '../../core/describer/describer';
import { listOf, signed, withArticle } from '../../core/describer/english';
import {
  type Keyword,
  PLAIN_KEYWORDS,
  type PlainKeyword,
  SUMMED_KEYWORDS,
  type SummedKeyword,
} from '../language/abilities';
import type { Amount, Riftbound } from '../language/dialect';
import type { Say } from './describer';

type Words = Wording<Riftbound>;

function signedAmount(amount: Amount, say: Say): string {
  return typeof amount === 'number' ? `${signed(amount)} Might` : `extra Might equal to ${say.amount(amount)}`;
}

export const CHANGE_WORDS: Words['changes'] = {
  copy: ({ of, textOnly }, say) =>
    textOnly ? `have the text of ${say.ref(of)} as effect text` : `be a copy of ${say.ref(of)}`,
  copied: ({ card }) => `be a copy of ${card.name}`,
  copiedText: ({ card }) => `have the text of ${card.name} as effect text`,
  control: ({ by }, say) => `be controlled by ${say.ref(by)}`,
  addType: ({ type }) => `be ${withArticle(type.toLowerCase())}`,
  addTag: ({ tag }) => `be ${withArticle(tag)}`,
  addNamedTag: () => 'have the tag that was named',
  tagsOf: ({ of }, say) => `have the tags of ${say.ref(of)}`,
  addDomain: ({ domain }) => `be of the ${domain} domain`,
  baseMight: ({ to }, say) => `have base Might ${say.amount(to)}`,
  grant: ({ ability, unlessHeld }, say) =>
    `have ${ability.kind === 'keyword' ? say.ability(ability) : `"${say.ability(ability)}"`}${unlessHeld ? ' if it lacks it' : ''}`,
  keywordsOf: ({ of }, say) => `have the keywords of ${say.ref(of)}`,
  exhaustAbilitiesOf: ({ of }, say) => `have the abilities of ${say.ref(of)} that cost exhausting`,
  lose: ({ keyword }) => `lose ${keyword ?? 'all abilities'}`,
  might: ({ by, minimum, maximum }, say) =>
    `have ${signedAmount(by, say)}${minimum === undefined ? '' : ` (to no less than ${minimum})`}${maximum === undefined ? '' : ` (to no more than ${maximum})`}`,
  raiseMight: ({ to }, say) => `have its Might raised to ${say.amount(to)}`,
  doubleMight: () => 'have its Might doubled',
};

const forAll = <K extends string, F>(keys: readonly K[], words: F): Record<K, F> =>
  Object.fromEntries(keys.map((key) => [key, words])) as Record<K, F>;

export const KEYWORD_WORDS: Words['keywords'] = {
  ...forAll(PLAIN_KEYWORDS, ({ kind }: { kind: PlainKeyword }): string => kind),
  ...forAll(SUMMED_KEYWORDS, ({ kind, value }: { kind: SummedKeyword; value: Amount }, say: Say): string =>
    value === 1 ? kind : `${kind} ${typeof value === 'number' ? value : `equal to ${say.amount(value)}`}`,
  ),
  ...forAll(
    ['Repeat', 'Flow'],
    ({ kind, costs }: Keyword & { kind: 'Repeat' | 'Flow' }, say: Say): string =>
      `${kind} (${listOf(costs.map((cost) => say.cost(cost)))})`,
  ),
  'Show Off': ({ shown }, say) => `Show Off (${say.ref(shown)})`,
};
