import { History, LayoutGrid, Save } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { oddTime } from '../../engine/floor/schedule';
import { counted } from '../../engine/floor/words';
import type { GameResult } from '../../engine/scenario/types';
import { draftRuling, focusEntryLine } from '../board';
import { deferred } from '../deferred';
import { IS_PHONE } from '../device';
import { changeDraft, now, RecordDialog, useBook } from '../records';
import { Button, Dialog, Notice, Panel, Segmented, TextField, useShortcut } from '../ui';
import { CallClock } from './call-clock';
import { CallFields, kindField } from './call-fields';
import { DiscardButton } from './discard-button';
import { addBoard, DraftBoard } from './draft-board';
import { inFrame } from './frame';
import { OpenCalls } from './open-calls';
import { PrecedentList, usePrecedents } from './precedents';
import { Attachments, ExtensionField, GuideButton, PenaltyButton, RemedyFields, RuleButton } from './ruling-fields';
import { SeatedHistory } from './seated-history';
import { useSave } from './use-save';

const DeckCheck = deferred(async () => (await import('../decks/deck-check')).DeckCheck);
const Fields = inFrame(CallFields);
const Outcome = inFrame(({ draft }) => (
  <>
    <RemedyFields draft={draft} />
    <ExtensionField draft={draft} />
  </>
));
const Additions = inFrame(({ draft }) => (
  <>
    <RuleButton draft={draft} />
    <PenaltyButton draft={draft} />
  </>
));

export function CallEditor({ draft }: { readonly draft: Draft }): ReactNode {
  const { id, board } = draft;
  const isCorrection = draft.purpose === 'correct';
  const [result, setResult] = useState<GameResult>();
  const [dialog, setDialog] = useState<'precedents' | 'remove-board'>();
  const rulingField = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const precedents = usePrecedents(draft, board ? result : undefined);
  const { save, notice } = useSave(draft, isCorrection ? 'Correction saved' : 'Ruling saved');
  useShortcut('Ctrl+B', () => (board ? focusEntryLine() : addBoard(draft)));

  const isDeckCheck = !board && draft.kind === 'deck-check' && draft.purpose === 'rule' && !draft.fromSlip;
  const isFull = Boolean(board) || isDeckCheck;

  const ruling = (
    <TextField
      label="Ruling"
      className={isFull ? 'grow' : 'call-ruling'}
      rows={isFull ? 2 : 5}
      inputRef={rulingField}
      placeholder="What happened, and what you ruled"
      value={draft.text ?? (board && result ? draftRuling(result) : '')}
      onChange={(text) => changeDraft(id, { text, wordedFor: board && result ? draftRuling(result) : undefined })}
    />
  );
  const { event } = useBook();
  const oddity = draft.fromSlip && oddTime(event, draft.openedAt, now());
  const title = isCorrection ? 'Correction' : draft.fromSlip ? 'Paper slip' : 'Open call';

  return (
    <div className="call-editor">
      <div className="call-head">
        <div className="call-title">
          <h1 className="label">{title}</h1>
          {!isCorrection && !draft.fromSlip && <CallClock since={draft.openedAt} />}
        </div>
        <Fields draft={draft} onTableEntered={() => (board ? focusEntryLine() : rulingField.current?.focus())} />
      </div>

      {oddity && <Notice tone="warning">{oddity}</Notice>}
      {board ? (
        <DraftBoard draft={draft} board={board} onResult={setResult} />
      ) : isDeckCheck ? (
        <DeckCheck draft={draft} />
      ) : (
        <div className="with-aside">
          <Panel
            title="At the table"
            actions={
              <Button size="small" icon={LayoutGrid} keys="Ctrl+B" onPress={() => addBoard(draft)}>
                Build the board
              </Button>
            }
          >
            {!IS_PHONE && <Segmented {...kindField(draft)} />}
            {ruling}
            <Attachments draft={draft} />
          </Panel>
          <div className="stack">
            <OpenCalls except={id} />
            <SeatedHistory draft={draft} />
            <Panel title="Earlier rulings" className="grow">
              <PrecedentList precedents={precedents} />
            </Panel>
          </div>
        </div>
      )}

      {notice}
      {isFull && <Attachments draft={draft} />}
      <div className="call-foot">
        {isFull && ruling}
        {isCorrection && (
          <TextField
            label="Reason for the correction"
            className="grow"
            value={draft.reason}
            onChange={(reason) => changeDraft(id, { reason })}
          />
        )}
        <Outcome draft={draft} />
        <div className="call-buttons">
          {board && (
            <div className="row">
              {precedents.length > 0 && (
                <Button size="small" icon={History} onPress={() => setDialog('precedents')}>
                  {counted(precedents.length, 'earlier ruling')}
                </Button>
              )}
              {draft.text !== null && result && (
                <Button size="small" variant="quiet" onPress={() => changeDraft(id, { text: null })}>
                  Use the answer
                </Button>
              )}
              <Button size="small" variant="quiet" onPress={() => setDialog('remove-board')}>
                Remove board
              </Button>
            </div>
          )}
          <div className="row">
            <DiscardButton draft={draft} />
            <GuideButton draft={draft} missed={board ? result?.missed?.at(-1) : undefined} />
            <Additions draft={draft} />
            <Button variant="primary" icon={Save} keys="Ctrl+S" onPress={save}>
              {isCorrection ? 'Save correction' : 'Save ruling'}
            </Button>
          </div>
        </div>
      </div>

      {dialog === 'precedents' && (
        <Dialog title="Earlier rulings on these cards" onClose={() => setDialog(undefined)}>
          <PrecedentList precedents={precedents} />
        </Dialog>
      )}
      {dialog === 'remove-board' && (
        <RecordDialog
          title="Remove the board?"
          confirm="Remove"
          isDangerous
          onConfirm={async () => changeDraft(id, { board: null })}
          onClose={() => setDialog(undefined)}
        >
          <p>The call stays open, without its cards and steps.</p>
        </RecordDialog>
      )}
    </div>
  );
}
