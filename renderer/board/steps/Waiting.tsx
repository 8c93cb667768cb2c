import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import { useBench } from '../bench';

export interface WaitingProps {
  /** Top first. */
  readonly stack: readonly string[];
  readonly priority?: string | null;
}

export function Waiting({ stack, priority }: WaitingProps): ReactNode {
  const { draft } = useBench();
  return (
    <p className="waiting small">
      <Layers aria-hidden size={14} />
      <span>
        <strong>{VOCABULARY[draft.game].stack}:</strong> {stack.length === 0 ? 'empty' : stack.join(', above ')}
        {stack.length > 0 && priority && `. ${priority} has priority.`}
      </span>
    </p>
  );
}
