import { createContext, useState } from 'react';
import type { RuleReference } from '../../../engine/library/catalogue';
import type { CitedRule } from '../../../engine/library/citation';
import type { CardName } from '../../../main/library/channels';

export interface RulePlace {
  readonly kind: 'rule';
  readonly document: string;
  /** Left out, the document opens at its start. */
  readonly section?: string;
}

export interface CitedPlace {
  readonly kind: 'cited';
  readonly rule: CitedRule;
  readonly summary?: string;
}

export interface ComparePlace {
  readonly kind: 'compare';
  readonly older: string;
  readonly newer: string;
}

/** Something that the look-up can show. */
export type Place = RulePlace | CitedPlace | ComparePlace | ({ readonly kind: 'card' } & CardName);

export interface Trail {
  readonly place: Place | undefined;
  readonly go: (place: Place) => void;
  readonly back: (() => void) | undefined;
  readonly forward: (() => void) | undefined;
}

export function useTrail(start: Place | undefined): Trail {
  const [{ places, at }, setTrail] = useState({ places: start ? [start] : [], at: start ? 0 : -1 });
  const step = (to: number): (() => void) | undefined => (places[to] ? () => setTrail({ places, at: to }) : undefined);
  return {
    place: places[at],
    go: (place) => setTrail({ places: [...places.slice(0, at + 1), place], at: at + 1 }),
    back: step(at - 1),
    forward: step(at + 1),
  };
}

export interface Lookup extends Trail {
  /** Null unless a ruling is being written. */
  readonly attach: ((rule: RuleReference) => void) | null;
  /** Given where the look-up is a dialog. */
  readonly close?: () => void;
}

export const LookupContext = createContext<Lookup>({
  place: undefined,
  go: () => {},
  back: undefined,
  forward: undefined,
  attach: null,
});
