import type { LogEntry } from '../../core/result';
import { about, FAILURES, HINDRANCES, type Reason, type RunRecord, told } from './telling';
import { failuresAgainst } from './whereabouts';

/** Why a spell resolved. */

/** What might have kept a spell from resolving, and did not. */
export function whyResolved(id: string, record: RunRecord): Reason {
  const resolved = record.log.find(({ kind, source }) => kind === 'resolved' && source === id);
  const isBefore = ({ seq }: LogEntry): boolean => seq < (resolved?.seq ?? Infinity);
  const spared = [...about(id, HINDRANCES, record), ...failuresAgainst(id, record)].filter(isBefore);
  const lapsed = record.log.filter(
    (entry) => isBefore(entry) && [...FAILURES, 'mistargeted'].includes(entry.kind) && entry.kind !== 'nothing',
  );
  return (
    told(spared.length > 0 ? spared : lapsed.slice(-2), record) ?? {
      text: 'Nothing counters it, and no target of it has become illegal.',
      rules: resolved?.rules ?? [],
    }
  );
}
