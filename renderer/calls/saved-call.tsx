import { FileDown, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { resultOf } from '../../engine/floor/board';
import { type Call, givenBy, isPlaceholder } from '../../engine/floor/call';
import { isUnreadable } from '../../engine/floor/reading';
import { bySeat } from '../../engine/floor/roster/seats';
import { inFull } from '../../engine/floor/time';
import { callPlace, counted, KIND_WORDS, playersWords } from '../../engine/floor/words';
import { GAME_TITLES } from '../../engine/scenario/titles';
import { AppealActions } from '../appeals/appeal-actions';
import { SavedBoard } from '../board';
import { IS_PHONE } from '../device';
import { Facts, Unreadable, useJudge } from '../records';
import { useExport } from '../reports/use-export';
import { Button, ErrorBoundary, Notice, Page, Panel } from '../ui';
import { openCall, reopenCall } from './actions';
import { CallHistory } from './call-history';
import { AppealBadge, UnsentBadge } from './call-link';
import { seatNames } from './draft-board';
import { EffectLog } from './effect-log';
import { RulingView } from './ruling-view';

export function SavedCall({ call }: { readonly call: Call }): ReactNode {
  const { details, ruling, first } = call;
  const { id: judge, role } = useJudge();
  const mayCorrect = !IS_PHONE || role !== 'floor' || first.judge.id === judge;
  const result = useMemo(() => ruling.board && resultOf(ruling.board), [ruling.board]);
  const exporting = useExport({ of: 'calls', calls: [call.id] }, 'official');

  const actions = (
    <>
      <AppealActions call={call} />
      {mayCorrect && call.appeal.allows({ type: 'ruling-amended', role }) && (
        <Button icon={Pencil} onPress={() => reopenCall(call, 'correct')}>
          Correct
        </Button>
      )}
      {!IS_PHONE && (
        <Button icon={FileDown} onPress={() => exporting.save('pdf')}>
          Export PDF
        </Button>
      )}
      <Button variant="primary" icon={Plus} keys="N" onPress={() => openCall()}>
        New call
      </Button>
    </>
  );
  const facts = {
    Players: playersWords(details),
    Call: `${GAME_TITLES[details.game]} · ${KIND_WORDS[details.kind]}`,
    Judge: call.ruledBy,
    'Appeal heard by': call.decision?.judge.name,
    Opened: inFull(details.openedAt),
    [details.fromSlip ? 'Slip entered' : 'Saved']: inFull(first.at),
  };
  return (
    <Page title={callPlace(details)} actions={actions} className="call-saved">
      <Unreadable count={call.history.filter(isUnreadable).length} of="this call" />
      {call.rivals.length > 0 && (
        <Notice tone="warning">
          Two laptops changed this ruling, and both changes are kept. The head judge chooses between them under{' '}
          <Link href="/appeals">Appeals</Link>.
        </Notice>
      )}
      {isPlaceholder(call) && (
        <Notice>
          This is a placeholder. After a merge, join it to the floor judge’s ruling under{' '}
          <Link href="/appeals">Appeals</Link>.
        </Notice>
      )}
      <div className="with-aside">
        <Panel
          title={call.decision && call.appeal.state !== 'upheld' ? 'Ruling on appeal' : 'Ruling'}
          actions={
            <>
              <UnsentBadge call={call} />
              <AppealBadge call={call} />
            </>
          }
        >
          <RulingView ruling={ruling} lifted={call.lifted} signer={(penalty) => givenBy(call, penalty)} />
          {details.extension > 0 && (
            <Notice>
              <strong>{counted(details.extension, 'minute')}</strong> of extra time for this call.
            </Notice>
          )}
          <Facts facts={facts} />
        </Panel>
        <Panel title="History">
          <CallHistory call={call} />
        </Panel>
      </div>
      {ruling.board && result && (
        <>
          <div className="call-board">
            <ErrorBoundary>
              <SavedBoard scenario={ruling.board.scenario} result={result} playerNames={seatNames(bySeat(details))} />
            </ErrorBoundary>
          </div>
          <Panel title="Effect log">
            <EffectLog board={ruling.board} result={result} fix={ruling.remedy.steps} />
          </Panel>
        </>
      )}
      {exporting.progress}
    </Page>
  );
}
