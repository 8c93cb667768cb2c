import type { ReactNode } from 'react';
import type { Result, Scenario } from '../../engine/scenario/types';
import { BenchProvider } from './BenchProvider';
import { Panes } from './Panes';

export interface SavedBoardProps {
  readonly scenario: Scenario;
  /** As it was stored. Nothing here asks the engine again unless the judge does. */
  readonly result: Result;
  readonly playerNames?: Readonly<Record<string, string>>;
}

export function SavedBoard({ scenario, result, playerNames }: SavedBoardProps): ReactNode {
  return (
    <BenchProvider draft={scenario} result={result} playerNames={playerNames}>
      <div className="bench">
        <Panes />
      </div>
    </BenchProvider>
  );
}
