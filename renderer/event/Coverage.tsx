import { type ReactNode, useMemo } from 'react';
import { laptopName, laptopsIn } from '../../engine/floor/merge';
import { dateOf, minuteOf, type Time } from '../../engine/floor/time';
import { now, useBook, useRecords } from '../records';

const when = (time: Time): string =>
  dateOf(time) === dateOf(now()) ? minuteOf(time) : `${dateOf(time)} ${minuteOf(time)}`;

/** Whose records this laptop holds and how fresh they are, which is how complete any history here is. */
export function Coverage(): ReactNode {
  const book = useBook();
  const device = useRecords((records) => records.device);
  const mergedAt = useRecords(({ desk }) => desk.mergedAt);
  const laptops = useMemo(() => laptopsIn(book), [book]);
  const others = laptops.filter((laptop) => laptop.device !== device);
  const silent = book.event.judges.filter(({ name }) => !laptops.some(({ judges }) => judges.includes(name)));
  return (
    <ul className="plain-list" aria-label="Laptops covered">
      <li>
        {others.length === 0
          ? 'Covers this laptop only. No other has been merged.'
          : `Covers this laptop and ${others.length} more:`}
      </li>
      {others.map(({ device: other, judges, lastEntryAt }) => (
        <li key={other}>
          <strong>{laptopName(other)}</strong> ({judges.join(', ')}):{' '}
          {mergedAt[other] ? `last merged ${when(mergedAt[other])}` : 'time of merge unknown'}, latest entry{' '}
          {when(lastEntryAt)}.
        </li>
      ))}
      {silent.length > 0 && <li>Nothing yet from {silent.map(({ name }) => name).join(', ')}.</li>}
    </ul>
  );
}
