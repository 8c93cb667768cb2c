import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sizeOf } from '../../engine/core/decks';
import type { DeckCount } from '../../engine/floor/round/deck-checks';
import type { GameName } from '../../engine/scenario/types';
import { Button, Segmented } from '../ui';

const COUNTED: Readonly<Record<GameName, readonly [string, ...string[]]>> = {
  magic: ['Deck', 'Sideboard'],
  riftbound: ['Main Deck', 'Runes', 'Battlefields', 'Sideboard'],
};
const PILES = [1, 2, 3, 4, 5];

interface Props {
  readonly game: GameName;
  readonly count: DeckCount;
  readonly onChange: (count: DeckCount) => void;
}

export function Counter({ game, count, onChange }: Props): ReactNode {
  const [of, setOf] = useState(COUNTED[game][0]);
  const piles = count.piles.filter((pile) => pile.of === of);
  const add = (cards: number): void => onChange({ ...count, piles: [...count.piles, { of, count: cards }] });
  const undo = (): void => onChange({ ...count, piles: count.piles.filter((pile) => pile !== piles.at(-1)) });
  return (
    <div
      className="stack"
      onKeyDownCapture={({ key, altKey, ctrlKey, metaKey }) => {
        if (altKey || ctrlKey || metaKey) return;
        if (/^[1-9]$/.test(key)) add(Number(key));
        if (key === 'Backspace') undo();
      }}
    >
      <Segmented
        label="Counting"
        hideLabel
        options={COUNTED[game].map((id) => ({ id, label: id }))}
        value={of}
        onChange={setOf}
      />
      <p className="deck-count numeric">{sizeOf(piles)}</p>
      <div className="row wrap">
        {PILES.map((cards) => (
          <Button key={cards} size="large" onPress={() => add(cards)}>
            +{cards}
          </Button>
        ))}
        <Button size="large" icon={Undo2} onPress={undo}>
          Undo
        </Button>
      </div>
      <p className="muted numeric">{piles.map((pile) => pile.count).join(' + ')}</p>
    </div>
  );
}
