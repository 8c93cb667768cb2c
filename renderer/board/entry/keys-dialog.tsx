import type { ReactNode } from 'react';
import { Dialog, type Key, KeyList } from '../../ui';
import { useBench } from '../bench';
import { LINES } from './lines';

const KEYS: readonly Key[] = [
  ['/', 'Go to the entry line'],
  ['Enter', 'Add the highlighted suggestion'],
  ['Tab', 'Write the suggestion out, and go on'],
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
        Start with the player, A or B. The first letters of a name are enough. Add cards oldest first: their order is
        their timestamps.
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
