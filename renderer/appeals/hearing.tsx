import { Gavel, LayoutGrid } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { resultOf, type TimedScenario } from '../../engine/floor/board';
import type { Call } from '../../engine/floor/call';
import type { Draft } from '../../engine/floor/draft';
import { ofType, VERDICTS, type Verdict } from '../../engine/floor/entry';
import { appealedAt } from '../../engine/floor/extension';
import { APPEAL_WORDS, callPlace, entryNote, playersWords, STATUS_WORDS } from '../../engine/floor/words';
import type { GameResult } from '../../engine/scenario/types';
import { draftRuling } from '../board';
import { CallClock } from '../calls/call-clock';
import { DiscardButton } from '../calls/discard-button';
import { addBoard, DraftBoard } from '../calls/draft-board';
import { EffectLog } from '../calls/effect-log';
import { Attachments, ExtensionField, GuideButton, PenaltyButton, RemedyFields } from '../calls/ruling-fields';
import { RulingView } from '../calls/ruling-view';
import { useSave } from '../calls/use-save';
import { changeDraft, Facts, optionsOf } from '../records';
import { Badge, Button, Page, Panel, Segmented, TextField, useShortcut } from '../ui';

interface Props {
  readonly call: Call;
  readonly draft: Draft;
}

export function Hearing({ call, draft }: Props): ReactNode {
  const { details, ruling } = call;
  const [isOnBoard, setOnBoard] = useState(false);
  const [result, setResult] = useState<GameResult>();
  const { save, notice } = useSave(draft, 'Decision saved');
  const made = call.history.findLast(ofType('appeal-made'));
  const isChanged = JSON.stringify(draft.board?.scenario) !== JSON.stringify(ruling.board?.scenario);
  const original = useMemo(() => ruling.board && { ...ruling.board, result: resultOf(ruling.board) }, [ruling.board]);
  const rerun = isChanged && draft.board && result ? { ...draft.board, result } : undefined;

  function toggleBoard(): void {
    addBoard(draft);
    setOnBoard(!isOnBoard);
  }
  useShortcut('Ctrl+B', toggleBoard);
  const actions = (
    <>
      <CallClock since={appealedAt(call)} />
      <DiscardButton draft={draft} />
      <Button icon={LayoutGrid} keys="Ctrl+B" onPress={toggleBoard}>
        {isOnBoard ? 'Compare and decide' : ruling.board ? 'Change the board' : 'Build the board'}
      </Button>
      <Button variant="primary" icon={Gavel} keys="Ctrl+S" onPress={save}>
        Save decision
      </Button>
    </>
  );
  return (
    <Page title={`Appeal: ${callPlace(details)}`} actions={actions}>
      {notice}
      {/* Stays mounted while hidden, so that its result and its undo history are kept. */}
      {draft.board && (isOnBoard || isChanged) && (
        <div className="appeal-board" hidden={!isOnBoard}>
          <DraftBoard draft={draft} board={draft.board} onResult={setResult} />
        </div>
      )}
      <div className="halves" hidden={isOnBoard}>
        <Panel title={`Ruling by ${call.ruledBy}`}>
          <RulingView ruling={ruling} />
          <Facts facts={{ Players: playersWords(details), Appeal: made && entryNote(made) }} />
        </Panel>
        <Decision call={call} draft={draft} suggested={rerun && draftRuling(rerun.result)} />
        {original && <Run title="Original result" board={original} other={rerun} />}
        {rerun && <Run title="Result on the changed board" board={rerun} other={original ?? undefined} />}
      </div>
    </Page>
  );
}

function Decision({
  call: { ruling },
  draft,
  suggested,
}: Props & { readonly suggested: string | undefined }): ReactNode {
  const change = (changes: Partial<Draft>): void => changeDraft(draft.id, changes);
  const changesRuling = draft.verdict !== null && draft.verdict !== 'upheld';

  /** An overturned ruling takes its penalties and remedy with it. */
  function decide(verdict: Verdict): void {
    const { text, penalties, remedy } = ruling;
    const added = draft.penalties.filter(({ id }) => !penalties.some((original) => original.id === id));
    const typed = draft.text === text ? null : draft.text;
    if (verdict === 'overturned')
      change({ verdict, text: typed, penalties: added, remedy: { kind: 'none', approvedBy: null } });
    else
      change(
        draft.verdict === 'overturned'
          ? { verdict, text: typed ?? text, penalties: [...penalties, ...added], remedy }
          : { verdict },
      );
  }
  return (
    <Panel title="Decision">
      <Segmented
        label="The ruling is"
        options={optionsOf<Verdict>(APPEAL_WORDS, VERDICTS)}
        value={draft.verdict}
        onChange={decide}
      />
      <TextField label="Reason" rows={1} value={draft.reason} onChange={(reason) => change({ reason })} />
      {changesRuling && (
        <>
          <TextField
            label="New ruling"
            rows={2}
            placeholder="Left empty, the reason stands as the ruling"
            value={draft.text ?? suggested ?? ''}
            onChange={(text) => change({ text, wordedFor: suggested ?? draft.wordedFor })}
          />
          <Attachments draft={draft} />
        </>
      )}
      <div className="call-foot">
        <ExtensionField draft={draft} />
        {changesRuling && (
          <>
            <RemedyFields draft={draft} />
            <GuideButton draft={draft} />
            <PenaltyButton draft={draft} />
          </>
        )}
      </div>
    </Panel>
  );
}

type RunBoard = TimedScenario & { readonly result: GameResult };

/** One run of the engine, with the sentences that the other run lacks marked. */
function Run({
  title,
  board,
  other,
}: {
  readonly title: string;
  readonly board: RunBoard;
  readonly other: RunBoard | undefined;
}): ReactNode {
  const { status, summary, reason } = board.result;
  return (
    <Panel
      title={title}
      actions={<Badge tone={status === 'ruled' ? 'success' : 'warning'}>{STATUS_WORDS[status]}</Badge>}
    >
      {reason && !summary.includes(reason) && <p>{reason}</p>}
      <ul className="plain-list call-text">
        {[...new Set(summary)].map((line) => (
          <li key={line}>{other && !other.result.summary.includes(line) ? <mark>{line}</mark> : line}</li>
        ))}
      </ul>
      <EffectLog board={board} result={board.result} />
    </Panel>
  );
}
