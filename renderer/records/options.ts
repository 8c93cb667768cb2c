import type { Option } from '../ui';

/** The options of a field, from a table of stored values and their words. */
export function optionsOf<Id extends string>(
  words: Readonly<Record<Id, string>>,
  ids: readonly Id[] = Object.keys(words) as Id[],
): Option<Id>[] {
  return ids.map((id) => ({ id, label: words[id] }));
}
