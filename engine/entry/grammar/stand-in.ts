import { capitalised } from '../../core/describer/english';
import { nameKey } from '../../core/names';
import { COLORS } from '../../magic/printed';
import { SUBTYPES } from '../../magic/types';
import type { Draft, TypedCard } from '../draft';
import { VOCABULARY } from '../vocabulary';
import { abilityList, freeWord } from './abilities';
import type { NamedCard } from './meaning';
import { might, number, quoted } from './numbers';
import {
  after,
  anyOf,
  before,
  branch,
  clauses,
  costing,
  keyword,
  map,
  matching,
  maybe,
  only,
  optional,
  type Phrase,
  sequence,
  shared,
  unbroken,
} from './phrase';

/** A card that is described instead of named: a plain stand-in, or one typed in by its text. */

interface Description {
  readonly colors?: readonly string[];
  readonly supertypes?: readonly string[];
  readonly types?: readonly string[];
  readonly subtypes?: readonly string[];
  readonly keywords?: readonly string[];
  readonly isToken?: boolean;
  readonly energy?: number;
}

const CREATURE_TYPES: ReadonlyMap<string, string> = new Map(
  SUBTYPES.creature.map((type) => [type.toLowerCase(), type]),
);

/** In the singular, as a card spells it. */
export function creatureTypeOf(word: string): string | undefined {
  const typed = word.toLowerCase();
  const singulars = [
    typed,
    typed.replace(/s$/, ''),
    typed.replace(/es$/, ''),
    typed.replace(/ves$/, 'f'),
    typed.replace(/ies$/, 'y'),
  ];
  return singulars.map((one) => CREATURE_TYPES.get(one)).find(Boolean);
}

export const creatureType: Phrase<string> = branch(matching(/^[\p{L}'-]+$/u), ([word]) => {
  const value = creatureTypeOf(word);
  return value ? [{ value }] : [];
});

/** So that lands which are only counted can pay. */
const ANY_MANA = '{T}: Add one mana of any color.';
export const ANY_LAND: NamedCard = { name: 'Land', definition: { type: 'Land', text: ANY_MANA } };

const isToken = map(keyword('token|tokens'), (): Description => ({ isToken: true }));
const plain = map(keyword('vanilla|plain|card|cards|guy|dude'), (): Description => ({}));

function cardType({ game }: Draft): Phrase<Description> {
  const spellings = (type: string): string[] => [`${type}s`, type.replace(/y$/, 'ies')];
  return anyOf(
    ...VOCABULARY[game].cardTypes.map((type) => map(keyword(type, ...spellings(type)), () => ({ types: [type] }))),
  );
}

function keywordsIn(draft: Draft): Phrase<Description> {
  const known = abilityList(draft.game, 'known');
  return map(anyOf(known, after(keyword('with|w|that has'), abilityList(draft.game, 'any'))), (keywords) => ({
    keywords,
  }));
}

/** `2/2`, `flying 2/2 red goblin`, `enchantment "Creatures get +1/+1."` */
function magicCard(draft: Draft): Phrase<NamedCard> {
  const size = matching(/^(\d{1,4})\/(\d{1,4})(?:'?s)?$/);
  const color = anyOf(...COLORS.map((color) => map(keyword(color), (): Description => ({ colors: [color] }))));
  const adjective = anyOf(
    color,
    map(anyOf(keyword('Legendary'), keyword('Snow')), (type) => ({ supertypes: [type] })),
    map(keyword('colorless|nonbasic'), () => ({})),
  );
  const subtype = map(creatureType, (type) => ({ subtypes: [type] }));
  const lead = clauses<Description>(
    adjective,
    map(abilityList('magic', 'known'), (keywords) => ({ keywords })),
    plain,
  );
  const rest = clauses<Description>(
    adjective,
    unbroken(cardType(draft)),
    unbroken(subtype),
    keywordsIn(draft),
    isToken,
    plain,
  );
  const head = anyOf<Description & { readonly stats?: Pick<TypedCard, 'power' | 'toughness'> }>(
    map(size, ([, power, toughness]) => ({ stats: { power, toughness }, types: ['Creature'] })),
    cardType(draft),
    map(keyword('spell|spells'), () => ({ types: ['Instant'] })),
    map(before(color, keyword('card')), (said) => ({ ...said, types: ['Sorcery'] })),
    // Its size is not given, so the judge confirms that it is 1/1.
    branch(sequence(creatureType, optional(creatureType), isToken), ([first, second, token]) => [
      {
        value: { subtypes: [first, ...(second ? [second] : [])], ...token, types: ['Creature'] },
        notes: [{ isDoubtful: true }],
      },
    ]),
  );
  // No card is an instant and a land: that is a list with no commas.
  const isOneCard = ([, middle, last]: readonly [Description, Description, Description, unknown]): boolean => {
    const types = new Set([middle, last].flatMap((part) => part.types ?? []));
    return types.size <= 1 || (types.size === 2 && !types.has('Instant') && !types.has('Sorcery'));
  };
  return map(only(sequence(lead, head, rest, optional(quoted)), isOneCard), ([first, middle, last, text]) => {
    const all = (field: 'colors' | 'supertypes' | 'types' | 'subtypes' | 'keywords'): string[] => [
      ...new Set([first, middle, last].flatMap((part) => part[field] ?? [])),
    ];
    const [colors, subtypes] = [all('colors'), all('subtypes')];
    const types = all('types').sort((a, b) => Number(a === 'Creature') - Number(b === 'Creature'));
    const stats = middle.stats ?? (types.includes('Creature') ? { power: '1', toughness: '1' } : undefined);
    const words = [
      stats && `${stats.power}/${stats.toughness}`,
      ...colors,
      subtypes.join(' ') || types.join(' ').toLowerCase(),
    ];
    return {
      name: capitalised(words.filter(Boolean).join(' ')),
      definition: {
        type: [[...all('supertypes'), ...types].join(' '), subtypes.join(' ')].filter(Boolean).join(' — '),
        ...stats,
        ...(colors.length > 0 && { colors }),
        text: [...all('keywords'), text ?? (types.includes('Land') && ANY_MANA)].filter(Boolean).join('\n'),
      },
      ...((middle.isToken || last.isToken) && { state: { token: true } }),
    };
  });
}

/** `3 might`, `3m unit tagged yordle with tank`, `2 cost spell`, `gear "Friendly units have +1 [M]."` */
function riftboundCard(draft: Draft): Phrase<NamedCard> {
  const cost = map(
    anyOf(
      before(number, keyword('cost|energy|drop')),
      map(matching(/^(\d\d?)-(?:cost|energy|drop)$/i), ([, digits]) => Number(digits)),
    ),
    (energy) => ({ energy }),
  );
  // After `tagged`, any word is as likely as another.
  const tag = map(after(keyword('tagged'), costing(-1, freeWord)), (tag) => ({ subtypes: [tag] }));
  const lead = clauses<Description>(
    cost,
    map(abilityList('riftbound', 'known'), (keywords) => ({ keywords })),
    plain,
  );
  const rest = clauses<Description>(
    map(keyword('Unit|units'), () => ({})),
    tag,
    cost,
    keywordsIn(draft),
    isToken,
    plain,
  );
  const head = anyOf<Description & { readonly might?: number }>(
    map(might, (might) => ({ might, types: ['Unit'] })),
    map(anyOf(keyword('Reaction'), keyword('Action')), (timing) => ({ types: ['Spell'], keywords: [timing] })),
    map(sequence(keyword('Unit|units'), maybe('with|w|of'), might), ([, , might]) => ({
      might,
      types: ['Unit'],
    })),
    cardType(draft),
  );
  return map(
    sequence(lead, head, rest, optional(quoted)),
    ([first, { types: [type = 'Unit'] = [], ...middle }, last, text]) => {
      const { might = type === 'Unit' ? 1 : undefined } = middle;
      const energy = first.energy ?? last.energy;
      const keywords = [first, middle, last].flatMap((part) => part.keywords ?? []).map((each) => `[${each}]`);
      return {
        name: might === undefined ? type : `${might}-Might ${last.subtypes?.[0] ?? 'unit'}`,
        definition: {
          type,
          ...(might !== undefined && { might }),
          ...(energy !== undefined && { energy }),
          ...(last.subtypes && { tags: last.subtypes }),
          text: [...keywords, text].filter(Boolean).join('\n'),
        },
        ...(last.isToken && { state: { token: true } }),
      };
    },
  );
}

/** A name of its own, unless the draft already has this very card. */
export function distinct(cards: Draft['cards'] = {}, card: NamedCard): NamedCard {
  const clashes = (candidate: string): boolean =>
    Object.entries(cards).some(
      ([other, definition]) =>
        nameKey(other) === nameKey(candidate) &&
        (other !== candidate || JSON.stringify(definition) !== JSON.stringify(card.definition)),
    );
  let name = card.name;
  for (let n = 2; card.definition && clashes(name); n++) name = `${card.name} (${n})`;
  return { ...card, name };
}

/** A face-down card whose name does not matter, or is not known. */
export const HIDDEN_CARD: NamedCard = { name: 'Hidden card', definition: { type: 'Spell', text: '[Hidden]' } };
export const hiddenCard: Phrase<NamedCard> = map(
  keyword('hidden card|facedown card|face down card|hidden cards'),
  () => ({
    ...HIDDEN_CARD,
    state: { zone: 'facedown' },
  }),
);

const morph = map(
  keyword('morph|face-down creature|face down creature|facedown creature'),
  (): NamedCard => ({
    name: 'Face-down creature',
    definition: { type: 'Creature', power: '2', toughness: '2', text: '' },
  }),
);

const commander = costing(
  0.5,
  map(
    keyword('commander'),
    (): NamedCard => ({
      name: 'Commander',
      definition: { type: 'Legendary Creature', power: '2', toughness: '2', text: '' },
      state: { commander: true },
    }),
  ),
);

/** `the defender`, in a showdown where none has been named. */
function defender({ steps = [], board = [] }: Draft): Phrase<NamedCard> {
  const at = steps.findLast((step) => 'move' in step)?.to;
  const card = { name: '1-Might unit', definition: { type: 'Unit', might: 1, text: '' }, state: { at } };
  return at && at !== 'base' && !board.some((one) => one.at === at) ? map(keyword('defender'), () => card) : anyOf();
}

export function standIn(draft: Draft): Phrase<NamedCard> {
  return shared(
    map(
      draft.game === 'magic'
        ? anyOf(magicCard(draft), morph, ...(draft.board?.some((one) => one.commander) ? [] : [commander]))
        : anyOf(riftboundCard(draft), hiddenCard, defender(draft)),
      (card) => distinct(draft.cards, card),
    ),
  );
}
