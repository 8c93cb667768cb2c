import type { SavedAnswer } from './answer';
import type { Book } from './book';
import type { Draft } from './draft';
import type { Body, Person } from './entry';
import { keptId } from './event';
import { extensionFor } from './extension';
import { personKey } from './names';
import type { Parsed } from './parsed';
import { tableKey } from './roster/listing';
import { namedSeats, pairedAt } from './roster/seats';
import type { Time } from './time';
import type { Act } from './write';

/** Lists anyone whose name was typed in, so that their history can be found later. */
export function listNewcomers({ event }: Book, people: readonly Person[]): Parsed<Act[]> {
  const newcomers = [...new Map(people.map((person) => [person.id, person])).values()].filter(
    ({ id }) => !event.players.has(keptId(event, id)),
  );
  const listed =
    newcomers.length > 0 ? new Set([...event.players.values()].map(({ name }) => personKey(name))) : undefined;
  const unclear = newcomers.find(({ name }) => listed?.has(personKey(name)));
  if (unclear) return { problem: `Which ${unclear.name} is this? Choose them from the list.` };
  const players = newcomers.map(({ id, name }) => ({ id, name, vendorId: null }));
  return { value: players.length > 0 ? [{ body: { type: 'players-listed', players } }] : [] };
}

/** What only the app can supply at the moment of saving. */
export interface Finish {
  readonly now: Time;
  /** The engine's result for the draft's board, and the ruling that it suggests. */
  readonly answer?: { readonly saved: SavedAnswer; readonly text: string };
}

/** Everything that saving a draft records. */
export function finishDraft(book: Book, draft: Draft, { now, answer }: Finish): Parsed<Act[]> {
  const call = book.calls.get(draft.id);
  const stray = draft.penalties.find(({ id }) => draft.strays?.includes(id));
  if (stray) return { problem: `${stray.offender.name} is no longer in this call. Say whose the penalty is.` };
  const { game, kind, round, day, openedAt, fromSlip, remedy, penalties, rules, verdict } = draft;
  const players = namedSeats(draft.players);
  const extension = draft.extension ?? extensionFor(book, draft, now);
  const details = { game, kind, table: tableKey(draft.table), round, day, players, openedAt, fromSlip, extension };
  const reason = draft.reason.trim();
  const board = draft.board && answer ? { ...draft.board, answer: answer.saved } : null;
  const ruling = { text: (draft.text ?? answer?.text ?? '').trim(), remedy, penalties, rules, board };

  let body: Body = { type: 'ruling-given', details, ruling, ruledBy: draft.ruledBy };
  if (draft.purpose === 'correct') body = { type: 'ruling-amended', details, ruling, reason };
  if (draft.purpose === 'decide') {
    if (!verdict) return { problem: 'Choose whether the ruling is upheld or overturned.' };
    // An upheld ruling stays as it was, but a board that the head judge ran again is kept with it.
    const isRerun = board !== null && board.answer !== call?.ruling.board?.answer;
    const upheld = call && isRerun ? { ...call.ruling, board } : null;
    body = {
      type: 'appeal-decided',
      verdict,
      reason,
      extension,
      ruling:
        verdict === 'upheld'
          ? upheld
          : { ...ruling, text: ((isRerun || draft.text !== null) && ruling.text) || reason },
    };
  }

  const offenders = penalties.map(({ offender }) => offender).filter(({ spectator }) => !spectator);
  const listing = listNewcomers(book, [...offenders, ...players]);
  if (listing.problem !== undefined) return listing;
  const opening: Act[] =
    draft.purpose === 'decide' && call?.appeal.state === 'appealed'
      ? [{ on: draft.id, body: { type: 'review-started' } }]
      : [];
  return { value: [...listing.value, ...opening, { on: draft.id, body }] };
}

/** Logs an appeal against a note of a ruling that is on another laptop. The draft's `reason` holds the grounds. */
export function placeholderActs({ event }: Book, draft: Draft, ruledBy: string): Act[] {
  const { id: on, game, kind, round, day, openedAt, remedy } = draft;
  const table = tableKey(draft.table);
  const players = namedSeats(pairedAt(event, round, table)).filter(({ id }) => id);
  const details = { game, kind, table, round, day, players, openedAt, fromSlip: false, extension: 0 };
  const ruling = { text: draft.text?.trim() ?? '', remedy, penalties: [], rules: [], board: null };
  return [
    { on, body: { type: 'placeholder-logged', details, ruling, ruledBy } },
    { on, body: { type: 'appeal-made', by: null, grounds: draft.reason.trim() } },
  ];
}
