/** Whether a judge's word only says again what a card's text says. */

const PLAIN: ReadonlySet<string> = new Set(
  `a an the and or but so as at by for from in into of off on onto out over to up down with it its it's itself he she they him her
  them his their own that this those these there here is are was were be been has have had do does did get gets got getting
  just only also too again back away now then all both each one which who some ability abilities effect mode trigger
  triggers card cards using use uses used well really right`.split(/\s+/),
);

/** What players say, and the words of a card for it. */
const SLANG: readonly (readonly [said: RegExp, printed: string])[] = [
  [/^sac/, 'sacrific|kill'],
  [/^(bounc|pick|bring|recur|reanimat)/, 'return'],
  [/^(ping|shoot|shot|burn|zap|hit|dmg|deal)/, 'damage|deal'],
  [/^(kill|blow|nuk|die|dead)/, 'destroy|kill|damage|deal|dies'],
  [/^(tak|took|grab|choos|chos|pick)/, 'choose|control|search'],
  [/^(fetch|find|found|tutor|crack|pop)/, 'search|sacrific'],
  [/^(blink|flicker)/, 'exile|banish'],
  [/^(pump|grow|boost|bigger)/, '\\+|double'],
  [/^(shrink|small)/, '[-−]\\d'],
  [/^(steal|stol)/, 'control'],
  [/^(mak|made)/, 'create|token|add'],
  [/^(see|look|peek)/, 'reveal|look'],
  [/^(flip|transform)/, 'transform|reveal'],
  [/^(tap|exhaust)/, '\\{T\\}|exhaust|tap'],
  [/^(pitch|discard)/, 'discard|exile'],
  [/^(gy|yard|bin)$/, 'graveyard|trash'],
  [/^(etb|com(e|ing))/, 'enter|return|play me'],
  [/^(loot|rummag|cantrip|drew)/, 'draw'],
  [/^(drain)/, 'life'],
  [/^(sav|protect)/, 'prevent|instead|protection|indestructible|hexproof'],
  [/^(pay|paid|spen[dt]|mana)/, 'pay|spend|\\{|cost'],
  [/^(animat)/, 'becomes'],
  [/^(giv|gave)/, 'give|gain|get'],
  [/^(seven|7)$/, 'seven|7'],
  [/^(two|2)$/, 'two|2'],
  [/^(three|3)$/, 'three|3'],
];

/** A word that only holds a phrase together. */
export const isPlainWord = (word: string): boolean => PLAIN.has(word.toLowerCase());

export function echoes(word: string, texts: readonly string[]): boolean {
  const typed = word.toLowerCase().replace(/'s$/, '');
  const stem = typed.replace(/(?<=.{3})(ing|ed|es|s|e)$/, '').replace(/(?<=..)(.)\1$/, '$1');
  const literal = stem
    .replace(/[^\p{L}\d+/-]/gu, '')
    .replaceAll('+', '\\+')
    .replaceAll('-', '[-−]');
  const slang = SLANG.flatMap(([said, printed]) => (said.test(typed) ? printed : []));
  const pattern = new RegExp([...(literal ? [`(?<!\\p{L})${literal}`] : ['$^']), ...slang].join('|'), 'iu');
  return !isPlainWord(typed) && texts.some((text) => pattern.test(text));
}
