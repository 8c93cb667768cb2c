import { OfficialRulings } from './official-rulings';
import './why.css';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Panel, Tabs } from '../../ui';
import { Afterwards } from '../afterwards';
import { useBench } from '../bench';
import { Answer } from './answer';
import { Cards } from './cards';
import { Graph } from './graph';
import { Log } from './log';
import { Rules } from './rules';
import { Working } from './working';

export function WhyPane(): ReactNode {
  return (
    <Panel title="Why" className="why-pane">
      <Answer />
      <Afterwards>
        <Explanation />
      </Afterwards>
    </Panel>
  );
}

function Explanation(): ReactNode {
  const { result, failure } = useBench();
  if (failure) return null;
  if (!result) {
    return (
      <EmptyState icon={Lightbulb} title="The answer appears here">
        Type the cards that matter, what happened, and the players’ question.
      </EmptyState>
    );
  }
  const { dependencies } = result;
  return (
    <>
      <OfficialRulings result={result} />
      <Tabs
        label="Explanation"
        tabs={[
          { id: 'working', label: 'Working', content: <Working result={result} /> },
          { id: 'log', label: 'Log', content: <Log entries={result.log} /> },
          {
            id: 'graph',
            label: `Dependencies${dependencies.length > 0 ? ` (${dependencies.length})` : ''}`,
            content: <Graph dependencies={dependencies} />,
          },
          { id: 'cards', label: 'Cards', content: <Cards cards={result.cards} /> },
          { id: 'rules', label: 'Rules', content: <Rules result={result} /> },
        ]}
      />
    </>
  );
}
