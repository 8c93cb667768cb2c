import { useEffect, useEffectEvent } from 'react';
import { isShortcut } from './shortcuts';

/**
 * Binds keys such as `Ctrl+Shift+Z`, `Alt+1` or `?` while the component is shown.
 * Nothing fires from inside a dialog, and a bare character never fires while the judge types.
 */
export function useShortcut(
  keys: string,
  action: (event: KeyboardEvent) => void,
  appliesIn: (focused: Element) => boolean = () => true,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcut(keys, event) || !(event.target instanceof Element)) return;
    const ignoredIn =
      keys.length === 1 ? '[role=dialog], [role=listbox], [role=menu], input, textarea' : '[role=dialog]';
    if (event.target.closest(ignoredIn) || !appliesIn(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    action(event);
  });
  useEffect(() => {
    // In the capture phase, because React Aria's controls stop the keys that reach them.
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);
}
