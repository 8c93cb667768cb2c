import type { Book } from './book';
import type { Draft, Following } from './draft';
import type { Penalty, Person } from './entry';
import { keptId } from './event';
import { priorsAt } from './offences';
import { enforcement, suggestPenalty } from './penalty';
import { findInfraction } from './policy';
import { pairedAt } from './roster/seats';
import { dayAt, roundAt } from './schedule';

/** Until a call is saved, its round, day, players and penalties follow its time, its table and the record. */

/** These change at every key, and nothing follows them. */
const TYPED = ['board', 'text', 'wordedFor', 'reason'];

/** Applies what the judge has changed, or with no changes what the record has gained. */
export function revised(book: Book, before: Draft, changes: Partial<Draft> = {}): Draft {
  const changed = Object.keys(changes);
  if (changed.length > 0 && changed.every((field) => TYPED.includes(field))) return { ...before, ...changes };
  const isMoved = (['table', 'round', 'openedAt'] as const).some(
    (field) => field in changes && changes[field] !== before[field],
  );
  const follows = (before.follows ?? []).filter((field) => !(field in changes));
  const given = { ...before, ...changes, ...(before.follows && { follows }) };
  const has = (field: Following): boolean => follows.includes(field);

  const round = has('round') ? roundOf(book, given) : given.round;
  const clock = round === null ? undefined : book.event.rounds.get(round);
  const isRoundChosen = !has('round') && (has('day') || (isMoved && !('day' in changes) && round !== before.round));
  const day = (isRoundChosen && clock?.day) || (has('day') ? dayAt(book, given.openedAt) : given.day);

  const paired = pairedAt(book.event, round, given.table);
  const isReseated = round !== before.round || given.table !== before.table;
  const wasPaired = pairedAt(book.event, before.round, before.table).length > 0;
  const takesPairing = !('players' in changes) && (has('players') || (isReseated && (paired.length > 0 || wasPaired)));
  const moved = {
    ...given,
    round,
    day,
    players: takesPairing && (isReseated || paired.length > 0) ? paired : given.players,
  };

  const after = { ...moved, ...straysOf(book, before, moved) };
  const draft = { ...after, penalties: suggestedAgain(book, after) };
  const isSame = changed.length === 0 && JSON.stringify(draft) === JSON.stringify(before);
  return isSame ? before : draft;
}

/** A live call is never in a round before the one that this laptop knew of, however slow its clock. */
function roundOf({ event }: Book, { openedAt, fromSlip, round }: Draft): number | null {
  const byTime = roundAt(event, openedAt);
  return fromSlip ? (byTime ?? round) : Math.max(byTime ?? 0, round ?? 0) || null;
}

function straysOf({ event }: Book, before: Draft, after: Draft): Pick<Draft, 'strays'> {
  const seats = (players: readonly Person[], { offender }: Penalty): boolean =>
    players.some(({ id }) => keptId(event, id) === keptId(event, offender.id));
  const strays = after.penalties
    .filter((one) => !seats(after.players, one) && (after.strays?.includes(one.id) || seats(before.players, one)))
    .map(({ id }) => id);
  return strays.length > 0 || after.strays ? { strays } : {};
}

/** A penalty that was the standard one stays the standard one. A departure stays as the head judge approved it. */
function suggestedAgain(book: Book, draft: Draft): Penalty[] {
  const saved = book.calls.get(draft.id);
  const isInPlace = saved?.details.day === draft.day && saved.details.round === draft.round;
  const savedAs = ({ id, offender }: Penalty): Penalty | undefined =>
    isInPlace ? saved.ruling.penalties.find((one) => one.id === id && one.offender.id === offender.id) : undefined;
  return draft.penalties.reduce<Penalty[]>((earlier, penalty) => {
    const infraction = findInfraction(draft.game, penalty.infraction.id);
    if (!infraction) return earlier.concat(penalty);
    const asSaved = savedAs(penalty);
    if (asSaved) return earlier.concat(asSaved);
    const { base, standard, basis } = suggestPenalty(
      enforcement(book, draft.game),
      { infraction, circumstance: penalty.circumstance, day: draft.day },
      priorsAt(book, { ...draft, penalties: earlier }, penalty.offender.id),
    );
    const given = penalty.departure ? penalty.given : standard;
    return earlier.concat({
      ...penalty,
      base,
      standard,
      basis,
      given,
      departure: given === standard ? null : penalty.departure,
    });
  }, []);
}
