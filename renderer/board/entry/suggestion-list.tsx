import { CornerDownLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edit } from '../../../engine/entry/edit';
import { Badge } from '../../ui';
import { useBench } from '../bench';
import { editsText } from '../edit-words';
import type { EntryLineState } from './use-entry';

function placeOf(edits: readonly Edit[]): string {
  const last = edits.findLast((edit) => edit.kind !== 'setting' && !('isFirst' in edit)) ?? edits[0];
  if (last?.kind === 'amend') return `Step ${last.index + 1}`;
  return last?.kind === 'step' ? 'Step' : last?.kind === 'ask' ? 'Ask' : last?.kind === 'answer' ? 'Answer' : 'Board';
}

/** What the line could mean, or why it means nothing. */
export function SuggestionList({ id, entry }: { readonly id: string; readonly entry: EntryLineState }): ReactNode {
  const { draft, roster } = useBench();
  const { line, suggestions, highlighted, fault, isAsking, error, rest } = entry;
  if (suggestions.length === 0 && !fault && !error) return null;
  return (
    <div className="entry-popup popover">
      <p role="status" className="entry-note">
        {error ??
          (fault ? (
            <>
              Not understood: {line.slice(0, fault.from)}
              <u>{line.slice(fault.from, fault.to)}</u>
              {line.slice(fault.to, line.length - rest.length).replace(/[;\s]+$/, '')}.{' '}
              {suggestions.length > 0
                ? isAsking
                  ? 'Enter, or a number, goes on without those words. The ruling will say so.'
                  : 'Tab takes the nearest line that works.'
                : 'Import more cards under Rules & cards, or describe one: a type, then its text in quotes.'}
            </>
          ) : (
            isAsking && (
              <strong>
                {suggestions.length > 1
                  ? 'Which do you mean? Press its number, or Enter.'
                  : 'Is this what you mean? Enter takes it.'}
              </strong>
            )
          ))}
      </p>
      {suggestions.length > 0 && (
        <div id={id} role="listbox" aria-label="Suggestions" className="options">
          {suggestions.map(({ edits, detail }, index) => (
            // biome-ignore lint/a11y/useFocusableInteractive: focus stays in the input, which names the active option
            <div
              key={JSON.stringify(edits)}
              id={`${id}-${index}`}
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
              <Badge tone={placeOf(edits) === 'Board' ? 'neutral' : 'info'}>{placeOf(edits)}</Badge>
              <span className="grow">
                {editsText(edits, draft, roster)}
                <span className="muted">
                  {' '}
                  {detail ?? edits.flatMap(({ cards = {} }) => Object.values(cards))[0]?.text}
                </span>
              </span>
              {isAsking ? (
                <kbd aria-hidden>{index + 1}</kbd>
              ) : (
                index === highlighted && !fault && <CornerDownLeft aria-hidden size={15} />
              )}
            </div>
          ))}
        </div>
      )}
      {rest && !fault && <p className="entry-note">Then: {rest}</p>}
    </div>
  );
}
