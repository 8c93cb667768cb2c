import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { movedObject } from '../../../engine/entry/edit';
import { withoutObject } from '../../../engine/entry/removal';
import { IconButton, keyWords } from '../../ui';
import { useBench } from '../bench';
import { ObjectDialog } from '../forms/object-dialog';
import { Reorderable } from '../reorderable';
import { placedText } from '../words';

/** The board as it was entered, in the order that gives its objects their timestamps. */
export function Timestamps(): ReactNode {
  const { draft, roster, isEditable, edit, show } = useBench();
  const board = draft.board ?? [];
  const actions = {
    move: (from: number, to: number) => edit((before) => movedObject(before, from, to)),
    open: (index: number) => show(<ObjectDialog object={board[index]} />),
    remove: (index: number) => edit((before) => withoutObject(before, board[index]?.id ?? '')),
  };
  const rows = board.map((object, index) => {
    const text = placedText(object, draft, roster);
    const content = (
      <>
        <span className="grow">{text}</span>
        {isEditable && (
          <IconButton icon={X} size="small" label={`Remove ${object.card}`} onPress={() => actions.remove(index)} />
        )}
      </>
    );
    return { key: object.id, text, content };
  });
  return (
    <>
      <p className="muted small">
        The board before any step, oldest first.
        {isEditable && keyWords(' Drag a card, or press Alt+↑ or Alt+↓, to move it.')}
      </p>
      <Reorderable label="Timestamps" rows={rows} actions={isEditable ? actions : undefined} />
    </>
  );
}
