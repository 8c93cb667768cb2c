import { Ellipsis, ListOrdered, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from '../../../engine/entry/draft';
import { changeStep, moved, withoutAnswers } from '../../../engine/entry/edit';
import { withoutStep } from '../../../engine/entry/removal';
import { Button, EmptyState, IconButton, Menu, Panel } from '../../ui';
import { useBench } from '../bench';
import { WhatIf } from '../explore/WhatIf';
import { StepDialog } from '../forms/StepDialog';
import { stepForms } from '../forms/step-forms';
import { Reorderable } from '../Reorderable';
import { stepText } from '../words';
import { Chosen, StepNotes } from './StepNotes';
import { Waiting } from './Waiting';

/** A step has no id, so its object stands for it while it is moved about. */
const keys = new WeakMap<Step, string>();
function keyOf(step: Step): string {
  const key = keys.get(step) ?? crypto.randomUUID();
  keys.set(step, key);
  return key;
}

export function StepsPane(): ReactNode {
  const { draft, result, roster, isEditable, edit, show } = useBench();
  const steps = draft.steps ?? [];
  const actions = {
    move: (from: number, to: number) => edit((before) => ({ ...before, steps: moved(steps, from, to) })),
    open: (index: number) => show(<StepDialog index={index} />),
    remove: (index: number) => edit((before) => withoutStep(before, index)),
  };

  const menuOf = (step: Step, index: number): ReactNode => (
    <Menu
      actions={[
        { label: 'Edit…', onAction: () => actions.open(index) },
        {
          label: step.hold ? 'Let it resolve' : 'Hold it for a response',
          onAction: () =>
            edit((before) => changeStep(before, index, (each) => ({ ...each, hold: !step.hold || undefined }))),
        },
        {
          label: 'Ask its questions again',
          isDisabled: !step.answers && !step.choose,
          onAction: () => edit((before) => withoutAnswers(before, index + 1)),
        },
        { label: 'What if it had not happened?', onAction: () => show(<WhatIf start={withoutStep(draft, index)} />) },
        {
          label: 'What if: branch before it',
          onAction: () => show(<WhatIf start={{ ...draft, steps: steps.slice(0, index) }} />),
        },
        { label: 'Move up', isDisabled: index === 0, onAction: () => actions.move(index, index - 1) },
        { label: 'Move down', isDisabled: index === steps.length - 1, onAction: () => actions.move(index, index + 1) },
        { label: 'Remove', onAction: () => actions.remove(index) },
      ]}
    >
      <IconButton icon={Ellipsis} size="small" label={`Step ${index + 1} actions`} />
    </Menu>
  );
  const rows = steps.map((step, index) => {
    const text = stepText(step, draft, roster);
    const content = (
      <>
        <div className="grow">
          {text}
          <StepNotes step={step} number={index + 1} />
        </div>
        {isEditable && menuOf(step, index)}
      </>
    );
    return { key: keyOf(step), text, content, className: index + 1 > (result?.step ?? Infinity) ? 'muted' : '' };
  });

  const additions = Object.entries(stepForms(draft.game)).map(([verb, { title }]) => ({
    label: `${title}…`,
    onAction: () => show(<StepDialog verb={verb} />),
  }));
  const add = isEditable && (
    <Menu actions={additions}>
      <Button size="small" icon={Plus} aria-label="Add a step">
        Add
      </Button>
    </Menu>
  );
  return (
    <Panel title="What happened" actions={add} className="steps-pane">
      <Chosen answers={draft} number={0} />
      {steps.length > 0 ? (
        <Reorderable label="Steps" rows={rows} actions={isEditable ? actions : undefined} />
      ) : (
        <EmptyState icon={ListOrdered} title="No steps">
          {isEditable
            ? 'Add what was played, in order. A board alone needs none.'
            : 'The ruling is on the board alone.'}
        </EmptyState>
      )}
      {result && <Waiting stack={result.stack} priority={result.priority} />}
    </Panel>
  );
}
