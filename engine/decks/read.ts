import { distance } from 'fastest-levenshtein';
import { nameKey } from '../core/names';
import { listsIn } from './exports';
import { DECK_LIMITS } from './formats';
import { parseList } from './list';
import type { DeckShelf } from './shelf';
import type { ReadList, ReadLists } from './types';

export interface TextFile {
  /** Empty for what was pasted. */
  readonly name: string;
  readonly text: string;
}

/** Past this many unknown names, the library is at fault and not the lists. */
const MOST_SUGGESTED = 100;
const NEAREST = 3;

function nearestNames(written: string, keyed: readonly (readonly [key: string, name: string])[]): string[] {
  const typed = nameKey(written);
  const allowed = Math.ceil(typed.length / 4);
  const slips = (key: string): number =>
    typed.length > 3 && key.startsWith(typed)
      ? 1.5
      : Math.abs(key.length - typed.length) > allowed
        ? Number.POSITIVE_INFINITY
        : distance(typed, key);
  return keyed
    .flatMap(([key, name]) => (slips(key) <= Math.max(allowed, 1.5) ? { name, slips: slips(key) } : []))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, NEAREST)
    .map(({ name }) => name);
}

export function readLists(files: readonly TextFile[], shelf: DeckShelf): ReadLists {
  const lists: ReadList[] = [];
  const refused: ReadLists['refused'][number][] = [];
  for (const { name, text } of files) {
    const { value: found = [], problem } = listsIn(text);
    if (found.length === 0) refused.push({ source: name, why: problem ?? 'It has no decklists in it.' });
    if (lists.length + found.length > DECK_LIMITS.lists)
      throw new Error(`There are more than ${DECK_LIMITS.lists.toLocaleString('en')} lists.`);
    const stem = found.length === 1 && name ? [name.replace(/^.*\/|\.\w+$/g, '')] : [];
    for (const { owners, lines } of found) {
      const list = parseList(lines, shelf);
      const source = [name, found.length > 1 && owners.at(-1)].filter(Boolean).join(': ');
      if (list.problem === undefined) lists.push({ source, owners: [...owners, ...stem], ...list.value });
      else refused.push({ source, why: list.problem });
    }
  }
  const names = [...new Set(lists.flatMap(({ cards }) => cards.map(({ name }) => name)))].filter(
    (name) => !shelf.nameOf(name),
  );
  const keyed =
    names.length > 0 ? shelf.names().map((name) => [nameKey(name.split(' // ')[0] ?? name), name] as const) : [];
  return {
    lists,
    refused,
    unknown: names.map((name, at) => ({ name, nearest: at < MOST_SUGGESTED ? nearestNames(name, keyed) : [] })),
  };
}
