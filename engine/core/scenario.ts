import { z } from 'zod';

/** The parts of the scenario format that both games share. Each game adds its own fields. */

export const LIMITS = { objects: 1000, steps: 500, players: 8, text: 4000, number: 10_000 } as const;

/** YAML reads `1` as a number, though people mean it as a name. */
export const word: z.ZodType<string, string | number> = z
  .union([z.string().trim().min(1).max(200), z.number()])
  .transform(String);
export const words: z.ZodType<string[], (string | number)[]> = z.array(word).max(LIMITS.objects);
export const count: z.ZodInt = z.int().min(0).max(LIMITS.number);
export const cardText: z.ZodString = z.string().max(LIMITS.text);
const ordinal = z.int().min(1);

export const QUESTION_KINDS = ['order', 'pick', 'may', 'name', 'mode', 'divide', 'fact'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Ties an answer to its question: the n-th of that kind from that source within a step. */
export interface QuestionKey {
  readonly source: string;
  readonly kind: QuestionKind;
  readonly occurrence: number;
}

export interface Answer extends QuestionKey {
  /** The chosen options. In a division, an option appears once for each point that it gets. */
  readonly values: readonly string[];
}

/** Answers in shorthand, for people who write files. */
export interface Choose {
  readonly order?: readonly string[];
  readonly pick?: readonly string[];
  readonly accept?: readonly string[];
  readonly decline?: readonly string[];
  readonly name?: readonly string[];
  readonly mode?: readonly number[];
  readonly divide?: Readonly<Record<string, number>>;
}

export interface Answers {
  readonly choose?: Choose;
  readonly answers?: readonly Answer[];
}

export interface StepOptions extends Answers {
  readonly hold?: boolean;
  readonly miss?: readonly string[];
}

/** What a step says about a card or ability that it puts on the stack. */
export interface Announcement extends StepOptions {
  readonly by?: string;
  readonly targets?: readonly string[];
  readonly as?: string;
  readonly x?: number;
  readonly mode?: number | readonly number[];
  /** Riftbound: a unit's location, or the destination that a spell asks for. */
  readonly to?: string;
}

export interface PlayStep extends Announcement {
  readonly play: string;
}
export interface ActivateStep extends Announcement {
  readonly activate: string;
  readonly ability?: number;
}
export interface EffectStep extends Announcement {
  readonly effect: string;
}
export interface ResolveStep extends StepOptions {
  readonly resolve: number | 'all';
}
export interface EnterStep<Placed> extends StepOptions {
  readonly enter: Placed;
}
export interface LeaveStep extends StepOptions {
  readonly leave: string;
}
export interface KillStep extends StepOptions {
  readonly kill: readonly string[];
}
export interface DamageStep extends StepOptions {
  readonly damage: number;
  readonly to: string;
  readonly from?: string;
}
export interface EndTurnStep extends StepOptions {
  readonly endTurn: true;
}

export type CommonStep<Placed> =
  | PlayStep
  | ActivateStep
  | EffectStep
  | ResolveStep
  | EnterStep<Placed>
  | LeaveStep
  | KillStep
  | DamageStep
  | EndTurnStep;

/** An object as a judge places it on the board. */
export interface PlacedObject {
  readonly id: string;
  readonly card: string;
  readonly controller?: string;
  readonly owner?: string;
  readonly damage?: number;
  readonly attachedTo?: string | null;
  readonly token?: boolean;
  readonly enteredThisTurn?: boolean;
}

export interface PlayerSetup {
  readonly life?: number;
  readonly points?: number;
  readonly xp?: number;
  readonly runes?: number;
  readonly hand?: number;
  readonly deck?: number;
}

export interface EarlierThisTurn {
  readonly played?: number;
  readonly conquered?: readonly string[];
  readonly scored?: readonly string[];
}

/** The judge's word on a sentence that was not understood: read this instead, or set it aside. */
export interface Rewording {
  readonly card: string;
  readonly text: string;
  /** Null sets the sentence aside. */
  readonly as: string | null;
}

/** `choose` and `answers` here answer the questions that come up before the first step. */
export interface BaseScenario extends Answers {
  readonly title?: string;
  readonly source?: string;
  readonly why?: string;
  readonly players?: readonly string[] | Readonly<Record<string, PlayerSetup | null>>;
  readonly turn?: string;
  readonly phase?: string;
  readonly thisTurn?: Readonly<Record<string, EarlierThisTurn>>;
  readonly turnNumber?: number;
  readonly victoryScore?: number;
  readonly rewordings?: readonly Rewording[];
  readonly expect?: Readonly<Record<string, unknown>>;
}

/** One schema for each field of `T`, so that a schema cannot drift from its type. */
export type Fields<T> = { readonly [K in keyof T]-?: z.ZodType<T[K]> };

const answerFields: Fields<Answers> = {
  choose: z
    .strictObject({
      order: words,
      pick: words,
      accept: words,
      decline: words,
      name: words,
      mode: z.array(ordinal),
      divide: z.record(z.string(), count),
    })
    .partial()
    .optional(),
  answers: z
    .array(
      z.strictObject({
        source: z.string(),
        kind: z.enum(QUESTION_KINDS),
        occurrence: ordinal,
        values: z.array(z.string()).max(LIMITS.number),
      }),
    )
    .optional(),
};

export const stepFields: Fields<StepOptions> = {
  ...answerFields,
  hold: z.boolean().optional(),
  miss: words.optional(),
};

const announcementFields: Fields<Announcement> = {
  ...stepFields,
  by: word.optional(),
  targets: words.optional(),
  as: word.optional(),
  x: count.optional(),
  mode: z.union([ordinal, z.array(ordinal)]).optional(),
  to: word.optional(),
};

export const placedFields: Fields<PlacedObject> = {
  id: word,
  card: word,
  controller: word.optional(),
  owner: word.optional(),
  damage: count.optional(),
  attachedTo: word.nullable().optional(),
  token: z.boolean().optional(),
  enteredThisTurn: z.boolean().optional(),
};

const playerSetup = z
  .strictObject({ life: z.int(), points: count, xp: count, runes: count, hand: count, deck: count })
  .partial();

export const baseFields: Fields<BaseScenario> = {
  ...answerFields,
  title: z.coerce.string().optional(),
  source: z.coerce.string().optional(),
  why: z.coerce.string().optional(),
  players: z.union([words, z.record(z.string(), playerSetup.nullable())]).optional(),
  turn: word.optional(),
  phase: word.optional(),
  thisTurn: z
    .record(z.string(), z.strictObject({ played: count, conquered: words, scored: words }).partial())
    .optional(),
  turnNumber: ordinal.optional(),
  victoryScore: ordinal.optional(),
  rewordings: z.array(z.strictObject({ card: word, text: cardText, as: cardText.nullable() })).optional(),
  expect: z.record(z.string(), z.unknown()).optional(),
};

/** Step schemas by the field that names the step. */
export type StepSchemas<Step> = Readonly<Record<string, z.ZodType<Step>>>;

export function commonSteps<Placed>(placed: z.ZodType<Placed>): StepSchemas<CommonStep<Placed>> {
  return {
    play: z.strictObject({ play: word, ...announcementFields }),
    activate: z.strictObject({ activate: word, ability: ordinal.optional(), ...announcementFields }),
    effect: z.strictObject({ effect: cardText.min(1), ...announcementFields }),
    resolve: z.strictObject({ resolve: z.union([ordinal, z.literal('all')]), ...stepFields }),
    enter: z.strictObject({ enter: placed, ...stepFields }),
    leave: z.strictObject({ leave: word, ...stepFields }),
    kill: z.strictObject({ kill: words, ...stepFields }),
    damage: z.strictObject({ damage: count, to: word, from: word.optional(), ...stepFields }),
    endTurn: z.strictObject({ endTurn: z.literal(true), ...stepFields }),
  };
}

/** Picks the schema by the step's verb, so that an error is about that step and not about a union. */
export function stepList<Step>(schemas: StepSchemas<Step>): z.ZodType<Step[]> {
  const verbs = Object.keys(schemas);
  const step = z.record(z.string(), z.unknown()).transform((input, context) => {
    const verb = verbs.find((known) => known in input);
    const parsed = verb === undefined ? undefined : schemas[verb]?.safeParse(input);
    if (parsed?.success) return parsed.data;
    const keys = Object.keys(input);
    const issues = parsed?.error.issues ?? [{ code: 'custom', message: 'no verb', params: { keys, verbs } }];
    for (const issue of issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
  return z.array(step).max(LIMITS.steps);
}
