import type { ReactNode } from 'react';
import type { CardCheck, Finding, LayerPart } from '../../engine/check/types';
import { capitalised } from '../../engine/core/describer/english';
import type { GameName, Scenario } from '../../engine/scenario/types';
import { CitationLink } from '../library/links';
import { ObstacleNote, UnreadWords } from '../obstacle';
import { Button, Notice } from '../ui';

interface Props {
  readonly game: GameName;
  readonly check: CardCheck;
  readonly onBoard: (board: Scenario) => void;
}

export function Verdict(props: Props): ReactNode {
  const { parts, problems, remarks, sentences, characteristicDefining, notDefining } = props.check;
  const unread = sentences.filter(({ reading }) => reading === null);
  return (
    <div className="stack">
      {unread.map(({ text, obstacle }) => (
        <Notice key={text} tone="warning">
          Not understood, and so not checked: <UnreadWords text={text} obstacle={obstacle} />
          <ObstacleNote obstacle={obstacle} />
        </Notice>
      ))}
      {problems.map((problem) => (
        <Notice key={problem.message} tone="danger">
          <FindingView {...props} finding={problem} />
        </Notice>
      ))}
      {problems.length + unread.length === 0 && (
        <Notice tone="success">
          {parts.length > 0 ? 'No problem in the layers.' : 'Nothing here acts in the layers.'}
        </Notice>
      )}
      {parts.length > 0 && <PartTable parts={parts} />}
      {remarks.map((remark) => (
        <Notice key={remark.message}>
          <FindingView {...props} finding={remark} />
        </Notice>
      ))}
      {characteristicDefining && <p>It has a characteristic-defining ability, which works in every zone.</p>}
      {notDefining.map((reason) => (
        <p key={reason} className="muted">
          {reason}
        </p>
      ))}
    </div>
  );
}

function FindingView({ game, check, finding, onBoard }: Props & { readonly finding: Finding }): ReactNode {
  const { message, rules, wordings = [], board } = finding;
  return (
    <div className="stack">
      <p>{message}</p>
      {wordings.length > 0 && (
        <div>
          <strong>Wordings that work</strong>
          <ul className="card-check-wordings">
            {wordings.map((wording) => (
              <li key={wording}>{wording}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="row">
        {board && (
          <Button size="small" onPress={() => onBoard(board)}>
            Show it on a board
          </Button>
        )}
        {check.citations
          .filter(({ number }) => rules.includes(number))
          .map((citation) => (
            <CitationLink key={citation.number} game={game} citation={citation} />
          ))}
      </div>
    </div>
  );
}

function PartTable({ parts }: { readonly parts: readonly LayerPart[] }): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Layer</th>
          <th>Effect</th>
          <th>Reads, from layer</th>
        </tr>
      </thead>
      <tbody>
        {parts.map(({ layer, effect, reads, isStatic }) => (
          <tr key={`${layer} ${effect}`}>
            <td>{layer}</td>
            <td>{capitalised(effect)}</td>
            <td>
              {isStatic
                ? reads.map((read) => `${read.what} (${read.layer})`).join(', ') || 'Nothing'
                : 'Fixed as it resolves'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
