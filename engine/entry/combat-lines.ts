import type { AttackStep, CombatStep } from '../magic/scenario';
import type { Meaning } from './card-lines';
import { type Draft, playersOf, type Step, turnImplied } from './draft';
import type { Edit } from './edit';
import { type Nouns, number } from './nouns';
import { after, anyOf, keyword, many, map, nothing, optional, type Phrase, sequence } from './phrase';

/** A Magic combat stays open, for tricks and late blockers, until the judge says that damage is dealt. */

export function combatLines(nouns: Nouns): Phrase<Meaning> {
  return nouns.draft.game === 'magic'
    ? anyOf(attacks(nouns), blocks(nouns), assignments(nouns), damage(nouns))
    : assignments(nouns);
}

type CombatPart = AttackStep | CombatStep;

const isCombatPart = (step: Step): step is CombatPart => 'attack' in step || ('combat' in step && step.combat === true);

/** Whether the steps end between an attack and its damage. */
export function isCombatOpen({ steps = [] }: Draft): boolean {
  const last = steps.findLast((step) => isCombatPart(step) || 'endTurn' in step);
  return last !== undefined && isCombatPart(last) && Boolean(last.hold);
}

function attacks(nouns: Nouns): Phrase<Meaning> {
  const { player, objectId, objectIds, draft, roster } = nouns;
  const verb = sequence(optional(player), keyword('attack', 'attacks'));
  const whom =
    playersOf(draft).length === 2
      ? anyOf(
          map(player, () => undefined),
          objectId,
        )
      : anyOf(player, objectId);
  const declaration = anyOf<[string[], string | undefined]>(
    map(
      sequence(verb, optional(sequence(anyOf(nothing(undefined), whom), keyword('with'))), objectIds),
      ([, at, ids]) => [ids, at?.[0]],
    ),
    map(sequence(objectIds, keyword('attacks', 'attack'), optional(whom)), ([ids, , at]) => [ids, at]),
  );
  return map(sequence(declaration, optional(keyword('hold'))), ([[ids, defender]]) => (): Edit => {
    const { steps = [] } = draft;
    const last = steps.at(-1);
    const open = last && 'attack' in last && last.hold ? last : undefined;
    const at =
      defender === undefined ? open?.at : { ...open?.at, ...Object.fromEntries(ids.map((id) => [id, defender])) };
    const step: AttackStep = {
      hold: 'attackers',
      ...open,
      attack: [...new Set([...(open?.attack ?? []), ...ids])],
      ...(at && { at }),
    };
    if (open) return { kind: 'amend', index: steps.length - 1, step };
    return { kind: 'step', step, ...turnImplied(step, draft, roster) };
  });
}

function blocks({ objectId, objectIds, draft }: Nouns): Phrase<Meaning> {
  const line = sequence(objectIds, keyword('blocks', 'block'), objectId, many(after(keyword('and'), objectId)));
  return map(line, ([blockers, , attacker, further]) => (): Edit | undefined => {
    const { steps = [] } = draft;
    const attackAt = steps.findLastIndex((step) => 'attack' in step);
    const attack = steps[attackAt];
    const isAttacker = (id: string): boolean => !!attack && 'attack' in attack && attack.attack.includes(id);
    if (![attacker, ...further].every(isAttacker) || blockers.some(isAttacker)) return undefined;
    const each = <Value>(value: Value): Record<string, Value> => Object.fromEntries(blockers.map((id) => [id, value]));
    const blocking = (step: CombatPart): CombatPart => ({
      ...step,
      block: { ...step.block, ...each(attacker) },
      ...(further.length > 0 && { alsoBlock: { ...step.alsoBlock, ...each(further) } }),
      ...(step.hold === 'attackers' && { hold: true }),
    });
    // Blockers are declared together: in the step that gets past the attack, or else after all that has happened since.
    const index = steps.findIndex(
      (step, at) => at >= attackAt && isCombatPart(step) && (step.hold !== 'attackers' || at === steps.length - 1),
    );
    const declaring = steps[index];
    return declaring && isCombatPart(declaring)
      ? { kind: 'amend', index, step: blocking(declaring) }
      : { kind: 'step', step: blocking({ combat: true, hold: true }) };
  });
}

function assignments({ player, target, draft }: Nouns): Phrase<Meaning> {
  const share = map(
    sequence(number, optional(keyword('damage')), keyword('to'), target),
    ([amount, , , id]) => [id, amount] as const,
  );
  const shares = sequence(share, many(after(optional(keyword('and')), share)));
  return map(
    after(sequence(optional(player), keyword('assign', 'assigns')), shares),
    ([first, rest]) =>
      (): Edit | undefined => {
        const assign = Object.fromEntries([first, ...rest]);
        if (isCombatOpen(draft)) return { kind: 'step', step: { combat: true, assign } };
        const { steps = [] } = draft;
        const index = steps.findLastIndex((step) => 'attack' in step || 'combat' in step);
        const step = steps[index];
        return step && ('attack' in step || 'combat' in step)
          ? { kind: 'amend', index, step: { ...step, assign: { ...step.assign, ...assign } } }
          : undefined;
      },
  );
}

function damage({ draft }: Nouns): Phrase<Meaning> {
  const steps = anyOf<CombatStep>(
    map(keyword('combat damage', 'combat', 'damage is dealt'), () => ({ combat: true })),
    map(keyword('first strike damage'), () => ({ combat: true, hold: 'first strike' })),
    map(keyword('no blocks'), () => ({ combat: true, block: {}, hold: true })),
  );
  const isPlacedInCombat = draft.board?.some(({ combat }) => combat) ?? false;
  return map(steps, (step) => () => (isCombatOpen(draft) || isPlacedInCombat ? { kind: 'step', step } : undefined));
}
