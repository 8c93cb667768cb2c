import type { BaseBoard, BaseObjectState, BasePlayerState, Findings } from '../core/result';
import type { MagicPlayerState } from '../magic/result';
import type { RiftboundPlayerState } from '../riftbound/result';

/** The scenario format gives a result one shape in both games, with the other game's fields at rest. */

type EitherPlayer = Pick<MagicPlayerState, 'life'> &
  Partial<MagicPlayerState> &
  Pick<RiftboundPlayerState, 'points' | 'xp' | 'runes'> &
  Partial<RiftboundPlayerState>;
export type PlayerState = BasePlayerState & EitherPlayer;

export interface BoardState<ObjectState extends BaseObjectState = BaseObjectState>
  extends BaseBoard<ObjectState, EitherPlayer> {
  readonly focus: string | null;
}

export interface Outcome<ObjectState extends BaseObjectState = BaseObjectState>
  extends BoardState<ObjectState>,
    Findings {}

export function inEitherGame<Board extends BaseBoard>(board: Board): Omit<Board, keyof BoardState> & BoardState {
  const players = Object.entries(board.players).map(([name, own]) => [
    name,
    { life: 20, points: 0, xp: 0, runes: 0, ...own },
  ]);
  return { focus: null, ...board, players: Object.fromEntries(players) };
}
