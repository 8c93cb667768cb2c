import type { DerivationLine } from '../../engine/core/result';
import type { GameResult } from '../../engine/scenario/types';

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

/** The object that the dispute is likeliest to be about: the first that the answer names, or the busiest. */
export function subjectOf({ objects, summary, derivations, log }: GameResult): string | undefined {
  const answer = summary.join(' ');
  const ranked = Object.values(objects)
    .filter(({ types, zone }) => !types.includes('Battlefield') && zone !== 'stack')
    .map(({ id, card }) => ({
      id,
      namedAt: answer.includes(card) ? answer.indexOf(card) : answer.length,
      activity: (derivations[id]?.length ?? 0) + log.filter((entry) => entry.objects.includes(id)).length,
    }));
  return ranked.sort((a, b) => a.namedAt - b.namedAt || b.activity - a.activity)[0]?.id;
}
