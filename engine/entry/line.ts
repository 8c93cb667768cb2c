export const LINE_LIMITS = { characters: 600, words: 32 } as const;

/** Quoted text is one word. Commas only separate. */
export function wordsOf(line: string): string[] {
  return line.match(/["“][^"”]*["”]?|[^\s,;"“]+/g) ?? [];
}

/** Why a line is refused unread, where it is past a limit. */
export function excessOf(line: string): string | undefined {
  const { characters, words } = LINE_LIMITS;
  if (line.length > characters) return `A line holds ${characters} characters. Use “Card by its text” for a long card.`;
  if (wordsOf(line).length > words) return `A line holds ${words} words. Put each card or step on a line of its own.`;
  return undefined;
}
