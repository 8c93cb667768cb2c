import type { ReactNode } from 'react';
import { Dialog, type Key, KeyList } from '../../ui';
import { useBench } from '../bench';
import { LINES } from './lines';

const KEYS: readonly Key[] = [
  ['/', 'Go to the entry line'],
  ['Enter', 'Add the line, or ask which reading you mean'],
  ['Tab', 'Write the suggestion out, and go on'],
  ['Alt+S', 'Swap the card that a short name found'],
  ['Ctrl+1…4', 'Put one of the likely questions'],
  ['Alt+C', 'Commander, with four seats'],
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Y', 'Redo'],
  ['Alt+Q', 'Go to the question; then 1…9 answers it'],
  ['Alt+D', 'Deal combat damage'],
  ['Alt+B', 'Go on from an illegal step; then put it right'],
  ['Alt+A', 'Set unread text aside'],
  ['Alt+E O W T', 'Every outcome, order, what if, timeline'],
  ['Alt+↑ ↓', 'Move a step or timestamp'],
  ['Delete', 'Remove a step or timestamp'],
];

export function KeysDialog(): ReactNode {
  const { draft, show } = useBench();
  return (
    <Dialog title="What to type, and the keys" size="large" onClose={() => show(null)}>
      <p className="muted">
        Say it as you would at the table. A player is A to D, a name, ap or nap, and a nickname or part of a card’s name
        will do. Add cards oldest first: their order is their timestamps.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets the keyboard scroll the help */}
      <div className="entry-help" tabIndex={0}>
        <dl className="terms">
          {LINES[draft.game].map(({ line, means }) => (
            <div key={line}>
              <dt>
                <code>{line}</code>
              </dt>
              <dd>{means}</dd>
            </div>
          ))}
        </dl>
        <KeyList here={KEYS} />
      </div>
    </Dialog>
  );
}
