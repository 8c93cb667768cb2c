import { type ReactNode, useState } from 'react';
import { Dialog, KeyList, useShortcut } from '../ui';

/** `?` away from a board. A board has a longer help of its own. */
export function Keys(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useShortcut(
    '?',
    () => setOpen(true),
    () => !document.querySelector('.entry-line'),
  );
  if (!isOpen) return null;
  return (
    <Dialog title="Keys" onClose={() => setOpen(false)}>
      <KeyList />
    </Dialog>
  );
}
