import { groupBy } from '../groups';
import type { Verdict } from '../result';
import { pluralOf, spelt } from './english';
import { spoken } from './spoken';

/** Several replies, as they are read out in a row. */

/** Whether a sentence about one thing's state is already part of another. */
export function restates(sentence: string, earlier: string): boolean {
  const [, subject = '', predicate] = /^(.+?) ((?:is|has|stays) .+)$/.exec(sentence) ?? [];
  return predicate !== undefined && earlier.includes(`${subject} `) && earlier.endsWith(` ${predicate}`);
}

/** Two questions may have one answer, or one reason. */
export function saidOnce(all: readonly Verdict[]): string[] {
  return twinsAsOne(all).flatMap((verdict, index, verdicts) => {
    const earlier = verdicts.slice(0, index).filter(({ because }) => because && because === verdict.because);
    if (earlier.length === 0) return spoken(verdict);
    return earlier.some(({ sentence }) => sentence === verdict.sentence || restates(verdict.sentence, sentence))
      ? []
      : verdict.sentence;
  });
}

/** The opening of a sentence about one of several twins: `Yes, Recruit 2 `. */
const TWIN = /^((?:Yes|No), )?([^,.]+?) \d+ (?=(?:is|has|dies|survives|stays|does|triggers)\b)/;

/** The same answer about each of several twins, for the same reason, as one verdict. */
function twinsAsOne(verdicts: readonly Verdict[]): Verdict[] {
  const groups = groupBy(verdicts, ({ sentence, because }) => `${sentence.replace(TWIN, '$1$2 ')} ${because}`);
  return Array.from(groups.values(), (alike) => {
    const count = new Set(alike.map(({ sentence }) => sentence)).size;
    const each = (_: string, answer: string | undefined, name: string): string =>
      `${answer ? `${answer}each` : 'Each'} of ${spelt(count)} ${pluralOf(name)} `;
    return count > 1 ? { ...alike[0], sentence: alike[0].sentence.replace(TWIN, each) } : alike[0];
  });
}
