import type { DerivationLine, LogEntry } from '../core/result';
import { labelOf } from './traits';
import type { GameResult, Result } from './types';

/** A result as text that a judge could read aloud: the answer first, and the working under it. */
export function explain(result: Result): string {
  if (result.status === 'invalid') return `This scenario cannot be run. ${result.error}`;
  const { choice, log, dependencies, unread, assumptions, citations, versions } = result;
  const sections = [
    result.summary.map((line) => withQuestion(line, result)).join('\n'),
    section('The options', choice?.options.map((option) => choice.labels[option] ?? option) ?? []),
    section('What happened', log.map(logLine)),
    ...derivations(result),
    section(
      'Dependencies',
      dependencies.map(({ effect, on, reason, loop }) =>
        loop ? `${effect} and ${on} are in a loop, so timestamps decide.` : `${effect} waits for ${on}: ${reason}.`,
      ),
    ),
    section(
      'Not understood',
      unread.map(({ card, text, matters }) => `${card}: “${text}”${matters ? '' : ' It cannot matter here.'}`),
    ),
    section('Assumed', assumptions),
    section(
      `Rules (${versions.rules})`,
      citations.map(({ number, summary }) => `${number}  ${summary}`),
    ),
  ];
  return sections.filter(Boolean).join('\n\n');
}

function withQuestion(line: string, { replies = [] }: GameResult): string {
  const question = replies.find(({ sentence }) => sentence === line)?.question;
  return question ? `${question}\n${line}` : line;
}

function section(title: string, lines: readonly string[]): string {
  return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)].join('\n') : '';
}

function logLine({ seq, text, rules }: LogEntry): string {
  return `${seq}. ${text}${cited(rules)}`;
}

function derivations(result: GameResult): string[] {
  return Object.values(result.objects).map((object) => {
    const lines = result.derivations[object.id] ?? [];
    return lines.length > 1 ? section(`${labelOf(object, result)}, layer by layer`, lines.map(derivationLine)) : '';
  });
}

function derivationLine({ layer, source, effect, applied, changes, note, rules }: DerivationLine): string {
  const values = changes.map(
    ({ trait, before, after }) => `${trait} ${before === null ? '' : `from ${before || 'none'} to `}${after || 'none'}`,
  );
  if (layer === 'printed') return `Printed: ${values.join('; ')}.`;
  const outcome = applied ? values.join('; ') || 'no change' : 'does not apply';
  return `${/^\d/.test(layer) ? `Layer ${layer}` : `The ${layer} layer`}, ${source} (${effect}): ${outcome}.${note ? ` ${note}` : ''}${cited(rules)}`;
}

function cited(rules: readonly string[]): string {
  return rules.length > 0 ? ` [${rules.join(', ')}]` : '';
}
