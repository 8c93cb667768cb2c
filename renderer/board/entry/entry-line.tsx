import { IS_PHONE } from '../../device';
import './entry.css';
import { Plus } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useId } from 'react';
import { Button, useShortcut } from '../../ui';
import { useBench } from '../bench';
import { PLACEHOLDERS } from './lines';
import { SuggestionList } from './suggestion-list';
import { type EntryLineState, useEntry } from './use-entry';

export interface EntryLineProps {
  readonly autoFocus?: boolean;
  readonly onHelp?: () => void;
}

/** A combobox written out, because React Aria's keeps one value where this one adds a line and starts again. */
export function EntryLine({ autoFocus, onHelp }: EntryLineProps): ReactNode {
  const { draft } = useBench();
  const entry = useEntry();
  const { line, suggestions, highlighted } = entry;
  const listId = useId();

  const onKeyDown = (event: KeyboardEvent): void => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.nativeEvent.isComposing;
    const shift = { ArrowDown: 1, ArrowUp: suggestions.length - 1 }[event.key];
    if (!isPlain) return;
    if (event.key === 'Enter') entry.commit();
    else if (entry.isAsking && suggestions[Number(event.key) - 1]) entry.commit(Number(event.key) - 1);
    else if (event.key === 'Escape' && line) entry.setLine('');
    else if (event.key === '?' && !line && onHelp) onHelp();
    else if (shift !== undefined && suggestions.length > 0)
      entry.highlight((highlighted + shift) % suggestions.length, true);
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
    entry.commitAll(lines.join('; '));
  };

  return (
    <div className="entry-line">
      <Plus aria-hidden size={18} />
      <input
        // biome-ignore lint/a11y/noAutofocus: a call is opened in order to type here
        autoFocus={autoFocus}
        role="combobox"
        autoCapitalize="none"
        autoCorrect="off"
        aria-label="Add a card or step"
        aria-autocomplete="list"
        aria-invalid={entry.fault !== undefined}
        aria-expanded={suggestions.length > 0}
        aria-controls={suggestions.length > 0 ? listId : undefined}
        aria-activedescendant={suggestions[highlighted] && `${listId}-${highlighted}`}
        placeholder={entry.taken ? '' : PLACEHOLDERS[draft.game]}
        value={line}
        onChange={({ target }) => entry.setLine(target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        // On a phone, that leaves the room between the line and the keyboard to the answer.
        onFocus={({ target }) => IS_PHONE && target.parentElement?.scrollIntoView()}
      />
      <Swap {...entry} />
      <SuggestionList id={listId} entry={entry} />
    </div>
  );
}

/** Names the cards that short names were taken for, until the next line is begun. */
function Swap({ taken, swap, line }: EntryLineState): ReactNode {
  useShortcut('Alt+S', swap);
  if (!taken || line) return null;
  const [next] = taken.others;
  const other = next?.shortNames.find(({ card }) => taken.suggestion.shortNames.every((one) => one.card !== card));
  return (
    <p aria-live="polite" className="entry-taken small">
      <span>
        {taken.suggestion.shortNames.map(({ typed, card }) => (
          <span key={typed}>
            “{typed}” is <strong>{card}</strong>.{' '}
          </span>
        ))}
      </span>
      {next && (
        <Button size="small" variant="quiet" keys="Alt+S" excludeFromTabOrder onPress={swap}>
          {other ? `Swap for ${other.card}` : 'Swap'}
        </Button>
      )}
    </p>
  );
}
