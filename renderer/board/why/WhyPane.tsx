import './why.css';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Panel, Tabs } from '../../ui';
import { Afterwards } from '../Afterwards';
import { useBench } from '../bench';
import { Answer } from './Answer';
import { Cards } from './Cards';
import { Graph } from './Graph';
import { Log } from './Log';
import { Rules } from './Rules';
import { Working } from './Working';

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
        Add the cards that matter. The answer and its working follow as you type.
      </EmptyState>
    );
  }
  const { dependencies } = result;
  return (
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
  );
}
