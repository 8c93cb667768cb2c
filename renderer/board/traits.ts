import type { DerivationLine } from '../../engine/core/result';
import { labelOf } from '../../engine/scenario/traits';
import type { GameResult } from '../../engine/scenario/types';

const TELLING_SENTENCES = 3;

export interface TraitValue {
  readonly trait: string;
  readonly printed: string | null;
  readonly now: string;
}

/** Each trait that an object's working mentions, as printed and as it ends up. */
export function traitValues(lines: readonly DerivationLine[] = []): TraitValue[] {
  const values = new Map<string, TraitValue>();
  for (const { layer, changes } of lines.filter(({ applied }) => applied)) {
    for (const { trait, before, after } of changes) {
      const printed = layer === 'printed' ? after : (values.get(trait)?.printed ?? before);
      values.set(trait, { trait, printed, now: after });
    }
  }
  return [...values.values()];
}

export function isChanged({ printed, now }: TraitValue): boolean {
  return printed !== now;
}

/** Where a sentence of the answer first names this very object, and not a namesake; or else -1. */
export function mentionOf(id: string, sentence: string, result: GameResult): number {
  const object = result.objects[id];
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return object ? words(sentence).indexOf(words(labelOf(object, result))) : -1;
}

/** The object that the dispute is likeliest to be about: the first that the answer names, or the busiest. */
export function subjectOf(result: GameResult): string | undefined {
  const { objects, summary, derivations, log } = result;
  const answer = summary.slice(0, TELLING_SENTENCES).join(' ');
  const ranked = Object.values(objects)
    .filter(({ types, zone }) => !types.includes('Battlefield') && zone !== 'stack')
    .map(({ id }) => ({
      id,
      namedAt: mentionOf(id, answer, result) + 1 || answer.length + 1,
      activity: (derivations[id]?.length ?? 0) + log.filter((entry) => entry.objects.includes(id)).length,
    }));
  return ranked.sort((a, b) => a.namedAt - b.namedAt || b.activity - a.activity)[0]?.id;
}
