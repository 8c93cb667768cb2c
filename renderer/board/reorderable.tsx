import { GripVertical } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';

export interface Row {
  /** Must stay with the row when it moves, so that focus does too. */
  readonly key: string;
  readonly text: string;
  readonly className?: string;
  readonly content: ReactNode;
}

export interface ReorderableProps {
  readonly label: string;
  readonly rows: readonly Row[];
  /** Left out, the list cannot be changed. */
  readonly actions?: {
    readonly move: (from: number, to: number) => void;
    readonly open: (index: number) => void;
    readonly remove: (index: number) => void;
  };
}

/** A numbered list that is put in order by dragging, or with Alt and the arrow keys. */
export function Reorderable({ label, rows, actions }: ReorderableProps): ReactNode {
  const indexOf = (key: unknown): number => rows.findIndex((row) => row.key === key);
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': rows[indexOf(key)]?.text ?? '' })),
    onReorder: ({ keys, target }) => {
      const from = indexOf([...keys][0]);
      const gap = indexOf(target.key) + (target.dropPosition === 'after' ? 1 : 0);
      actions?.move(from, gap > from ? gap - 1 : gap);
    },
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const index = indexOf((event.target as Element).closest('[role=row]')?.getAttribute('data-key'));
    const shift = event.altKey ? { ArrowUp: -1, ArrowDown: 1 }[event.key] : undefined;
    if (!actions || index < 0 || (!shift && event.key !== 'Delete')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!shift) actions.remove(index);
    else if (rows[index + shift]) actions.move(index, index + shift);
  };

  return (
    <div onKeyDownCapture={onKeyDown}>
      <GridList
        aria-label={label}
        className="ordered"
        dragAndDropHooks={actions && dragAndDropHooks}
        onAction={actions && ((key) => actions.open(indexOf(key)))}
      >
        {rows.map(({ key, text, className = '', content }, index) => (
          <GridListItem key={key} id={key} textValue={text} className={`ordered-row ${className}`}>
            {actions && (
              <Button slot="drag" className="ordered-grip">
                <GripVertical aria-hidden size={14} />
              </Button>
            )}
            <span className="ordered-number">{index + 1}</span>
            {content}
          </GridListItem>
        ))}
      </GridList>
    </div>
  );
}
