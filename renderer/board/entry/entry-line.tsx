import './entry.css';
import { CornerDownLeft, Plus } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useId } from 'react';
import type { Edit } from '../../../engine/entry/edit';
import { Badge } from '../../ui';
import { useBench } from '../bench';
import { editText } from '../words';
import { LINES } from './lines';
import { useEntry } from './use-entry';

const PLACES: Readonly<Record<Edit['kind'], string>> = {
  place: 'Board',
  battlefield: 'Board',
  player: 'Board',
  turn: 'Board',
  step: 'Step',
  amend: 'Step',
};

export interface EntryLineProps {
  readonly autoFocus?: boolean;
  readonly onHelp?: () => void;
}

/** A combobox written out, because React Aria's keeps one value where this one adds a line and starts again. */
export function EntryLine({ autoFocus, onHelp }: EntryLineProps): ReactNode {
  const { draft, roster } = useBench();
  const entry = useEntry();
  const { line, suggestions, highlighted } = entry;
  const listId = useId();
  const [example, secondExample] = LINES[draft.game];

  const onKeyDown = (event: KeyboardEvent): void => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.nativeEvent.isComposing;
    const shift = { ArrowDown: 1, ArrowUp: suggestions.length - 1 }[event.key];
    if (!isPlain) return;
    if (event.key === 'Enter') entry.commit();
    else if (event.key === 'Escape' && line) entry.setLine('');
    else if (event.key === '?' && !line && onHelp) onHelp();
    else if (shift !== undefined && suggestions.length > 0) entry.highlight((highlighted + shift) % suggestions.length);
    else if (event.key !== 'Tab' || event.shiftKey || !entry.complete()) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const onPaste = (event: ClipboardEvent): void => {
    const lines = event.clipboardData
      .getData('text')
      .split(/[\r\n]+/)
      .filter((each) => each.trim());
    if (line || lines.length < 2) return;
    event.preventDefault();
    entry.commitAll(lines);
  };

  return (
    <div className="entry-line">
      <Plus aria-hidden size={18} />
      <input
        // biome-ignore lint/a11y/noAutofocus: a call is opened in order to type here
        autoFocus={autoFocus}
        role="combobox"
        aria-label="Add a card or step"
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={suggestions.length > 0 ? listId : undefined}
        aria-activedescendant={suggestions[highlighted] && `${listId}-${highlighted}`}
        placeholder={`Add a card or step:  ${example?.line}  ·  ${secondExample?.line}`}
        value={line}
        onChange={({ target }) => entry.setLine(target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {suggestions.length > 0 && (
        <div id={listId} role="listbox" aria-label="Suggestions" className="entry-popup popover options">
          {suggestions.map(({ edit }, index) => (
            // biome-ignore lint/a11y/useFocusableInteractive: focus stays in the input, which names the active option
            <div
              key={JSON.stringify(edit)}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === highlighted}
              data-focused={index === highlighted || undefined}
              className="option"
              onPointerMove={() => entry.highlight(index)}
              onMouseDown={(event) => {
                event.preventDefault();
                entry.commit(index);
              }}
            >
              <Badge tone={PLACES[edit.kind] === 'Step' ? 'info' : 'neutral'}>
                {edit.kind === 'amend' ? `Step ${edit.index + 1}` : PLACES[edit.kind]}
              </Badge>
              <span className="grow">
                {editText(edit, draft, roster)}
                <span className="muted"> {Object.values(edit.cards ?? {})[0]?.text}</span>
              </span>
              {index === highlighted && <CornerDownLeft aria-hidden size={15} />}
            </div>
          ))}
        </div>
      )}
      {(entry.isUnknown || entry.error) && (
        <p role="status" className="entry-popup popover entry-unknown">
          {entry.error ??
            'No card or step matches all of that. Import more cards under Rules & cards, or describe one: a type, then its text in quotes.'}
        </p>
      )}
    </div>
  );
}
