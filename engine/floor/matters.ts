import { groupBy } from '../core/groups';
import type { Book } from './book';
import { type Call, isPlaceholder } from './call';
import { ofType, type Player } from './entry';
import { type EventState, pairKey } from './event';
import { personKey } from './names';
import { type Offence, offencesByPerson, priorsOf } from './offences';
import { enforcement, isHarsher, type Suggestion, suggestPenalty } from './penalty';
import { findInfraction } from './policy';
import type { Act } from './write';

/** What no single laptop could see, and the head judge must settle. */
export type Matter =
  | { readonly kind: 'rivals'; readonly call: Call }
  | { readonly kind: 'placeholder'; readonly call: Call; readonly candidates: readonly Call[] }
  | { readonly kind: 'namesakes'; readonly players: readonly [Player, Player] }
  | MissedUpgrade;

export interface MissedUpgrade extends Offence {
  readonly kind: 'upgrade';
  readonly due: Suggestion;
}

function mayBeOnePerson({ distinct, listedBy }: EventState, a: Player, b: Player): boolean {
  if (distinct.has(pairKey(a.id, b.id))) return false;
  if (a.vendorId && b.vendorId) return a.vendorId === b.vendorId;
  return !listedBy.get(a.id)?.some((list) => listedBy.get(b.id)?.includes(list));
}

/** The record with an id comes first, since it is the one to keep. */
function namesakes(event: EventState): Matter[] {
  return [...groupBy(event.players.values(), ({ name }) => personKey(name)).values()].flatMap((group) =>
    group.flatMap((a, index) =>
      group
        .slice(index + 1)
        .filter((b) => mayBeOnePerson(event, a, b))
        .map((b): Matter => ({ kind: 'namesakes', players: b.vendorId ? [b, a] : [a, b] })),
    ),
  );
}

function missedUpgrades(book: Book): Matter[] {
  return [...offencesByPerson(book).values()].flatMap((offences) =>
    offences.flatMap(({ penalty, call }, index): Matter[] => {
      const { game, day } = call.details;
      const infraction = findInfraction(game, penalty.infraction.id);
      const waived = call.history.filter(ofType('upgrade-waived')).some(({ body }) => body.penalty === penalty.id);
      if (!infraction || waived || index === 0) return [];
      const priors = priorsOf(offences.slice(0, index), game);
      const due = suggestPenalty(
        enforcement(book, game),
        { infraction, circumstance: penalty.circumstance, day },
        priors,
      );
      const missed = [due.base, penalty.standard, penalty.given].every((sanction) => isHarsher(due.standard, sanction));
      return missed ? [{ kind: 'upgrade', penalty, call, due }] : [];
    }),
  );
}

/** The correction that gives the upgrade. */
export function upgradeAct({ call: { id, details, ruling }, penalty, due }: MissedUpgrade): Act {
  const upgraded = { ...penalty, standard: due.standard, given: due.standard, basis: due.basis, departure: null };
  const penalties = ruling.penalties.map((other) => (other === penalty ? upgraded : other));
  return {
    on: id,
    body: {
      type: 'ruling-amended',
      details,
      ruling: { ...ruling, penalties },
      reason: 'The full history shows that an upgrade was due.',
    },
  };
}

/** The rulings that a placeholder could stand for: those at its table in its round. */
function candidatesFor({ details }: Call, calls: readonly Call[]): Call[] {
  const sameRound = (round: number | null): boolean =>
    round === null || details.round === null || round === details.round;
  return calls.filter(
    (call) => !isPlaceholder(call) && call.details.table === details.table && sameRound(call.details.round),
  );
}

export function findMatters(book: Book): Matter[] {
  const calls = [...book.calls.values()];
  return [
    ...calls.filter(({ rivals }) => rivals.length > 0).map((call): Matter => ({ kind: 'rivals', call })),
    ...calls
      .filter(isPlaceholder)
      .map((call): Matter => ({ kind: 'placeholder', call, candidates: candidatesFor(call, calls) })),
    ...namesakes(book.event),
    ...missedUpgrades(book),
  ];
}
