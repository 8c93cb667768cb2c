import { Describer } from '../../core/describer/describer';
import { capitalised, clause, listOf, withArticle } from '../../core/describer/english';
import { canonical } from '../../core/language/tree';
import type { Copy, CopyException, TypeWords } from '../language/changes';
import type { Ability, Amount } from '../language/dialect';
import type { Keyword } from '../language/keywords';
import { CHOSEN, partsOf } from '../language/phrases';
import { makeMana } from '../mana';
import { pluralOf } from '../types';
import { abilityWords } from './abilities';
import { signOf } from './amounts';
import { isNumeral, quantity, type Say, type Words } from './english';
import { labelled } from './labels';
import { PLAIN_SETTING } from './refs';

export function typeWords({ supertypes = [], types = [], subtypes = [] }: TypeWords): string {
  const named = subtypes.map((subtype) => (subtype === CHOSEN ? 'the chosen type' : subtype));
  return [...supertypes.map((word) => word.toLowerCase()), ...named, ...types.map((word) => word.toLowerCase())].join(
    ' ',
  );
}

/** "a Zombie artifact", "legendary", "the chosen type". */
const typeName = (words: TypeWords): string =>
  words.types || words.subtypes ? withArticle(typeWords(words)).replace(/^an? (?=the |every )/, '') : typeWords(words);

export const colorWords = (colors: readonly string[]): string =>
  listOf(colors.map((color) => (color === CHOSEN ? 'the chosen color' : color))) || 'colorless';

export function abilityList(abilities: readonly Ability[], say: Say): string {
  return listOf(
    abilities.map((ability) =>
      ability.kind === 'keyword'
        ? say.keyword(ability.keyword).replace(/^./, (first) => first.toLowerCase())
        : `“${capitalised(abilityWords(labelled(ability, PLAIN_SETTING), new Describer(say.wording)))}”`,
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
      return `enter with ${quantity(exception.amount, `additional ${exception.counter} counter`, say)}${exception.ifType ? ` if it is a ${exception.ifType.toLowerCase()}` : ''}`;
    default:
      return say.change(exception);
  }
}

/** "it is a Zombie and has haste". */
export const changeList = (changes: readonly CopyException[], say: Say): string =>
  `it ${listOf(changes.map((change) => clause('it', exceptionWords(change, say)).slice('it '.length)))}`;

/** "+2", "−X", "+(its power)". */
export function signedWords(amount: Amount, say: Say): string {
  const [isNegative, size] = signOf(amount);
  return `${isNegative ? '−' : '+'}${isNumeral(size) ? say.amount(size) : `(${say.amount(size)})`}`;
}

function boostWords(power: Amount, toughness: Amount, say: Say): string {
  const [size, other] = [power, toughness].map((amount) => signOf(amount)[1]).filter((one) => !isNumeral(one));
  const isOneNumber = size !== undefined && (other === undefined || canonical(other) === canonical(size));
  const words = [power, toughness].map((amount) => signedWords(amount, say)).join('/');
  return isOneNumber ? `${words.replaceAll(`(${say.amount(size)})`, 'N')} (N being ${say.amount(size)})` : words;
}

export function copyWords({ of, except }: Copy, say: Say): string {
  return `a copy of ${say.ref(of)}${except.length > 0 ? `, except that ${changeList(except, say)}` : ''}`;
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
  addTypes: (words) => `be ${typeName(words)} in addition to its other types`,
  setTypes: (words) => `be ${typeName(words)}`,
  removeTypes: (words) => `be no longer ${typeName(words)}`,
  clearSubtypes: ({ set }) => `lose all ${set} types`,
  addColors: ({ colors }) => `be ${colorWords(colors)} in addition to its other colors`,
  setColors: ({ colors }) => `be ${colorWords(colors)}`,
  grant: ({ abilities }, say) => `have ${abilityList(abilities, say) || 'no further ability'}`,
  lose: ({ abilities }, say) => `lose ${abilityList(abilities, say)}`,
  borrow: ({ from }, say) => `have the activated abilities of ${say.ref(from)}`,
  loseKeyword: ({ keyword }) => `lose ${keyword}`,
  cantHave: ({ keyword }) => `be unable to have ${keyword}`,
  loseAll: ({ exceptMana }) => `lose all abilities${exceptMana ? ' but mana abilities' : ''}`,
  defineSize: (size, say) => sizeWords(size, '', say),
  setSize: (size, say) => sizeWords(size, 'base ', say),
  boost: ({ power, toughness }, say) => `get ${boostWords(power, toughness, say)}`,
  switch: () => 'have power and toughness switched',
};

/** As a card would print it: "Protection from red", "Islandwalk", "Equip {2}". */
export function keywordWords({ kind, n, name, costs, quality, bearer, size, effect }: Keyword, say: Say): string {
  const isAnything = quality !== undefined && partsOf(quality).length === 0;
  const { before = [], noun = [], after = [] } = quality ? say.part(quality) : {};
  const sort = [...before, ...noun, ...after].join(' ');
  const from = isAnything
    ? 'everything'
    : [...before, ...noun.map(pluralOf), ...after]
        .join(' ')
        .replace(/^of the chosen/, 'the chosen')
        .replace(/^(the chosen player) controls$/, '$1');
  const names: Partial<Record<Keyword['kind'], string>> = {
    landwalk: noun.length > 0 ? `${sort.toLowerCase()}walk` : `${sort.replace('non-', 'non')} landwalk`,
    cycling: `${sort}cycling`,
    protection: `protection from ${from}`,
    hexproof: quality ? `hexproof from ${from}` : kind,
    affinity: `affinity for ${from}`,
    enchant: `enchant ${bearer ? say.kindOf(bearer) : ''}`,
    equip: `equip ${sort}`.trim(),
    splice: `splice onto ${sort}`,
    'bands with other': `bands with other ${quality ? say.noun(quality, true) : ''}`,
    champion: `champion ${withArticle(sort)}`,
    offering: `${sort} offering`,
    devour: `devour ${sort}`.trim(),
    'partner with': `partner with ${name}`,
  };
  const price = costs
    ?.map((cost, index) =>
      cost.kind === 'pay' && !cost.isWaterbend ? makeMana(cost.mana) : `${index === 0 ? '— ' : ''}${say.action(cost)}`,
    )
    .join(', ');
  return capitalised(
    [
      names[kind] ?? kind,
      n === undefined ? n : say.amount(n),
      price,
      size?.join('/'),
      effect && `(${say.action(effect)})`,
    ]
      .filter((part) => part !== undefined)
      .join(' '),
  );
}
