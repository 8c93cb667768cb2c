import { createContext, type ReactNode, useContext } from 'react';
import type { Draft } from '../../engine/entry/draft';
import type { Roster } from '../../engine/entry/roster';
import type { GameResult } from '../../engine/scenario/types';

/** What every pane of the workbench shares. */
export interface Bench {
  readonly draft: Draft;
  readonly result?: GameResult;
  /** Why there is no result: the scenario is invalid, or the engine failed. */
  readonly failure?: string;
  readonly roster: Roster;
  readonly playerNames: Readonly<Record<string, string>>;
  /** False for a saved ruling, which `edit` cannot change. */
  readonly isEditable: boolean;
  /** Takes a function, so that edits made in quick succession build on each other. */
  readonly edit: (change: (draft: Draft) => Draft) => void;
  /** The object whose working is shown. */
  readonly selected?: string;
  readonly select: (id: string) => void;
  /** Shows a dialog in place of any other; null closes it. */
  readonly show: (dialog: ReactNode) => void;
}

export const BenchContext: React.Context<Bench | undefined> = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error('A pane of the workbench is shown outside it.');
  return bench;
}
