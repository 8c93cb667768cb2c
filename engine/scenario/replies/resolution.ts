import type { LogEntry } from '../../core/result';
import { type Background, inOrder, missed } from './finding';
import { about, FAILURES, HINDRANCES, type Reason, told } from './telling';
import { failuresAgainst } from './whereabouts';

/** Why a spell resolved. */

/** What might have kept a spell from resolving, and did not. */
export function whyResolved(id: string, record: Background): Reason {
  const resolved = record.log.find(({ kind, source }) => kind === 'resolved' && source === id);
  const isBefore = ({ seq }: LogEntry): boolean => seq < (resolved?.seq ?? Infinity);
  const spared = [...about(id, HINDRANCES, record), ...failuresAgainst(id, record)].filter(isBefore);
  const lapsed = record.log.filter(
    (entry) => isBefore(entry) && [...FAILURES, 'mistargeted'].includes(entry.kind) && entry.kind !== 'nothing',
  );
  const ability = record.log.filter(
    ({ kind, objects, text }) =>
      kind === 'countered' &&
      (objects.includes(id) ? /\bability\b/.test(text) : text.includes(`${record.objectOf(id).name}'s ability`)),
  );
  if (ability.length > 0 && spared.length === 0)
    return inOrder(told(ability.slice(-1), record), { text: 'That does not counter the card itself.', rules: [] });
  return (
    told(spared.length > 0 ? spared : lapsed.slice(-2), record) ??
    missed(id, 'condition', record) ?? {
      text: 'Nothing counters it, and no target of it has become illegal.',
      rules: resolved?.rules ?? [],
    }
  );
}
