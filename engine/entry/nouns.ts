import { type Draft, playersOf } from './draft';
import { NameIndex, type NameMatch } from './name-index';
import { after, anyOf, costing, keyword, many, map, matching, optional, type Phrase, sequence } from './phrase';
import type { Member, Roster } from './roster';
import { VOCABULARY, type Vocabulary } from './vocabulary';

/** The cards of one game, as far as entry needs to know them. */
export interface CardPool {
  readonly names: NameIndex<string>;
  typesOf(name: string): readonly string[];
}

/** The things that a line can name in this draft. */
export interface Nouns {
  readonly draft: Draft;
  readonly roster: Roster;
  readonly vocabulary: Vocabulary;
  readonly pool: CardPool;
  readonly player: Phrase<string>;
  readonly card: Phrase<string>;
  readonly object: Phrase<Member>;
  /** An object that could be played from where it is, as from a hand. */
  readonly objectOutOfPlay: Phrase<Member>;
  readonly objectId: Phrase<string>;
  readonly objectIds: Phrase<string[]>;
  readonly target: Phrase<string>;
  readonly targets: Phrase<string[]>;
  /** Riftbound: `base` or a battlefield. */
  readonly location: Phrase<string>;
}

export const number: Phrase<number> = map(matching(/^\d{1,4}$/), ([digits]) => Number(digits));
export const ordinal: Phrase<number> = map(matching(/^[1-9]\d?$/), ([digits]) => Number(digits));
export const quoted: Phrase<string> = map(matching(/^["“]\s*([^"”]+?)\s*["”]?$/), ([, text = '']) => text);

const LONGEST_NAME = 8;
const OUT_OF_PLAY = 0.5;

/** A name of one or more words. */
function name<Value>(find: (text: string) => NameMatch<Value>[], spell: (value: Value) => string): Phrase<Value> {
  const found = new Map<string, NameMatch<Value>[]>();
  return (words, at) => {
    const ends = Array.from({ length: Math.min(LONGEST_NAME, words.length - at) }, (_, index) => at + index + 1);
    return ends.flatMap((next) => {
      // The empty word that stands for "what could come next" begins a name, and never ends one.
      if (words[next - 1] === '' && next > at + 1) return [];
      const text = words.slice(at, next).join(' ');
      if (/["“]/.test(text[0] ?? '')) return [];
      const matches = found.get(text) ?? find(text);
      found.set(text, matches);
      return matches.map(({ value, cost }) => ({ value, next, cost, spelt: [spell(value)] }));
    });
  };
}

function member(members: Roster): Phrase<Member> {
  const names = members.flatMap((each) => {
    const aliases = new Set([each.label, each.card, `${each.controller ?? ''} ${each.card}`]);
    return Array.from(aliases, (alias) => [alias.replace(/^(\S+)’s /, '$1s '), each] as const);
  });
  const index = new NameIndex(names);
  return name(
    (text) => index.find(text),
    ({ label }) => label,
  );
}

function listOf(item: Phrase<string>): Phrase<string[]> {
  const more = anyOf(after(keyword('and', '&'), item), costing(0.3, item));
  return map(sequence(item, many(more)), ([first, rest]) => [first, ...rest]);
}

export function nounsOf(draft: Draft, roster: Roster, pool: CardPool, allowsTypos: boolean): Nouns {
  const vocabulary = VOCABULARY[draft.game];
  const isInPlay = ({ zone }: Member): boolean => zone === vocabulary.zones[0] || zone === 'stack';
  const pieces = roster.filter(({ isBattlefield, zone }) => !isBattlefield && zone !== 'gone');
  const battlefields = roster.filter(({ isBattlefield }) => isBattlefield);

  const player = anyOf(...playersOf(draft).map((each) => keyword(each, `${each}:`, `${each}'s`, `${each}’s`)));
  const objectOutOfPlay = member(pieces.filter((each) => !isInPlay(each)));
  const inPlay = member(pieces.filter(isInPlay));
  const object = after(optional(keyword('the')), anyOf(inPlay, costing(OUT_OF_PLAY, objectOutOfPlay)));
  const objectId = map(object, ({ id }) => id);
  const battlefield = anyOf(
    ...battlefields.map(({ id }) => keyword(id)),
    map(member(battlefields.filter(({ id, card }) => id !== card)), ({ id }) => id),
  );
  const target = anyOf(objectId, costing(0.9, anyOf(player, battlefield)));

  const atHand = new Set([...Object.keys(draft.cards ?? {}), ...(draft.board ?? []).map(({ card }) => card)]);
  const typed = new NameIndex(Array.from(atHand, (each) => [each, each] as const));
  const findCard = (text: string): NameMatch<string>[] =>
    text === ''
      ? []
      : [...typed.find(text), ...pool.names.find(text), ...(allowsTypos ? pool.names.findMisspelt(text) : [])];

  return {
    draft,
    roster,
    vocabulary,
    pool,
    player,
    card: name(findCard, (each) => each),
    object,
    objectOutOfPlay,
    objectId,
    objectIds: map(listOf(objectId), (ids) => [...new Set(ids)]),
    target,
    targets: listOf(target),
    location: draft.game === 'riftbound' ? anyOf(battlefield, keyword('base')) : anyOf(),
  };
}
