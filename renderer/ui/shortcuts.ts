/**
 * Shortcuts are written as on a PC. On a Mac, `Ctrl` is Command, and `Alt` is Control, because Option types
 * characters there: `#`, `[` and Polish letters among them.
 */

export const IS_MAC: boolean = globalThis.navigator?.platform.startsWith('Mac') ?? false;

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A letter goes by what the layout types, and by its place only where that is no Latin letter. A digit goes by its place. */
function keyOf({ key = '', code = '' }: Press, wanted: string): string {
  const isByPlace = /^\d$/.test(wanted) ? code.startsWith('Digit') : /^(?!\p{sc=Latin})\p{L}$/u.test(key);
  return (isByPlace ? code.replace(/^(Key|Digit)/, '') : key).toLowerCase();
}

export function isShortcut(keys: string, press: Press, isMac: boolean = IS_MAC): boolean {
  const parts = keys.toLowerCase().split('+');
  const wanted = parts.at(-1) ?? '';
  const [ctrl, alt, other] = isMac
    ? [press.metaKey, press.ctrlKey, press.altKey]
    : [press.ctrlKey, press.altKey, press.metaKey];
  // Many layouts need Shift for a symbol. Windows gives AltGr as Ctrl and Alt together, which no shortcut has.
  const isSymbol = /^\W$/.test(wanted);
  return (
    keyOf(press, wanted) === wanted &&
    !other &&
    ctrl === parts.includes('ctrl') &&
    alt === parts.includes('alt') &&
    (isSymbol || press.shiftKey === parts.includes('shift'))
  );
}

/** As this computer's keyboard names them. Control with an arrow is the Mac's own, so arrows keep Option. */
export function keyWords(keys: string, isMac: boolean = IS_MAC): string {
  return isMac
    ? keys
        .replaceAll('Ctrl+', 'Cmd+')
        .replace(/Alt\+(?=[←→↑↓])/g, 'Option+')
        .replaceAll('Alt+', 'Ctrl+')
    : keys;
}
