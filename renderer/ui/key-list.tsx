import type { ReactNode } from 'react';
import { keyWords } from './shortcuts';

export type Key = readonly [keys: string, does: string];

const EVERYWHERE: readonly Key[] = [
  ['Ctrl+N', 'New call'],
  ['Ctrl+B', 'Build the board'],
  ['Ctrl+P', 'Give a penalty'],
  ['Ctrl+S', 'Save the ruling'],
  ['Ctrl+K', 'Search rules and cards'],
  ['Ctrl+J', 'Change the judge at the laptop'],
  ['Alt+1…7', 'Go to a section'],
  ['Ctrl+= −', 'Zoom'],
  ['?', 'This help'],
];

/** The keys of the screen that is shown, and then those of the whole app. */
export function KeyList({ here = [] }: { readonly here?: readonly Key[] }): ReactNode {
  return (
    <dl className="terms">
      {[...here, ...EVERYWHERE].map(([keys, does]) => (
        <div key={keys}>
          <dt>
            <kbd>{keyWords(keys)}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
