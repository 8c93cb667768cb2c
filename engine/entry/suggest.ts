import { applyEdits } from './edit';
import { MARGIN } from './grammar/meaning';
import { excessOf, firstOf, type Word, wordsOf } from './line';
import { isGameWord } from './names/game-words';
import type { CardPool } from './names/pool';
import { type Reader, readerOf, type Suggestion } from './readings';
import { type Situation, situationOf } from './situation';

/** What the first of the lines that a judge has jotted could mean. */
export interface Suggestions {
  /** The likeliest first. */
  readonly suggestions: readonly Suggestion[];
  /** The first is clearly the best, and may be entered without asking. */
  readonly isClear: boolean;
  /** The lines that come after it. */
  readonly rest: string;
  /** Where it is refused, the characters at fault. The suggestions are then the nearest lines that work. */
  readonly fault?: { readonly from: number; readonly to: number };
}

const MOST_SUGGESTIONS = 7;
const LONGEST_FAULT = 3;
/** How many statements are looked for in a line that has no full stops. */
const MOST_PARTS = 4;
const NEXT_WORD: Word = { text: '', from: 0, to: 0, followsComma: false, isOpen: true };

function judged(found: readonly Suggestion[], rest: string): Suggestions {
  const [best, second] = found;
  const isClear = best !== undefined && !best.isGuess && (second === undefined || second.cost - best.cost >= MARGIN);
  return { suggestions: found.slice(0, MOST_SUGGESTIONS), isClear, rest };
}

export function suggest(lines: string, situation: Situation, pool: CardPool): Suggestions {
  const [line, rest] = firstOf(lines);
  const words = wordsOf(line);
  if (words.length === 0 || excessOf(lines)) return judged([], rest);
  const isQuestion = /\?\s*$/.test(line);
  const read = readerOf(situation, pool, false);
  const whole = read(words, isQuestion);
  const isSure = whole.some(({ isGuess }) => !isGuess);
  const parted = !isSure && firstPart(line, words, read, situation, pool, MOST_PARTS);
  if (parted) return { ...parted, rest: [parted.rest, rest].filter(Boolean).join('; ') };

  // An empty last word matches any keyword or object, which offers what could come next.
  const continued =
    whole.length === 0 && !isQuestion
      ? read([...words, NEXT_WORD], false).map((one) => ({ ...one, isGuess: true }))
      : [];
  const found =
    whole.length + continued.length > 0 ? [...whole, ...continued] : readerOf(situation, pool, true)(words, isQuestion);
  return found.length > 0 ? judged(found, rest) : { ...refusal(words, isQuestion, read), isClear: false, rest };
}

const STARTS_A_PART = /^(does|do|can|how|what|what's|who|is|will|[a-d]|ap|nap|opp)$/i;

/** `b bolts goyf, does it die?` is two lines. The first is as long as leaves the rest readable. */
function firstPart(
  line: string,
  words: readonly Word[],
  read: Reader,
  situation: Situation,
  pool: CardPool,
  parts: number,
): Suggestions | undefined {
  for (let at = words.length - 1; at > 0 && parts > 1; at--) {
    const word = words[at];
    const isJoined = /^(and|but|so)$/i.test(word?.text ?? '');
    if (!word || !(word.followsComma || isJoined || STARTS_A_PART.test(word.text))) continue;
    const found = read(words.slice(0, at), false).filter(({ isGuess }) => !isGuess);
    const [best] = found;
    if (!best) continue;
    const next = {
      ...situationOf(applyEdits(situation.draft, best.edits), undefined, situation),
      focus: undefined,
      choice: undefined,
    };
    const readNext = readerOf(
      {
        ...next,
        roster: [
          ...situation.roster,
          ...next.roster.filter(({ id }) => !situation.roster.some((one) => one.id === id)),
        ],
      },
      pool,
      false,
    );
    const said = line.slice(isJoined ? word.to : word.from).trim();
    // `a casts bears and attacks` has one subject.
    const subject =
      /^[a-d]$/i.test(words[0]?.text ?? '') && !STARTS_A_PART.test(wordsOf(said)[0]?.text ?? '')
        ? [`${words[0]?.text} ${said}`]
        : [];
    for (const rest of [...subject, said]) {
      const left = wordsOf(rest);
      const isReadable =
        readNext(left, /\?\s*$/.test(rest)).some(({ isGuess }) => !isGuess) ||
        firstPart(rest, left, readNext, next, pool, parts - 1);
      if (isReadable) return judged(found, rest);
    }
  }
  return undefined;
}

/** Finds the fewest words without which the line can be read, or else how far it can be read. */
function refusal(
  words: readonly Word[],
  isQuestion: boolean,
  read: Reader,
): Pick<Suggestions, 'suggestions' | 'fault'> {
  const spanOf = (first: number, last: number): Suggestions['fault'] => ({
    from: words[first]?.from ?? 0,
    to: words[last]?.to ?? 0,
  });
  const sure = (some: readonly Word[]): Suggestion[] =>
    some.length > 0 ? read(some, isQuestion).filter(({ isGuess }) => !isGuess) : [];
  for (let length = 1; length <= LONGEST_FAULT; length++) {
    const tries = words.slice(0, words.length - length + 1).flatMap((_, at) => {
      const found = sure(words.toSpliced(at, length));
      // A word of the games is the less likely to be at fault.
      const known = words.slice(at, at + length).filter(({ text }) => isGameWord(text)).length;
      return found[0] ? { at, found, cost: found[0].cost + 2 * known } : [];
    });
    const [best] = tries.sort((a, b) => a.cost - b.cost);
    if (best) return { suggestions: best.found.slice(0, 3), fault: spanOf(best.at, best.at + length - 1) };
  }
  const length = words.findLastIndex((_, at) => at > 0 && sure(words.slice(0, at)).length > 0);
  const unknown = Math.max(
    0,
    words.findIndex(({ text }) => !isGameWord(text)),
  );
  return length > 0
    ? { suggestions: sure(words.slice(0, length)).slice(0, 3), fault: spanOf(length, words.length - 1) }
    : { suggestions: [], fault: spanOf(unknown, words.length - 1) };
}
