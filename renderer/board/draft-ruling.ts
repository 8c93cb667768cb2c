import { spoken } from '../../engine/core/describer/spoken';
import { saidOnce } from '../../engine/core/describer/together';
import type { Result } from '../../engine/scenario/types';

const SENTENCES = 3;
/** Characters that can be said in about ten seconds. */
const BREATH = 200;

/** What a judge can say to the players. Empty where the engine is not sure of its answer. */
export function draftRuling(result: Result): string {
  if (result.status === 'invalid' || result.status === 'unsure') return '';
  const { status, summary, choice, replies = [], decided } = result;
  if (status === 'illegal') return `That is not allowed. ${result.reason}`;
  if (choice) return choice.by === 'judge' ? '' : `${choice.by} must choose before play goes on. ${choice.question}`;
  if (replies.length > 0) return saidOnce(replies).join(' ');
  const breach = result.log.find(({ kind }) => kind === 'breach');
  if (breach) return `That was not allowed. ${breach.text}`;
  const said = decided ? spoken(decided) : summary.slice(0, 1);
  for (const sentence of summary.slice(said.length)) {
    if (said.length === SENTENCES || said.join(' ').length + sentence.length > BREATH) break;
    said.push(sentence);
  }
  return said.join(' ');
}
