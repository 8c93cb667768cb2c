import { useEffect, useState } from 'react';
import { localTime, type Time } from '../../engine/floor/time';

export const now = (): Time => localTime(new Date());

/** The time, once a second. Clocks are derived from it, since a background timer may be slowed. */
export function useNow(): Time {
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return time;
}
