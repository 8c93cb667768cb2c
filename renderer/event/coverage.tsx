import { type ReactNode, useMemo } from 'react';
import { laptopName, laptopsIn, unreadableIn } from '../../engine/floor/merge';
import { compareTimes, dateOf, minuteOf, type Time } from '../../engine/floor/time';
import { IS_PHONE } from '../device';
import { Freshness } from '../hall/freshness';
import { useHallOf } from '../hall/status';
import { now, Unreadable, useBook, useRecords } from '../records';

/** More laptops than this are folded away. */
const LISTED = 3;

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
  const merges = others.flatMap((other) => mergedAt[other.device] ?? []).sort(compareTimes);
  const status = useHallOf(book.id);
  if (IS_PHONE && status.mode !== 'off') return <Freshness status={status} />;
  const isLive = status.mode === 'hosting' || (status.mode === 'joined' && status.link === 'live');
  const oldest = merges.length === others.length && merges[0];
  return (
    <section aria-label="Laptops covered" className="event-coverage">
      {status.mode !== 'off' && <Freshness status={status} />}
      {others.length === 0 ? (
        !isLive && <p>Covers this laptop only. No other has been merged.</p>
      ) : (
        <details open={others.length <= LISTED && !isLive}>
          <summary>
            Covers this laptop and {others.length} more{oldest && `, all merged at ${when(oldest)} or later`}.
          </summary>
          <table>
            <thead>
              <tr>
                <th>Laptop</th>
                <th>Merged</th>
                <th>Last entry</th>
              </tr>
            </thead>
            <tbody>
              {others.map(({ device: other, judges, lastEntryAt }) => (
                <tr key={other}>
                  <td>
                    {judges.join(', ')} <span className="muted">({laptopName(other)})</span>
                  </td>
                  <td className="numeric">{mergedAt[other] ? when(mergedAt[other]) : 'Not by file'}</td>
                  <td className="numeric">{when(lastEntryAt)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      {silent.length > 0 && !isLive && <p>Nothing yet from {silent.map(({ name }) => name).join(', ')}.</p>}
      <Unreadable count={unreadableIn(book)} of="this event" />
    </section>
  );
}
