import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEATS, withSeat } from '../../../engine/entry/draft';
import { IconButton, keyWords, useShortcut } from '../../ui';
import { useBench } from '../bench';

/** Turns Commander on, with four seats unless the call has named fewer players, or off again. */
export function CommanderButton(): ReactNode {
  const { draft, seating, edit } = useBench();
  const isOn = draft.format === 'commander';
  const named = Object.keys(seating.playerNames ?? {});
  const lastSeat = (named.length > 1 ? named : SEATS).at(-1) ?? '';
  const toggle = (): void =>
    edit((before) =>
      isOn ? { ...before, format: undefined } : { ...withSeat(before, lastSeat), format: 'commander' },
    );
  useShortcut('Alt+C', toggle);
  return (
    <IconButton
      icon={Crown}
      variant={isOn ? 'primary' : 'quiet'}
      label="Commander"
      aria-pressed={isOn}
      aria-keyshortcuts={keyWords('Alt+C')}
      onPress={toggle}
    />
  );
}
