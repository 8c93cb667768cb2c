import { ListOrdered, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from '../../../engine/entry/draft';
import { movedStep } from '../../../engine/entry/edit';
import { withoutStep } from '../../../engine/entry/removal';
import { Button, EmptyState, Menu, Panel } from '../../ui';
import { useBench } from '../bench';
import { StepDialog } from '../forms/step-dialog';
import { stepForms } from '../forms/step-forms';
import { Reorderable } from '../reorderable';
import { stepText } from '../words';
import { StepMenu } from './step-menu';
import { Chosen, StepNotes } from './step-notes';
import { Waiting } from './waiting';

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
    move: (from: number, to: number) => edit((before) => movedStep(before, from, to)),
    open: (index: number) => show(<StepDialog index={index} />),
    remove: (index: number) => edit((before) => withoutStep(before, index)),
  };

  const rows = steps.map((step, index) => {
    const text = stepText(step, draft, roster);
    const content = (
      <>
        <div className="grow">
          {text}
          <StepNotes step={step} number={index + 1} />
        </div>
        {isEditable && <StepMenu index={index} isLast={index === steps.length - 1} isHeld={Boolean(step.hold)} />}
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
      {/* Nobody has priority in the middle of a choice. */}
      {result && <Waiting board={result.choice ? { ...result, priority: null } : result} />}
    </Panel>
  );
}
