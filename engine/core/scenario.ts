import { z } from 'zod';
import {
  cardText,
  chosenBy,
  count,
  fields,
  flag,
  LIMITS,
  list,
  oneWordOf,
  spelling,
  wholeFrom,
  word,
  words,
} from './fields';
import { didYouMean } from './names';

/** The parts of the scenario format that both games share. Each game adds its own fields. */

const ordinal = wholeFrom(1);

export const QUESTION_KINDS = ['order', 'pick', 'may', 'name', 'mode', 'divide', 'fact'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Ties an answer to its question: the n-th of that kind from that source within a step. */
export interface QuestionKey {
  readonly source: string;
  readonly kind: QuestionKind;
  readonly occurrence: number;
  /** Stands for what was asked. An answer that has one is given to no other question. */
  readonly fingerprint?: string;
}

export interface Answer extends QuestionKey {
  /** The chosen options. In a division, an option appears once for each point that it gets. */
  readonly values: readonly string[];
  /** It also answers the same question each later time that it comes up in the step. */
  readonly standing?: boolean;
}

/** The source of a "may". With `by`, the answer is for that player alone. */
export type Offerer = string | { readonly source: string; readonly by: string };

/** Answers in shorthand, for people who write files. */
export interface Choose {
  readonly order?: readonly string[];
  readonly pick?: readonly string[];
  readonly accept?: readonly Offerer[];
  readonly decline?: readonly Offerer[];
  readonly name?: readonly string[];
  readonly mode?: readonly number[];
  readonly divide?: Readonly<Record<string, number>>;
}

export interface Answers {
  readonly choose?: Choose;
  readonly answers?: readonly Answer[];
}

/** `Point` names the places within a step at which it can be held. */
export interface StepOptions<Point extends string = never> extends Answers {
  readonly hold?: boolean | Point;
  readonly miss?: readonly string[];
  /** It was a mistake, and the players went on from it. */
  readonly anyway?: boolean;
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
/** It is carried out at once, with no spell behind it. */
export interface InstructionStep extends StepOptions {
  readonly instruction: string;
  readonly by?: string;
  readonly targets?: readonly string[];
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

export interface GoToStep extends StepOptions {
  readonly goTo: string;
}

export type CommonStep<Placed> =
  | GoToStep
  | PlayStep
  | ActivateStep
  | EffectStep
  | InstructionStep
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
  readonly hand?: number;
  readonly deck?: number;
}

export interface EarlierThisTurn {
  readonly played?: number;
}

/** The judge's word on a sentence that was not understood: read this instead, or set it aside. */
export interface Rewording {
  readonly card: string;
  readonly text: string;
  /** Null sets the sentence aside. */
  readonly as: string | null;
}

/** `choose` and `answers` here answer the questions that come up before the first step. */
export interface BaseScenario<Setup = PlayerSetup, Earlier = EarlierThisTurn> extends Answers {
  readonly title?: string;
  readonly source?: string;
  readonly why?: string;
  readonly players?: readonly string[] | Readonly<Record<string, Setup | null>>;
  readonly teams?: readonly (readonly string[])[];
  readonly turn?: string;
  readonly phase?: string;
  readonly thisTurn?: Readonly<Record<string, Earlier>>;
  readonly turnNumber?: number;
  /** The board holds only what a judge had time to enter. */
  readonly partial?: boolean;
  readonly rewordings?: readonly Rewording[];
  /** Words of the judge's that the entry line did not understand, and that the judge went on without. */
  readonly leftOut?: readonly string[];
  readonly expect?: Readonly<Record<string, unknown>>;
}

/** One schema for each field of `T`, so that a schema cannot drift from its type. */
export type Fields<T> = { readonly [K in keyof T]-?: z.ZodType<T[K]> };

const offerers = list(z.union([word, fields({ source: word, by: word })]));

const answerFields: Fields<Answers> = {
  choose: fields({
    order: words.optional(),
    pick: words.optional(),
    accept: offerers.optional(),
    decline: offerers.optional(),
    name: words.optional(),
    mode: list(ordinal).optional(),
    divide: z.record(z.string(), count).optional(),
  }).optional(),
  answers: list(
    fields({
      source: z.string(),
      kind: z.enum(QUESTION_KINDS),
      occurrence: ordinal,
      fingerprint: z.string().optional(),
      values: list(z.string(), LIMITS.number),
      standing: flag,
    }),
  ).optional(),
};

export const stepFields: Fields<StepOptions> = {
  ...answerFields,
  hold: flag,
  miss: words.optional(),
  anyway: flag,
};

export const announcementFields: Fields<Announcement> = {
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
  token: flag,
  enteredThisTurn: flag,
};

export const playerFields: Fields<PlayerSetup> = { hand: count.optional(), deck: count.optional() };
export const earlierFields: Fields<EarlierThisTurn> = { played: count.optional() };
const freeText = z.union([z.string(), z.number().transform(String)]).optional();

export function baseFields<Setup, Earlier>(
  setup: z.ZodType<Setup>,
  earlier: z.ZodType<Earlier>,
): Fields<BaseScenario<Setup, Earlier>> {
  return {
    ...answerFields,
    title: freeText,
    source: freeText,
    why: freeText,
    players: z.union([z.array(word), z.record(z.string().trim().min(1), setup.nullable())]).optional(),
    teams: z.array(words).max(LIMITS.players).optional(),
    turn: word.optional(),
    phase: word.optional(),
    thisTurn: z.record(z.string(), earlier).optional(),
    turnNumber: ordinal.optional(),
    partial: flag,
    rewordings: list(fields({ card: word, text: cardText.min(1), as: cardText.nullable() })).optional(),
    leftOut: list(cardText).optional(),
    expect: z.record(z.string(), z.unknown()).optional(),
  };
}

/** Step schemas by the field that names the step. */
export type StepSchemas<Step> = Readonly<Record<string, z.ZodType<Step>>>;

export function commonSteps<Placed>(placed: z.ZodType<Placed>): StepSchemas<CommonStep<Placed>> {
  return {
    play: fields({ play: word, ...announcementFields }),
    activate: fields({ activate: word, ability: ordinal.optional(), ...announcementFields }),
    effect: fields({ effect: cardText.min(1), ...announcementFields }),
    instruction: fields({
      instruction: cardText.min(1),
      by: word.optional(),
      targets: words.optional(),
      ...stepFields,
    }),
    resolve: fields({ resolve: z.union([ordinal, oneWordOf(['all'])]), ...stepFields }),
    enter: fields({ enter: placed, ...stepFields }),
    leave: fields({ leave: word, ...stepFields }),
    kill: fields({ kill: words, ...stepFields }),
    damage: fields({ damage: count, to: word, from: word.optional(), ...stepFields }),
    goTo: fields({ goTo: word, ...stepFields }),
    endTurn: fields({ endTurn: z.literal(true), ...stepFields }),
  };
}

/** Where a step has several verbs, as `set` with `damage` has, the first of `schemas` decides. */
export function stepSchema<Step>(schemas: StepSchemas<Step>, what = 'step'): z.ZodType<Step> {
  const verbs = Object.keys(schemas);
  return chosenBy((input) => {
    const given = Object.keys(input).map((field) => spelling(field, verbs));
    const [, schema] = Object.entries(schemas).find(([verb]) => given.includes(verb)) ?? [];
    const hint = given.map((field) => didYouMean(field, verbs)).find(Boolean) ?? '';
    return schema ?? `A ${what} needs one of ${verbs.join(', ')}.${hint}`;
  });
}
