import { type Context, createContext, type ReactNode, useContext } from 'react';
import type { Draft } from '../../engine/entry/draft';
import type { Roster } from '../../engine/entry/roster';
import type { Seating } from '../../engine/entry/situation';
import type { Ruling } from '../../engine/floor/entry';
import type { GameResult } from '../../engine/scenario/types';

export type BoardRemedy = Required<Pick<Ruling['remedy'], 'kind' | 'steps'>>;

/** What the panes can do. It never changes, so a control that needs nothing else is not redrawn by an edit. */
export interface BenchActions {
  /** False for a saved ruling, which `edit` cannot change. */
  readonly isEditable: boolean;
  /** Takes a function, so that edits made in quick succession build on each other. */
  readonly edit: (change: (draft: Draft) => Draft) => void;
  /** The draft with every edit so far, even one that the engine has yet to answer. */
  readonly latest: () => Draft;
  readonly select: (id: string) => void;
  /** Puts a remedy into the ruling that is being written. */
  readonly chooseRemedy?: (remedy: BoardRemedy) => void;
  /** Shows a dialog in place of any other; null closes it. */
  readonly show: (dialog: ReactNode) => void;
}

/** What every pane of the workbench shows: a draft, and the engine's answer to that very draft. */
export interface Bench extends BenchActions {
  readonly draft: Draft;
  readonly result?: GameResult;
  /** Why there is no result: the scenario is invalid, or the engine failed. */
  readonly failure?: string;
  readonly roster: Roster;
  readonly seating: Seating;
  /** The object whose working is shown. */
  readonly selected?: string;
}

export const BenchContext: Context<Bench | undefined> = createContext<Bench | undefined>(undefined);
export const ActionsContext: Context<BenchActions | undefined> = createContext<BenchActions | undefined>(undefined);

function provided<Value>(value: Value | undefined): Value {
  if (!value) throw new Error('A pane of the workbench is shown outside it.');
  return value;
}

export function useBench(): Bench {
  return provided(useContext(BenchContext));
}

export function useBenchActions(): BenchActions {
  return provided(useContext(ActionsContext));
}
