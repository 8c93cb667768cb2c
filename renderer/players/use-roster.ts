import type { Player } from '../../engine/floor/entry';
import type { EventState } from '../../engine/floor/event';
import { fold, playerLabels } from '../../engine/floor/names';
import { useRecords } from '../records';

export interface RosterRow extends Player {
  /** The name, with what tells it from a namesake's. */
  readonly label: string;
  readonly searched: string;
}

const rosters = new WeakMap<EventState, readonly RosterRow[]>();

function makeRoster({ players }: EventState): RosterRow[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const labels = playerLabels(players.values());
  return [...players.values()]
    .map((player) => ({
      ...player,
      label: labels.get(player.id) ?? player.name,
      searched: fold(`${player.name} ${player.vendorId ?? ''}`),
    }))
    .sort((a, b) => compare(a.label, b.label));
}

/** The players in alphabetical order, worked out once for each state of the event. */
export function useRoster(): readonly RosterRow[] {
  const event = useRecords(({ book }) => book.event);
  const roster = rosters.get(event) ?? makeRoster(event);
  rosters.set(event, roster);
  return roster;
}

export function findPlayers(roster: readonly RosterRow[], typed: string): RosterRow[] {
  const words = fold(typed).split(/[\s,]+/);
  return roster.filter(({ searched }) => words.every((word) => searched.includes(word)));
}
