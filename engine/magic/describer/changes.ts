import { capitalised, listOf, signed, withArticle } from '../../core/describer/english';
import type { Copy, CopyException, TypeWords } from '../language/changes';
import type { Ability, Amount } from '../language/dialect';
import type { Keyword } from '../language/keywords';
import { CHOSEN, partsOf } from '../language/phrases';
import { pluralOf } from '../types';
import type { Say, Words } from './phrases';

export function typeWords({ supertypes = [], types = [], subtypes = [] }: TypeWords): string {
  const named = subtypes.map((subtype) => (subtype === CHOSEN ? 'the chosen type' : subtype));
  return [...supertypes.map((word) => word.toLowerCase()), ...named, ...types.map((word) => word.toLowerCase())].join(
    ' ',
  );
}

export const colorWords = (colors: readonly string[]): string =>
  listOf(colors.map((color) => (color === CHOSEN ? 'the chosen color' : color))) || 'colorless';

export function abilityList(abilities: readonly Ability[], say: Say): string {
  return listOf(
    abilities.map((ability) =>
      ability.kind === 'keyword'
        ? say.keyword(ability.keyword).replace(/^./, (first) => first.toLowerCase())
        : `“${say.ability(ability)}”`,
    ),
  );
}

function exceptionWords(exception: CopyException, say: Say): string {
  const plain = {
    keepAbility: 'have this ability',
    keepColor: 'keep its color',
    keepName: 'keep its name',
    noManaCost: 'have no mana cost',
  };
  switch (exception.kind) {
    case 'keepAbility':
    case 'keepColor':
    case 'keepName':
    case 'noManaCost':
      return plain[exception.kind];
    case 'extraCounters':
      return `enter with ${say.amount(exception.amount)} more ${exception.counter} counters${exception.ifType ? ` if it is a ${exception.ifType.toLowerCase()}` : ''}`;
    default:
      return say.change(exception);
  }
}

export function copyWords({ of, except }: Copy, say: Say): string {
  return `a copy of ${say.ref(of)}${except.length > 0 ? `, except that it will ${listOf(except.map((one) => exceptionWords(one, say)))}` : ''}`;
}

function sizeWords(
  { power, toughness }: { readonly power?: Amount; readonly toughness?: Amount },
  adjective: string,
  say: Say,
): string {
  if (typeof power === 'number' && typeof toughness === 'number')
    return `have ${adjective}power and toughness ${power}/${toughness}`;
  const parts = Object.entries({ power, toughness }).flatMap(([stat, amount]) =>
    amount === undefined ? [] : [`${adjective}${stat} equal to ${say.amount(amount)}`],
  );
  return `have ${listOf(parts)}`;
}

export const CHANGE_WORDS: Words<'changes'> = {
  copy: (copy, say) => `be ${copyWords(copy, say)}`,
  values: ({ face, textOnly }) =>
    textOnly
      ? `have the full text of ${face.name}`
      : face.name
        ? `be a copy of ${face.name}`
        : 'be a nameless 2/2 creature',
  control: ({ to }, say) => `be controlled by ${say.ref(to)}`,
  replaceWord: ({ from, to }) => `read “${to}” in place of “${from}”`,
  fullText: ({ of, plus }, say) =>
    `have the full text of ${say.ref(of)}${plus.length > 0 ? `, plus ${abilityList(plus, say)}` : ''}`,
  rename: ({ name }) => `be named ${name}`,
  addTypes: (words) => `be also ${withArticle(typeWords(words))}`.replace(/an? (?=the |every )/, ''),
  setTypes: (words) => `be ${withArticle(typeWords(words))}`.replace('a the', 'the'),
  removeTypes: (words) => `be no longer ${typeWords(words)}`,
  clearSubtypes: ({ set }) => `lose all ${set} types`,
  addColors: ({ colors }) => `be also ${colorWords(colors)}`,
  setColors: ({ colors }) => `be ${colorWords(colors)}`,
  grant: ({ abilities }, say) => `have ${abilityList(abilities, say) || 'no further ability'}`,
  lose: ({ abilities }, say) => `lose ${abilityList(abilities, say)}`,
  borrow: ({ from }, say) => `have the activated abilities of ${say.ref(from)}`,
  loseKeyword: ({ keyword }) => `lose ${keyword}`,
  cantHave: ({ keyword }) => `be unable to have ${keyword}`,
  loseAll: ({ exceptMana }) => `lose all abilities${exceptMana ? ' but mana abilities' : ''}`,
  defineSize: (size, say) => sizeWords(size, '', say),
  setSize: (size, say) => sizeWords(size, 'base ', say),
  boost: ({ power, toughness }, say) =>
    `get ${[power, toughness].map((amount) => (typeof amount === 'number' ? signed(amount) : `+${amount.kind === 'remembered' ? say.amount(amount) : `[${say.amount(amount)}]`}`)).join('/')}`,
  switch: () => 'have power and toughness switched',
};

/** As a card would print it: "Protection from red", "Islandwalk", "Equip {2}". */
export function keywordWords({ kind, n, costs, quality, bearer }: Keyword, say: Say): string {
  const isAnything = quality !== undefined && partsOf(quality).length === 0;
  const { before = [], noun = [], after = [] } = quality ? say.part(quality) : {};
  const sort = [...before, ...noun, ...after].join(' ');
  const from = isAnything
    ? 'everything'
    : [...before, ...noun.map(pluralOf), ...after].join(' ').replace(/^(of|controlled by) the chosen/, 'the chosen');
  const names: Partial<Record<Keyword['kind'], string>> = {
    landwalk: noun.length > 0 ? `${sort.toLowerCase()}walk` : `${sort.replace('non-', 'non')} landwalk`,
    cycling: `${sort}cycling`,
    protection: `protection from ${from}`,
    hexproof: quality ? `hexproof from ${from}` : kind,
    affinity: `affinity for ${from}`,
    enchant: `enchant ${bearer ? say.kindOf(bearer) : ''}`.replace('that you', 'you'),
    equip: `equip ${sort}`.trim(),
  };
  const price = costs?.map((cost) => (cost.kind === 'pay' ? cost.mana : say.action(cost))).join(', ');
  return capitalised([names[kind] ?? kind, n, price].filter((part) => part !== undefined).join(' '));
}
