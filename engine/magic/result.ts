import type { BaseObjectState } from '../core/result';
import type { Color } from './printed';

export interface MagicObjectState extends BaseObjectState {
  readonly tapped: boolean;
  readonly faceDown: boolean;
  readonly transformed: boolean;
  readonly phasedOut?: boolean;
  readonly counters: Readonly<Record<string, number>>;
  readonly chosen: readonly string[];
  /** Null unless it is a creature. */
  readonly power: number | null;
  readonly toughness: number | null;
  readonly supertypes: readonly string[];
  readonly subtypes: readonly string[];
  readonly colors: readonly Color[];
}

export interface MagicPlayerState {
  readonly life: number;
  /** Poison, energy and the like, where the player has any. */
  readonly counters?: Readonly<Record<string, number>>;
}
