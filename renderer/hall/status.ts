import type { HallStatus } from '../../main/hall/channels';
import { type SharedState, sharedState, useShared } from '../shared-state';

export const hall: SharedState<HallStatus> = sharedState<HallStatus>({ mode: 'off' });

const OFF: HallStatus = { mode: 'off' };

/** Off, unless the hall is about this event. */
export function useHallOf(event: string): HallStatus {
  const status = useShared(hall);
  return status.mode !== 'off' && status.event !== event ? OFF : status;
}
