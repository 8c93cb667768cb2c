import type { ReactNode } from 'react';
import type { SentenceReading } from '../engine/core/result';
import { inRulesNotation } from '../engine/library/card-view';

/** Unread text, marked from where the reading stopped. */
export function UnreadWords({ text, obstacle }: Pick<SentenceReading, 'text' | 'obstacle'>): ReactNode {
  const rest = obstacle?.kind === 'stopped' ? obstacle.rest : text;
  return (
    <>
      {inRulesNotation(text.slice(0, -rest.length))}
      <mark>{inRulesNotation(rest)}</mark>
    </>
  );
}

export function ObstacleNote({ obstacle }: Pick<SentenceReading, 'obstacle'>): ReactNode {
  if (!obstacle) return null;
  return (
    <div className="small">
      <p>{inRulesNotation(obstacle.message)}</p>
      {obstacle.kind === 'ambiguous' && (
        <ol>
          {obstacle.meanings.map((meaning) => (
            <li key={meaning}>{meaning}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
