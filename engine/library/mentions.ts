const LONGEST_NAME = 7;

/**
 * The cards that a judge's own words name, the longest name first where two overlap. Many an everyday
 * word is also a card, so a name of one word counts only with a capital.
 */
export function cardsNamedIn(text: string, find: (name: string) => string | undefined): string[] {
  const words = text.match(/[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}'’]*/gu) ?? [];
  const named = new Set<string>();
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(LONGEST_NAME, words.length - at); length > 0; length--) {
      const phrase = words.slice(at, at + length).join(' ');
      if (length === 1 && !/^\p{Lu}/u.test(phrase)) continue;
      const card = find(phrase) ?? find(phrase.replace(/['’]s$/, ''));
      if (card === undefined) continue;
      named.add(card);
      at += length - 1;
      break;
    }
  }
  return [...named];
}
