import { Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { CardReading, SentenceReading } from '../../../engine/core/result';
import { inRulesNotation } from '../../../engine/library/card-view';
import { lookUpCard } from '../../library';
import { ObstacleNote, UnreadWords } from '../../obstacle';
import { Badge } from '../../ui';
import { useBench } from '../bench';

/** Each card as the engine understood it, for the judge to hold against the one on the table. */
export function Cards({ cards }: { readonly cards: readonly CardReading[] }): ReactNode {
  const { draft } = useBench();
  return (
    <div className="stack">
      {cards.map(({ name, by, sentences }) => (
        <div key={name}>
          <h3>
            {draft.cards?.[name] ? (
              name
            ) : (
              <Button className="link" onPress={() => lookUpCard(draft.game, name)}>
                {name}
              </Button>
            )}{' '}
            {by === 'built-in' && <Badge>built in</Badge>}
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
      {sentences.map(({ text, reading, obstacle }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a card may repeat a sentence, and never reorders them
        <li key={index} className={reading === null ? 'tone-warning' : 'tone-success'}>
          {reading === null ? <CircleHelp aria-hidden size={15} /> : <Check aria-hidden size={15} />}
          <div>
            {reading ?? (
              <>
                Not understood: <UnreadWords text={text} obstacle={obstacle} />
                <ObstacleNote obstacle={obstacle} />
              </>
            )}
            {reading !== null && reading !== inRulesNotation(text) && (
              <p className="muted small">From “{inRulesNotation(text)}”</p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
