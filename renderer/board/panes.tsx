import { type ComponentType, memo } from 'react';
import { ErrorBoundary } from '../ui';
import { Afterwards } from './afterwards';
import { StepsPane } from './steps/steps-pane';
import { BoardPane } from './table/board-pane';
import { WhyPane } from './why/why-pane';

export const Panes: ComponentType = memo(function Panes() {
  return (
    <div className="bench-panes">
      <Afterwards>
        <ErrorBoundary>
          <BoardPane />
        </ErrorBoundary>
        <ErrorBoundary>
          <StepsPane />
        </ErrorBoundary>
      </Afterwards>
      <ErrorBoundary>
        <WhyPane />
      </ErrorBoundary>
    </div>
  );
});
