import { type ReactNode, useState } from 'react';
import type { MissedTrigger } from '../../engine/core/result';
import type { Draft } from '../../engine/floor/draft';
import { follow } from '../../engine/floor/guide/follow';
import { answersFor, remarksOn } from '../../engine/floor/guide/from-board';
import { findSituations } from '../../engine/floor/guide/situations';
import { guidedChanges, guidedRuling, named } from '../../engine/floor/guide/verdict';
import { enforcement } from '../../engine/floor/penalty';
import { POLICIES } from '../../engine/floor/policy';
import { LEVEL_WORDS } from '../../engine/floor/words';
import { changeDraft, useBook, useJudge } from '../records';
import { Button, Dialog } from '../ui';
import { Keyed } from './keyed';
import { Outcome } from './outcome';
import { WhatHappened } from './what-happened';
import { partiesAt, Who } from './who';
import './guide.css';

interface Props {
  readonly draft: Draft;
  /** The trigger that the board shows as missed, if any. */
  readonly missed?: MissedTrigger;
  /** In a deck check, the seat whose deck has a problem, and what was found. */
  readonly deck?: { readonly seat: number; readonly found: string };
  readonly onClose: () => void;
}

type Answers = readonly (readonly [id: string, answer: boolean])[];

/** From what happened, through a few questions, to the penalty and the fix. */
export function GuideDialog({ draft, missed, deck, onClose }: Props): ReactNode {
  const book = useBook();
  const judge = useJudge();
  const { level } = enforcement(book, draft.game);
  const [situation, setSituation] = useState(deck && findSituations(draft.game, 'deck or decklist is wrong')[0]);
  const [chosen, setParties] = useState(deck && partiesAt(draft, deck.seat));
  const [answers, setAnswers] = useState<Answers>([]);
  const [usesBoard, setUsesBoard] = useState(true);

  const trigger = usesBoard && /^missed (a )?trigger$/i.test(situation?.title ?? '') ? missed : undefined;
  const parties = chosen ?? (trigger && partiesAt(draft, 'ABCDEFGH'.indexOf(trigger.controller)));
  const fromBoard = trigger ? answersFor(trigger) : {};
  const progress = situation && follow(draft.game, level, situation, (id) => new Map(answers).get(id) ?? fromBoard[id]);
  const question = progress?.question;
  // A penalty that this guide is about to replace is no earlier offence.
  const others = { ...draft, penalties: draft.penalties.filter(({ id }) => !draft.guided?.penalties.includes(id)) };
  const ruling =
    situation &&
    progress &&
    parties &&
    !question &&
    guidedRuling(book, others, situation, progress, parties, () => crypto.randomUUID());

  function back(): void {
    if (answers.length > 0) setAnswers(answers.slice(0, -1));
    else if (trigger) setUsesBoard(false);
    else if (chosen) setParties(undefined);
    else setSituation(undefined);
  }

  function apply(): void {
    if (!ruling) return;
    const penalties = ruling.penalties.map((penalty) => ({ ...penalty, comment: deck?.found || penalty.comment }));
    changeDraft(draft.id, guidedChanges(draft, situation, progress, { ...ruling, penalties }, parties, judge));
    onClose();
  }

  const actions = (
    <>
      <span className="muted small grow row">
        {POLICIES[draft.game].edition} · {LEVEL_WORDS[level]}
      </span>
      {situation && (
        <Button keys="Backspace" onPress={back}>
          Back
        </Button>
      )}
      {ruling && (
        <Button
          type="submit"
          variant="primary"
          keys="Enter"
          autoFocus
          onKeyDown={(event) => (event.key === 'Backspace' ? back() : event.continuePropagation())}
        >
          Use this ruling
        </Button>
      )}
    </>
  );
  const answer = (id: string, value: boolean) => (): void => setAnswers([...answers, [id, value]]);
  return (
    <Dialog
      title={situation?.title ?? 'What happened?'}
      size="large"
      onClose={onClose}
      onSubmit={apply}
      actions={actions}
    >
      {!situation && (
        <WhatHappened game={draft.game} start={missed ? 'missed a trigger' : ''} onChoose={setSituation} />
      )}
      {situation && !parties && <Who draft={draft} onChoose={setParties} onBack={back} />}
      {parties && question && (
        <div className="stack">
          <p className="guide-question">{named(question.text, parties)}</p>
          {question.weigh && (
            <div>
              <p>The policy leaves this to your judgement.</p>
              <ul>
                {[...question.weigh, ...(trigger && question.id === 'detrimental' ? remarksOn(trigger) : [])].map(
                  (factor) => (
                    <li key={factor}>{factor}</li>
                  ),
                )}
              </ul>
            </div>
          )}
          <Keyed
            key={question.id}
            onBack={back}
            options={[
              { key: 'Y', label: 'Yes', choose: answer(question.id, true) },
              { key: 'N', label: 'No', choose: answer(question.id, false) },
            ]}
          />
        </div>
      )}
      {ruling && <Outcome ruling={ruling} section={progress.finding.section} />}
      {parties && progress && progress.asked.length > 0 && (
        <ul className="plain-list muted small" aria-label="Answers so far">
          {progress.asked.map(([{ id, text }, value]) => (
            <li key={id}>
              <strong>{value ? 'Yes' : 'No'}</strong> {named(text, parties)}{' '}
              {fromBoard[id] !== undefined && '(from the board)'}
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
