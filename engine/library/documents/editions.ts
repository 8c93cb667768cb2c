import type { Section } from '../source';

export type RiftboundRulebook = 'rules' | 'tournament';

interface Edition {
  /** The date in its header, then any other by which Riot refers to it. */
  readonly dates: readonly [string, ...string[]];
  readonly version?: string;
  /** How many rules a whole copy has at least, and the number of its last. */
  readonly rules: number;
  readonly last: number;
}

/** Oldest first. Riot's documents give a date but no version, and have no contents to check a copy against. */
const EDITIONS: Record<RiftboundRulebook, readonly Edition[]> = {
  rules: [
    { dates: ['2025-12-01'], version: '1.2', rules: 1795, last: 747 },
    { dates: ['2026-03-30'], version: '1.3', rules: 2088, last: 826 },
    { dates: ['2026-06-18', '2026-07-16'], version: '1.4', rules: 2381, last: 829 },
    { dates: ['2026-10-09', '2026-10-16'], version: '1.5', rules: 2381, last: 832 },
  ],
  tournament: [
    { dates: ['2026-04-29'], rules: 886, last: 704 },
    { dates: ['2026-07-16'], rules: 935, last: 705 },
  ],
};

export const RIFTBOUND_TITLES: Record<RiftboundRulebook, string> = {
  rules: 'Core Rules',
  tournament: 'Tournament Rules',
};

/** Completes an edition's date from its version, or its version from its date. */
export function identify(
  book: RiftboundRulebook,
  name: string | null,
): { version: string | null; date: string | null } {
  const edition = EDITIONS[book].find(({ dates, version }) => name !== null && [version, ...dates].includes(name));
  if (edition) return { version: edition.version ?? edition.dates[0], date: edition.dates[0] };
  return { version: name, date: name && /^\d{4}-\d\d-\d\d$/.test(name) ? name : null };
}

/** Why a copy is partial, or null for a whole one. An unknown edition is held to most of the one before it. */
export function shortfall(book: RiftboundRulebook, date: string | null, sections: readonly Section[]): string | null {
  const known = EDITIONS[book].findLast(({ dates }) => date === null || dates[0] <= date);
  const { rules, last } = known ?? { rules: book === 'rules' ? 1000 : 300, last: 700 };
  const exact = known?.dates[0] === date;
  const reached = Number.parseInt(sections.at(-1)?.id ?? '', 10);
  if (sections.length >= rules * (exact ? 1 : 0.8) && reached >= (exact ? last : 700)) return null;
  const count = (number: number): string => number.toLocaleString('en');
  return `It has ${count(sections.length)} rules, ending at ${reached}; a whole copy has about ${count(rules)}.`;
}

/** The version of the Core Rules that an article of this date was written for. */
export function coreRulesOn(date: string): string | undefined {
  return EDITIONS.rules.findLast(({ dates }) => dates[0] <= date)?.version;
}
