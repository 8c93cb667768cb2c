import type { SentenceKind } from '../../core/result';
import type { RunRecord } from './telling';

/** Players know a card by its own words, so those stand in for the engine's wherever they can be found. */

/** Longer than this, a card's words do not bear reading out. */
export const LONGEST_QUOTE = 230;

const ended = (text: string): string => text.replace(/(?<![.”"])$/, '.');

const stemsOf = (text: string): Set<string> =>
  new Set(
    text
      .toLowerCase()
      .match(/[a-z]{3,}|\d+/g)
      ?.map((word) => word.slice(0, 4)),
  );

/** Words by which a sentence leans on the one before it. */
const LEANING =
  /^(Then|Otherwise|Its|It|It's|They|That|Those|For each)\b|\b(that \w+'s|that (creature|spell|unit|permanent|card)|its|it is|it was|this way|instead|you do|you can't|chosen)\b|, (\w+ ){1,3}it\b/;
/** Longer than this, what a sentence leans on is left to be understood. */
const LONGEST_LEAD = 75;

/** Of an ability of several sentences, those on the topic, with a short one that they lean on. */
export function abridged(text: string, topic: RegExp): string {
  const sentences = text.split(/(?<=\.) (?=\p{Lu})(?=[^"]*(?:"[^"]*"[^"]*)*$)/u);
  const first = sentences.findIndex((one) => topic.test(one));
  const last = sentences.findLastIndex((one) => topic.test(one));
  if (first < 0) return text;
  const lead = sentences.slice(0, first).join(' ');
  // A trigger's event is part of the reason, wherever in the ability the topic comes.
  const isKept =
    ((LEANING.test(sentences[first] ?? '') || /^(When|At the)/.test(lead)) && lead.length <= LONGEST_LEAD) ||
    /^They |\bthat (much|many)\b/.test(sentences[first] ?? '');
  return sentences.slice(isKept ? 0 : first, last + (sentences[last + 1]?.startsWith('Otherwise') ? 2 : 1)).join(' ');
}

const sharedStems = (text: string, words: string): number => {
  const wanted = stemsOf(words);
  return [...stemsOf(text)].filter((stem) => wanted.has(stem)).length;
};

/** Of an ability that forbids, the sentence that has this ban. */
function banIn(text: string, words: string): string {
  const bans = text.split(/(?<=\.) (?=\p{Lu})/u).filter((one) => BAN.test(one));
  const [ban] = bans.toSorted((a, b) => sharedStems(b, words) - sharedStems(a, words));
  return bans.length > 1 && ban && !LEANING.test(ban) ? ban : abridged(text, BAN);
}

/** Of a card's sentences of these kinds, the one that the engine's words are from. Nothing where two fit as well. */
export function sentenceLike(
  card: string,
  words: string,
  kinds: readonly SentenceKind[],
  record: Pick<RunRecord, 'readingOf'>,
  fitting = /./,
): string | undefined {
  const [best, next] = record
    .readingOf(card)
    .filter((one) => one.kinds.some((kind) => kinds.includes(kind)))
    .flatMap(({ text, reading }) => {
      const lines = text.split('\n');
      return lines
        .filter((line) => fitting.test(line))
        .map((line) => ({
          line,
          shared: sharedStems(lines.length > 1 ? line : `${line} ${reading}`, words),
        }));
    })
    .sort((a, b) => b.shared - a.shared);
  if (!best || best.shared <= (next?.shared ?? 0)) return undefined;
  if (best.line.length <= LONGEST_QUOTE) return ended(best.line);
  const [part, another] = best.line.split(/(?<=\.) /).filter((one) => fitting.test(one));
  return part && !another && part.length <= LONGEST_QUOTE ? ended(part) : undefined;
}

const BAN = /can't|cannot|\bonly\b|\bdon't|doesn't/;
const CONDITION = /\b(if|while|unless|as long as|first|second|third|alone|in combat|Legion|Level)\b/i;
const BANNING: readonly SentenceKind[] = ['restriction', 'continuous', 'spell', 'triggered', 'activated'];

/** The engine's turns of phrase that recite an ability, with the card's sentence in place of each. */
export function inOwnWords(text: string, record: Pick<RunRecord, 'readingOf' | 'objects'>, isMet = false): string {
  // A card's “you” could be either player.
  const whose = (card: string, quote: string): string => {
    const [one, twin] = Object.values(record.objects).filter(({ name }) => name === card);
    return one?.controller && !twin && /\b(your?|opponents?|enemy|friendly)\b/i.test(quote)
      ? `${one.controller}'s ${card}`
      : card;
  };
  const saying =
    (
      kinds: readonly SentenceKind[],
      fitting: RegExp,
      say: (card: string, quote: string, rest: string) => string,
      topic = fitting,
    ) =>
    (all: string, card: string, words: string, rest: unknown): string => {
      const quote = sentenceLike(card, words, kinds, record, fitting);
      const part = quote && (fitting === BAN ? banIn(quote, words) : abridged(quote, topic));
      return part ? say(card, `“${part}”`, typeof rest === 'string' ? rest : '') : all;
    };
  const unmet = (card: string, quote: string): string => `${card} says ${quote} That condition is not met.`;
  return text
    .replace(
      /(?<=, but )(.+) forbids it: (.+)\.$/,
      saying(
        BANNING,
        BAN,
        (card, quote) => `${text.startsWith(`${card} would `) ? 'its own text' : whose(card, quote)} says ${quote}`,
      ),
    )
    .replace(
      /^(.+) says only that (.+), and (.+)\.$/,
      saying(
        BANNING,
        BAN,
        (card, quote, why) =>
          `${whose(card, quote)} says ${quote} That does not stop this${why === 'this is not that' ? '' : `, as ${why}`}.`,
      ),
    )
    .replace(
      /^(.+) applies to the trigger of [^:]+: (.+)\.$/,
      saying(BANNING, /trigger/, (card, quote) => `${card} says ${quote}`),
    )
    .replace(
      /^(.+) lets \S+ (activate loyalty abilities .+)\.$/,
      saying(BANNING, /loyalty abilities/, (card, quote) => `${card} says ${quote}`),
    )
    .replace(
      /^(.+) needs (?!only )(?!.*hidden)(.{56,}), and ([^.]+(?:\.\S[^.]*)*)\.(?=$| \p{Lu})/u,
      saying(
        ['spell', 'activated'],
        /./,
        (card, quote, why) =>
          `${card} says ${quote} ${isMet ? 'Here' : 'But'} ${why.replace('do not fit together', 'do not meet that when taken together')}.`,
        /\btarget\b/i,
      ),
    )
    .replace(/^(.+) does not trigger: it would only if (.+)\.$/, '$1 triggers only if $2, and that is not so.')
    .replace(/^(.+) triggers only if (.+), and that is not so\.$/, saying(['triggered'], CONDITION, unmet))
    .replace(
      /^The effect of (.+) applies only if (.+), and that is not so\.$/,
      saying(['replacement'], CONDITION, unmet),
    )
    .replace(
      /^(.+) does that only if (.+), and that is not so\.$/,
      saying(['spell', 'triggered', 'activated'], CONDITION, unmet),
    );
}

/** Words by which an amount depends on something, so that the amount alone does not explain itself. */
const VARIABLE =
  /\b(for each|for every|equal to|where X|if|as long as|while|instead|minimum|double[ds]?|twice|that (much|many)|swap|Level|Legion|deal its|its controller|same name|increased by|reduced by)\b/i;

/** The sentence by which a card works an amount out, where it has just one on that topic. A spell's go together. */
export function formulaOf(card: string, topic: RegExp, record: Pick<RunRecord, 'readingOf'>): string | undefined {
  const sentences = record.readingOf(card).filter(({ text }) => topic.test(text));
  const lines = sentences
    .flatMap(({ text }) => text.split('\n'))
    .filter((line) => topic.test(line))
    .map((line) => abridged(line, topic))
    .filter((line) => VARIABLE.test(line));
  const isOne = lines.length === 1 || (lines.length > 1 && sentences.every(({ kinds }) => kinds.includes('spell')));
  const text = lines.map(ended).join(' ');
  return isOne && text.length <= LONGEST_QUOTE ? `“${text}”` : undefined;
}

/** Puts how things stood in place of a bare "that is not so". */
export function withFact(text: string, fact: string | undefined): string {
  const [, subject = '', value] = /^(.+) is (-?\d+.*)$/.exec(fact ?? '') ?? [];
  const isDenial = fact !== undefined && text.includes(`only if ${fact.replace(/ (is|was) not /, ' $1 ')},`);
  if (!fact) return text;
  return text
    .replace(/ That condition is not met\.$/, () => ` That condition is not met: ${fact}.`)
    .replace(/, and that is not so\.$/, () =>
      isDenial
        ? `, and it ${/ was not /.test(fact) ? 'was' : 'is'} not.`
        : `, and ${subject && text.includes(`only if ${subject} is`) ? `it is ${value}` : fact}.`,
    );
}
