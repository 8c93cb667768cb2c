import { capitalised } from '../core/describer/english';
import { isMap } from '../core/fields';
import type { Difference } from './explore-types';
import { changedTraits, isSpentSpell, labelOf, predicateOf } from './traits';
import type { GameResult, Result } from './types';

/** How one result differs from another, for a what-if, an appeal or a ruling that is run again. */
export function differences(before: Result, after: Result): Difference[] {
  if (before.status === 'invalid' || after.status === 'invalid') {
    return compared('The ruling', { status: before.status }, { status: after.status });
  }
  const verdict = ({ status, winner, stack }: GameResult): object => ({ status, winner, stack: stack.join(', then ') });
  return [
    ...compared('The ruling', verdict(before), verdict(after)),
    ...(after.replies ?? []).flatMap(({ question, value }, index) =>
      compared(question, before.replies?.[index] ? { answer: before.replies[index].value } : {}, { answer: value }),
    ),
    ...Object.entries({ ...before.objects, ...after.objects }).flatMap(([id, object]) => {
      const [was, is] = [before.objects[id], after.objects[id]];
      if (!(was && is) && isSpentSpell(object, (is ? after : before).log)) return [];
      const subject = labelOf(object, is ? after : before);
      // Once an object is somewhere else, its other traits are beside the point.
      if (was && is && was.zone === is.zone) return compared(subject, was, is);
      return compared(subject, { zone: was?.zone ?? 'absent' }, { zone: is?.zone ?? 'absent' });
    }),
    ...Object.entries(after.players).flatMap(([name, now]) => compared(name, before.players[name] ?? {}, now)),
  ];
}

/** What is so in `result` and not in some of the others, as sentences. */
export function distinguishing(result: GameResult, others: readonly GameResult[]): string[] {
  const byLabel = new Map(Object.values(result.objects).map((object) => [labelOf(object, result), object]));
  const sentences = others
    .flatMap((other) => differences(other, result))
    .flatMap(({ subject, trait, after }) => {
      const object = byLabel.get(subject);
      const predicate = object && predicateOf(trait, object, result);
      return predicate ? capitalised(`${subject} ${predicate}.`) : `${subject}: ${trait} is ${after}.`;
    });
  return [...new Set(sentences)];
}

/** A field that only one side has was added by a later version, and is no difference either. */
const UNTELLING = ['unstated', 'card'];

function compared(subject: string, before: object, after: object): Difference[] {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const traits = [...new Set([...changedTraits(before, after), ...changedTraits(after, before)])].filter(
    (trait) => trait === 'counters' || (old.has(trait) && now.has(trait) && !UNTELLING.includes(trait)),
  );
  return traits.map((trait) => ({
    subject,
    trait,
    before: shown(old.get(trait)),
    after: shown(now.get(trait)),
  }));
}

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const parts = isMap(value) ? Object.entries(value).map(([kind, count]) => `${count} ${kind}`) : [value ?? []].flat();
  return parts.join(', ') || 'none';
}

/** Between two versions of the engine, which may word the same abilities differently. */
export function differencesInSubstance(saved: Result, today: Result): Difference[] {
  const count = (result: Result): Result => {
    if (result.status === 'invalid') return result;
    const objects = Object.entries(result.objects).map(([id, one]) => [
      id,
      { ...one, abilities: one.abilities.length > 0 ? ['some'] : [] },
    ]);
    return { ...result, objects: Object.fromEntries(objects) };
  };
  return differences(count(saved), count(today));
}
