import type { ReactNode } from 'react';
import { localTime, minuteOf } from '../../engine/floor/time';
import { counted } from '../../engine/floor/words';
import type { Hosting, Joined } from '../../main/hall/channels';
import { Notice } from '../ui';

export const timeOf = (moment: number): string => minuteOf(localTime(new Date(moment)));

export const skewWords = (skew: number): string =>
  `${counted(Math.abs(skew), 'minute')} ${skew > 0 ? 'ahead of' : 'behind'} the host’s`;

/** A clock that is further out than this spoils round clocks and extensions. */
export const isSkewed = (skew = 0): boolean => Math.abs(skew) >= 2;

function absentees(status: Hosting | Joined): string[] {
  if (status.mode === 'joined')
    return (status.absent ?? []).map(({ name, minutes }) => (minutes ? `${name} (${minutes} min)` : name));
  return status.devices.flatMap(({ isInTouch, judge, heardAt }) =>
    isInTouch ? [] : judge.name + (heardAt ? ` (since ${timeOf(heardAt)})` : ''),
  );
}

/** How far a history can be trusted while devices share the event. */
export function Freshness({ status }: { readonly status: Hosting | Joined }): ReactNode {
  if (status.mode === 'joined' && status.link !== 'live')
    return (
      <Notice tone="warning">
        {status.link === 'cut' ? 'Out of touch with the host' : 'Catching up with the host'}
        {status.heardAt && ` since ${timeOf(status.heardAt)}`}. Others may have given penalties that are not here.
      </Notice>
    );
  const absent = absentees(status);
  return (
    <p>
      Live: up to date with{' '}
      {absent.length > 0 ? `every device but that of ${absent.join(', ')}` : 'every device in the hall'}.
    </p>
  );
}

export function ClockWarning({ skew }: { readonly skew: number | undefined }): ReactNode {
  return (
    isSkewed(skew) && (
      <Notice tone="warning">
        This device’s clock is {skewWords(skew ?? 0)}. Set it right, or round clocks and times will be out.
      </Notice>
    )
  );
}
