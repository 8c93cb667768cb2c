import './decks.css';
import { Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft } from '../../engine/floor/draft';
import { countWords, type DeckCount, NOTHING_COUNTED } from '../../engine/floor/round/deck-checks';
import { decklistOf } from '../../engine/floor/round/decklists';
import { seatLetter } from '../../engine/floor/words';
import { GuideDialog } from '../guide/guide-dialog';
import { changeDraft, findDraft, useBook } from '../records';
import { Button, Panel } from '../ui';
import { Counter } from './counter';
import { Findings } from './findings';
import { TickList } from './tick-list';
import { useList } from './use-list';

/** Each deck at a table, to tick off against its list. The ruling follows what is found. */
export function DeckCheck({ draft }: { readonly draft: Draft }): ReactNode {
  const seats = Array.from({ length: Math.max(2, draft.players.length) }, (_, seat) => seat);
  return (
    <div className="halves deck-check">
      {seats.map((seat) => (
        <Deck key={seat} draft={draft} seat={seat} />
      ))}
    </div>
  );
}

function Deck({ draft, seat }: { readonly draft: Draft; readonly seat: number }): ReactNode {
  const [isGuided, setGuided] = useState(false);
  const { id = '', name = '' } = draft.players[seat] ?? {};
  const title = name || `Player ${seatLetter(seat)}`;
  const listed = decklistOf(useBook(), id);
  const { piles, findings } = useList(listed);
  const list = listed && piles.flatMap(({ cards }) => cards);
  const key = `${seat} ${id}`;
  const count = draft.counting?.[key]?.count ?? NOTHING_COUNTED;
  const said = countWords(list, count);
  const found = [
    ...findings.filter(({ isFault }) => isFault).map(({ text }) => text),
    ...(/Missing|Extra/.test(said) || !list ? [said] : []),
  ].join(' ');

  function change(counted: DeckCount): void {
    const { counting, text } = findDraft(draft.id) ?? draft;
    const [before, words] = [counting?.[key]?.line, countWords(list, counted)];
    const line = words && `${title}: ${words}`;
    const lines = (text ?? 'Deck check.').split('\n');
    const at = before ? lines.indexOf(before) : -1;
    changeDraft(draft.id, {
      counting: { ...counting, [key]: { count: counted, line } },
      text: (at < 0 ? [...lines, line] : lines.with(at, line)).filter(Boolean).join('\n'),
    });
  }

  return (
    <Panel
      title={title}
      actions={
        <Button size="small" icon={Wrench} onPress={() => setGuided(true)}>
          There is a problem
        </Button>
      }
    >
      <Findings findings={findings} />
      <p role="status" className="deck-tally">
        {said || (list ? 'Tick each line as you find it.' : 'There is no list for this player, so count the piles.')}
      </p>
      {list ? (
        <TickList piles={piles} count={count} onChange={change} />
      ) : (
        <Counter game={draft.game} count={count} onChange={change} />
      )}
      {isGuided && <GuideDialog draft={draft} deck={{ seat, found }} onClose={() => setGuided(false)} />}
    </Panel>
  );
}
