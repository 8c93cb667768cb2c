import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { elapsed, stopwatch, type Time } from '../../engine/floor/time';
import { useNow } from '../records';

export function CallClock({ since }: { readonly since: Time }): ReactNode {
  return (
    <span role="timer" aria-label="Time since the call opened" className="call-clock numeric">
      <Timer aria-hidden size="1em" />
      {stopwatch(elapsed(since, useNow()))}
    </span>
  );
}
