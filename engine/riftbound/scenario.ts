import { z } from 'zod';
import { cardText, count, fields, flag, list, oneWordOf, signed, wholeFrom, word, words } from '../core/fields';
import type { EarlierThisTurn, PlayerSetup } from '../core/scenario';
import {
  type BaseScenario,
  baseFields,
  type CommonStep,
  commonSteps,
  earlierFields,
  type PlacedObject,
  placedFields,
  playerFields,
  type StepOptions,
  stepFields,
  stepList,
} from '../core/scenario';

export const ZONES = ['board', 'hand', 'deck', 'trash', 'banishment', 'legend', 'facedown', 'champion'] as const;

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
  /** The tag or card that was named for it. */
  readonly named?: string;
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
export interface HideStep extends StepOptions {
  /** A card's name, or the id of one in a hand. */
  readonly hide: string;
  readonly to: string;
  readonly by?: string;
  readonly as?: string;
}
export type RiftboundStep = CommonStep<RiftboundPlaced> | SetStep | MoveStep | CombatStep | HideStep;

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

export interface RiftboundPlayerSetup extends PlayerSetup {
  readonly points?: number;
  readonly xp?: number;
  readonly runes?: number;
}

export interface RiftboundEarlier extends EarlierThisTurn {
  readonly conquered?: readonly string[];
  readonly scored?: readonly string[];
}

export interface RiftboundScenario extends BaseScenario<RiftboundPlayerSetup, RiftboundEarlier> {
  readonly game: 'riftbound';
  readonly victoryScore?: number;
  readonly cards?: Readonly<Record<string, RiftboundTypedCard>>;
  readonly battlefields?: readonly PlacedBattlefield[];
  readonly board?: readonly RiftboundPlaced[];
  readonly steps?: readonly RiftboundStep[];
}

const statuses = { exhausted: flag, buffed: flag, empowered: flag, stunned: flag };
const { damage, attachedTo, token, enteredThisTurn } = placedFields;

const placed = fields({
  ...placedFields,
  ...statuses,
  zone: oneWordOf(ZONES).optional(),
  at: word.optional(),
  named: word.optional(),
  combat: oneWordOf(['attacker', 'defender']).optional(),
});

const typedCard = fields({
  type: word,
  might: signed.optional(),
  energy: count.optional(),
  power: count.optional(),
  domains: words.optional(),
  tags: words.optional(),
  text: cardText.optional(),
  mightBonus: signed.optional(),
  effectText: cardText.optional(),
});

const steps = stepList<RiftboundStep>({
  set: fields({ set: word, damage, attachedTo, token, enteredThisTurn, ...statuses, ...stepFields }),
  ...commonSteps(placed),
  move: fields({ move: words, to: word, by: word.optional(), ...stepFields }),
  hide: fields({ hide: word, to: word, by: word.optional(), as: word.optional(), ...stepFields }),
  combat: fields({ combat: word, assign: z.record(z.string(), count).optional(), ...stepFields }),
});

// The scenario format lets either game name the other's totals.
const player = fields({ ...playerFields, points: count.optional(), xp: count.optional(), runes: count.optional() }, [
  'life',
]);

export const riftboundScenario: z.ZodType<RiftboundScenario> = fields({
  game: oneWordOf(['riftbound']),
  ...baseFields(player, fields({ ...earlierFields, conquered: words.optional(), scored: words.optional() })),
  victoryScore: wholeFrom(1).optional(),
  cards: z.record(z.string(), typedCard).optional(),
  battlefields: list(fields({ id: word, card: word.optional(), controller: word.nullable().optional() })).optional(),
  board: list(placed).optional(),
  steps: steps.optional(),
});
