import { Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardReading, SentenceReading } from '../../../engine/core/result';
import { Badge } from '../../ui';

/** Each card as the engine understood it, for the judge to hold against the one on the table. */
export function Cards({ cards }: { readonly cards: readonly CardReading[] }): ReactNode {
  return (
    <div className="stack">
      {cards.map(({ name, by, sentences }) => (
        <div key={name}>
          <h3>
            {name} {by === 'built-in' && <Badge>built in</Badge>}
          </h3>
          <Sentences sentences={sentences} />
        </div>
      ))}
    </div>
  );
}

export function Sentences({ sentences }: { readonly sentences: readonly SentenceReading[] }): ReactNode {
  if (sentences.length === 0) return <p className="muted small">No rules text.</p>;
  return (
    <ul className="sentences plain-list">
      {sentences.map(({ text, reading }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a card may repeat a sentence, and never reorders them
        <li key={index} className={reading === null ? 'tone-warning' : 'tone-success'}>
          {reading === null ? <CircleHelp aria-hidden size={15} /> : <Check aria-hidden size={15} />}
          <div>
            {reading ?? (
              <>
                Not understood: <mark>{text}</mark>
              </>
            )}
            {reading !== null && reading !== text && <p className="muted small">From “{text}”</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
