import type { Meaning } from './card-lines';
import type { Draft, Step } from './draft';
import { type Nouns, number } from './nouns';
import { after, anyOf, keyword, many, map, optional, type Phrase, sequence } from './phrase';

/** The lines that add to an earlier step: a block, an assignment of combat damage, or a missed trigger. */
export function amendments(nouns: Nouns): Phrase<Meaning> {
  return anyOf(blocks(nouns), assignments(nouns), misses(nouns));
}

/** Changes the latest step for which `change` has a result. */
function amending({ steps = [] }: Draft, change: (step: Step) => Step | false): Meaning {
  return () => {
    const index = steps.findLastIndex(change);
    const step = steps[index] && change(steps[index]);
    return step ? { kind: 'amend', index, step } : undefined;
  };
}

function blocks({ objectId, objectIds, draft }: Nouns): Phrase<Meaning> {
  return map(
    sequence(objectIds, keyword('blocks', 'block'), objectId, many(after(keyword('and'), objectId))),
    (line) => {
      const [blockers, , attacker, further] = line;
      const each = <Value>(value: Value): Record<string, Value> =>
        Object.fromEntries(blockers.map((id) => [id, value]));
      return amending(
        draft,
        (step) =>
          'attack' in step &&
          [attacker, ...further].every((id) => step.attack.includes(id) && !blockers.includes(id)) && {
            ...step,
            block: { ...step.block, ...each(attacker) },
            ...(further.length > 0 && { alsoBlock: { ...step.alsoBlock, ...each(further) } }),
          },
      );
    },
  );
}

function assignments({ player, target, draft }: Nouns): Phrase<Meaning> {
  const share = map(
    sequence(number, optional(keyword('damage')), keyword('to'), target),
    ([amount, , , id]) => [id, amount] as const,
  );
  const shares = sequence(share, many(after(optional(keyword('and')), share)));
  return map(after(sequence(optional(player), keyword('assign', 'assigns')), shares), ([first, rest]) =>
    amending(
      draft,
      (step) =>
        ('attack' in step || 'combat' in step) && {
          ...step,
          assign: { ...step.assign, ...Object.fromEntries([first, ...rest]) },
        },
    ),
  );
}

function misses({ player, objectIds, draft }: Nouns): Phrase<Meaning> {
  const verb = sequence(optional(player), keyword('miss', 'missed', 'misses', 'forgot'));
  return map(sequence(verb, objectIds, optional(keyword('trigger', 'triggers'))), ([, ids]) =>
    amending(draft, (step) => ({ ...step, miss: [...new Set([...(step.miss ?? []), ...ids])] })),
  );
}
