import type { ReactNode } from 'react';
import { isCombatOpen } from '../../../engine/entry/draft';
import { withStepsBefore } from '../../../engine/entry/removal';
import { Button, useShortcut } from '../../ui';
import { useBench } from '../bench';

/** Says that the answer stops short of combat damage, and deals it. */
export function OpenCombat(): ReactNode {
  const { draft, result, isEditable, edit } = useBench();
  // A step that a combat does not allow was most likely meant to come after it.
  const refused = result?.status === 'illegal' && result.step !== undefined ? result.step - 1 : undefined;
  const isOpen = isCombatOpen(refused === undefined ? draft : withStepsBefore(draft, refused));
  const deal = (): void =>
    edit(({ steps = [], ...rest }) => ({
      ...rest,
      steps: steps.toSpliced(refused ?? steps.length, 0, { combat: true }),
    }));
  useShortcut('Alt+D', () => isOpen && deal());
  if (!isOpen) return null;
  return (
    <div className="row wrap">
      <p className="grow">Combat damage has not been dealt yet.</p>
      {isEditable && (
        <Button size="small" keys="Alt+D" onPress={deal}>
          {refused === undefined ? 'Deal it' : 'Deal it before that step'}
        </Button>
      )}
    </div>
  );
}
