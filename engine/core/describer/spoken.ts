import type { Verdict } from '../result';

/** A verdict as it is said: the sentence, and then the reason with its rules. */
export function spoken({ sentence, because, rules }: Verdict): string[] {
  const cited = rules.length > 0 ? ` (${rules.join(', ')})` : '';
  return because ? [sentence, because.replace(/\.?$/, `${cited}.`)] : [sentence.replace(/\.?$/, `${cited}.`)];
}
