import type { z } from 'zod';
import { digest } from '../core/digest';
import { type WrittenEntry, writtenSchema } from './entry';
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
export function seal(content: Omit<WrittenEntry, 'hash'>): WrittenEntry {
  const { hash: _, ...plain }: WrittenEntry = JSON.parse(JSON.stringify(content));
  return { ...plain, hash: digest(canonical(plain)) };
}

export function malformed({ issues: [issue] }: z.ZodError): string {
  if (issue?.code === 'too_big' && issue.origin === 'string') {
    const limit = issue.maximum.toLocaleString('en');
    return `The field “${String(issue.path.at(-1))}” is longer than ${limit} characters.`;
  }
  return `The entry is malformed (${issue?.path.join('.') || 'entry'}: ${issue?.message}).`;
}

/** Checks that data is an entry, and still matches its hash. Its body need not be one that this version can read. */
export function checkEntry(data: unknown): Parsed<WrittenEntry> {
  const { error } = writtenSchema.safeParse(data);
  if (error) return { problem: malformed(error) };
  // The hash covers the data itself, and not what the schema makes of it.
  const written = data as WrittenEntry;
  const { hash, ...content } = written;
  return digest(canonical(content)) === hash
    ? { value: written }
    : { problem: 'The entry was altered after it was saved.' };
}
