import { listOf } from '../../engine/core/describer/english';
import type { GameResult, Result } from '../../engine/scenario/types';
import { mentionOf, subjectOf } from './traits';

const SENTENCES = 3;
/** Characters that can be said in about ten seconds. */
const BREATH = 200;

/** Two or three sentences that a judge can say to the players. Empty where the engine is not sure of its answer. */
export function draftRuling(result: Result): string {
  if (result.status === 'invalid' || result.status === 'unsure') return '';
  const { status, summary, choice } = result;
  if (status === 'illegal') return `That is not allowed. ${result.reason}`;
  if (choice) return choice.by === 'judge' ? '' : `${choice.by} must choose before play goes on. ${choice.question}`;
  const breach = result.log.find(({ kind }) => kind === 'breach');
  if (breach) return `That was not allowed. ${breach.text}`;
  const [answer = '', ...rest] = summary;
  const id = subjectOf(result) ?? '';
  const because =
    mentionOf(id, answer, result) >= 0 && (dependency(result, id) ?? replacement(result, id) ?? layers(result, id));
  const spoken = because ? [answer, because] : [answer];
  for (const sentence of rest) {
    if (spoken.length === SENTENCES || spoken.join(' ').length + sentence.length > BREATH) break;
    spoken.push(sentence);
  }
  return spoken.join(' ');
}

function dependency({ dependencies, derivations }: GameResult, id: string): string | undefined {
  const sources = derivations[id]?.map(({ source }) => source) ?? [];
  const first = dependencies.find(({ loop, effect, on }) => !loop && sources.includes(effect) && sources.includes(on));
  return first && `The effect of ${first.effect} depends on that of ${first.on}, so ${first.on} applies first.`;
}

function replacement(result: GameResult, id: string): string | undefined {
  const entry = result.log.findLast(
    ({ kind, source, objects }) => kind === 'replaced' && source !== id && objects.includes(id),
  );
  if (!entry?.source || !entry.before) return undefined;
  return `${entry.before}, but ${result.objects[entry.source]?.card ?? entry.source} replaces that.`;
}

function layers(result: GameResult, id: string): string | undefined {
  const all = (result.derivations[id] ?? []).filter(
    ({ layer, applied, changes }) => layer !== 'printed' && applied && changes.length > 0,
  );
  // The dispute is seldom about more than the value that is worked out last.
  const traits = all.at(-1)?.changes.map(({ trait }) => trait) ?? [];
  const lines = all.filter(({ changes }) => changes.some(({ trait }) => traits.includes(trait)));
  const sources = lines.map(({ source }) => source).filter((source, at, list) => source !== list[at - 1]);
  if (sources.length === 0) return undefined;
  const rules = [...new Set(lines.flatMap((line) => line.rules.slice(0, 1)))];
  const cited = rules.length > 0 ? ` (${listOf(rules)})` : '';
  return `The rules apply ${sources.join(', then ')}${sources.length > 1 ? '' : ' to it'}${cited}.`;
}
