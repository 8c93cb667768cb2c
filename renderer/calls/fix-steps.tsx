import type { ReactNode } from 'react';
import type { Ruling } from '../../engine/floor/entry';

/** What was done to put the game right, and the answers that led there. */
export function FixSteps({ remedy: { steps = [], guide } }: Pick<Ruling, 'remedy'>): ReactNode {
  if (steps.length === 0 && !guide) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: under a board it scrolls
    <div className="call-fix" tabIndex={0}>
      <ol aria-label="The fix" className="fix-steps">
        {[...steps.entries()].map(([place, step]) => (
          <li key={place}>{step}</li>
        ))}
      </ol>
      {guide && guide.answers.length > 0 && (
        <details className="small">
          <summary>The judge’s answers ({guide.section})</summary>
          {guide.answers.map(({ question, answer }) => (
            <p key={question}>
              <strong>{answer ? 'Yes' : 'No'}</strong> {question}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
