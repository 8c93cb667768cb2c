import { useEffect, useEffectEvent } from 'react';

/**
 * Binds keys such as `Ctrl+Shift+Z`, `Alt+1` or `?` while the component is shown. Ctrl also means
 * Command. Nothing fires from inside a dialog, and a bare character never fires while the judge types.
 */
export function useShortcut(
  keys: string,
  action: (event: KeyboardEvent) => void,
  appliesIn: (focused: Element) => boolean = () => true,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!matches(keys, event) || !(event.target instanceof Element)) return;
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

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.toLowerCase().split('+');
  const key = parts.at(-1) ?? '';
  // On a Mac, Alt changes the character that a key types.
  const pressed = event.altKey ? event.code.replace(/^(Key|Digit)/, '') : event.key;
  const isSymbol = /^\W$/.test(key);
  return (
    pressed?.toLowerCase() === key &&
    (event.ctrlKey || event.metaKey) === parts.includes('ctrl') &&
    event.altKey === parts.includes('alt') &&
    (isSymbol || event.shiftKey === parts.includes('shift'))
  );
}
