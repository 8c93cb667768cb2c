import { Ellipsis } from 'lucide-react';
import { type ComponentType, memo } from 'react';
import { changeStep, movedStep } from '../../../engine/entry/edit';
import { withoutStep, withStepsBefore } from '../../../engine/entry/removal';
import { IconButton, Menu } from '../../ui';
import { useBenchActions } from '../bench';
import { WhatIf } from '../explore/what-if';
import { StepDialog } from '../forms/step-dialog';

export interface StepMenuProps {
  readonly index: number;
  readonly isLast: boolean;
  readonly isHeld: boolean;
}

export const StepMenu: ComponentType<StepMenuProps> = memo(function StepMenu({ index, isLast, isHeld }: StepMenuProps) {
  const { edit, latest, show } = useBenchActions();
  const move = (to: number) => () => edit((draft) => movedStep(draft, index, to));
  const actions = [
    { label: 'Edit…', onAction: () => show(<StepDialog index={index} />) },
    {
      label: isHeld ? 'Let it resolve' : 'Hold it for a response',
      onAction: () => edit((draft) => changeStep(draft, index, (step) => ({ ...step, hold: !isHeld || undefined }))),
    },
    {
      label: 'Mark or unmark as a mistake',
      onAction: () =>
        edit((draft) => changeStep(draft, index, (step) => ({ ...step, anyway: !step.anyway || undefined }))),
    },
    { label: 'What if it had not happened?', onAction: () => show(<WhatIf start={withoutStep(latest(), index)} />) },
    { label: 'What if: branch before it', onAction: () => show(<WhatIf start={withStepsBefore(latest(), index)} />) },
    { label: 'Move up', isDisabled: index === 0, onAction: move(index - 1) },
    { label: 'Move down', isDisabled: isLast, onAction: move(index + 1) },
    { label: 'Remove', onAction: () => edit((draft) => withoutStep(draft, index)) },
  ];
  return (
    <Menu actions={actions}>
      <IconButton icon={Ellipsis} size="small" label={`Step ${index + 1} actions`} />
    </Menu>
  );
});
