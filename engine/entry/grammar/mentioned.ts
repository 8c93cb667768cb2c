import type { Word } from '../line';
import { isPlainWord } from '../names/echoes';
import { isEverydayWord } from '../names/game-words';
import { isType } from '../names/hints';
import type { Nouns } from './nouns';
import type { Phrase } from './phrase';

/** Words that name something, wherever they stand in a line that no phrase reads whole. */
export interface Mention {
  readonly kind: 'player' | 'object' | 'place' | 'card';
  /** A seat, an id, or the name of a card that has not been entered. */
  readonly value: string;
  /** Every card that these words could be, where they are one. */
  readonly cards: readonly string[];
  readonly from: number;
  readonly to: number;
}

/** From left to right, the longest at each word. */
export function mentionsIn(words: readonly Word[], { entered, possessor, location, cards }: Nouns): Mention[] {
  const [card, asVerb] = [cards.card(), cards.cardAsVerb(() => true)];
  const named = <Value>(
    kind: Mention['kind'],
    phrase: Phrase<Value>,
    most: number,
    from: number,
    name: (value: Value) => string,
  ): Mention[] =>
    phrase(words, from)
      .filter(({ cost, notes }) => cost <= most && notes.every(({ isGuess, seat }) => !isGuess && !seat))
      .toSorted((a, b) => a.cost - b.cost)
      .map(({ value, next }) => ({ kind, value: name(value), cards: [], from, to: next }));
  const found: Mention[] = [];
  for (let at = 0; at < words.length; at = Math.max(at + 1, found.at(-1)?.to ?? 0)) {
    const text = words[at]?.text.toLowerCase() ?? '';
    // `a` begins a line as a player, and anywhere else may be an article.
    const isArticle = text === 'as' || (text === 'a' && at > 1 && at < words.length - 1);
    const isLead = isPlainWord(text) && !/^(it|him|her|them)$/.test(text);
    const all = [
      ...(isArticle || (at > 1 && isLead && text !== 'a') ? [] : named('player', possessor, 0.25, at, String)),
      ...(isLead ? [] : named('object', entered, 0.45, at, String)),
      ...(isLead ? [] : named('place', location, 0.1, at, String)),
      ...[card, asVerb]
        .flatMap((phrase) => named('card', phrase, 1.2, at, ({ name }) => name))
        .filter(
          ({ value, to }) =>
            to > at + 1 ||
            !isEverydayWord(text) ||
            isType(cards.hintsOf({ name: value }), 'basic') ||
            cards.isFamiliar({ name: value }),
        ),
    ].toSorted((a, b) => b.to - a.to);
    const [longest] = all;
    if (longest)
      found.push({
        ...longest,
        cards: all.flatMap(({ kind, value, to }) => (kind === 'card' && to === longest.to ? value : [])),
      });
  }
  return found;
}
