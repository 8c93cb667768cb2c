import { z } from 'zod';
import {
  type BaseScenario,
  baseFields,
  type CommonStep,
  cardText,
  commonSteps,
  count,
  LIMITS,
  type PlacedObject,
  placedFields,
  type StepOptions,
  stepFields,
  stepList,
  word,
  words,
} from '../core/scenario';

export const ZONES = ['battlefield', 'hand', 'library', 'graveyard', 'exile'] as const;

interface Statuses {
  readonly tapped?: boolean;
  readonly faceDown?: boolean;
  readonly transformed?: boolean;
  readonly counters?: Readonly<Record<string, number>>;
}

export interface MagicPlaced extends PlacedObject, Statuses {
  readonly zone?: (typeof ZONES)[number];
  readonly combat?: 'attacker' | 'blocker';
  /** What was chosen as it entered, or the id of what it copies. */
  readonly chosen?: readonly string[];
}

export interface SetStep extends StepOptions, Statuses, Omit<PlacedObject, 'id' | 'card' | 'controller' | 'owner'> {
  readonly set: string;
}
export interface AttackStep extends StepOptions {
  readonly attack: readonly string[];
  readonly block?: Readonly<Record<string, string>>;
  readonly assign?: Readonly<Record<string, number>>;
}
export interface CombatStep extends StepOptions {
  readonly combat: true;
  readonly assign?: Readonly<Record<string, number>>;
}
export type MagicStep = CommonStep<MagicPlaced> | SetStep | AttackStep | CombatStep;

/** A card typed into a scenario. */
export interface MagicTypedCard {
  /** The type line. */
  readonly type: string;
  readonly cost?: string;
  readonly power?: string | number;
  readonly toughness?: string | number;
  readonly loyalty?: string | number;
  readonly colors?: readonly string[];
  readonly text?: string;
}

export interface MagicScenario extends BaseScenario {
  readonly game: 'magic';
  readonly cards?: Readonly<Record<string, MagicTypedCard>>;
  readonly board?: readonly MagicPlaced[];
  readonly steps?: readonly MagicStep[];
}

const flag = z.boolean().optional();
const amounts = z.record(z.string(), count).optional();
const statuses = { tapped: flag, faceDown: flag, transformed: flag, counters: amounts };
const { damage, attachedTo, token, enteredThisTurn } = placedFields;

const placed = z.strictObject({
  ...placedFields,
  ...statuses,
  zone: z.enum(ZONES).optional(),
  combat: z.enum(['attacker', 'blocker']).optional(),
  chosen: z.union([words, word.transform((one) => [one])]).optional(),
});

const typedCard = z.strictObject({
  type: word,
  cost: z.coerce.string().max(200).optional(),
  power: word.optional(),
  toughness: word.optional(),
  loyalty: word.optional(),
  colors: words.optional(),
  text: cardText.optional(),
});

const steps = stepList<MagicStep>({
  set: z.strictObject({ set: word, damage, attachedTo, token, enteredThisTurn, ...statuses, ...stepFields }),
  ...commonSteps(placed),
  attack: z.strictObject({
    attack: words,
    block: z.record(z.string(), word).optional(),
    assign: amounts,
    ...stepFields,
  }),
  combat: z.strictObject({ combat: z.literal(true), assign: amounts, ...stepFields }),
});

export const magicScenario: z.ZodType<MagicScenario> = z.strictObject({
  game: z.literal('magic'),
  ...baseFields,
  cards: z.record(z.string(), typedCard).optional(),
  board: z.array(placed).max(LIMITS.objects).optional(),
  steps: steps.optional(),
});
