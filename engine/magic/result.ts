import type { BaseObjectState } from '../core/result';
import type { Color } from './printed';

export interface MagicObjectState extends BaseObjectState {
  readonly tapped: boolean;
  readonly faceDown: boolean;
  readonly transformed: boolean;
  readonly phasedOut?: boolean;
  readonly counters: Readonly<Record<string, number>>;
  readonly chosen: readonly string[];
  readonly commander: boolean;
  /** How often it has been cast from the command zone. */
  readonly casts: number;
  readonly protector?: string;
  /** The player, planeswalker or battle that it attacks. */
  readonly attacking?: string;
  /** Null unless it is a creature. */
  readonly power: number | null;
  readonly toughness: number | null;
  readonly supertypes: readonly string[];
  readonly subtypes: readonly string[];
  readonly colors: readonly Color[];
}

export interface MagicPlayerState {
  readonly life: number;
  /** Their pool, as symbols. */
  readonly mana: string;
  readonly commanderDamage: Readonly<Record<string, number>>;
  /** Poison, energy and the like, where the player has any. */
  readonly counters?: Readonly<Record<string, number>>;
}
