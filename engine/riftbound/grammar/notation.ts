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
  const plain = plainMarks(withoutReminders(text))
    .replace(/:rb_(\w+?):/g, (symbol, key: string) => {
      const letter = SYMBOLS[key] ?? /^energy_(\d+)$/.exec(key)?.[1];
      return letter ? `[${letter}]` : symbol;
    })
    .replace(/\[(S|Might)\]/gi, '[M]')
    .replaceAll('[T]', '[E]')
    .replace(/\s--?\s/g, ' — ')
    .replace(/\.+/g, '.');
  const own = plainMarks(name);
  if (!plain.includes(own)) return plain;
  return plain.replace(
    new RegExp(`(?<![\\p{L}\\[])${escaped(own)}(?![\\p{L}\\]]| (unit|gear|battlefield|token))`, 'gu'),
    'this',
  );
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A sentence as the grammar takes it: no brackets round words, no bullet, no last full stop, and no capital to begin. */
export function prepared(sentence: string, name: string): string {
  return normalised(sentence, name)
    .replace(/\[(\p{L}[\p{L} -]+(?: \d+)?)\]/gu, '$1 ')
    .replace(/^\s*[*•-]\s+|\s*\.\s*$/g, '')
    .replace(
      /(^|[:—"]|\[>+\])(\s*)(\p{Lu})/gu,
      (_, mark: string, space: string, capital: string) => mark + space + capital.toLowerCase(),
    );
}

const LEADING_KEYWORD = /^\[[A-Z][a-z][A-Za-z-]+(?: \d+)?\](?=\s+(?:[A-Z]|\[[A-Z][a-z]))/;

/** The lines of a text. Keywords that run on into a sentence, and modes that share a line, get lines of their own. */
export function paragraphsOf(text: string): string[] {
  const split = (line: string): string[] => {
    const [keyword] = LEADING_KEYWORD.exec(line) ?? [];
    const isKeyword = keyword && !/^\[(Stun|Buff|Add|Burn|Predict|Equip|Empower|Repeat|Flow)/.test(keyword);
    return isKeyword ? [keyword, ...split(line.slice(keyword.length).trim())] : [line];
  };
  return text
    .split(/\n|•|\[or\]|(?<=hoose (?:one|two) —)/)
    .map((line) => line.trim())
    .filter((line) => /[\p{L}]/u.test(line) && line !== '[NO TEXT]')
    .flatMap(split);
}
