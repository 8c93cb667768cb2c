import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rewording } from '../../../engine/core/scenario';
import { differencesInSubstance } from '../../../engine/scenario/differences';
import { Button } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { BenchProvider } from '../bench-provider';
import { Answer } from '../why/answer';
import { Differences } from './differences';
import { SearchDialog } from './search-dialog';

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
  // What the judge reworded or set aside may have become readable since.
  const { reply: plain } = useAsk('engine.rule', draft.rewordings?.length ? { ...draft, rewordings: [] } : null);
  const isUnread = ({ text }: Rewording): boolean =>
    plain?.status === 'invalid' || !!plain?.unread.some((one) => one.text.includes(text));
  const current = { ...draft, rewordings: draft.rewordings?.filter(isUnread) };
  const nowRead = draft.rewordings?.filter((one) => !isUnread(one)) ?? [];
  const search = useAsk('engine.rule', draft.rewordings?.length && !plain ? null : current);
  return (
    <SearchDialog title="On today’s engine and cards" search={search}>
      {(today) => (
        <BenchProvider draft={current} result={today}>
          {saved && <Differences rows={differencesInSubstance(saved, today)} headings={['As saved', 'Today']} />}
          {nowRead.map(({ card, text }) => (
            <p key={card + text} className="small">
              <strong>{card}:</strong> “{text}” is now understood, and is used as printed.
            </p>
          ))}
          <Answer />
          <p className="muted small">
            The record is untouched. It was ruled by engine {saved?.versions.engine}, on {saved?.versions.rules}.
            {today.status !== 'invalid' && ` Today’s is engine ${today.versions.engine}, on ${today.versions.rules}.`}
          </p>
        </BenchProvider>
      )}
    </SearchDialog>
  );
}
