import type { ReactNode } from 'react';
import type { Result, Scenario } from '../../engine/scenario/types';
import { IS_PHONE } from '../device';
import { BenchProvider } from './bench-provider';
import { ExploreButtons } from './explore/explore-buttons';
import { RunAgainButton } from './explore/run-again';
import { FileMenu } from './file-menu';
import { Panes } from './panes';

export interface SavedBoardProps {
  readonly scenario: Scenario;
  /** As it was stored. Nothing here asks the engine again unless the judge does. */
  readonly result: Result;
  readonly playerNames?: Readonly<Record<string, string>>;
}

export function SavedBoard({ scenario, result, playerNames }: SavedBoardProps): ReactNode {
  return (
    <BenchProvider draft={scenario} result={result} seating={{ playerNames }}>
      <div className="bench">
        <div className="row wrap bench-toolbar">
          <span className="grow muted">The board and the answer, as they were saved.</span>
          <RunAgainButton />
          <ExploreButtons />
          {!IS_PHONE && <FileMenu />}
        </div>
        <Panes />
      </div>
    </BenchProvider>
  );
}
