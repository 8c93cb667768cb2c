import { distance } from 'fastest-levenshtein';
import { nameKey } from '../core/names';

export interface NameMatch<Value> {
  readonly value: Value;
  /** Zero for the whole name, and more for each guess. */
  readonly cost: number;
}

interface IndexedName<Value> {
  readonly value: Value;
  readonly parts: readonly string[];
  readonly key: string;
  readonly isFamiliar: boolean;
}

const MAX_MATCHES = 12;
const MAX_REMEMBERED = 2000;
const COST = {
  partial: 1,
  lateStart: 0.4,
  unfinishedWord: 0.25,
  wordLeftOut: 0.1,
  letter: 0.001,
  unfamiliar: 0.5,
  typo: 1.5,
};

function partsOf(name: string): string[] {
  return name
    .split(/[\s-]+/)
    .map(nameKey)
    .filter(Boolean);
}

/** Finds names by the beginnings of their words: `myst`, `poro` and `my po` all find Mystic Poro. */
export class NameIndex<Value> {
  private readonly entries: readonly IndexedName<Value>[];
  /** By the first letter of each of their words, which spares a search most of a large library. */
  private readonly byInitial = new Map<string, IndexedName<Value>[]>();
  /** Each keystroke asks again about every earlier part of the line. */
  private readonly remembered = new Map<string, NameMatch<Value>[]>();

  /** Among partial matches, familiar names come first. */
  constructor(
    named: Iterable<readonly [name: string, value: Value]>,
    isFamiliar: (name: string) => boolean = () => true,
  ) {
    this.entries = Array.from(named, ([name, value]) => {
      const parts = partsOf(name);
      return { value, parts, key: parts.join(''), isFamiliar: isFamiliar(name) };
    });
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
    const key = typed.join('');
    const candidates = key === '' ? this.entries : (this.byInitial.get(key.charAt(0)) ?? []);
    const matches =
      this.remembered.get(text) ?? ranked(candidates, (entry) => (entry.key === key ? 0 : costOf(typed, entry)));
    if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
    this.remembered.set(text, matches);
    return matches;
  }

  /** Names that the text is a slip of the finger away from. */
  findMisspelt(text: string): NameMatch<Value>[] {
    const typed = nameKey(text);
    const allowed = Math.min(3, Math.floor(typed.length / 3));
    return ranked(this.entries, ({ key }) => {
      const slips = Math.abs(key.length - typed.length) > allowed ? Infinity : distance(key, typed);
      return slips > 0 && slips <= allowed ? COST.partial + slips * COST.typo : undefined;
    });
  }
}

function ranked<Value>(
  entries: readonly IndexedName<Value>[],
  price: (entry: IndexedName<Value>) => number | undefined,
): NameMatch<Value>[] {
  const matches: NameMatch<Value>[] = [];
  for (const entry of entries) {
    const cost = price(entry);
    if (cost !== undefined) matches.push({ value: entry.value, cost });
  }
  return matches.sort((a, b) => a.cost - b.cost).slice(0, MAX_MATCHES);
}

function costOf(typed: readonly string[], { parts, key, isFamiliar }: IndexedName<unknown>): number | undefined {
  let cost = COST.partial + (parts.length - typed.length) * COST.wordLeftOut + key.length * COST.letter;
  let at = 0;
  for (const word of typed) {
    const isFirst = at === 0;
    while (at < parts.length && !parts[at]?.startsWith(word)) at++;
    if (at === parts.length) return undefined;
    if (isFirst && at > 0) cost += COST.lateStart;
    if (parts[at] !== word) cost += COST.unfinishedWord;
    at++;
  }
  return isFamiliar ? cost : cost + COST.unfamiliar;
}
