import { type ComponentType, memo } from 'react';
import { ErrorBoundary } from '../ui';
import { Afterwards } from './Afterwards';
import { StepsPane } from './steps/StepsPane';
import { BoardPane } from './table/BoardPane';
import { WhyPane } from './why/WhyPane';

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
