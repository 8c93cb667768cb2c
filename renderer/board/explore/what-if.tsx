import { BellOff, Scissors, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Draft } from '../../../engine/entry/draft';
import { changeStep } from '../../../engine/entry/edit';
import { withoutObject, withoutStep, withStepsBefore } from '../../../engine/entry/removal';
import { labelOf } from '../../../engine/entry/roster';
import { differences } from '../../../engine/scenario/differences';
import { Button, Dialog, IconButton } from '../../ui';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';
import { BenchProvider } from '../bench-provider';
import { EntryLine } from '../entry/entry-line';
import { StepNotes } from '../steps/step-notes';
import { useHistory } from '../use-history';
import { Answer } from '../why/answer';
import { placedText, stepText } from '../words';
import { Differences } from './differences';

/** A branch of the scenario, on a bench of its own, beside the real line. */
export function WhatIf({ start }: { readonly start?: Draft }): ReactNode {
  const real = useBench();
  const branch = useHistory(start ?? real.draft, () => {});
  const { reply, error } = useAsk('engine.rule', branch.value);

  const close = (): void => real.show(null);
  const adopt = (): void => {
    real.edit(() => branch.value);
    close();
  };
  const actions = (
    <>
      <Button icon={Undo2} isDisabled={!branch.undo} onPress={branch.undo}>
        Undo
      </Button>
      <span className="grow" />
      {real.isEditable && (
        <Button isDisabled={branch.value === real.draft} onPress={adopt}>
          Make this the real line
        </Button>
      )}
      <Button variant="primary" onPress={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="What if" size="large" onClose={close} actions={actions}>
      <BenchProvider draft={branch.value} result={reply} error={error} editor={branch}>
        <div className="what-if">
          <div className="stack">
            <div className="row">
              <EntryLine autoFocus />
            </div>
            <Cards />
            <Steps />
          </div>
          <div className="stack">
            <Answer />
            {branch.value === real.draft ? (
              <p className="muted">
                Drop a card or a step, miss a trigger or add a line, and the difference shows here.
              </p>
            ) : (
              real.result &&
              reply && <Differences rows={differences(real.result, reply)} headings={['Really', 'What if']} />
            )}
          </div>
        </div>
      </BenchProvider>
    </Dialog>
  );
}

function Cards(): ReactNode {
  const { draft, roster, edit } = useBench();
  return (
    <ul aria-label="Cards" className="what-if-list plain-list">
      {draft.board?.map((object) => (
        <li key={object.id} className="row">
          <span className="grow">{placedText(object, draft, roster)}</span>
          <IconButton
            icon={X}
            size="small"
            label={`Drop ${labelOf(roster, object.id)}`}
            onPress={() => edit((before) => withoutObject(before, object.id))}
          />
        </li>
      ))}
    </ul>
  );
}

function Steps(): ReactNode {
  const { draft, result, roster, edit } = useBench();
  const triggersIn = (index: number): string[] => {
    const entries = result?.log.filter(({ kind, step }) => kind === 'triggered' && step === index + 1) ?? [];
    return [...new Set(entries.flatMap(({ source }) => source ?? []))];
  };
  const miss = (index: number, source: string): void =>
    edit((before) => changeStep(before, index, (step) => ({ ...step, miss: [...(step.miss ?? []), source] })));

  return (
    <ol aria-label="Steps" className="what-if-list plain-list">
      {draft.steps?.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the rows hold no state
        <li key={index} className="row">
          <span className="ordered-number">{index + 1}</span>
          <div className="grow">
            {stepText(step, draft, roster)}
            <StepNotes step={step} number={index + 1} />
            {triggersIn(index).map((source) => (
              <Button key={source} size="small" icon={BellOff} onPress={() => miss(index, source)}>
                Miss the trigger of {labelOf(roster, source)}
              </Button>
            ))}
          </div>
          <IconButton
            icon={Scissors}
            size="small"
            label={`Branch before step ${index + 1}`}
            onPress={() => edit((before) => withStepsBefore(before, index))}
          />
          <IconButton
            icon={X}
            size="small"
            label={`Drop step ${index + 1}`}
            onPress={() => edit((before) => withoutStep(before, index))}
          />
        </li>
      ))}
    </ol>
  );
}
