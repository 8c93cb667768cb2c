import type { BaseObjectState } from '../core/result';

export interface RiftboundObjectState extends BaseObjectState {
  /** `base` or a battlefield's id; null off the board. */
  readonly at: string | null;
  readonly exhausted: boolean;
  readonly buffed: boolean;
  readonly empowered: boolean;
  readonly stunned: boolean;
  /** The true value, which may be negative. Null unless it is a unit. */
  readonly might: number | null;
  readonly tags: readonly string[];
  readonly domains: readonly string[];
  readonly energy: number;
  readonly power: number;
}

export interface RiftboundPlayerState {
  readonly points: number;
  readonly xp: number;
  readonly runes: number;
  /** Where the scenario says which are ready: the most that can still be, and the Rune Pool that goes with that. */
  readonly readyRunes?: number;
  readonly pool?: { readonly energy: number; readonly power: number };
}
