import { z } from 'zod';
import { didYouMean, nameKey } from './names';

/** Schemas that take a scenario as people type it, and that say what they meant where they cannot. */

export const LIMITS = { objects: 1000, steps: 500, players: 8, text: 4000, number: 10_000 } as const;

/** YAML reads `1` as a number, though people mean it as a name. */
export const word: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1).max(200),
);

/** A whole number, in quotes or not. */
export function wholeFrom(least: number): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value),
    z
      .int('Expected a whole number')
      .min(least, `Expected at least ${least}`)
      .max(LIMITS.number, `Expected at most ${LIMITS.number}`),
  );
}

export const count: z.ZodType<number> = wholeFrom(0);
export const signed: z.ZodType<number> = wholeFrom(-LIMITS.number);
export const cardText: z.ZodString = z.string().max(LIMITS.text);
/** Also `yes` and `no`, in any letter case. */
export const flag: z.ZodType<boolean | undefined> = z
  .union([z.boolean(), z.stringbool()], 'Expected true or false')
  .optional();

/** A lone item stands for a list of one, and empty rows are dropped. */
export function list<T>(item: z.ZodType<T>, most: number = LIMITS.objects): z.ZodType<T[]> {
  const rows = (value: unknown): unknown =>
    value === undefined ? value : [value].flat().filter((row) => row !== null);
  // The length is checked first, so that a list past the limit is refused without being read.
  return z.preprocess(rows, z.array(z.unknown()).max(most)).pipe(z.array(item));
}

export const words: z.ZodType<string[]> = list(word);

/** One of some fixed words, in any letter case. */
export function oneWordOf<const Word extends string>(known: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? spelling(value, known) : value),
    z.enum(known, { error: ({ input }) => `Expected ${known.join(', ')}.${didYouMean(String(input), known)}` }),
  );
}

/** A map with these fields and no others. Their letter case does not matter, and an empty or `ignored` one is left out. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  ignored: readonly string[] = [],
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const tidy = (value: unknown): unknown => {
    if (!isMap(value)) return value;
    const entries = Object.entries(value).map(([field, content]) => [spelling(field, known), content] as const);
    const isEmpty = (field: string, content: unknown): boolean =>
      content === null && shape[field] !== undefined && z.safeParse(shape[field], null).data !== null;
    return Object.fromEntries(
      entries.filter(([field, content]) => !isEmpty(field, content) && !ignored.includes(spelling(field, ignored))),
    );
  };
  const error: z.core.$ZodErrorMap = (issue) => {
    if (issue.code !== 'unrecognized_keys') return undefined;
    const [field = ''] = issue.keys;
    return `There is no field "${field}" here.${didYouMean(field, known) || ` The fields are ${known.join(', ')}.`}`;
  };
  return z.preprocess(tidy, z.strictObject(shape, { error }));
}

/** Picks the schema by a telling field, so that an error is about that schema and not about a union. */
export function chosenBy<T>(choose: (input: Record<string, unknown>) => z.ZodType<T> | string): z.ZodType<T> {
  return z.unknown().transform((input, context) => {
    const schema = isMap(input) ? choose(input) : 'Expected fields, written as "name: value".';
    const parsed = typeof schema === 'string' ? undefined : schema.safeParse(input, { error: plainError });
    if (parsed?.success) return parsed.data;
    for (const issue of parsed?.error.issues ?? [{ code: 'custom', message: String(schema) }])
      context.addIssue({ ...issue });
    return z.NEVER;
  });
}

function plainError(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'invalid_type' && issue.input === undefined ? 'This field is required.' : undefined;
}

/** The known word that differs from this one only in case or separators, or else the word itself. */
export function spelling(typed: string, known: readonly string[]): string {
  return known.includes(typed) ? typed : (known.find((one) => nameKey(one) === nameKey(typed)) ?? typed);
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
