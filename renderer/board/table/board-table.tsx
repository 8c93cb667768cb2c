import './table.css';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/core/describer/english';
import { battlefieldsOf, playersOf } from '../../../engine/entry/draft';
import { VOCABULARY } from '../../../engine/entry/vocabulary';
import type { BoardState } from '../../../engine/scenario/result';
import { useBench } from '../bench';
import { Chip } from '../chip';
import { type ObjectState, piecesOf } from './pieces';
import { Elsewhere, SideHead } from './side';
import { Tile } from './tile';

export interface TableProps {
  /** A moment on the way to the result. Left out, the table shows the result itself. */
  readonly moment?: BoardState<ObjectState>;
}

/** The game as a judge standing behind the first player sees it. */
export function BoardTable({ moment }: TableProps): ReactNode {
  const { draft, result, selected, select } = useBench();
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
      <SideHead player={player} board={board} />
      <Elsewhere pieces={pieces.filter((piece) => piece.side === player && !piece.isBattlefield)} />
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
                <Chip isOn={selected === battlefield.id} onPress={() => select(battlefield.id)}>
                  {capitalised(battlefield.name || battlefield.id)}
                  {battlefield.side && (
                    <>
                      <Flag role="img" aria-label="controlled by" size={12} /> {battlefield.side}
                    </>
                  )}
                </Chip>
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
