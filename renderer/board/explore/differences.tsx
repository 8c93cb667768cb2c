import type { ReactNode } from 'react';
import type { Difference } from '../../../engine/scenario/explore-types';
import { Notice } from '../../ui';
import { spaced } from '../words';

export interface DifferencesProps {
  readonly rows: readonly Difference[];
  readonly headings: readonly [before: string, after: string];
}

export function Differences({ rows, headings }: DifferencesProps): ReactNode {
  if (rows.length === 0) return <Notice tone="success">No difference: every card and player ends the same.</Notice>;
  return (
    <table aria-label="Differences" className="table differences">
      <thead>
        <tr>
          <th>What differs</th>
          <th>{headings[0]}</th>
          <th>{headings[1]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ subject, trait, before, after }) => (
          <tr key={subject + trait}>
            <td>
              <strong>{subject}</strong> <span className="muted">{spaced(trait)}</span>
            </td>
            <td>{before}</td>
            <td>
              <strong>{after}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
