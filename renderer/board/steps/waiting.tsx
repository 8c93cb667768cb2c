import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { BoardState } from '../../../engine/scenario/result';
import { useBench } from '../bench';

/** What waits to resolve, and who may act. */
export function Waiting({ board: { stack, priority, focus } }: { readonly board: BoardState }): ReactNode {
  const { draft } = useBench();
  const holders = [stack.length > 0 && priority && `${priority} has priority.`, focus && `${focus} has focus.`];
  return (
    <p className="waiting small">
      <Layers aria-hidden size={14} />
      <span>
        <strong>{VOCABULARY[draft.game].stack}:</strong> {stack.join(', above ') || 'empty'}.{' '}
        {holders.filter(Boolean).join(' ')}
      </span>
    </p>
  );
}
