/** "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function withArticle(noun: string): string {
  if (/^other\b/.test(noun)) return `an${noun}`;
  return `${/^((?!uni)[aeiou]|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function pluralOf(noun: string): string {
  if (noun.includes(' or ')) return noun.split(' or ').map(pluralOf).join(' or ');
  if (/(gear|equipment|s|folk)$/i.test(noun)) return noun;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return noun
    .replace(/([lr])f$/, '$1ve')
    .replace(/(x|ch|sh)$/, '$1e')
    .concat('s');
}

/** "1 card", "2 cards". */
export function counted(count: number | string, noun: string): string {
  return `${count} ${String(count) === '1' ? noun : pluralOf(noun)}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function asSentence(clause: string): string {
  return capitalised(/[.?!]["”]?$/.test(clause) ? clause : `${clause}.`);
}

const IRREGULAR: Readonly<Record<string, readonly [you: string, it: string]>> = {
  be: ['are', 'is'],
  have: ['have', 'has'],
  do: ['do', 'does'],
};

/** Puts a verb phrase, given in its bare form, after its subject: "you draw", "each opponent draws". */
export function clause(subject: string, predicate: string): string {
  const [verb = '', ...rest] = predicate.split(' ');
  const isModal = ["can't", 'can', 'may', 'must', 'would'].includes(verb);
  const third = verb.replace(/([^aeiou])y$/, '$1ie').replace(/(s|x|ch|sh|o)$/, '$1e');
  const [bare, inflected] = IRREGULAR[verb] ?? [verb, isModal ? verb : `${third}s`];
  return [subject, subject === 'you' ? bare : inflected, ...rest].join(' ');
}

const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
export const spelt = (count: number): string => NUMBERS[count - 2] ?? String(count);
