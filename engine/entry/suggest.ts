import { MARGIN } from './grammar/meaning';
import { excessOf, firstOf, type Word, wordsOf } from './line';
import { isGameWord } from './names/game-words';
import type { CardPool } from './names/pool';
import { readerOf, type Suggestion } from './readings';
import { retellings } from './retelling';
import type { Situation } from './situation';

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
const NEXT_WORD: Word = { text: '', from: 0, to: 0, followsComma: false, isOpen: true };
const ASKS = /^(does|do|did|can|may|could|how|what|what's|whats|who|which|where|is|are|will|would|should)$/i;

/** These need no question mark. */
const SURELY_ASKS =
  /^\s*(does|do|did|can|could|how|what|what'?s|who|which|where|will|would|should|still) (?!not |nothing)(?!.*\b(if|when)\b)/i;

const isSure = (found: readonly Suggestion[]): boolean => found.some(({ isGuess }) => !isGuess);

const doubted = (found: readonly Suggestion[]): Suggestion[] => found.map((one) => ({ ...one, isDoubtful: true }));

function judged(found: readonly Suggestion[], ...rest: readonly string[]): Suggestions {
  const [best, second] = found;
  const isAlone = best !== undefined && (second === undefined || second.cost - best.cost >= MARGIN);
  const isClear = isAlone && !best.isGuess && !best.isDoubtful;
  return { suggestions: found.slice(0, MOST_SUGGESTIONS), isClear, rest: rest.filter(Boolean).join('; ') };
}

export function suggest(lines: string, situation: Situation, pool: CardPool, isRetold = false): Suggestions {
  const [line, rest] = firstOf(lines);
  const words = wordsOf(line);
  if (words.length === 0 || excessOf(lines)) return judged([], rest);
  const hasMark = /\?\s*$/.test(line) || SURELY_ASKS.test(line);
  const reader = readerOf(situation, pool, false);
  const isQuestion = (some: readonly Word[]): boolean =>
    (hasMark && some.at(-1) === words.at(-1)) || ASKS.test(some[0]?.text ?? '');
  const read = (some: readonly Word[]): Suggestion[] => reader.read(some, hasMark && some.at(-1) === words.at(-1));

  // `b bolts goyf, does it die?` is two lines. A comma before a player or a question always ends one.
  const opens = (at: number): boolean =>
    (ASKS.test(words[at]?.text ?? '') && !/^where \S+ (has|controls) /i.test(line.slice(words[at]?.from))) ||
    reader.beginsWithPlayer(words.slice(at));
  const isJoined = (at: number): boolean => /^(and|but|so|with|while)$/i.test(words[at]?.text ?? '');
  const stop = words.findIndex((word, at) => at > 0 && word.followsComma && opens(at) && !/^an?$/.test(word.text));
  const breaks = words.flatMap((word, at) =>
    at > 0 && (stop < 0 || at < stop) && (word.followsComma || isJoined(at) || opens(at)) ? at : [],
  );
  const ends = [...(stop > 0 ? [stop] : [words.length]), ...breaks.toReversed()];
  /** `a casts bears and attacks` has one subject, and `a plays forest then bears` one verb too. */
  const carried = (said: string, { subject: named, edits }: Suggestion): string => {
    const last = edits.at(-1);
    const player = last?.kind === 'step' && 'play' in last.step ? last.step.by : undefined;
    const subject = named ?? player;
    const next = wordsOf(firstOf(said)[0].split(',')[0] ?? '');
    const isAsked = ASKS.test(next[0]?.text ?? '') && !/^is (at|on) \d/i.test(said);
    if (!subject || !next[0] || isAsked || reader.beginsWithPlayer(next)) return said;
    const leads = [...(player ? [`${subject} plays`] : []), subject];
    const [lead] = leads
      .map((text) => ({ text, best: read([...wordsOf(`${text} `), ...next])[0] }))
      .flatMap(({ text, best }, at) => (best && !best.isGuess ? { text, cost: best.cost + at * MARGIN } : []))
      .sort((a, b) => a.cost - b.cost);
    const [alone] = read(next);
    const standsAlone =
      alone && !alone.isGuess && alone.edits.length > 0 && alone.edits.every(({ kind }) => kind === 'setting');
    return lead && !standsAlone ? `${lead.text.toLowerCase()} ${said}` : said;
  };
  const remainder = (end: number, first: Suggestion): string[] => {
    const said = line.slice(words[isJoined(end) ? end + 1 : end]?.from ?? line.length);
    return said
      ? [carried(said, first), rest]
      : [/^,? (and )?then /i.test(lines.slice(line.length)) ? carried(rest, first) : rest];
  };
  for (const end of ends) {
    const found = read(words.slice(0, end));
    // Without a comma or an `and`, a line is cut only where the rest makes sense too.
    const isWhole =
      end === words.length ||
      (words[end]?.followsComma && (opens(end) || !ASKS.test(words[end].text))) ||
      (isJoined(end) && words[end]?.text !== 'with' && !isQuestion(words)) ||
      isSure(read(words.slice(isJoined(end) ? end + 1 : end)));
    // `b at 2 life with wurmcoil` is the one kind of line that `with` cuts.
    const isCut = words[end]?.text !== 'with' || found[0]?.edits.every(({ kind }) => kind === 'player');
    // With no comma before it, `a` may be only an article, and `b's` may begin what the line acts on.
    const isLoose = /^a$|'s$/.test(words[end]?.text ?? '') && !words[end]?.followsComma;
    if (found[0] && isSure(found) && isWhole && isCut)
      return judged(isLoose ? doubted(found) : found, ...remainder(end, found[0]));
  }

  for (const retold of isRetold ? [] : retellings(line)) {
    const found = suggest([retold, rest].filter(Boolean).join('; '), situation, pool, true);
    if (!found.fault && isSure(found.suggestions)) return found;
  }

  const first = words.slice(0, ends[0]);
  const after = line.slice(words[first.length]?.from ?? line.length);
  // `3 cards in hand` goes on from the line before.
  const elided = situation.subject && !isQuestion(first) ? read([...wordsOf(`${situation.subject} `), ...first]) : [];
  if (isSure(elided)) return judged(elided, after, rest);
  // `a holds bf1 at 6 points` says two things of one player, with nothing between them.
  const halves = words.flatMap((word, at) =>
    at > 1 && !isQuestion(words) && /^(at|on|with|holding)$/i.test(word.text) ? at : [],
  );
  for (const end of halves) {
    const found = read(words.slice(0, end));
    const second = `${found[0]?.subject?.toLowerCase()} ${line.slice(words[end]?.from)}`;
    const isStanding =
      found[0]?.subject && isSure(found) && read(wordsOf(second))[0]?.edits.some(({ kind }) => kind === 'player');
    // A bare number may as well be a card's.
    const isBare = /^\w+ \d+$/.test(line.slice(words[end]?.from));
    if (isStanding && isSure(read(wordsOf(second)))) return judged(isBare ? doubted(found) : found, second, rest);
  }
  // So does `a on 4 conquers bf2`, the other way round.
  for (const end of isQuestion(words) ? [] : [3, 4].filter((at) => at < words.length)) {
    const found = read(words.slice(0, end));
    const second = `${found[0]?.subject?.toLowerCase()} ${line.slice(words[end]?.from)}`;
    const isStanding = isSure(found) && found[0]?.edits.every(({ kind }) => kind === 'player');
    if (isStanding && isSure(read(wordsOf(second)))) return judged(found, second, rest);
  }
  const guesses = [
    () => read(first),
    // `yi might` lacks only its question mark.
    () =>
      hasMark || after
        ? []
        : reader
            .read(first, true)
            .filter(({ edits }) => edits.every((edit) => edit.kind !== 'ask' || !('may' in edit.ask))),
    // An empty last word matches any keyword or object, which offers what could come next.
    () => (hasMark || after ? [] : reader.read([...first, NEXT_WORD], false)),
    () => readerOf(situation, pool, true).read(first, hasMark && !after),
  ];
  const spotted = isQuestion(first) || situation.choice ? reader.guess(first, isQuestion(first)) : [];
  const guessed = guesses.reduce<Suggestion[]>(
    (found, next) => (found.length > 0 ? found : next()),
    hasMark ? spotted : [],
  );
  const found = [...guessed, ...(hasMark ? [] : spotted)].map((one) => ({ ...one, isGuess: true }));
  return found.length > 0 ? judged(found, after, rest) : { ...judged([], after, rest), ...refusal(first, read) };
}

/** Finds the fewest words without which the line can be read, or else how far it can be read. */
function refusal(
  words: readonly Word[],
  read: (words: readonly Word[]) => Suggestion[],
): Pick<Suggestions, 'suggestions' | 'fault'> {
  const spanOf = (first: number, last: number): Suggestions['fault'] => ({
    from: words[first]?.from ?? 0,
    to: words[last]?.to ?? 0,
  });
  const sure = (some: readonly Word[]): Suggestion[] =>
    some.length > 0 ? read(some).filter(({ isGuess, edits }) => !isGuess && edits.length > 0) : [];
  for (let length = 1; length <= LONGEST_FAULT; length++) {
    const tries = words.slice(0, words.length - length + 1).flatMap((_, at) => {
      // Each try reads the whole line again, so a longer span is tried only where it ends in a word that we do not know.
      const found =
        length === 1 || !isGameWord(words[at + length - 1]?.text ?? '') ? sure(words.toSpliced(at, length)) : [];
      // A word of the games is the less likely to be at fault.
      const known = words.slice(at, at + length).filter(({ text }) => isGameWord(text)).length;
      return found[0] ? { at, found, cost: found[0].cost + known + (at === 0 ? 2 : 0) } : [];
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
