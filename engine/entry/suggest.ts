import type { Shelves } from '../scenario/types';
import { type Cut, firstCut, type Jotting, jottingOf, laterCut } from './cuts';
import { MARGIN } from './grammar/meaning';
import { excessOf, firstOf, type Span, type Word, wordsOf } from './line';
import { type CardPool, cardPool } from './names/pool';
import { nearestLines } from './omissions';
import { readerOf, type Suggestion } from './readings';
import { retellings } from './retelling';
import type { Situation } from './situation';
import { tried } from './trials';

/** What the first of the lines that a judge has jotted could mean. */
export interface Suggestions {
  /** The likeliest first. */
  readonly suggestions: readonly Suggestion[];
  /** The first is clearly the best, and may be entered without asking. */
  readonly isClear: boolean;
  /** The lines that come after it. */
  readonly rest: string;
  /** The characters that were not understood. The suggestions are then the nearest lines that work. */
  readonly fault?: Span;
}

const MOST_SUGGESTIONS = 7;
const MOST_NEAREST = 3;
const NEXT_WORD: Word = { text: '', from: 0, to: 0, followsComma: false, isOpen: true };

export function suggest(lines: string, situation: Situation, shelves: Shelves): Suggestions {
  const work = suggesting(lines, situation, shelves);
  let turn = work.next();
  while (!turn.done) turn = work.next();
  return turn.value;
}

/** A line that cannot be read is tried in many forms. This pauses before each, so that the next key need not wait for them all. */
export function* suggesting(lines: string, situation: Situation, shelves: Shelves): Generator<void, Suggestions> {
  const [line, later] = firstOf(lines);
  if (wordsOf(line).length === 0 || excessOf(lines)) return { suggestions: [], isClear: false, rest: later };
  const pool = cardPool(situation.draft.game, shelves);
  const jotting = jottingOf(lines, situation, readerOf(situation, pool, false));
  const cut = firstCut(jotting);
  const { found, rest } =
    cut && !cut.isLoose
      ? cut
      : ((yield* retold(jotting, later)) ?? cut ?? laterCut(jotting) ?? (yield* guessedByClause(jotting, pool)));
  yield;
  const suggestions = tried(found, situation.draft, shelves).slice(0, MOST_SUGGESTIONS);
  const [best, second] = suggestions;
  const isAlone = best !== undefined && (second === undefined || second.cost - best.cost >= MARGIN);
  const unread = jotting.first.slice(jotting.reader.beginsWithPlayer(jotting.first) ? 1 : 0);
  const fault = best ? best.fault : { from: unread[0]?.from ?? 0, to: unread.at(-1)?.to ?? 0 };
  return { suggestions, isClear: isAlone && !best.isGuess && !best.isDoubtful, rest, ...(fault && { fault }) };
}

function* retold({ line, situation, reader }: Jotting, later: string): Generator<void, Cut | undefined> {
  for (const other of retellings(line)) {
    yield;
    const again = jottingOf([other, later].filter(Boolean).join('; '), situation, reader);
    const cut = firstCut(again) ?? laterCut(again);
    // Only what is done can be done again.
    const isRepeated = / again(;|$)/.test(other) && !cut?.found[0]?.edits.some(({ kind }) => kind === 'step');
    if (cut && !isRepeated) return cut;
  }
  return undefined;
}

/** Words are not left out across a comma, where the part before it can be made to work alone. */
function* guessedByClause(jotting: Jotting, pool: CardPool): Generator<void, Cut> {
  const whole = yield* guessed(jotting, pool);
  const { first } = jotting;
  const { fault } = whole.found[0] ?? {};
  const end = first.findIndex((word, at) => at > 1 && word.followsComma && word.from > (fault?.from ?? -1));
  if (end < 0 || (whole.found[0] && (first[end]?.from ?? 0) >= (fault?.to ?? 0))) return whole;
  const part = yield* guessed({ ...jotting, first: first.slice(0, end) }, pool);
  return part.found[0]?.edits.some(({ kind }) => kind !== 'setting') ? part : whole;
}

/** For words that no phrase reads as they stand. Each of these has to be chosen by the judge. */
function* guessed(jotting: Jotting, pool: CardPool): Generator<void, Cut> {
  yield;
  const { first, reader, situation, read, restFrom } = jotting;
  const isQuestion = jotting.isQuestion(first);
  const isUnfinished = !jotting.hasMark && first.length === jotting.words.length;
  const slips = [
    () => read(first),
    // `yi might` lacks only its question mark.
    () =>
      isUnfinished
        ? reader
            .read(first, true)
            .filter(({ edits }) => edits.every((edit) => edit.kind !== 'ask' || !('may' in edit.ask)))
        : [],
    // An empty last word matches any keyword or object, which offers what could come next.
    () => (isUnfinished ? reader.read([...first, NEXT_WORD], false) : []),
    () => readerOf(situation, pool, true).read(first, jotting.hasMark && first.length === jotting.words.length),
  ].reduce<Suggestion[]>((found, next) => (found.length > 0 ? found : next()), []);
  const nearest = yield* nearestLines(jotting);
  const spotted = isQuestion || situation.choice ? reader.guess(first, isQuestion) : [];
  const [retold, cut] = [nearest.filter(({ fault }) => !fault), nearest.filter(({ fault }) => fault)];
  const ranked = isQuestion
    ? [...(situation.choice ? spotted.slice(0, 1) : []), ...nearest.slice(0, MOST_NEAREST - 1), ...spotted, ...slips]
    : [...retold.slice(0, MOST_NEAREST), ...slips.slice(0, MOST_NEAREST), ...spotted, ...cut.slice(0, MOST_NEAREST)];
  const found = ranked
    .filter((one, at) => ranked.findIndex(({ edits }) => JSON.stringify(edits) === JSON.stringify(one.edits)) === at)
    .map((one, at) => ({ ...one, cost: at / 100, isGuess: true }));
  return { found, rest: restFrom(first.length, found[0]) };
}
