import { Minus, Plus, X } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { type DeckLine, sizeOf } from '../../engine/core/decks';
import type { Pile } from '../../engine/decks/types';
import { type DeckCount, lineKey } from '../../engine/floor/round/deck-checks';
import { Badge, Button, Checkbox, IconButton, TextField } from '../ui';

interface Props {
  readonly piles: readonly Pile[];
  readonly count: DeckCount;
  readonly onChange: (count: DeckCount) => void;
}

export function TickList({ piles, count, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const { found, unlisted } = count;
  const find = (line: DeckLine, copies: number | undefined): void => {
    const { [lineKey(line)]: _, ...others } = found;
    onChange({ ...count, found: copies === undefined ? others : { ...others, [lineKey(line)]: copies } });
  };
  const tickAll = (lines: readonly DeckLine[]): void =>
    onChange({
      ...count,
      found: { ...Object.fromEntries(lines.map((line) => [lineKey(line), line.count])), ...found },
    });
  const addUnlisted = (): void => {
    if (typed.trim()) onChange({ ...count, unlisted: [...unlisted, typed.trim()] });
    setTyped('');
  };
  return (
    <div className="deck-list">
      {piles.map(({ title, cards }) => (
        <Fragment key={title}>
          <h3>
            {title} ({sizeOf(cards)})
          </h3>
          {cards.map((line) => {
            const copies = found[lineKey(line)];
            const now = copies ?? line.count;
            return (
              <div key={line.name} className="row">
                <Checkbox
                  isSelected={copies !== undefined}
                  onChange={(isTicked) => find(line, isTicked ? line.count : undefined)}
                >
                  <strong className="numeric">{line.count}</strong> {line.name}
                </Checkbox>
                {now !== line.count && <Badge tone="danger">Found {now}</Badge>}
                <IconButton
                  size="small"
                  excludeFromTabOrder
                  icon={Minus}
                  label={`One fewer ${line.name}`}
                  isDisabled={now === 0}
                  onPress={() => find(line, now - 1)}
                />
                <IconButton
                  size="small"
                  excludeFromTabOrder
                  icon={Plus}
                  label={`One more ${line.name}`}
                  onPress={() => find(line, now + 1)}
                />
              </div>
            );
          })}
        </Fragment>
      ))}
      <h3>Not on the list</h3>
      <div className="row wrap">
        {[...unlisted.entries()].map(([at, name]) => (
          <Button
            key={at}
            size="small"
            icon={X}
            onPress={() => onChange({ ...count, unlisted: unlisted.toSpliced(at, 1) })}
          >
            {name}
          </Button>
        ))}
      </div>
      <div className="row wrap">
        <TextField
          label="A card that is not on the list"
          hideLabel
          className="grow"
          placeholder="Its name"
          maxLength={100}
          value={typed}
          onChange={setTyped}
          onKeyDown={(event) => (event.key === 'Enter' ? addUnlisted() : event.continuePropagation())}
        />
        <Button onPress={addUnlisted}>Add</Button>
        <Button onPress={() => tickAll(piles.flatMap(({ cards }) => cards))}>Tick the rest</Button>
      </div>
    </div>
  );
}
