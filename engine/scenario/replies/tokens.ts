import { counted, listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { type Background, nearest } from './finding';
import { HINDRANCES, lastTriggered, type Reason, told } from './telling';

/** Why a player has the tokens that they have. */

/** With `isOfNew`, the question is of those that were made, whatever became of any others. */
export function whyTokens(player: string, record: Background, isOfNew = false): Reason | undefined {
  const isOwnToken = (id: string): boolean =>
    record.objects[id]?.token === true && record.objects[id].controller === player;
  const made = record.log.filter(({ kind, objects }) => kind === 'entered' && objects.some(isOwnToken));
  const altered = record.log.filter(
    ({ kind, text, retriggered, objects: [id = ''] }) =>
      (retriggered && made.some(({ doer }) => doer === retriggered)) ||
      (HINDRANCES.includes(kind) && (/token/.test(text) || (record.objects[id]?.token && / would enter/.test(text)))),
  );
  const causes = [
    ...groupBy(
      made,
      ({ seq, doer }) =>
        (doer && record.objects[doer] ? doer : undefined) ??
        record.log.findLast(
          (one) =>
            one.seq < seq && one.kind === 'resolved' && !made.some(({ objects }) => objects.includes(one.source ?? '')),
        )?.source ??
        undefined,
    ),
  ].map(([cause = '', entries]) => {
    const kind = record.objects[entries[0].objects[0] ?? '']?.name.replace(/ Token$/, '') ?? '';
    const makes = `${record.objects[cause]?.name || cause || 'The effect'} makes ${counted(entries.length, `${kind} token`)}`;
    // A trigger that another one set off had no event of its own.
    const repeat = record.log.find(
      ({ source, text }) => source === cause && text.endsWith('though no such event happens.'),
    );
    return [makes, lastTriggered(cause, record, repeat?.seq)].filter(Boolean).join(' ');
  });
  const changes = told(altered, record);
  const gone = told(
    record.log
      .filter(
        ({ kind, objects }) =>
          ['died', 'exiled', 'banished'].includes(kind) &&
          objects.some((id) => isOwnToken(id) && (!isOfNew || made.some((one) => one.objects[0] === id))),
      )
      .slice(-1),
    record,
  );
  const passed = nearest(
    record.nearMisses.filter(
      ({ kind, source }) =>
        kind === 'trigger' && made.some(({ doer }) => doer === source) && record.triggersOf(source).length === 1,
    ),
    record,
  );
  const text = [
    changes?.text,
    causes.length > 0 && `${listOf(causes)}.`,
    causes.length > 0 && (gone ?? (isOfNew ? passed : undefined))?.text,
  ]
    .filter(Boolean)
    .join(' ');
  return text
    ? { text, rules: [...(changes?.rules ?? []), ...made.flatMap(({ rules }) => rules)], entries: made }
    : undefined;
}
