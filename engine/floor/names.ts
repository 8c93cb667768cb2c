import { groupBy } from '../core/groups';
import type { Player } from './entry';

/** Lower case without accents, for matching what a judge types. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The same for `Last, First` and `First Last`, in any case. Marks stay, since in many scripts they make another name. */
export function personKey(name: string): string {
  const comma = name.indexOf(',');
  const inOrder = comma < 0 ? name : name.slice(comma + 1) + name.slice(0, comma);
  return (
    inOrder
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || name
  );
}

/** The same for names that differ only in their marks. They may be one person's, which is for a judge to say. */
export const looseKey = (name: string): string => fold(personKey(name));

/** A name in the order of a penalty slip. With three words or more, the surname cannot be told, so it stays. */
export function lastFirst(name: string): string {
  return name.replace(/^([^\s,]+) ([^\s,]+)$/, '$2, $1');
}

/** Player id to a name that tells namesakes apart: by their ids, or failing that by number. */
export function playerLabels(players: Iterable<Player>): Map<string, string> {
  const labels = new Map<string, string>();
  for (const namesakes of groupBy(players, ({ name }) => personKey(name)).values()) {
    for (const [index, { id, name, vendorId }] of namesakes.entries()) {
      labels.set(id, namesakes.length === 1 ? name : `${name} (${vendorId ?? index + 1})`);
    }
  }
  return labels;
}
