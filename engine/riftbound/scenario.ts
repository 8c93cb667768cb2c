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

export const ZONES = ['board', 'hand', 'deck', 'trash', 'banishment', 'legend', 'facedown'] as const;

interface Statuses {
  readonly exhausted?: boolean;
  readonly buffed?: boolean;
  readonly empowered?: boolean;
  readonly stunned?: boolean;
}

export interface RiftboundPlaced extends PlacedObject, Statuses {
  readonly zone?: (typeof ZONES)[number];
  readonly at?: string;
  readonly combat?: 'attacker' | 'defender';
}

export interface SetStep extends StepOptions, Statuses, Omit<PlacedObject, 'id' | 'card' | 'controller' | 'owner'> {
  readonly set: string;
}
export interface MoveStep extends StepOptions {
  readonly move: readonly string[];
  readonly to: string;
  readonly by?: string;
}
export interface CombatStep extends StepOptions {
  readonly combat: string;
  readonly assign?: Readonly<Record<string, number>>;
}
export type RiftboundStep = CommonStep<RiftboundPlaced> | SetStep | MoveStep | CombatStep;

export interface PlacedBattlefield {
  readonly id: string;
  readonly card?: string;
  readonly controller?: string | null;
}

/** A card typed into a scenario. */
export interface RiftboundTypedCard {
  readonly type: string;
  readonly might?: number;
  readonly energy?: number;
  readonly power?: number;
  readonly domains?: readonly string[];
  readonly tags?: readonly string[];
  readonly text?: string;
  readonly mightBonus?: number;
  readonly effectText?: string;
}

export interface RiftboundScenario extends BaseScenario {
  readonly game: 'riftbound';
  readonly cards?: Readonly<Record<string, RiftboundTypedCard>>;
  readonly battlefields?: readonly PlacedBattlefield[];
  readonly board?: readonly RiftboundPlaced[];
  readonly steps?: readonly RiftboundStep[];
}

const flag = z.boolean().optional();
const statuses = { exhausted: flag, buffed: flag, empowered: flag, stunned: flag };
const { damage, attachedTo, token, enteredThisTurn } = placedFields;

const placed = z.strictObject({
  ...placedFields,
  ...statuses,
  zone: z.enum(ZONES).optional(),
  at: word.optional(),
  combat: z.enum(['attacker', 'defender']).optional(),
});

const typedCard = z.strictObject({
  type: word,
  might: z.int().optional(),
  energy: count.optional(),
  power: count.optional(),
  domains: words.optional(),
  tags: words.optional(),
  text: cardText.optional(),
  mightBonus: z.int().optional(),
  effectText: cardText.optional(),
});

const steps = stepList<RiftboundStep>({
  set: z.strictObject({ set: word, damage, attachedTo, token, enteredThisTurn, ...statuses, ...stepFields }),
  ...commonSteps(placed),
  move: z.strictObject({ move: words, to: word, by: word.optional(), ...stepFields }),
  combat: z.strictObject({ combat: word, assign: z.record(z.string(), count).optional(), ...stepFields }),
});

export const riftboundScenario: z.ZodType<RiftboundScenario> = z.strictObject({
  game: z.literal('riftbound'),
  ...baseFields,
  cards: z.record(z.string(), typedCard).optional(),
  battlefields: z
    .array(z.strictObject({ id: word, card: word.optional(), controller: word.nullable().optional() }))
    .max(LIMITS.objects)
    .optional(),
  board: z.array(placed).max(LIMITS.objects).optional(),
  steps: steps.optional(),
});
