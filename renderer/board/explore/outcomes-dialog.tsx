import type { ReactNode } from 'react';
import { counted } from '../../../engine/core/describer/english';
import type { Outcomes } from '../../../engine/scenario/explore-types';
import { Badge, Notice } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { STATUSES } from '../why/answer';
import { Alternative } from './alternative';
import { SearchDialog } from './search-dialog';

export function OutcomesDialog(): ReactNode {
  const search = useAsk('engine.outcomes', useBench().draft);
  return (
    <SearchDialog title="Every outcome" search={search}>
      {(found) => <Found {...found} />}
    </SearchDialog>
  );
}

function Found({ outcomes, complete }: Outcomes): ReactNode {
  const isSettled = complete && outcomes.length === 1;
  return (
    <>
      {!complete && (
        <Notice tone="warning">The search was cut short, so there may be outcomes that are not shown.</Notice>
      )}
      <p>
        {isSettled
          ? 'There is one outcome: no open choice changes it.'
          : `${counted(outcomes.length, 'outcome')} found. The choice is the player’s: ask, and do not advise.`}
      </p>
      <ul aria-label="Outcomes" className="alternatives plain-list">
        {outcomes.map(({ choices, scenario, result, differences }) => (
          <Alternative
            key={choices.join()}
            given={choices.length > 0 ? choices : ['As entered']}
            follows={result.status === 'ruled' && differences.length > 0 ? differences : result.summary}
            badge={
              result.status !== 'ruled' && (
                <Badge tone={STATUSES[result.status].tone}>{STATUSES[result.status].label}</Badge>
              )
            }
            draft={scenario}
            useLabel="They chose this"
          />
        ))}
      </ul>
    </>
  );
}
