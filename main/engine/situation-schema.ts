import { z } from 'zod';
import { LIMITS } from '../../engine/core/fields';
import { QUESTION_KINDS } from '../../engine/core/scenario';
import type { Member } from '../../engine/entry/roster';
import type { Situation } from '../../engine/entry/situation';
import { scenarioSchema } from '../../engine/scenario/schema';

/** A schema drops in silence any field that it does not name, so each has to name them all. */
type Fields<Value> = Record<keyof Value, z.ZodType>;

const words = z.array(z.string()).max(LIMITS.number);

const member = z.object({
  id: z.string(),
  card: z.string(),
  label: z.string(),
  ordinal: z.number().optional(),
  controller: z.string().nullable(),
  zone: z.string(),
  isBattlefield: z.boolean(),
  at: z.string().optional(),
  damage: z.number().optional(),
  keywords: words.optional(),
  targets: words.optional(),
  marks: words,
} satisfies Fields<Member>);

const choice = z.object({
  by: z.string(),
  question: z.string(),
  options: words,
  labels: z.record(z.string(), z.string()),
  min: z.number(),
  max: z.number(),
  open: z.boolean(),
  isNumber: z.boolean().optional(),
  step: z.number(),
  key: z.object({
    source: z.string(),
    kind: z.enum(QUESTION_KINDS),
    occurrence: z.number(),
    fingerprint: z.string().optional(),
  }),
});

export const situationSchema: z.ZodType<Situation> = z.object({
  draft: scenarioSchema,
  roster: z.array(member).max(LIMITS.number),
  focus: z.string().nullish(),
  waiting: z.number().optional(),
  rewritten: words.optional(),
  choice: choice.optional(),
  playerNames: z.record(z.string(), z.string()).optional(),
  listed: words.optional(),
  placed: words.optional(),
  subject: z.string().optional(),
  format: z.string().optional(),
} satisfies Fields<Situation>);
