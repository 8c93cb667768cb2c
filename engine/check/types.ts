import type { Citation, SentenceReading } from '../core/result';
import type { GameName, Scenario } from '../scenario/types';

export interface CardDesign {
  readonly game: GameName;
  /** Only needed where its text names it. */
  readonly name?: string;
  /** The type line. */
  readonly type: string;
  readonly text: string;
}

/** What one effect does in one layer. */
export interface LayerPart {
  readonly layer: string;
  readonly effect: string;
  /** A static ability or passive, or an effect that a spell or ability leaves as it resolves. */
  readonly isStatic: boolean;
  /** What it looks at, and the last layer that can change that. */
  readonly reads: readonly { readonly what: string; readonly layer: string }[];
}

/** The part of an instruction that works out its own changes as it is carried out. */
export function fixedPart(layer: string, effect: string): LayerPart {
  return { layer, effect, isStatic: false, reads: [] };
}

export interface Finding {
  readonly message: string;
  readonly rules: readonly string[];
  /** A small board on which the problem shows. */
  readonly board?: Scenario;
  /** Other wordings, each of which has passed this check. */
  readonly wordings?: readonly string[];
}

export interface Analysis {
  readonly parts: readonly LayerPart[];
  readonly characteristicDefining: boolean;
  /** For each static ability that is not characteristic-defining, the conditions that it misses. */
  readonly notDefining: readonly string[];
  readonly problems: readonly Finding[];
  readonly remarks: readonly Finding[];
  readonly unread: readonly string[];
  readonly citations: readonly Citation[];
}

export interface CardCheck extends Analysis {
  readonly layers: readonly string[];
  /** How its text is read, with the obstacle in each sentence that is not. */
  readonly sentences: readonly SentenceReading[];
  /** A board that holds the card and nothing else. */
  readonly board: Scenario;
}

export const DESIGN_NAME = 'New card';
