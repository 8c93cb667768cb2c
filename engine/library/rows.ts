import type { z } from 'zod';
import { Refusal } from './refusal';
import type { Skipped } from './source';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function has(value: unknown, ...keys: string[]): boolean {
  return isRecord(value) && keys.every((key) => key in value);
}

function complaint({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.') || 'the entry'}: ${issue?.message}`;
}

/** Refuses a file whose outline is not the one that its format has. */
export function readShape<Shape>(value: unknown, schema: z.ZodType<Shape>, format: string): Shape {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal(`It is not in the shape that ${format} has (${complaint(parsed.error)}).`);
  return parsed.data;
}

/** A stray bad row is skipped. Many of them mean that the format has changed, and the file is refused. */
export function readRows<Row>(rows: Iterable<unknown>, schema: z.ZodType<Row>, skipped: Skipped[]): Row[] {
  const good: Row[] = [];
  const bad: Skipped[] = [];
  for (const row of rows) {
    const parsed = schema.safeParse(row);
    if (parsed.success) good.push(parsed.data);
    else {
      const name = isRecord(row) && typeof row.name === 'string' ? row.name : `Entry ${good.length + bad.length + 1}`;
      bad.push({ name, why: complaint(parsed.error) });
    }
  }
  const [first] = bad;
  if (first && bad.length > (good.length === 0 ? 0 : Math.max(1, good.length / 10))) {
    const share = `${bad.length} of its ${good.length + bad.length} entries`;
    throw new Refusal(`${share} are not in the expected shape (${first.name}, ${first.why}).`);
  }
  skipped.push(...bad);
  return good;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}
