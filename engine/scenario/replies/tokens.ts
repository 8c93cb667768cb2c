import { counted, listOf } from '../../core/describer/english';
import { groupBy } from '../../core/groups';
import { HINDRANCES, lastTriggered, type Reason, type RunRecord, told } from './telling';

/** Why a player has the tokens that they have. */

export function whyTokens(player: string, record: RunRecord): Reason | undefined {
  const isOwnToken = (id: string): boolean =>
    record.objects[id]?.token === true && record.objects[id].controller === player;
  const made = record.log.filter(({ kind, objects }) => kind === 'entered' && objects.some(isOwnToken));
  const altered = record.log.filter(
    ({ kind, text, objects: [id = ''] }) =>
      (kind === 'effect' && made.length > 1 && / applies to the trigger of | trigger an additional time/.test(text)) ||
      (HINDRANCES.includes(kind) && (/token/.test(text) || (record.objects[id]?.token && / would enter/.test(text)))),
  );
  const causes = [
    ...groupBy(
      made,
      ({ seq }) =>
        record.log.findLast(
          (one) =>
            one.seq < seq && one.kind === 'resolved' && !made.some(({ objects }) => objects.includes(one.source ?? '')),
        )?.source ?? undefined,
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
      .filter(({ kind, objects }) => ['died', 'exiled', 'banished'].includes(kind) && objects.some(isOwnToken))
      .slice(-1),
    record,
  );
  const text = [changes?.text, causes.length > 0 && `${listOf(causes)}.`, causes.length > 0 && gone?.text]
    .filter(Boolean)
    .join(' ');
  return text
    ? { text, rules: [...(changes?.rules ?? []), ...made.flatMap(({ rules }) => rules)], entries: made }
    : undefined;
}
