import { type ReactNode, useState } from 'react';
import { listOf } from '../../../engine/core/describer/english';
import { saidOnce } from '../../../engine/core/describer/together';
import type { Draft } from '../../../engine/entry/draft';
import { asksWhatHappens } from '../../../engine/entry/draft';
import type { GameResult } from '../../../engine/scenario/types';
import { keyWords, Notice, type Tone } from '../../ui';
import { TONE_ICONS } from '../../ui/notice';
import { useBench } from '../bench';
import { Mistake } from './mistake';
import { OpenCombat } from './open-combat';
import { Question } from './question';
import { LikelyQuestions, Replies, Said } from './replies';
import { Harmless, Rewordings, UnreadText } from './unread';

export const STATUSES: Readonly<Record<GameResult['status'], { readonly tone: Tone; readonly label: string }>> = {
  ruled: { tone: 'success', label: 'Ruled' },
  illegal: { tone: 'danger', label: 'Not allowed' },
  'needs-choice': { tone: 'info', label: 'A choice is needed' },
  unsure: { tone: 'warning', label: 'Unsure: check this yourself' },
};

/** Green means that the question was answered, on all that was typed, and that there was something to answer. */
function standingOf({ status, log }: GameResult, draft: Draft): (typeof STATUSES)['ruled'] {
  const { ask, leftOut } = draft;
  if (status !== 'ruled') return STATUSES[status];
  if (!ask?.length) return { ...STATUSES.ruled, tone: 'neutral' };
  if (leftOut?.length)
    return { tone: 'warning', label: `Answered without ${listOf(leftOut.map((words) => `“${words}”`))}` };
  return log.length === 0 && asksWhatHappens(draft)
    ? { tone: 'warning', label: 'Answered, but nothing has happened yet: is a step missing?' }
    : { tone: 'success', label: 'Answered' };
}

/** The answer, with all that qualifies it: the open question, the unread text and the assumptions. */
export function Answer(): ReactNode {
  const { draft, result, failure, isEditable } = useBench();
  if (failure) {
    return (
      <Notice tone="danger">
        <strong>There is no answer for this board.</strong> {failure}
        <p className="muted small">Your board and steps are kept. Change or undo the last of them.</p>
      </Notice>
    );
  }
  if (!result) return null;

  const { replies = [], decided, status } = result;
  const { tone, label } = standingOf(result, draft);
  const Icon = TONE_ICONS[tone];
  // The summary opens with the question or the unread text, and each of those is shown in its own way below.
  const hasDoubts = result.unread.some(({ matters }) => matters);
  const isGuess = status === 'unsure' && hasDoubts;
  const isTentative = isGuess || result.choice !== undefined;
  const verdicts = status === 'ruled' ? [...replies, ...(decided ? [decided] : [])] : [];
  const sentences = result.summary.slice(isGuess || status === 'needs-choice' ? 1 : saidOnce(verdicts).length);
  const hasLead = !isTentative && verdicts.length === 0;
  const broken = result.log.findLast(({ kind }) => kind === 'illegal')?.rules ?? [];
  // A rewording has its own line, with the means to take it back.
  const assumptions = result.assumptions.filter((one) => !draft.rewordings?.some(({ text }) => one.includes(text)));
  return (
    <section aria-label="Answer" className={`answer tone-${tone}`}>
      <div aria-live="polite" className="answer-words">
        <p className="answer-status">
          <Icon aria-hidden size={15} /> {label}
          {result.choice && isEditable && <kbd aria-hidden>{keyWords('Alt+Q')}</kbd>}
        </p>
        <UnreadText unread={result.unread} />
        {result.choice && <Question key={JSON.stringify(result.choice)} choice={result.choice} />}
        {hasLead && <Said sentence={sentences[0] ?? ''} because="" rules={broken} />}
        {status === 'ruled' && decided && <Said {...decided} />}
        {status !== 'illegal' && <Replies isSure={status === 'ruled'} />}
        {isTentative && sentences.length > 0 && <p className="label">{isGuess ? 'Leaving that text out' : 'So far'}</p>}
        <Sentences
          sentences={hasLead ? sentences.slice(1) : sentences}
          shown={replies.length > 0 && !isTentative ? 0 : SHOWN_AT_FIRST}
        />
        {status === 'illegal' && <Replies isSure={false} />}
      </div>
      <OpenCombat />
      <Mistake />
      <LikelyQuestions />
      <Rewordings />
      <Harmless unread={result.unread} />
      {assumptions.length > 0 && (
        <p className="muted small">
          <strong>Assumed:</strong> {assumptions.join(' ')}
        </p>
      )}
    </section>
  );
}

const SHOWN_AT_FIRST = 3;

function Sentences({ sentences, shown }: { readonly sentences: readonly string[]; readonly shown: number }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const hidden = sentences.length - shown;
  return (
    <div>
      {[...new Set(showsAll ? sentences : sentences.slice(0, shown))].map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {hidden > 0 && (
        <button type="button" className="link small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show less' : shown === 0 ? 'Show what else changed' : `Show ${hidden} more`}
        </button>
      )}
    </div>
  );
}
