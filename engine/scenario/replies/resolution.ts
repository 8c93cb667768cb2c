import type { LogEntry } from '../../core/result';
import { type Background, inOrder, missed, plain, together } from './finding';
import { about, FAILURES, HINDRANCES, type Reason, told } from './telling';
import { failuresAgainst } from './whereabouts';

/** Why a spell resolved. */

/** What might have kept a spell from resolving, and did not. */
export function whyResolved(id: string, record: Background): Reason {
  const resolved = record.log.find(({ kind, source }) => kind === 'resolved' && source === id);
  const played = record.log.find(({ kind, source }) => kind === 'played' && source === id);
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
  const [ban] = record.log.flatMap((entry) =>
    isBefore(entry) &&
    entry.seq > (played?.seq ?? Infinity) &&
    / leaves an effect: .*can't (cast|play)/.test(entry.text)
      ? plain(
          `${record.nameOf(entry.source ?? '')} stops only later spells, and this one is already waiting to resolve.`,
        )
      : [],
  );
  // It may resolve and still do nothing.
  const foiled = record.log.filter(
    ({ kind, doer, text }) => kind === 'stopped' && doer === id && / would be countered/.test(text),
  );
  return (
    told(spared.length > 0 ? spared : lapsed.slice(-2), record) ??
    missed(id, 'condition', record) ??
    ban ??
    (foiled.length > 0 ? together(plain('It does nothing, though.'), told(foiled, record)) : undefined) ?? {
      text: 'Nothing counters it, and no target of it has become illegal.',
      rules: resolved?.rules ?? [],
    }
  );
}
