import { z } from 'zod';
import { digest } from '../core/digest';
import { ENTRY_VERSION, type Entry, entrySchema } from './entry';
import type { Parsed } from './parsed';

/** An id that every laptop makes alike from the same facts. */
export const derivedId = (facts: string): string => digest(facts).slice(0, 24);

/** JSON with sorted keys, so that equal values have equal text whoever built them. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const fields = value as Record<string, unknown>;
  const members = Object.keys(fields)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(fields[key])}`);
  return `{${members.join(',')}}`;
}

/** The copy through JSON drops whatever a file could not hold, so the entry is the same wherever it is read. */
export function seal(content: Omit<Entry, 'version' | 'hash'>): Entry {
  const plain: Omit<Entry, 'hash'> = JSON.parse(JSON.stringify({ version: ENTRY_VERSION, ...content }));
  return { ...plain, hash: digest(canonical(plain)) };
}

const versioned = z.object({ version: z.number() });

/** Whether stored data was written by a later Floorjudge, in a form that this one must leave alone. */
export function isNewer(data: unknown, known: number): boolean {
  return (versioned.safeParse(data).data?.version ?? 0) > known;
}

/** Checks an entry from outside: its version, its shape, and that it still matches its hash. */
export function parseEntry(data: unknown): Parsed<Entry> {
  const parsed = entrySchema.safeParse(data);
  if (!parsed.success) {
    if (isNewer(data, ENTRY_VERSION)) return { problem: 'The entry was written by a newer version of Floorjudge.' };
    const [issue] = parsed.error.issues;
    if (issue?.code === 'too_big' && issue.origin === 'string') {
      const limit = issue.maximum.toLocaleString('en');
      return { problem: `The field “${String(issue.path.at(-1))}” is longer than ${limit} characters.` };
    }
    return { problem: `The entry is malformed (${issue?.path.join('.') || 'entry'}: ${issue?.message}).` };
  }
  const { hash, ...content } = parsed.data;
  return digest(canonical(content)) === hash
    ? { value: parsed.data }
    : { problem: 'The entry was altered after it was saved.' };
}
