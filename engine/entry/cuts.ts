import { MARGIN } from './grammar/meaning';
import { firstOf, type Word, wordsOf } from './line';
import { isGameWord, QUESTION_WORDS } from './names/game-words';
import { isSure, type Reader, type Suggestion } from './readings';
import type { Situation } from './situation';

/** Where the first thing that a line says comes to an end: `b bolts goyf, does it die?` says two. */

export interface Jotting {
  readonly line: string;
  readonly words: readonly Word[];
  /** As far as the first thing said could reach. */
  readonly first: readonly Word[];
  /** It ends in a question mark, or needs none. */
  readonly hasMark: boolean;
  readonly situation: Situation;
  readonly reader: Reader;
  isQuestion(some: readonly Word[]): boolean;
  read(some: readonly Word[]): Suggestion[];
  /** All from this word on, as lines that can stand alone once `taken` has been entered. */
  restFrom(end: number, taken?: Suggestion): string;
}

export interface Cut {
  readonly found: readonly Suggestion[];
  readonly rest: string;
  /** Nothing in the line marks it, so the line may read better whole. */
  readonly isLoose?: boolean;
}

const ASKS = new RegExp(`^(${QUESTION_WORDS})$`, 'i');
/** These need no question mark. */
const SURELY_ASKS =
  /^\s*(does|do|did|can|could|how|what|what'?s|who|which|where|will|would|should|still) (?!not |nothing)(?!.*\b(if|when)\b)/i;

const isJoining = (word?: Word): boolean => /^(and|but|so|with|while)$/i.test(word?.text ?? '');
const doubted = (found: readonly Suggestion[]): Suggestion[] => found.map((one) => ({ ...one, isDoubtful: true }));
const setsTotals = (one?: Suggestion): boolean => one?.edits.every(({ kind }) => kind === 'player') ?? false;

function opensLine(at: number, { line, words, reader }: Pick<Jotting, 'line' | 'words' | 'reader'>): boolean {
  const rest = line.slice(words[at]?.from);
  const asks =
    (ASKS.test(words[at]?.text ?? '') && !/^where \S+ (has|controls) /i.test(rest)) || /^still .*\?/i.test(rest);
  // A list that has had its `and` is over.
  const isNews =
    words.slice(0, at).some(({ text }) => text === 'and') && words[at]?.followsComma && /^[^,]+ dies\b/i.test(rest);
  return asks || isNews || reader.beginsWithPlayer(words.slice(at));
}

export function jottingOf(lines: string, situation: Situation, reader: Reader): Jotting {
  const [line, later] = firstOf(lines);
  const words = wordsOf(line);
  const hasMark = /\?\s*$/.test(line) || SURELY_ASKS.test(line);
  // In `how big, and does it die?`, the mark is for both.
  const isMarked = (some: readonly Word[]): boolean => {
    const [next, then] = words.filter(({ from }) => from > (some.at(-1)?.from ?? 0));
    const isFirstOfTwo =
      next?.followsComma &&
      (next.text === 'and' ? ASKS.test(then?.text ?? '') : ASKS.test(next.text) && ASKS.test(some[0]?.text ?? ''));
    return hasMark && (some.at(-1) === words.at(-1) || Boolean(isFirstOfTwo));
  };
  // Whoever leaves out the first article, as in `b chalice, a vial`, means the player by a later `a`.
  const isTerse = (at: number): boolean =>
    /^[b-d]$/i.test(words[0]?.text ?? '') &&
    !words.slice(1, at).some(({ text }) => /^(an?|the|has|with|plays|casts)$/i.test(text));
  // A comma before a player or a question always ends a line.
  const stop = words.findIndex(
    (word, at) =>
      at > 0 &&
      word.followsComma &&
      (word.text !== 'a' || isTerse(at) || /^(does|doesn't|has|is|can't)$/i.test(words[at + 1]?.text ?? '')) &&
      opensLine(at, { line, words, reader }),
  );
  return {
    line,
    words,
    first: stop > 0 ? words.slice(0, stop) : words,
    hasMark,
    situation,
    reader,
    isQuestion: (some) => isMarked(some) || ASKS.test(some[0]?.text ?? ''),
    read: (some) => reader.read(some, isMarked(some)),
    restFrom(end, taken) {
      const said = line.slice(words[isJoining(words[end]) ? end + 1 : end]?.from ?? line.length);
      // In `b has no lands and a bear`, it is B's bear.
      const isListed = words[end]?.text === 'and' && /^a /.test(said) && /^[b-d] has no /i.test(line);
      if (isListed) return [`${words[0]?.text} has ${said}`, later].filter(Boolean).join('; ');
      const goesOn = said !== '' || /^,? (and )?then /i.test(lines.slice(line.length));
      const rest = [said, later].filter(Boolean).join('; ');
      return taken && goesOn ? carried(rest, taken, reader) : rest;
    },
  };
}

/** `a casts bears and attacks` has one subject, and `a plays forest then bears` one verb too. */
function carried(said: string, { subject: named, edits }: Suggestion, reader: Reader): string {
  const last = edits.at(-1);
  const player = last?.kind === 'step' && 'play' in last.step ? last.step.by : undefined;
  const subject = named ?? player;
  const next = wordsOf(firstOf(said)[0].split(',')[0] ?? '');
  // In `a bolts it, dead?`, it is not A who may be dead.
  const isAsked =
    (ASKS.test(next[0]?.text ?? '') && !/^is (at|on) \d/i.test(said)) ||
    (/^[^,;]*\?/.test(said) && isSure(reader.read(next, true)));
  if (!subject || !next[0] || isAsked || reader.beginsWithPlayer(next)) return said;
  const [lead] = [...(player ? [`${subject} plays`] : []), subject]
    .map((text) => ({ text, best: reader.read([...wordsOf(`${text} `), ...next], false)[0] }))
    .flatMap(({ text, best }, at) => (best && !best.isGuess ? { text, cost: best.cost + at * MARGIN } : []))
    .sort((a, b) => a.cost - b.cost);
  const [alone] = reader.read(next, false);
  const standsAlone =
    alone &&
    !alone.isGuess &&
    alone.edits.length > 0 &&
    (alone.edits.every(({ kind }) => kind === 'setting') || alone.cost + 1 < (lead?.cost ?? 0));
  // What can only be guessed at is still that player's doing.
  if (!lead && /^\p{L}+s /u.test(said) && !(alone && !alone.isGuess)) return `${subject.toLowerCase()} ${said}`;
  return lead && !standsAlone ? `${lead.text.toLowerCase()} ${said}` : said;
}

/** In `a petal, ritual, tendrils`, the spells say that the permanent may have been played too. */
function playedToo(found: readonly Suggestion[], end: number, { words, read }: Jotting): Suggestion[] {
  const [best, [subject, ...named]] = [found[0], words.slice(0, end)];
  const after = words.slice(isJoining(words[end]) ? end + 1 : end);
  const next = after
    .slice(0, after.findIndex((word, at) => at > 0 && word.followsComma) + 1 || undefined)
    .filter((word, at) => at === 0 || !word.followsComma);
  const isCascade = /^cascad/i.test(next[0]?.text ?? '');
  if (!subject || !best?.edits.every(({ kind }) => kind === 'place') || (isGameWord(next[0]?.text ?? '') && !isCascade))
    return [];
  const last = read([subject, ...next])[0]?.edits.at(-1);
  const isSpell = last?.kind === 'step' && 'play' in last.step && last.step.by === best.subject && !last.step.targets;
  return isSpell || isCascade
    ? read([subject, ...wordsOf('plays '), ...named])
        .slice(0, 1)
        .map((one) => ({ ...one, cost: best.cost }))
    : [];
}

/** In `a poro and b yeti at bf1`, the place may be that of both. */
function thereToo([best]: readonly Suggestion[], end: number, { words, read }: Jotting): Suggestion[] {
  const at = words.findLastIndex(({ text }, place) => place > end && /^(at|on)$/i.test(text));
  const isBare = best?.edits.every(
    (edit) => edit.kind === 'place' && edit.objects.every((one) => !one.at && !one.zone),
  );
  const [there] =
    best && isBare && at > 0 && words[end]?.text === 'and' ? read([...words.slice(0, end), ...words.slice(at)]) : [];
  return there?.edits.some((edit) => edit.kind === 'place' && edit.objects.some((one) => one.at))
    ? [{ ...there, cost: best?.cost ?? 0 }]
    : [];
}

/** In `b has goyf, a bears`, the bears may be A's. */
const mayHideSeat = ([best]: readonly Suggestion[], words: readonly Word[]): boolean =>
  best?.subject !== undefined &&
  best.subject !== 'A' &&
  best.edits.every(({ kind }) => kind === 'place') &&
  words.some(({ text, followsComma }) => text === 'a' && followsComma);

/** The longest beginning that can be read, and that ends where another line could begin. */
export function firstCut(jotting: Jotting): Cut | undefined {
  const { words, first, read, reader } = jotting;
  const isBreak = (word: Word, at: number): boolean =>
    at > 0 && (word.followsComma || isJoining(word) || opensLine(at, jotting)) && !reader.isWithinName(words, at);
  const ends = [first.length, ...first.flatMap((word, at) => (isBreak(word, at) ? at : [])).toReversed()];
  for (const end of ends) {
    const [found, next] = [read(words.slice(0, end)), words[end]];
    if (!isSure(found)) continue;
    if (!next)
      return { found: mayHideSeat(found, words) ? doubted(found) : found, rest: jotting.restFrom(end, found[0]) };
    // Without a comma or an `and`, a line is cut only where the rest makes sense too.
    const isWhole =
      (next.followsComma && (opensLine(end, jotting) || !ASKS.test(next.text))) ||
      (isJoining(next) && (next.text === 'and' || !jotting.isQuestion(words))) ||
      isSure(read(words.slice(isJoining(next) ? end + 1 : end)));
    // `b at 2 life with wurmcoil` is the one kind of line that `with` cuts.
    if (!isWhole || (next.text === 'with' && !setsTotals(found[0]))) continue;
    // With no comma before it, `a` may be only an article, and `b's` may begin what the line acts on.
    const isLoose = /^a$|'s$/.test(next.text) && !next.followsComma;
    const rest = jotting.restFrom(end, found[0]);
    return {
      found: isLoose ? doubted(found) : [...playedToo(found, end, jotting), ...thereToo(found, end, jotting), ...found],
      rest,
      isLoose,
    };
  }
  return undefined;
}

/** The cuts that nothing in the line marks, tried once it has been read in every other way. */
export function laterCut(jotting: Jotting): Cut | undefined {
  const { line, words, first, read, reader, situation, restFrom } = jotting;
  if (jotting.isQuestion(first)) return undefined;
  // `3 cards in hand` goes on from the line before.
  const elided = situation.subject ? read([...wordsOf(`${situation.subject} `), ...first]) : [];
  if (isSure(elided)) return { found: elided, rest: restFrom(first.length, elided[0]) };
  for (const [end, word] of first.entries()) {
    const isAtTotal = /^(at|on|with|holding)$/i.test(word.text);
    const isAfterTotal = (end === 3 || end === 4) && /\d/.test(first[2]?.text ?? '');
    const found = end > 1 && (isAtTotal || isAfterTotal) ? read(first.slice(0, end)) : [];
    const subject = isSure(found) && found[0]?.subject?.toLowerCase();
    if (!subject) continue;
    const second = `${subject} ${line.slice(word.from)}`;
    const rest = [second, restFrom(words.length)].filter(Boolean).join('; ');
    // `a on 4 conquers bf2` says two things of one player, with nothing between them.
    if (
      isAfterTotal &&
      setsTotals(found[0]) &&
      !setsTotals(read(first.slice(0, end + 1))[0]) &&
      /^(at|on)$/i.test(first[1]?.text ?? '')
    )
      return { found, rest };
    // `a has goyf with a land in the yard` goes on to what else they have.
    const having = word.text === 'with' ? `${subject} has ${line.slice(first[end + 1]?.from)}` : '';
    const worn = `${subject} ${line.slice(first[end + 1]?.from)} on it`;
    if (having && /^(equip|enchant)/im.test(reader.textsOf(reader.mentionsIn(first.slice(end))).at(-1) ?? ''))
      return { found: doubted(found), rest: [worn, restFrom(words.length)].filter(Boolean).join('; ') };
    // But after a deed, `with` says what it was done with.
    if (
      !found[0]?.edits.some((edit) => 'step' in edit) &&
      read(wordsOf(having))
        .slice(0, 1)
        .some(({ edits, isGuess }) => !isGuess && edits.every(({ kind }) => kind === 'place'))
    )
      return { found: doubted(found), rest: [having, restFrom(words.length)].filter(Boolean).join('; ') };
    // `a holds bf1 at 6 points` says two things too, though a bare number may as well be a card's.
    const [total] = read(wordsOf(second));
    if (total && !total.isGuess && (setsTotals(found[0]) || total.edits.some(({ kind }) => kind === 'player')))
      return { found: /^\w+ \d+$/.test(line.slice(word.from)) ? doubted(found) : found, rest };
  }
  return undefined;
}
