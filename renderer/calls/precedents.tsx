import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { findPrecedents, type Precedent } from '../../engine/floor/precedents';
import type { GameResult } from '../../engine/scenario/types';
import { useBook } from '../records';
import { Badge } from '../ui';
import { useAsk } from '../use-ask';
import { AppealBadge, CallLink } from './call-link';

const SHOWN = 10;

export function usePrecedents({ id, game, text }: Draft, result: GameResult | undefined): Precedent[] {
  const book = useBook();
  const typed = useDeferredValue(text ?? '');
  const { reply: named = [] } = useAsk(
    'library.cardsNamed',
    typed && book.calls.size > 0 ? { game, text: typed } : null,
  );
  // Joined, so that an edit which leaves the cards as they were does not search again.
  const cards = useDeferredValue([...(result?.cards.map(({ name }) => name) ?? []), ...named].join('\n'));
  return useMemo(
    () => findPrecedents(book, cards.split('\n').filter(Boolean), typed).filter(({ call }) => call.id !== id),
    [book, cards, typed, id],
  );
}

export function PrecedentList({ precedents }: { readonly precedents: readonly Precedent[] }): ReactNode {
  if (precedents.length === 0)
    return <p className="muted">Rulings on the cards that you name or put on the board show here.</p>;
  return (
    <ul className="plain-list divided" aria-label="Earlier rulings">
      {precedents.slice(0, SHOWN).map(({ call, cards }) => (
        <li key={call.id}>
          <strong>{cards.join(', ')}</strong>{' '}
          {call.decision ? <Badge tone="success">Final, on appeal</Badge> : <AppealBadge call={call} />}
          <p className="written">{call.ruling.text}</p>
          <p className="muted small">
            <CallLink call={call} /> · {call.decision?.judge.name ?? call.ruledBy}
          </p>
        </li>
      ))}
    </ul>
  );
}
