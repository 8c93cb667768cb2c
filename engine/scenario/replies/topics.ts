import type { Background } from './finding';

export const SIZE = /Might\b|[+−-][\dX]|\d\/\d/;

/** The words by which a card's text bears on each thing that can be asked. */
export const TOPICS: Readonly<Partial<Record<string, RegExp>>> = {
  might: SIZE,
  power: SIZE,
  toughness: SIZE,
  lifeGained: /\bgains?\b.*\blife\b|lifelink/i,
  scores: /\b(score|point)s?\b/i,
  wins: /\bwins? the game/i,
  lifeLost: /\blos(e|es)\b.*\blife\b|damage/i,
  at: /\b(move|recall)/i,
  exhausted: /\b(ready|exhaust)/i,
  tapped: /\b(un)?tap(ped)?\b/i,
  life: /\blife\b|damage/i,
  damageDealt: /damage|\bdeals?\b|fight/i,
  damage: /\bdeals?\b|\bheal/i,
  tokens: /token/i,
  draws: /\bdraws?\b/i,
  hand: /\b(draw|discard)s?\b/i,
  counters: /counters?\b/i,
  xp: /XP/,
  runes: /channel/i,
  mana: /\badd\b/i,
  exiles: /exile/i,
  searches: /search/i,
  transformed: /transform/i,
  buffed: /\bbuff/i,
  stunned: /\bstun/i,
  monarch: /monarch/i,
  initiative: /initiative/i,
  turn: /(extra|additional) turn/i,
  fate: /\b(destroy|kill|exile|banish|return|sacrifice|deals?|fight|counter)s?\b|[-−][\dX]/i,
};

export const sentencesOf = (source: string | null, topic: string, { objects, textOf }: Background): string[] =>
  textOf(objects[source ?? '']?.card ?? source ?? '').filter((text) => TOPICS[topic]?.test(text));

/** The words by which a card tells of each kind of log entry. */
export const DEEDS: Readonly<Partial<Record<string, RegExp>>> = {
  died: /\b(destroy|kill|sacrifice)/i,
  exiled: /\bexile/i,
  banished: /\bbanish/i,
  returned: /\breturn/i,
  moved: /\b(return|put|move|shuffle|counter)/i,
  entered: /\b(create|token|return|put|play)/i,
  countered: /\bcounter\b|instead/i,
  drew: /\bdraw/i,
  damaged: /\b(deal|fight)/i,
  life: /\blife\b|\bdeal/i,
  points: /\b(score|point)/i,
};
