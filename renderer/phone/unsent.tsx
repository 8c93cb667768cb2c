import type { ReactNode } from 'react';
import { rulingIn } from '../../engine/floor/call';
import type { BookEntry } from '../../engine/floor/entry';
import { minuteOf } from '../../engine/floor/time';
import { callPlace, ENTRY_WORDS, entryNote, SANCTION_WORDS } from '../../engine/floor/words';

/** All that an entry says, in short. */
export function EntrySummary({ entry }: { readonly entry: BookEntry }): ReactNode {
  const { body, at } = entry;
  const ruling = rulingIn(entry);
  const said = [
    'details' in body && callPlace(body.details),
    body.type === 'tables-marked' && body.tables.join(', '),
    body.type === 'players-listed' && body.players.map(({ name }) => name).join(', '),
    ruling?.text,
    ...(ruling?.penalties ?? []).map(
      ({ given, offender, infraction }) => `${SANCTION_WORDS[given]} for ${offender.name}, ${infraction.name}`,
    ),
    entryNote(entry),
  ];
  return (
    <p className="written">
      <strong>{ENTRY_WORDS[body.type]}</strong> <span className="muted">{minuteOf(at)}</span>{' '}
      {said.filter(Boolean).join(' · ')}
    </p>
  );
}
