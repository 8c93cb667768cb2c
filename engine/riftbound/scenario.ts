import { z } from 'zod';
import type { Ask } from '../core/ask';
import { askList } from '../core/ask';
import { cardText, count, fields, flag, LIMITS, list, oneWordOf, signed, wholeFrom, word, words } from '../core/fields';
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
  stepSchema,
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
/** The player with focus passes it. Once all have, the showdown closes. */
export interface PassStep extends StepOptions {
  readonly passFocus: string;
  readonly assign?: Readonly<Record<string, number>>;
}

export type RiftboundStep = CommonStep<RiftboundPlaced> | PassStep | SetStep | MoveStep | CombatStep | HideStep;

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
  /** Runes by domain. With any of these three, the player's costs are checked and no longer count as paid. */
  readonly ready?: Readonly<Record<string, number>>;
  readonly exhausted?: Readonly<Record<string, number>>;
  /** `energy`, and Power by domain or as `any`. */
  readonly pool?: Readonly<Record<string, number>>;
}

export interface RiftboundEarlier extends EarlierThisTurn {
  readonly conquered?: readonly string[];
  readonly scored?: readonly string[];
}

export interface RiftboundScenario extends BaseScenario<RiftboundPlayerSetup, RiftboundEarlier> {
  readonly game: 'riftbound';
  readonly victoryScore?: number;
  readonly ask?: readonly Ask<RiftboundStep>[];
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

const step = stepSchema<RiftboundStep>({
  set: fields({ set: word, damage, attachedTo, token, enteredThisTurn, ...statuses, ...stepFields }),
  ...commonSteps(placed),
  move: fields({ move: words, to: word, by: word.optional(), ...stepFields }),
  hide: fields({ hide: word, to: word, by: word.optional(), as: word.optional(), ...stepFields }),
  passFocus: fields({ passFocus: word, assign: z.record(z.string(), count).optional(), ...stepFields }),
  combat: fields({ combat: word, assign: z.record(z.string(), count).optional(), ...stepFields }),
});

const byDomain = z.record(z.string(), count).optional();
// The scenario format lets either game name the other's totals.
const player = fields(
  {
    ...playerFields,
    points: count.optional(),
    xp: count.optional(),
    runes: count.optional(),
    ready: byDomain,
    exhausted: byDomain,
    pool: byDomain,
  },
  ['life'],
).transform((setup) => {
  const given = [setup.ready, setup.exhausted].flatMap((runes) => Object.values(runes ?? {}));
  return given.length > 0 ? { ...setup, runes: given.reduce((sum, count) => sum + count) } : setup;
});

export const riftboundScenario: z.ZodType<RiftboundScenario> = fields({
  game: oneWordOf(['riftbound']),
  ...baseFields(player, fields({ ...earlierFields, conquered: words.optional(), scored: words.optional() })),
  victoryScore: wholeFrom(1).optional(),
  cards: z.record(z.string(), typedCard).optional(),
  battlefields: list(fields({ id: word, card: word.optional(), controller: word.nullable().optional() })).optional(),
  board: list(placed).optional(),
  steps: list(step, LIMITS.steps).optional(),
  ask: askList(step).optional(),
});
