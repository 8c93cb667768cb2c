import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../../engine/core/result';
import { applyEdits } from '../../../engine/entry/edit';
import { likelyQuestions } from '../../../engine/entry/likely';
import { situationOf } from '../../../engine/entry/situation';
import { Button, IconButton, useShortcut } from '../../ui';
import { useBench } from '../bench';
import { askText } from '../edit-words';
import { focusEntryLine } from '../entry/focus';
import { Cited } from './rules';

/** A sentence to say, then its reason and its rules. */
export function Said({ sentence, because, rules }: Verdict): ReactNode {
  return (
    <>
      <p className="answer-first">
        {sentence} {!because && <Cited rules={rules} />}
      </p>
      {because && (
        <p>
          {because} <Cited rules={rules} />
        </p>
      )}
    </>
  );
}

/** Each question that was put, with its reply once there is one that can be relied on. */
export function Replies({ isSure }: { readonly isSure: boolean }): ReactNode {
  const { draft, result, roster, isEditable, edit } = useBench();
  const remove = (index: number): void => {
    focusEntryLine();
    edit((before) => ({ ...before, ask: before.ask?.toSpliced(index, 1) }));
  };
  return draft.ask?.map((ask, index) => {
    const reply = result?.replies?.[index];
    const isRepeated = result?.replies?.[index - 1]?.because === reply?.because;
    const question = reply?.question ?? askText(ask, draft, roster);
    return (
      <div key={JSON.stringify(ask)} className="reply">
        <div className="row">
          <p className="grow muted">{question}</p>
          {isEditable && (
            <IconButton icon={X} size="small" label={`Remove “${question}”`} onPress={() => remove(index)} />
          )}
        </div>
        {reply && isSure && <Said {...reply} because={isRepeated ? '' : reply.because} />}
      </div>
    );
  });
}

export function LikelyQuestions(): ReactNode {
  const { draft, result, roster, isEditable, edit } = useBench();
  if (!isEditable || !result || result.status === 'illegal' || result.choice) return null;
  const likely = likelyQuestions(situationOf(draft, result), result).flatMap((edits) => {
    const last = edits.at(-1);
    return last?.kind === 'ask' ? { edits, label: askText(last.ask, draft, roster) } : [];
  });
  return (
    likely.length > 0 && (
      <fieldset aria-label="Likely questions" className="row wrap likely">
        {likely.map(({ edits, label }, index) => (
          <Likely
            key={label}
            label={label}
            keys={`Ctrl+${index + 1}`}
            onAsk={() => edit((before) => applyEdits(before, edits))}
          />
        ))}
      </fieldset>
    )
  );
}

function Likely({
  label,
  keys,
  onAsk,
}: {
  readonly label: string;
  readonly keys: string;
  readonly onAsk: () => void;
}): ReactNode {
  const ask = (): void => {
    focusEntryLine();
    onAsk();
  };
  useShortcut(keys, ask);
  return (
    <Button size="small" keys={keys} onPress={ask}>
      {label}
    </Button>
  );
}
