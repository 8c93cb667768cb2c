import { closest, distance } from 'fastest-levenshtein';

/** Names match whatever their case, accents, quote marks or the separator before a subtitle. */
export function nameKey(name: string): string {
  // Most words have nothing to fold, and indexing a library asks about a hundred thousand.
  if (/^[a-z]*$/i.test(name)) return name.toLowerCase();
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('æ', 'ae')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The id of an object that is named after its card: `baron-pit`, then `baron-pit-2`. */
export function freshId(name: string, isTaken: (id: string) => boolean): string {
  const words = name.split(/[\s-]+/).map(nameKey);
  const stem = words.filter(Boolean).join('-') || 'object';
  let id = stem;
  for (let n = 2; isTaken(id); n++) id = `${stem}-${n}`;
  return id;
}

/** Tells one of several like cards from the rest: "Recruit 2" where the id is made from the name, else "Recruit (scout)". */
export function withId(name: string, id: string): string {
  const [, stem, number = '1'] = /^(.*?)(?:-(\d+))?$/s.exec(id) ?? [];
  return stem === freshId(name, () => false) ? `${name} ${number}` : `${name} (${id})`;
}

/** The known word that a misspelt one most likely stands for. */
function nearest(word: string, known: Iterable<string>): string | undefined {
  const byKey = new Map(Array.from(known, (name) => [nameKey(name), name]));
  const typed = nameKey(word);
  if (byKey.size === 0 || typed === '') return undefined;
  const keys = [...byKey.keys()];
  const best = closest(typed, keys);
  if (distance(typed, best) <= Math.max(1, Math.ceil(typed.length / 3))) return byKey.get(best);
  const longer = keys.find((key) => typed.length > 2 && key.startsWith(typed));
  return longer && byKey.get(longer);
}

/** A sentence to append to an error, or nothing where no known word is close. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const guess = nearest(word, known);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
