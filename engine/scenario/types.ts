import type { Invalid } from '../core/result';
import { EMPTY_SHELF, type Shelf } from '../core/shelf';
import type { MagicPrinted } from '../magic/printed';
import type { MagicObjectState } from '../magic/result';
import type { MagicScenario, MagicStep } from '../magic/scenario';
import type { RiftboundPrinted } from '../riftbound/printed';
import type { RiftboundObjectState } from '../riftbound/result';
import type { RiftboundScenario, RiftboundStep } from '../riftbound/scenario';
import type { Outcome } from './result';

export const GAMES = ['riftbound', 'magic'] as const;
export type GameName = (typeof GAMES)[number];

export type Scenario = RiftboundScenario | MagicScenario;

export type AnyStep = RiftboundStep | MagicStep;

export type RiftboundResult = Outcome<RiftboundObjectState> & { readonly game: 'riftbound' };
export type MagicResult = Outcome<MagicObjectState> & { readonly game: 'magic' };
export type GameResult = RiftboundResult | MagicResult;
export type Result = GameResult | Invalid;

export interface Shelves {
  readonly riftbound: Shelf<RiftboundPrinted>;
  readonly magic: Shelf<MagicPrinted>;
}

export const NO_LIBRARY: Shelves = { riftbound: EMPTY_SHELF, magic: EMPTY_SHELF };
