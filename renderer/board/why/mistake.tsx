import type { ReactNode } from 'react';
import { changeStep } from '../../../engine/entry/edit';
import { mistakeIn } from '../../../engine/floor/guide/from-board';
import { Button, useShortcut } from '../../ui';
import { useBench } from '../bench';
import { BackUpDialog } from '../explore/back-up-dialog';

/** From a step that is not allowed to what can be done about it. */
export function Mistake(): ReactNode {
  const { draft, result, isEditable, edit, show } = useBench();
  const refused = result?.status === 'illegal' && result.step ? result.step - 1 : undefined;
  const mistake = mistakeIn(draft);
  const isRefusedAnyway = refused !== undefined && draft.steps?.[refused]?.anyway;
  const goOn = refused !== undefined && !isRefusedAnyway && isEditable;
  const act = (): void => {
    if (goOn) edit((before) => changeStep(before, refused, (step) => ({ ...step, anyway: true })));
    else if (mistake !== undefined) show(<BackUpDialog mistake={mistake} />);
  };
  useShortcut('Alt+B', act);
  if (isRefusedAnyway)
    return <p>The game cannot be carried on from this step. Enter what it did as steps of their own.</p>;
  if (!goOn && mistake === undefined) return null;
  const breaches = result?.log.filter(({ kind }) => kind === 'breach').map(({ text }) => text) ?? [];
  return (
    <div className="row wrap">
      <p className="grow">
        {goOn ? 'Did the players go on from it?' : breaches.join(' ') || `Step ${(mistake ?? 0) + 1} was a mistake.`}
      </p>
      <Button size="small" keys="Alt+B" onPress={act}>
        {goOn ? 'It happened anyway' : 'Put it right'}
      </Button>
    </div>
  );
}
