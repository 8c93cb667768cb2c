import { ArrowRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { LogEntry } from '../../../engine/core/result';
import { Cited } from './rules';

export function Log({ entries }: { readonly entries: readonly LogEntry[] }): ReactNode {
  if (entries.length === 0) return <p className="muted">Nothing happened: the board stands as it was entered.</p>;
  return (
    <ol aria-label="Effect log" className="log plain-list">
      {entries.map((entry, index) => (
        <Fragment key={entry.seq}>
          {entry.step !== entries[index - 1]?.step && <li className="log-step label">{stepName(entry.step)}</li>}
          <li className="log-entry">
            <span className="muted small numeric">{entry.seq}</span>
            <LogText entry={entry} />
          </li>
        </Fragment>
      ))}
    </ol>
  );
}

function stepName(step: number): string {
  return step === 0 ? 'The board as entered' : `Step ${step}`;
}

function LogText({ entry: { kind, text, before, after, rules } }: { readonly entry: LogEntry }): ReactNode {
  return (
    <div className="grow">
      {text} <Cited rules={rules} />
      {kind === 'replaced' && before && (
        <p className="replaced small">
          <s>{before}</s>
          <ArrowRight role="img" aria-label="became" size={14} />
          <span>{after || 'nothing'}</span>
        </p>
      )}
    </div>
  );
}
