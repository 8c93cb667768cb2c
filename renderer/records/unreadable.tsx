import type { ReactNode } from 'react';
import { counted } from '../../engine/floor/words';
import { Notice } from '../ui';

/** Says that what is on screen may lack something that a later version wrote. */
export function Unreadable({ count, of }: { readonly count: number; readonly of: string }): ReactNode {
  if (count === 0) return null;
  const [needs, it] = count === 1 ? ['needs', 'it'] : ['need', 'them'];
  return (
    <Notice tone="warning">
      {counted(count, 'entry', 'entries')} of {of} {needs} a newer version of Floorjudge. This laptop keeps {it} and
      passes {it} on, but what it shows may be incomplete until it is updated.
    </Notice>
  );
}
