import { roundEnd } from '../../engine/floor/extension';
import { POLICIES } from '../../engine/floor/policy';
import { type RoundTable, roundTables } from '../../engine/floor/round/tables';
import type { Time } from '../../engine/floor/time';
import { getRecords } from '../records';

/** All that the large clock shows. Players can see it, so it names none of them. */
export interface ClockFace {
  readonly event: string;
  readonly round?: { readonly number: number; readonly endsAt: Time; readonly extraTurns: number };
  readonly extended: readonly Pick<RoundTable, 'table' | 'endsAt'>[];
}

export const CLOCK_CHANNEL = 'round-clock';

function clockFace(): ClockFace {
  const { book } = getRecords();
  const { settings, round } = book.event;
  const tables = round ? roundTables(book, round.round) : [];
  return {
    event: settings?.name ?? '',
    round: round &&
      settings && {
        number: round.round,
        endsAt: roundEnd(round),
        extraTurns: POLICIES[settings.game].round.extraTurns,
      },
    extended: tables.flatMap(({ table, state, extension, endsAt }) =>
      state !== 'in' && extension > 0 ? { table, endsAt } : [],
    ),
  };
}

/** The clock's window has no records of its own, and asks this one. */
export function feedClock(): void {
  const channel = new BroadcastChannel(CLOCK_CHANNEL);
  channel.onmessage = () => channel.postMessage(clockFace());
}
