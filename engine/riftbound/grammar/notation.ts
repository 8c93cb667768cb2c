import { plainMarks, withoutReminders } from '../../core/reader/tokens';

const SYMBOLS: Readonly<Record<string, string>> = {
  might: 'M',
  exhaust: 'E',
  rune_rainbow: 'A',
  rune_fury: 'R',
  rune_calm: 'G',
  rune_mind: 'B',
  rune_body: 'O',
  rune_chaos: 'P',
  rune_order: 'Y',
};

/** Text in the notation of the current rules (135.2.e), with the card's own name as "this" (053.4). */
export function normalised(text: string, name: string): string {
  return plainMarks(withoutReminders(text))
    .replace(/:rb_(\w+?):/g, (symbol, key: string) => {
      const letter = SYMBOLS[key] ?? /^energy_(\d+)$/.exec(key)?.[1];
      return letter ? `[${letter}]` : symbol;
    })
    .replace(/\[(S|Might)\]/gi, '[M]')
    .replaceAll('[T]', '[E]')
    .replace(/\s--?\s/g, ' — ')
    .replace(/\.+/g, '.')
    .replace(
      new RegExp(`(?<![\\p{L}\\[])${escaped(plainMarks(name))}(?![\\p{L}\\]]| (unit|gear|battlefield|token))`, 'gu'),
      'this',
    );
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
