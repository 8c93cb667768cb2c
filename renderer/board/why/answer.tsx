import { type ReactNode, useState } from 'react';
import type { GameResult } from '../../../engine/scenario/types';
import { Notice, type Tone } from '../../ui';
import { TONE_ICONS } from '../../ui/notice';
import { useBench } from '../bench';
import { Mistake } from './mistake';
import { OpenCombat } from './open-combat';
import { Question } from './question';
import { Harmless, Rewordings, UnreadText } from './unread';

export const STATUSES: Readonly<Record<GameResult['status'], { readonly tone: Tone; readonly label: string }>> = {
  ruled: { tone: 'success', label: 'Ruled' },
  illegal: { tone: 'danger', label: 'Not allowed' },
  'needs-choice': { tone: 'info', label: 'A choice is needed' },
  unsure: { tone: 'warning', label: 'Unsure: check this yourself' },
};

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

  const { tone, label } = STATUSES[result.status];
  const Icon = TONE_ICONS[tone];
  // The summary opens with the question or the unread text, and each of those is shown in its own way below.
  const hasDoubts = result.unread.some(({ matters }) => matters);
  const isGuess = result.status === 'unsure' && hasDoubts;
  const sentences = result.summary.slice(isGuess || result.status === 'needs-choice' ? 1 : 0);
  const isTentative = isGuess || result.choice !== undefined;
  // A rewording has its own line, with the means to take it back.
  const assumptions = result.assumptions.filter((one) => !draft.rewordings?.some(({ text }) => one.includes(text)));
  return (
    <section aria-label="Answer" className={`answer tone-${tone}`}>
      <div aria-live="polite" className="answer-words">
        <p className="answer-status">
          <Icon aria-hidden size={15} /> {label}
          {result.choice && isEditable && <kbd aria-hidden>Alt+Q</kbd>}
        </p>
        <UnreadText unread={result.unread} />
        {result.choice && <Question key={JSON.stringify(result.choice)} choice={result.choice} />}
        {isTentative && sentences.length > 0 && <p className="label">{isGuess ? 'Leaving that text out' : 'So far'}</p>}
        {!isTentative && <p className="answer-first">{sentences[0]}</p>}
        <Sentences sentences={isTentative ? sentences : sentences.slice(1)} />
      </div>
      <OpenCombat />
      <Mistake />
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

function Sentences({ sentences }: { readonly sentences: readonly string[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const hidden = sentences.length - SHOWN_AT_FIRST;
  return (
    <div>
      {[...new Set(showsAll ? sentences : sentences.slice(0, SHOWN_AT_FIRST))].map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {hidden > 0 && (
        <button type="button" className="link small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show less' : `Show ${hidden} more`}
        </button>
      )}
    </div>
  );
}
