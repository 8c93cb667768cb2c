import { type ReactNode, useMemo, useState } from 'react';
import type { Situation } from '../../engine/core/guide';
import { findSituations } from '../../engine/floor/guide/situations';
import type { GameName } from '../../engine/scenario/types';
import { Button, TextField } from '../ui';
import type { TextFieldProps } from '../ui/fields';

interface Props {
  readonly game: GameName;
  readonly start: string;
  readonly onChoose: (situation: Situation) => void;
}

export function WhatHappened({ game, start, onChoose }: Props): ReactNode {
  const [typed, setTyped] = useState(start);
  const [at, setAt] = useState(0);
  const found = useMemo(() => findSituations(game, typed), [game, typed]);
  const onKeyDown: TextFieldProps['onKeyDown'] = (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = event.key === 'Enter' ? found[at] : undefined;
    if (!move && !chosen) return event.continuePropagation();
    event.preventDefault();
    if (chosen) onChoose(chosen);
    else setAt((at + (move ?? 0) + found.length) % found.length);
  };
  const type = (text: string): void => {
    setTyped(text);
    setAt(0);
  };
  return (
    <>
      <TextField
        label="What happened"
        hideLabel
        autoFocus
        placeholder="A few words: extra card, wrong mana, late, grv"
        value={typed}
        onChange={type}
        onKeyDown={onKeyDown}
      />
      {found.length === 0 && <p className="muted">Nothing matches. Try other words, or clear them to see the list.</p>}
      <ul className="plain-list guide-situations" aria-label="Situations">
        {found.map((situation, index) => (
          <li key={situation.title}>
            <Button
              variant={index === at ? 'primary' : 'quiet'}
              aria-current={index === at}
              excludeFromTabOrder
              onPress={() => onChoose(situation)}
            >
              {situation.title}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
