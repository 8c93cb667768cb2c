import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui';
import { useAsk } from '../../use-ask';
import { BenchProvider } from '../BenchProvider';
import { useBench } from '../bench';
import { Answer } from '../why/Answer';
import { Differences } from './Differences';
import { SearchDialog } from './SearchDialog';

export function RunAgainButton(): ReactNode {
  const { show } = useBench();
  return (
    <Button variant="quiet" icon={RefreshCw} onPress={() => show(<RunAgain />)}>
      Run again
    </Button>
  );
}

function RunAgain(): ReactNode {
  const { draft, result: saved } = useBench();
  return (
    <SearchDialog title="On today’s engine and cards" search={useAsk('engine.rule', draft)}>
      {(today) => (
        <BenchProvider draft={draft} result={today}>
          {saved && <Differences before={saved} after={today} headings={['As saved', 'Today']} />}
          <Answer />
          <p className="muted small">
            The record is untouched. It was ruled by engine {saved?.versions.engine}, on {saved?.versions.rules}.
          </p>
        </BenchProvider>
      )}
    </SearchDialog>
  );
}
