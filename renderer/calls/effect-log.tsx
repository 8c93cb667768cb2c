import type { ReactNode } from 'react';
import { type TimedScenario, timedLog } from '../../engine/floor/board';
import { secondOf } from '../../engine/floor/time';
import type { GameResult } from '../../engine/scenario/types';
import { CitationLink } from '../library';

interface Props {
  readonly board: TimedScenario;
  readonly result: GameResult;
  /** The steps of the remedy, which come after all that the players did. */
  readonly fix?: readonly string[];
}

/** The log as it was saved, with the time at which the judge entered each step. */
export function EffectLog({ board, result, fix = [] }: Props): ReactNode {
  const log = timedLog(result, board.enteredAt);
  if (log.length === 0)
    return (
      <p className="muted">
        No steps: the answer comes from the board as it was entered at {secondOf(board.enteredAt[0] ?? '')}.
      </p>
    );
  return (
    <table className="table call-log" aria-label="Effect log">
      <thead>
        <tr>
          <th>Entered</th>
          <th>Step</th>
          <th>What happened</th>
          <th>Rules</th>
        </tr>
      </thead>
      <tbody>
        {log.map(({ seq, at, step, text, rules }) => (
          <tr key={seq}>
            <td className="numeric muted">{secondOf(at)}</td>
            <td>{step || 'Start'}</td>
            <td>{text}</td>
            <td>
              <span className="row wrap">
                {result.citations
                  .filter(({ number }) => rules.includes(number))
                  .map((citation) => (
                    <CitationLink key={citation.number} game={board.scenario.game} citation={citation} />
                  ))}
              </span>
            </td>
          </tr>
        ))}
        {[...fix.entries()].map(([place, step]) => (
          <tr key={place}>
            <td />
            <td>Fix</td>
            <td colSpan={2}>{step}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
