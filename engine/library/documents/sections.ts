import type { Section } from '../source';

export function passage(id: string, heading: string | null, text: string, depth: number): Section {
  return { id, number: null, heading, text, depth };
}

/** A publisher sometimes uses a number twice. Both rules are kept, and the first answers to the number. */
export function withUniqueIds(sections: readonly Section[]): Section[] {
  const uses = new Map<string, number>();
  return sections.map((section) => {
    const use = (uses.get(section.id) ?? 0) + 1;
    uses.set(section.id, use);
    return use === 1 ? section : { ...section, id: `${section.id} (${use})` };
  });
}

export function wordingOf({ heading, text }: Pick<Section, 'heading' | 'text'>): string {
  return [heading, text].filter(Boolean).join('\n');
}

/** The same for two wordings that differ only in layout, punctuation or the numbers of the rules that they name. */
export function wordingKey(section: Section): string {
  return wordingOf(section)
    .toLowerCase()
    .replace(/\b\d{3}(\.[\da-z]+)+|(?<=\brules? )\d{3}\b/g, '')
    .replace(/[^\p{L}\p{N}+−/-]/gu, '');
}

/** The section with this id and those nested under it. */
export function withSubrules(sections: readonly Section[], id: string): Section[] {
  const start = sections.findIndex((section) => section.id === id);
  const depth = sections[start]?.depth;
  if (depth === undefined) return [];
  const end = sections.findIndex((section, at) => at > start && section.depth <= depth);
  return sections.slice(start, end < 0 ? undefined : end);
}

export function isContentsEntry({ heading, depth }: Section): boolean {
  return heading !== null && depth <= 1;
}

/** Divides a document at its headings. A heading with nothing of its own under it opens the next page. */
export function pagesOf(sections: readonly Section[]): Section[][] {
  const pages: Section[][] = [];
  for (const section of sections) {
    const page = pages.at(-1);
    if (page && !(isContentsEntry(section) && page.some(({ text }) => text))) page.push(section);
    else pages.push([section]);
  }
  return pages;
}

/** Says which entries of a document's own contents its body lacks. */
export function missingFrom(sections: readonly Section[], contents: readonly string[]): string | null {
  const present = new Set(sections.map(({ id }) => id));
  const missing = contents.filter((id) => !present.has(id));
  if (missing.length === 0) return null;
  return `It lacks ${missing.slice(0, 3).join(', ')}${missing.length > 3 ? ` and ${missing.length - 3} more` : ''}.`;
}
