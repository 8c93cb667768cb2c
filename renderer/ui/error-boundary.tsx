import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { messageOf } from './toast';

interface State {
  readonly failure?: string;
}

/** Keeps a fault in one part of the screen from taking the rest, and the judge's work, with it. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <EmptyState
        icon={TriangleAlert}
        title="This could not be shown"
        actions={<Button onPress={() => this.setState({ failure: undefined })}>Try again</Button>}
      >
        <p role="alert">Saved rulings are not affected. {this.state.failure}</p>
      </EmptyState>
    );
  }
}
