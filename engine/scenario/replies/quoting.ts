import type { SentenceKind } from '../../core/result';
import type { RunRecord } from './telling';

/** Players know a card by its own words, so those stand in for the engine's wherever they can be found. */

/** Longer than this, a card's words do not bear reading out. */
const LONGEST_QUOTE = 230;

const ended = (text: string): string => text.replace(/(?<![.”"])$/, '.');

const stemsOf = (text: string): Set<string> =>
  new Set(
    text
      .toLowerCase()
      .match(/[a-z]{3,}|\d+/g)
      ?.map((word) => word.slice(0, 4)),
  );

/** Of a card's sentences of these kinds, the one that the engine's words are from. Nothing where two fit as well. */
export function sentenceLike(
  card: string,
  words: string,
  kinds: readonly SentenceKind[],
  record: Pick<RunRecord, 'readingOf'>,
  fitting = /./,
): string | undefined {
  const wanted = stemsOf(words);
  const [best, next] = record
    .readingOf(card)
    .filter((one) => one.kinds.some((kind) => kinds.includes(kind)))
    .flatMap(({ text, reading }) => {
      const lines = text.split('\n');
      return lines
        .filter((line) => fitting.test(line))
        .map((line) => ({
          line,
          shared: [...stemsOf(lines.length > 1 ? line : `${line} ${reading}`)].filter((stem) => wanted.has(stem))
            .length,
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
export function inOwnWords(text: string, record: Pick<RunRecord, 'readingOf' | 'objects'>): string {
  // A card's “you” could be either player.
  const whose = (card: string, quote: string): string => {
    const [one, twin] = Object.values(record.objects).filter(({ name }) => name === card);
    return one?.controller && !twin && /\b(your?|opponents?|enemy|friendly)\b/i.test(quote)
      ? `${one.controller}'s ${card}`
      : card;
  };
  const saying =
    (kinds: readonly SentenceKind[], fitting: RegExp, say: (card: string, quote: string, rest: string) => string) =>
    (all: string, card: string, words: string, rest: unknown): string => {
      const quote = sentenceLike(card, words, kinds, record, fitting);
      return quote ? say(card, `“${quote}”`, typeof rest === 'string' ? rest : '') : all;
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
      /^(.+) needs (?!.*hidden)(.{56,}), and (.+)\.$/,
      saying(
        ['spell', 'activated'],
        /./,
        (card, quote, why) =>
          `${card} says ${quote} But ${why.replace('do not fit together', 'do not meet that when taken together')}.`,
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
    .filter((line) => VARIABLE.test(line) && topic.test(line));
  const isOne = lines.length === 1 || (lines.length > 1 && sentences.every(({ kinds }) => kinds.includes('spell')));
  const text = lines.map(ended).join(' ');
  return isOne && text.length <= LONGEST_QUOTE ? `“${text}”` : undefined;
}
