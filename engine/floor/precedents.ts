import { memoised } from '../core/memoised';
import type { Book } from './book';
import { type Call, cardsIn, rulingIn } from './call';
import { fold } from './names';

export interface Precedent {
  readonly call: Call;
  readonly cards: readonly string[];
}

/** Words between single spaces, so that Opt is not found in "option". */
const spaced = (text: string): string => ` ${fold(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `.replaceAll('  ', ' ');

/** The cards on a call's boards and all that was written about it, where a card may only be named. */
const wordingOf = memoised((call: Call): string =>
  call.history
    .flatMap((entry) => rulingIn(entry) ?? [])
    .flatMap((ruling) => [...cardsIn(ruling), ruling.text, ...ruling.penalties.map(({ comment }) => comment)])
    .map(spaced)
    .join('|'),
);

/**
 * Earlier rulings on these cards, the most alike first. `text` is searched for the cards of earlier
 * boards, which a judge may have typed in and the library may not know.
 */
export function findPrecedents(book: Book, cards: readonly string[], text: string): Precedent[] {
  const calls = [...book.calls.values()].reverse();
  const typed = spaced(text);
  const seen = new Set(calls.flatMap(({ ruling }) => cardsIn(ruling)));
  const named = [...seen].filter((card) => typed.includes(spaced(card)));
  const wanted = [...new Set([...cards, ...named])].map((card) => ({ card, words: spaced(card) }));
  return calls
    .map((call) => ({
      call,
      cards: wanted.filter(({ words }) => wordingOf(call).includes(words)).map(({ card }) => card),
    }))
    .filter((precedent) => precedent.cards.length > 0)
    .sort((a, b) => b.cards.length - a.cards.length);
}
