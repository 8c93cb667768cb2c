import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../core/groups';
import { nameKey } from '../../core/names';
import { type Haystack, haystack } from '../../library/haystack';
import { isEverydayWord, isGameWord, isLittleWord } from './game-words';

export interface NameMatch<Value> {
  readonly value: Value;
  /** Zero for the whole name, and more for each guess. */
  readonly cost: number;
}

interface IndexedName<Value> {
  readonly value: Value;
  readonly place: number;
  readonly parts: readonly string[];
  readonly key: string;
  readonly obscurity: number;
}

const MAX_MATCHES = 40;
const MAX_REMEMBERED = 2000;
const COST = {
  plural: 0.1,
  partial: 0.6,
  lateStart: 0.1,
  unfinishedWord: 0.4,
  inWord: 0.6,
  wordLeftOut: 0.01,
  initials: 0.9,
  slip: 1.5,
};
/** The fewest letters that are looked for inside a word: `goyf`. */
const INSIDE = 4;
const FEWEST_INITIALS = 3;

function partsOf(name: string): string[] {
  return name
    .split(/[\s-]+/)
    .map(nameKey)
    .filter(Boolean);
}

/** What a word might be the plural of. */
function singulars(word: string): string[] {
  const endings = [/s$/, /es$/].map((ending) => word.replace(ending, ''));
  return [...endings, word.replace(/ies$/, 'y'), word.replace(/ves$/, 'f')].filter(
    (one) => one !== word && one.length > 2,
  );
}

/** Finds names by their words, in order: `myst`, `poro`, `poros` and `my po` all find Mystic Poro. */
export class NameIndex<Value> {
  private readonly entries: readonly IndexedName<Value>[];
  /** By the first letter of each of their words, which spares a search most of a large library. */
  private readonly byInitial = new Map<string, IndexedName<Value>[]>();
  private readonly byInitials: ReadonlyMap<string, readonly IndexedName<Value>[]>;
  private readonly inKeys: Haystack;
  /** Each keystroke asks again about every earlier part of the line. */
  private readonly remembered = new Map<string, NameMatch<Value>[]>();

  /** `obscurity` is added to the cost of a name that is not typed whole. */
  constructor(named: Iterable<readonly [name: string, value: Value]>, obscurity: (name: string) => number = () => 0) {
    this.entries = Array.from(named, ([name, value], place) => {
      const parts = partsOf(name);
      return { value, place, parts, key: parts.join(''), obscurity: obscurity(name) };
    });
    this.inKeys = haystack(this.entries.map(({ key }) => key));
    this.byInitials = groupBy(
      this.entries.filter(({ parts }) => parts.length >= FEWEST_INITIALS),
      ({ parts }) => parts.map((part) => part[0]).join(''),
    );
    for (const entry of this.entries) {
      for (const initial of new Set(entry.parts.map((part) => part.charAt(0)))) {
        if (!this.byInitial.get(initial)?.push(entry)) this.byInitial.set(initial, [entry]);
      }
    }
  }

  /** The best matches first. Empty text matches every name. */
  find(text: string): NameMatch<Value>[] {
    const typed = partsOf(text);
    if (typed.length === 0 && text.trim() !== '') return [];
    const matches = this.remembered.get(text) ?? this.search(typed);
    if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
    this.remembered.set(text, matches);
    return matches;
  }

  /** Names that the text, or whose words it, is a slip of the finger away from. */
  findMisspelt(text: string): NameMatch<Value>[] {
    const typed = nameKey(text);
    const allowed =
      /\d/.test(text) || partsOf(text).some(isGameWord) || partsOf(text).every(isEverydayWord)
        ? 0
        : Math.min(3, Math.floor(typed.length / 3));
    const slipsTo = (key: string): number =>
      key[0] !== typed[0] || Math.abs(key.length - typed.length) > allowed ? Infinity : distance(key, typed);
    return ranked(allowed === 0 ? [] : (this.byInitial.get(typed.charAt(0)) ?? []), ({ key, parts, obscurity }) => {
      const slips = parts.reduce((fewest, part) => Math.min(fewest, slipsTo(part) + 0.5), slipsTo(key));
      return slips >= 1 && slips <= allowed + 0.5 ? COST.partial + slips * COST.slip + obscurity : undefined;
    });
  }

  /** Whatever its ending, a name that matches holds the start of every word. */
  private holdingStems(typed: readonly string[]): readonly IndexedName<Value>[] {
    const stems = typed.map((word) => word.replace(/(?<=..)(ies|ves|es|ie|[syf])$/, ''));
    const [longest] = stems.toSorted((a, b) => b.length - a.length);
    if (!longest) return this.entries;
    const found =
      longest.length > 1 ? Array.from(this.inKeys(longest), ({ at }) => this.entries[at]) : this.byInitial.get(longest);
    return (found ?? []).filter((entry): entry is IndexedName<Value> =>
      stems.every((stem) => entry?.key.includes(stem)),
    );
  }

  private search(typed: readonly string[]): NameMatch<Value>[] {
    const key = typed.join('');
    const [first = ''] = typed;
    const looksInside = typed.length === 1 && first.length >= INSIDE;
    const wholes = singulars(key);
    const isAlone = typed.filter((word) => !isGameWord(word)).length < 2;
    const wanted = typed.map((word) => ({
      word,
      forms: singulars(word),
      isFixed: isGameWord(word),
      isWhole: isAlone && isEverydayWord(word),
    }));
    // A game's own word is never taken for part of a card's name, unless more of the name comes with it.
    const isNameless = wanted.length > 0 && wanted.every(({ isFixed }) => isFixed);
    const initialled = wanted[0]?.isWhole ? [] : (this.byInitials.get(key) ?? []);
    const candidates = new Set([...this.holdingStems(typed), ...initialled]);
    return ranked(candidates, (entry) => {
      if (!looksInside && !entry.parts.some((part) => part.startsWith(key.charAt(0)))) return undefined;
      // `spellstutter` is a word of one card before it is the two words of another.
      if (entry.key === key) return typed.length === 1 && entry.parts.length > 1 ? COST.partial : 0;
      // `to frog` is no name for Turn to Frog, whose little word joins two others.
      const isLoose = [0, -1].some((end) => isLittleWord(typed.at(end) ?? '') && typed.at(end) !== entry.parts.at(end));
      if (isNameless || isLoose) return undefined;
      if (initialled.includes(entry)) return COST.initials + entry.obscurity;
      return wholes.includes(entry.key) ? COST.plural : costOf(wanted, entry, looksInside);
    });
  }
}

function ranked<Value>(
  entries: Iterable<IndexedName<Value>>,
  price: (entry: IndexedName<Value>) => number | undefined,
): NameMatch<Value>[] {
  const matches: [IndexedName<Value>, number][] = [];
  for (const entry of entries) {
    const cost = price(entry);
    if (cost !== undefined) matches.push([entry, cost]);
  }
  return matches
    .sort(([one, cost], [other, otherCost]) => cost - otherCost || one.place - other.place)
    .slice(0, MAX_MATCHES)
    .map(([{ value }, cost]) => ({ value, cost }));
}

interface Wanted {
  readonly word: string;
  readonly forms: readonly string[];
  /** It has to be a word of the name, as it stands. */
  readonly isFixed: boolean;
  /** It has to be a word of the name, or its plural. */
  readonly isWhole: boolean;
}

function wordCost({ word, forms, isFixed, isWhole }: Wanted, part: string, looksInside: boolean): number | undefined {
  if (part === word) return 0;
  if (isFixed) return undefined;
  if (forms.includes(part) || part === `${word}s` || part === word.replace(/f$/, 'ves')) return COST.plural;
  if (isWhole) return undefined;
  if (part.startsWith(word.length > 4 ? word.replace(/(y|ie|s)$/, '') : word)) return COST.unfinishedWord;
  return looksInside && part.includes(word) ? COST.inWord : undefined;
}

function costOf(
  wanted: readonly Wanted[],
  { parts, obscurity }: IndexedName<unknown>,
  looksInside: boolean,
): number | undefined {
  const from = (index: number, at: number): number => {
    const word = wanted[index];
    if (!word) return 0;
    let least = Infinity;
    for (let place = at; place < parts.length; place++) {
      const cost = wordCost(word, parts[place] ?? '', looksInside);
      if (cost === undefined) continue;
      least = Math.min(least, cost + (index === 0 && place > 0 ? COST.lateStart : 0) + from(index + 1, place + 1));
    }
    return least;
  };
  // `poro plundering` has its words in another order.
  const places = wanted.map(({ word }) => parts.indexOf(word));
  const isShuffled =
    wanted.length <= 3 &&
    new Set([-1, ...places]).size > places.length &&
    places.some((place, at) => place < (places[at - 1] ?? 0));
  const cost = isShuffled ? COST.unfinishedWord : from(0, 0);
  return cost === Infinity
    ? undefined
    : COST.partial + cost + (parts.length - wanted.length) * COST.wordLeftOut + obscurity;
}
