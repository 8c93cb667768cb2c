import type { AttackStep, CombatStep } from '../../magic/scenario';
import { isCombatOpen, isCombatPart, opponentsOf, playersOf, turnImplied, turnPlayer } from '../draft';
import type { Edit } from '../edit';
import { isFighter, isSpell, isType } from '../names/hints';
import { bystanders } from './bystanders';
import {
  controllerOf,
  doing,
  isNew,
  type Meaning,
  type Proposal,
  type Scene,
  setting,
  stepping,
  UNLIKELY,
} from './meaning';
import type { Nouns } from './nouns';
import {
  after,
  anyOf,
  before,
  keyword,
  lexicon,
  map,
  maybe,
  optional,
  type Phrase,
  sequence,
  series,
  verb,
} from './phrase';

/** A Magic combat stays open, for tricks and late blockers, until the judge says that damage is dealt. */
export function combatLines(nouns: Nouns): Phrase<Meaning> {
  return anyOf(attacks(nouns), blocks(nouns), damage(nouns));
}

const canFight = (id: string, scene: Scene): boolean =>
  isFighter(scene.hints(id)) || (scene.member(id)?.marks.includes('creature') ?? false);

/** How unlikely it is that these all fight: a land may be a creature by now, but a new card is taken as printed. */
export function fighterCost(ids: readonly string[], scene: Scene): number {
  const odd = ids.filter((id) => !canFight(id, scene));
  return new Set(ids).size < ids.length
    ? Infinity
    : odd.some(
          (id) =>
            (isNew(id, scene) || isSpell(scene.hints(id)) || isType(scene.hints(id), 'aura|gear')) &&
            !isType(scene.hints(id), 'land|vehicle|planeswalker'),
        )
      ? Infinity
      : odd.length * UNLIKELY;
}

type Attack = readonly [attackers: readonly string[] | 'all', defender?: string];

function attack(player: string | undefined, groups: readonly Attack[], scene: Scene): Proposal[] {
  const { draft, roster } = scene;
  const { steps = [] } = draft;
  const everyone = roster.filter(
    ({ id, controller, zone, marks }) =>
      controller === (player ?? turnPlayer(draft)) &&
      zone === 'battlefield' &&
      canFight(id, scene) &&
      !marks.includes('tapped'),
  );
  const named = groups.map(
    ([ids, defender]) => [ids === 'all' ? everyone.map(({ id }) => id) : ids, defender] as const,
  );
  const ids = named.flatMap(([attackers]) => attackers);
  const by = controllerOf(ids, scene, player);
  const isAttackable = (id: string): boolean =>
    scene.member(id)
      ? isType(scene.hints(id), 'planeswalker|battle') &&
        (scene.member(id)?.controller !== by || isType(scene.hints(id), 'battle'))
      : id !== by;
  const cost =
    fighterCost(ids, scene) +
    (!player && by !== turnPlayer(draft) && ids.every((id) => isNew(id, scene)) ? UNLIKELY : 0);
  if (!by || ids.length === 0 || cost === Infinity || named.some(([, defender]) => defender && !isAttackable(defender)))
    return [];
  const last = steps.at(-1);
  const open = last && 'attack' in last && last.hold ? last : undefined;
  const aimed = named.flatMap(([attackers, defender]) =>
    defender && (playersOf(draft).length > 2 || scene.member(defender)) ? attackers.map((id) => [id, defender]) : [],
  );
  const at = open?.at || aimed.length > 0 ? { ...open?.at, ...Object.fromEntries(aimed) } : undefined;
  const step: AttackStep = {
    hold: 'attackers',
    ...open,
    attack: [...new Set([...(open?.attack ?? []), ...ids])],
    ...(at && { at }),
  };
  if (!open) return [{ edits: [{ kind: 'step', step, ...turnImplied(step, draft, roster) }], cost }];
  return [
    {
      edits: scene.isAsked
        ? [{ kind: 'retract' }, { kind: 'step', step }]
        : [{ kind: 'amend', index: steps.length - 1, step }],
      cost,
    },
  ];
}

function attacks({ actor, player, object, objects }: Nouns): Phrase<Meaning> {
  const attacksWith = verb('attack|swing|swing in|hit|send|connect');
  const whom = after(maybe('at|into'), anyOf(player, object));
  const attackers = anyOf<Attack[0]>(
    objects,
    lexicon({ 'everything|everyone|all|the team|all creatures': 'all' } as const),
  );
  const group = anyOf<Attack>(
    map(sequence(optional(whom), keyword('with|w'), attackers), ([at, , ids]) => [ids, at]),
    map(
      sequence(maybe('with|w'), attackers, optional(after(keyword('at|into'), anyOf(player, object)))),
      ([, ids, at]) => [ids, at],
    ),
  );
  const hold = maybe('hold');
  return anyOf<Meaning>(
    map(
      sequence(actor, attacksWith, series(group), hold),
      ([by, , groups]) =>
        (scene) =>
          attack(by, groups, scene),
    ),
    map(
      sequence(attackers, attacksWith, optional(whom), hold),
      ([ids, , at]) =>
        (scene) =>
          attack(undefined, [[ids, at]], scene),
    ),
    map(
      sequence(actor, attacksWith, optional(whom)),
      ([by, , at]) =>
        (scene) =>
          attack(by, [['all', at]], scene).map((one) => ({ ...one, cost: UNLIKELY / 2 })),
    ),
  );
}

function block(
  player: string | undefined,
  blockers: readonly string[],
  named: readonly string[] | undefined,
  scene: Scene,
): Proposal[] {
  const { draft, roster } = scene;
  const { steps = [], board = [] } = draft;
  const attackAt = steps.findLastIndex((step) => 'attack' in step || 'endTurn' in step);
  const declared = steps[attackAt];
  const placed = board.flatMap(({ id, combat }) => (combat === 'attacker' ? id : []));
  const attacking = declared && 'attack' in declared ? declared.attack : placed;
  const defender = controllerOf(blockers, scene, player);
  if (!named) {
    // With no attack yet, the attacker may be any creature of the other side.
    const others = roster.filter(
      ({ id, controller, zone }) => controller !== defender && zone === 'battlefield' && canFight(id, scene),
    );
    if (attacking.length + others.length === 0 && scene.isAsked && defender)
      return blockOfAny(blockers, defender, scene);
    return (attacking.length > 0 ? attacking : others.map(({ id }) => id)).flatMap((id) =>
      block(player, blockers, [id], scene),
    );
  }
  const [attacker = '', ...further] = named;
  const attackingPlayer = controllerOf([...named, ...attacking], scene);
  const isUnsided =
    [...blockers, ...named].every((id) => isNew(id, scene)) && !player && attackingPlayer !== turnPlayer(draft);
  const cost = fighterCost([...blockers, ...named], scene) + (isUnsided ? UNLIKELY : 0);
  if (!defender || !attackingPlayer || !opponentsOf(draft, defender).includes(attackingPlayer) || cost === Infinity)
    return [];
  const missing = named.filter((id) => !attacking.includes(id));
  if (missing.length > 0 && attacking.length > 0) return [];

  const each = <Value>(value: Value): Record<string, Value> => Object.fromEntries(blockers.map((id) => [id, value]));
  const blocking = <Part extends AttackStep | CombatStep>(step: Part): Part => ({
    ...step,
    block: { ...step.block, ...each(attacker) },
    ...(further.length > 0 && { alsoBlock: { ...step.alsoBlock, ...each(further) } }),
    ...(step.hold === 'attackers' && { hold: true }),
  });
  const later: Edit = { kind: 'step', step: blocking<CombatStep>({ combat: true, hold: true }) };
  if (missing.length > 0) {
    const step: AttackStep = {
      attack: named,
      hold: 'attackers',
      ...(playersOf(draft).length > 2 && { at: Object.fromEntries(named.map((id) => [id, defender])) }),
    };
    const implied = turnImplied(step, draft, roster);
    return [
      {
        edits: scene.isAsked
          ? [{ kind: 'step', step, ...implied }, later]
          : [{ kind: 'step', step: blocking(step), ...implied }],
        cost,
      },
    ];
  }
  // Blockers are declared together: in the step that gets past the attack, or else after all that has happened since.
  const index = steps.findIndex(
    (step, at) => at >= attackAt && isCombatPart(step) && (step.hold !== 'attackers' || at === steps.length - 1),
  );
  const declaring = steps[index];
  if (!declaring || !isCombatPart(declaring)) {
    const timing = declared ? [] : [setting({ phase: 'declare attackers', turn: attackingPlayer }, '')];
    return [{ edits: [...timing, later], cost }];
  }
  if (!scene.isAsked) return [{ edits: [{ kind: 'amend', index, step: blocking(declaring) }], cost }];
  if (index < steps.length - 1) return [];
  const { block: earlier, alsoBlock, assign: _, ...bare } = declaring;
  const undone: Edit =
    'attack' in bare ? { kind: 'amend', index, step: { ...bare, hold: 'attackers' } } : { kind: 'retract' };
  return [
    {
      edits: [
        undone,
        {
          kind: 'step',
          step: blocking<CombatStep>({ combat: true, hold: true, block: earlier, ...(alsoBlock && { alsoBlock }) }),
        },
      ],
      cost,
    },
  ];
}

/** `can it block?`, with nothing on the other side. */
function blockOfAny(blockers: readonly string[], defender: string, scene: Scene): Proposal[] {
  const [turn] = opponentsOf(scene.draft, defender);
  const { ids: attack, edits } = bystanders([{ controller: turn }], scene);
  const block = Object.fromEntries(blockers.map((id) => [id, attack[0] ?? '']));
  const cost = fighterCost(blockers, scene);
  const steps: Edit[] = [
    { kind: 'step', step: { attack, hold: 'attackers' }, turn },
    { kind: 'step', step: { combat: true, hold: true, block } },
  ];
  return cost === Infinity ? [] : [{ edits: [...edits, ...steps], cost }];
}

function blocks({ actor, player, objects }: Nouns): Phrase<Meaning> {
  const blocksWith = after(maybe('double|chump|gang|triple'), verb('block|chump|double-block'));
  const withWord = keyword('with|w');
  return anyOf<Meaning>(
    map(
      sequence(objects, blocksWith, optional(objects)),
      ([blockers, , attackers]) =>
        (scene) =>
          block(undefined, blockers, attackers, scene),
    ),
    map(
      sequence(actor, blocksWith, optional(objects), withWord, objects),
      ([by, , attackers, , blockers]) =>
        (scene) =>
          block(by, blockers, attackers, scene),
    ),
    map(
      sequence(player, blocksWith, optional(objects)),
      ([by, , attackers]) =>
        (scene) =>
          scene.roster.flatMap(({ id, controller, zone }) =>
            controller === by && zone === 'battlefield' && canFight(id, scene) ? block(by, [id], attackers, scene) : [],
          ),
    ),
    map(
      sequence(objects, maybe('is|gets|be'), keyword('blocked by'), objects),
      ([attackers, , , blockers]) =>
        (scene) =>
          block(undefined, blockers, attackers, scene),
    ),
  );
}

function damage({ draft, actor }: Nouns): Phrase<Meaning> {
  const goOn = maybe('go to|to|move to|deal|then');
  const steps = anyOf<CombatStep>(
    map(
      after(
        goOn,
        before(keyword('combat damage|damage|combat|dmg|regular damage'), maybe('is dealt|happens|step|resolves')),
      ),
      () => ({ combat: true }),
    ),
    map(after(goOn, keyword('first strike damage|first strike|first-strike damage')), () => ({
      combat: true,
      hold: 'first strike',
    })),
    map(
      after(actor, keyword("no blocks|no block|no blockers|unblocked|doesn't block|does not block|takes it")),
      () => ({ combat: true, block: {}, hold: true }),
    ),
  );
  return map(steps, (step) => () => {
    const index = draft.steps?.findLastIndex(isCombatPart) ?? -1;
    const last = draft.steps?.[index];
    // Damage that has been dealt already is not dealt again.
    if (!isCombatOpen(draft))
      return last && index === (draft.steps?.length ?? 0) - 1 && !step.hold
        ? doing({ kind: 'amend', index, step: last })
        : [];
    return step.block && !last
      ? doing(setting({ phase: 'declare attackers' }, ''), { kind: 'step', step })
      : stepping(step);
  });
}
