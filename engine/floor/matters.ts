import { groupBy } from '../core/groups';
import type { Book } from './book';
import { type Call, isPlaceholder } from './call';
import { ofType, type Player } from './entry';
import { type EventState, pairKey } from './event';
import { fold, looseKey } from './names';
import { type Offence, offencesByPerson, priorsOf } from './offences';
import { enforcement, isHarsher, type Suggestion, suggestPenalty } from './penalty';
import { findInfraction } from './policy';
import type { Act } from './write';

/** What no single laptop could see, and the head judge must settle. */
export type Matter =
  | { readonly kind: 'rivals'; readonly call: Call }
  | { readonly kind: 'placeholder'; readonly call: Call; readonly candidates: readonly Call[] }
  | { readonly kind: 'namesakes'; readonly players: readonly [Player, Player] }
  | { readonly kind: 'day'; readonly call: Call; readonly day: number }
  | MisjudgedUpgrade;

/** The whole history shows that an upgrade was due and not given, or was given and is not due. */
export interface MisjudgedUpgrade extends Offence {
  readonly kind: 'upgrade';
  readonly due: Suggestion;
}

function mayBeOnePerson({ distinct, listedBy }: EventState, a: Player, b: Player): boolean {
  if (distinct.has(pairKey(a.id, b.id))) return false;
  if (a.vendorId && b.vendorId) return a.vendorId === b.vendorId;
  return !listedBy.get(a.id)?.some((list) => listedBy.get(b.id)?.includes(list));
}

/** The record with an id, or else the fuller name, comes first, since it is the one to keep. */
function namesakes(event: EventState): Matter[] {
  const players = [...event.players.values()];
  const alike = [...groupBy(players, ({ name }) => looseKey(name)).values()].flatMap((group) =>
    group.flatMap((a, index) => group.slice(index + 1).map((b): Pair => (b.vendorId ? [b, a] : [a, b]))),
  );
  return [...alike, ...partNames(players)]
    .filter(([a, b]) => mayBeOnePerson(event, a, b))
    .map((pair) => ({ kind: 'namesakes', players: pair }));
}

type Pair = readonly [Player, Player];

const MOST_BEARERS = 5;

/** A surname or a first name that was typed alone, with each of the few players who bear it. */
function partNames(players: readonly Player[]): Pair[] {
  const wordsOf = ({ name }: Player): string[] =>
    fold(name)
      .split(/[\s,]+/)
      .filter(Boolean);
  const alone = players.filter((player) => !player.vendorId && wordsOf(player).length === 1);
  if (alone.length === 0) return [];
  const parts = players.flatMap((player) =>
    wordsOf(player).length > 1 ? wordsOf(player).map((word) => ({ word, player })) : [],
  );
  const bearers = groupBy(parts, ({ word }) => word);
  return alone.flatMap((one) => {
    const found = bearers.get(wordsOf(one).join()) ?? [];
    return found.length > MOST_BEARERS ? [] : found.map(({ player }): Pair => [player, one]);
  });
}

/** A call that was taken before its laptop knew that a new day had begun. */
function lateDays({ event }: Book, calls: readonly Call[]): Matter[] {
  return calls.flatMap((call): Matter[] => {
    const { day = 0 } = event.rounds.get(call.details.round ?? 0) ?? {};
    return day > call.details.day && call.ruling.penalties.length > 0 ? [{ kind: 'day', call, day }] : [];
  });
}

export function dayAct({ id, details, ruling }: Call, day: number): Act {
  const reason = `Round ${details.round} was played on day ${day}.`;
  return { on: id, body: { type: 'ruling-amended', details: { ...details, day }, ruling, reason } };
}

function misjudgedUpgrades(book: Book): Matter[] {
  return [...offencesByPerson(book).values()].flatMap((offences) =>
    offences.flatMap(({ penalty, call }, index): Matter[] => {
      const { game, day } = call.details;
      const infraction = findInfraction(game, penalty.infraction.id);
      const waived = call.history.filter(ofType('upgrade-waived')).some(({ body }) => body.penalty === penalty.id);
      if (!infraction || waived) return [];
      const priors = priorsOf(offences.slice(0, index), game);
      const due = suggestPenalty(
        enforcement(book, game),
        { infraction, circumstance: penalty.circumstance, day },
        priors,
      );
      const missed = [due.base, penalty.standard, penalty.given].every((sanction) => isHarsher(due.standard, sanction));
      const wasUpgraded = isHarsher(penalty.standard, penalty.base) && penalty.given === penalty.standard;
      return missed || (wasUpgraded && due.standard === due.base && isHarsher(penalty.given, due.standard))
        ? [{ kind: 'upgrade', penalty, call, due }]
        : [];
    }),
  );
}

/** The correction that gives what is due. */
export function upgradeAct({ call: { id, details, ruling }, penalty, due }: MisjudgedUpgrade): Act {
  const upgraded = { ...penalty, standard: due.standard, given: due.standard, basis: due.basis, departure: null };
  const penalties = ruling.penalties.map((other) => (other === penalty ? upgraded : other));
  return {
    on: id,
    body: {
      type: 'ruling-amended',
      details,
      ruling: { ...ruling, penalties },
      reason: `The full history shows that ${isHarsher(due.standard, penalty.given) ? 'an' : 'no'} upgrade was due.`,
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
    ...lateDays(book, calls),
    ...misjudgedUpgrades(book),
  ];
}
