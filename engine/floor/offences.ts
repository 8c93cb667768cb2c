import { groupBy } from '../core/groups';
import { memoised } from '../core/memoised';
import type { Sanction } from '../core/policy';
import type { GameName } from '../scenario/types';
import type { Book } from './book';
import type { Call } from './call';
import type { Draft } from './draft';
import type { Details, Penalty } from './entry';
import { keptId } from './event';
import { personKey } from './names';
import { roundAt } from './schedule';
import { derivedId } from './seal';
import { compareTimes } from './time';

/** A penalty that counts, with the call that gave it. */
export interface Offence {
  readonly penalty: Penalty;
  readonly call: Call;
}

/** As much of an earlier offence as an upgrade depends on. */
export interface Prior {
  readonly infraction: string;
  readonly base: Sanction;
  readonly given: Sanction;
  readonly day: number;
}

type When = Pick<Details, 'day' | 'round' | 'openedAt'>;

/** Laptops' clocks may disagree, but a day and a round cannot. */
function byRound({ event }: Book, a: When, b: When): number {
  const roundOf = ({ round, openedAt }: When): number => round ?? roundAt(event, openedAt) ?? 0;
  return a.day - b.day || roundOf(a) - roundOf(b);
}

/** Each person's standing penalties, oldest first. */
export const offencesByPerson: (book: Book) => ReadonlyMap<string, readonly Offence[]> = memoised((book) =>
  groupBy(
    [...book.calls.values()]
      .flatMap((call) => call.ruling.penalties.map((penalty) => ({ penalty, call })))
      .sort((a, b) => byRound(book, a.call.details, b.call.details)),
    ({ penalty }) => keptId(book.event, penalty.offender.id),
  ),
);

/** What a person has been given in calls other than the one in hand. */
export function offencesElsewhere(book: Book, draft: Draft, person: string): Offence[] {
  return (offencesByPerson(book).get(keptId(book.event, person)) ?? []).filter(({ call }) => call.id !== draft.id);
}

function asPrior({ infraction, base, given }: Penalty, day: number): Prior {
  return { infraction: infraction.id, base, given, day };
}

export function priorsOf(offences: readonly Offence[], game: GameName): Prior[] {
  return offences
    .filter(({ call }) => call.details.game === game)
    .map(({ penalty, call }) => asPrior(penalty, call.details.day));
}

/** What counts against a person in the call in hand, its own penalties included. */
export function priorsAt(book: Book, draft: Draft, person: string): Prior[] {
  // A slip or a correction is judged by what came before it, not by what the player did later.
  const isLive = draft.purpose === 'rule' && !draft.fromSlip;
  const earlier = offencesElsewhere(book, draft, person).filter(
    ({ call }) =>
      (byRound(book, call.details, draft) || (isLive ? 0 : compareTimes(call.details.openedAt, draft.openedAt))) <= 0,
  );
  const inHand = draft.penalties.filter(({ offender }) => offender.id === person);
  return [...priorsOf(earlier, draft.game), ...inHand.map((penalty) => asPrior(penalty, draft.day))];
}

/** A spectator is on no roster, so their name is what ties their offences together. */
export function spectator(name: string): Penalty['offender'] {
  return { id: derivedId(`spectator ${personKey(name)}`), name, spectator: true };
}
