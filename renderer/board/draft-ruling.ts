import type { GameResult, Result } from '../../engine/scenario/types';
import { subjectOf } from './traits';
import { listed } from './words';

const SENTENCES = 3;

/** Two or three sentences that a judge can say to the players. Empty where the engine is not sure of its answer. */
export function draftRuling(result: Result): string {
  if (result.status === 'invalid' || result.status === 'unsure') return '';
  const { status, summary, choice } = result;
  if (status === 'illegal') return `That is not allowed. ${result.reason}`;
  if (choice) return choice.by === 'judge' ? '' : `${choice.question} That is ${choice.by}’s choice.`;
  const because = dependency(result) ?? replacement(result) ?? layers(result);
  const [answer, ...rest] = summary;
  return [answer, because, ...rest].filter(Boolean).slice(0, SENTENCES).join(' ');
}

function dependency({ dependencies }: GameResult): string | undefined {
  const first = dependencies.find(({ loop }) => !loop);
  return first && `The effect of ${first.effect} depends on that of ${first.on}, so ${first.on} applies first.`;
}

function replacement(result: GameResult): string | undefined {
  const subject = subjectOf(result) ?? '';
  const entry = result.log.findLast(({ kind, objects }) => kind === 'replaced' && objects.includes(subject));
  if (!entry?.source || !entry.before) return undefined;
  return `${entry.before}, but ${result.objects[entry.source]?.card ?? entry.source} replaces that.`;
}

function layers(result: GameResult): string | undefined {
  const id = subjectOf(result) ?? '';
  const lines = (result.derivations[id] ?? []).filter(
    ({ layer, applied, changes }) => layer !== 'printed' && applied && changes.length > 0,
  );
  const sources = lines.map(({ source }) => source).filter((source, at, all) => source !== all[at - 1]);
  if (sources.length === 0) return undefined;
  const rules = [...new Set(lines.flatMap((line) => line.rules.slice(0, 1)))];
  const cited = rules.length > 0 ? ` (${listed(rules)})` : '';
  return `On ${result.objects[id]?.card}, the rules apply ${sources.join(', then ')}${cited}.`;
}
