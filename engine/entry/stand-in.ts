import { capitalised } from '../core/describer/english';
import { nameKey } from '../core/names';
import { COLORS } from '../magic/printed';
import { SUBTYPES } from '../magic/types';
import type { Draft, TypedCard } from './draft';
import { type Nouns, number, quoted } from './nouns';
import { after, anyOf, costing, keyword, many, map, matching, optional, type Phrase, sequence } from './phrase';

/** A card that a line names, with its definition where the line describes it instead. */
export interface NamedCard {
  readonly name: string;
  readonly definition?: TypedCard;
}

/** The card's reader will judge such a word, so a clause that we do know is the better reading of it. */
const freeWord = costing(
  1.5,
  map(matching(/^[\p{L}][\p{L}'-]{2,}$/u), ([word]) => capitalised(word.toLowerCase())),
);

const CREATURE_TYPES: ReadonlySet<string> = new Set(SUBTYPES.creature);
const creatureType: Phrase<string> = (words, at) =>
  freeWord(words, at).flatMap((reading) => (CREATURE_TYPES.has(reading.value) ? { ...reading, cost: 0 } : []));

/** After a size, `with` may be left out: `2/2 flying`. */
function keywordList(isSized: boolean): Phrase<string[]> {
  const ability = map(sequence(freeWord, optional(number)), (parts) => parts.join(' ').trim());
  const twoWords = anyOf(...['First strike', 'Double strike'].map((words) => keyword(words)));
  const one = anyOf(ability, twoWords);
  const list = sequence(one, many(after(optional(keyword('and')), one)));
  return map(optional(after(isSized ? optional(keyword('with')) : keyword('with'), list)), (found) =>
    found ? [found[0], ...found[1]] : [],
  );
}

/** `2/2`, `2/2 red goblin creature with haste`, `enchantment "Creatures get +1/+1."` */
function magicCard({ vocabulary }: Nouns): Phrase<NamedCard> {
  const size = matching(/^(\d{1,4})\/(\d{1,4})$/);
  const colors = many(anyOf(...COLORS.map((color) => keyword(color))));
  const type = anyOf(...vocabulary.cardTypes.map((each) => keyword(each)));
  const types = map(sequence(type, many(type)), ([first, rest]) => [first, ...rest]);
  const sized = map(
    sequence(size, colors, optional(creatureType), optional(types), keywordList(true)),
    ([[, power, toughness], colors, subtype, types = [], keywords]) => ({
      keywords,
      stats: { power, toughness },
      colors,
      subtype,
      types: [...new Set([...types.filter((each) => each !== 'Creature'), 'Creature'])],
    }),
  );
  const unsized = map(sequence(colors, types, keywordList(false)), ([colors, types, keywords]) => ({
    keywords,
    stats: undefined,
    colors,
    subtype: undefined,
    types,
  }));
  type Body = {
    stats?: { power?: string; toughness?: string };
    colors: string[];
    subtype?: string;
    types: string[];
    keywords: string[];
  };

  return map(sequence(anyOf<Body>(sized, unsized), optional(quoted)), ([{ keywords, ...body }, text]) => {
    const stats = body.stats ?? (body.types.includes('Creature') ? { power: '1', toughness: '1' } : undefined);
    const words = [
      stats && `${stats.power}/${stats.toughness}`,
      ...body.colors,
      body.subtype ?? body.types.join(' ').toLowerCase(),
    ];
    return {
      name: capitalised(words.filter(Boolean).join(' ')),
      definition: {
        type: [body.types.join(' '), body.subtype].filter(Boolean).join(' — '),
        ...stats,
        ...(body.colors.length > 0 && { colors: body.colors }),
        text: [...keywords, text].filter(Boolean).join('\n'),
      },
    };
  });
}

/** `3 might`, `3m unit tagged yordle with tank`, `gear "Friendly units have +1 [M]."` */
function riftboundCard({ vocabulary }: Nouns): Phrase<NamedCard> {
  const might = anyOf(
    map(matching(/^(\d{1,4})-?m(ight)?$/i), ([, digits]) => Number(digits)),
    map(sequence(number, keyword('might')), ([value]) => value),
  );
  type Body = Pick<TypedCard, 'type' | 'might' | 'tags'> & { keywords: string[] };
  const unit = map(
    sequence(might, optional(keyword('Unit')), optional(after(keyword('tagged'), freeWord)), keywordList(true)),
    ([might, , tag, keywords]): Body => ({ type: 'Unit', might, keywords, ...(tag && { tags: [tag] }) }),
  );
  const other = map(
    sequence(anyOf(...vocabulary.cardTypes.map((each) => keyword(each))), keywordList(false)),
    ([type, keywords]): Body => ({ type, keywords, ...(type === 'Unit' && { might: 1 }) }),
  );
  return map(sequence(anyOf(unit, other), optional(quoted)), ([{ keywords, ...body }, text]) => ({
    name: body.might === undefined ? body.type : `${body.might}-Might ${body.tags?.[0] ?? 'unit'}`,
    definition: { ...body, text: [...keywords.map((each) => `[${each}]`), text].filter(Boolean).join('\n') },
  }));
}

/** A name of its own, unless the draft already has this very card. */
function distinct({ cards = {} }: Draft, { name, definition }: NamedCard): NamedCard {
  const clashes = (candidate: string): boolean =>
    Object.entries(cards).some(
      ([other, card]) =>
        nameKey(other) === nameKey(candidate) &&
        (other !== candidate || JSON.stringify(card) !== JSON.stringify(definition)),
    );
  let free = name;
  for (let n = 2; clashes(free); n++) free = `${name} (${n})`;
  return { name: free, definition };
}

/** A card described instead of named: a plain stand-in, or one typed in by its text. */
export function standIn(nouns: Nouns): Phrase<NamedCard> {
  const described = nouns.draft.game === 'magic' ? magicCard(nouns) : riftboundCard(nouns);
  const article = optional(costing(0.1, keyword('a', 'an')));
  return map(after(article, described), (card) => distinct(nouns.draft, card));
}
