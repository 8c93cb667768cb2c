import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/core/describer/english';
import { turnPlayer } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { BoardState, PlayerState } from '../../../engine/scenario/result';
import type { GameName } from '../../../engine/scenario/types';
import { Badge } from '../../ui';
import { useBench } from '../bench';
import { Chip } from '../chip';
import { zoneName } from '../words';
import type { Piece } from './pieces';

/** A total that nobody gave is not shown, since only its change is known. */
function standingOf(state: PlayerState, game: GameName): string {
  const { life, points, xp, runes, hand, deck, counters = {}, unstated = [] } = state;
  const totals = {
    life: game === 'magic' && `${life} life`,
    points: game === 'riftbound' && counted(points, 'point'),
    xp: xp > 0 && `${xp} XP`,
    runes: runes > 0 && counted(runes, 'rune'),
    hand: hand > 0 && `${hand} in hand`,
    deck: `${deck} in ${game === 'magic' ? 'library' : 'deck'}`,
  };
  return [
    ...Object.entries(totals).map(([total, words]) => !unstated.includes(total) && words),
    state.mana && `${state.mana} in pool`,
    state.readyRunes !== undefined && `${state.readyRunes} ready`,
    ...Object.values(state.commanderDamage ?? {}).map((damage) => `${damage} commander damage`),
    state.out && 'has left the game',
    ...Object.entries(counters).map(([kind, count]) => `${count} ${kind}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

export interface SideHeadProps {
  readonly player: string;
  readonly board?: BoardState;
}

export function SideHead({ player, board }: SideHeadProps): ReactNode {
  const { draft, result, seating } = useBench();
  const state = board?.players[player];
  return (
    <div className="row small">
      <span className="side-letter">{player}</span>
      <strong className="side-name">{seating.playerNames?.[player]}</strong>
      {board === result && turnPlayer(draft, result?.step && result.step - 1) === player && (
        <span className="muted">their turn</span>
      )}
      {board?.winner === player && (
        <Badge tone="success">
          <Trophy aria-hidden size={12} /> wins
        </Badge>
      )}
      <span className="side-standing muted">{state && standingOf(state, draft.game)}</span>
    </div>
  );
}

/** A player's cards that are out of play, zone by zone. */
export function Elsewhere({ pieces }: { readonly pieces: readonly Piece[] }): ReactNode {
  const { draft, roster, selected, select } = useBench();
  const { zones, stack } = VOCABULARY[draft.game];
  const held = [...new Set(pieces.map(({ zone }) => zone))].filter((zone) => zone !== zones[0]);
  return (
    <div className="zones small">
      {held.map((zone) => (
        <div key={zone} className="zone">
          <span className="muted">{zone === 'stack' ? stack : zoneName(zone)}</span>
          {pieces
            .filter((piece) => piece.zone === zone)
            .map(({ id, name }) => (
              <Chip key={id} isOn={selected === id} onPress={() => select(id)}>
                {name} {roster.find((member) => member.id === id)?.ordinal}
              </Chip>
            ))}
        </div>
      ))}
    </div>
  );
}
