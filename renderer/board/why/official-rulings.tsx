import { type ReactNode, useState } from 'react';
import type { GameResult } from '../../../engine/scenario/types';
import { useAsk } from '../../use-ask';
import { useBench } from '../bench';

/** What the publisher has said of the cards on the board, the most relevant first. More is shown where the engine is unsure. */
export function OfficialRulings({ result }: { readonly result: GameResult }): ReactNode {
  const { draft } = useBench();
  const [showsAll, setShowsAll] = useState(false);
  const { game, status, summary, replies = [], unread } = result;
  const cards = result.cards.flatMap(({ name }) => (draft.cards?.[name] ? [] : name));
  const doubts = unread.flatMap(({ text, matters }) => (matters ? text : []));
  const about = [...replies.map(({ question }) => question), ...doubts, ...summary.slice(0, 4)].join(' ');
  const { reply: rulings = [] } = useAsk('library.rulings', cards.length > 0 ? { game, cards, about } : null);
  const first = status === 'unsure' ? 3 : 1;
  if (rulings.length === 0) return null;
  return (
    <section aria-label="Official rulings" className="official-rulings small">
      <h3 className="label">Official rulings</h3>
      {(showsAll ? rulings : rulings.slice(0, first)).map(({ card, source, text }) => (
        <p key={card + text}>
          <strong>{card}</strong> {text} <span className="muted">({source})</span>
        </p>
      ))}
      {rulings.length > first && (
        <button type="button" className="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show less' : `Show ${rulings.length - first} more`}
        </button>
      )}
    </section>
  );
}
