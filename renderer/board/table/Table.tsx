import './table.css';
import { Flag, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardState } from '../../../engine/core/result';
import { battlefieldsOf, playersOf, turnPlayer } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import { Badge } from '../../ui';
import { useBench } from '../bench';
import { Chip } from '../Chip';
import { capitalised } from '../words';
import { type ObjectState, type Piece, piecesOf } from './pieces';
import { Tile } from './Tile';

export interface TableProps {
  /** A moment on the way to the result. Left out, the table shows the result itself. */
  readonly moment?: BoardState<ObjectState>;
}

/** The game as a judge standing behind the first player sees it. */
export function Table({ moment }: TableProps): ReactNode {
  const { draft, result } = useBench();
  const board = moment ?? result;
  const objects = board?.objects;
  const pieces = piecesOf(draft, objects);
  const [near = 'A', ...far] = playersOf(draft);
  const inPlay = pieces.filter(({ zone, isBattlefield }) => zone === VOCABULARY[draft.game].zones[0] && !isBattlefield);
  const battlefields = objects
    ? pieces.filter(({ isBattlefield, zone }) => isBattlefield && zone === 'board')
    : battlefieldsOf(draft).map(({ id, card = id, controller = null }) => ({ id, name: card, side: controller }));

  const tiles = (side: string, at: string): ReactNode => (
    <div className="tiles">
      {inPlay
        .filter((piece) => piece.side === side && piece.at === at && !inPlay.some(({ id }) => id === piece.attachedTo))
        .map((piece) => (
          <Tile key={piece.id} piece={piece} all={inPlay} derivations={moment ? {} : (result?.derivations ?? {})} />
        ))}
    </div>
  );
  const side = (player: string): ReactNode => (
    <section key={player} aria-label={`${player}’s side`} className={`side ${player === near ? 'near' : ''}`}>
      <SideHead player={player} board={board} isFinal={!moment} />
      <Elsewhere pieces={pieces.filter((piece) => piece.side === player)} />
      {tiles(player, 'base')}
    </section>
  );

  return (
    <div className="table-top">
      {far.map(side)}
      {battlefields.length > 0 && (
        <div className="battlefields">
          {battlefields.map((battlefield) => (
            <section key={battlefield.id} aria-label={`Battlefield ${battlefield.name}`} className="battlefield">
              <div>
                {far.map((player) => (
                  <div key={player}>{tiles(player, battlefield.id)}</div>
                ))}
              </div>
              <span className="battlefield-name">
                {capitalised(battlefield.name || battlefield.id)}
                {battlefield.side && (
                  <>
                    <Flag role="img" aria-label="controlled by" size={12} /> {battlefield.side}
                  </>
                )}
              </span>
              {tiles(near, battlefield.id)}
            </section>
          ))}
        </div>
      )}
      {side(near)}
    </div>
  );
}

interface SideHeadProps {
  readonly player: string;
  readonly board?: BoardState;
  readonly isFinal: boolean;
}

function SideHead({ player, board, isFinal }: SideHeadProps): ReactNode {
  const { draft, result, playerNames } = useBench();
  const state = board?.players[player];
  const standing = state && [
    draft.game === 'magic' ? `${state.life} life` : `${state.points} ${state.points === 1 ? 'point' : 'points'}`,
    state.xp > 0 && `${state.xp} XP`,
    state.runes > 0 && `${state.runes} runes`,
    state.hand > 0 && `${state.hand} in hand`,
  ];
  return (
    <div className="row small">
      <span className="side-letter">{player}</span>
      <strong className="side-name">{playerNames[player]}</strong>
      {isFinal && turnPlayer(draft, result?.step && result.step - 1) === player && (
        <span className="muted">their turn</span>
      )}
      {board?.winner === player && (
        <Badge tone="success">
          <Trophy aria-hidden size={12} /> wins
        </Badge>
      )}
      <span className="side-standing muted">{standing?.filter(Boolean).join(' · ')}</span>
    </div>
  );
}

/** A player's cards that are out of play, a line for each zone. */
function Elsewhere({ pieces }: { readonly pieces: readonly Piece[] }): ReactNode {
  const { draft, selected, select } = useBench();
  return VOCABULARY[draft.game].zones.slice(1).map((zone) => {
    const here = pieces.filter((piece) => piece.zone === zone);
    if (here.length === 0) return null;
    return (
      <div key={zone} className="zone small">
        <span className="muted">{zone === 'facedown' ? 'Hidden' : capitalised(zone)}</span>
        {here.map(({ id, name }) => (
          <Chip key={id} isOn={selected === id} onPress={() => select(id)}>
            {name}
          </Chip>
        ))}
      </div>
    );
  });
}
