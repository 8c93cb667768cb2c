import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { breach } from '../../core/play/breach';
import { doubtText } from '../../core/play/doubts';
import { covers, resolve } from '../../core/play/evaluate';
import { bind } from '../../core/play/scope';
import { isSame, playerHandle } from '../../core/play/state';
import { legalTargets, targetsOf } from '../../core/play/targets';
import { RULES } from '../citations';
import type { Action, Target } from '../language/dialect';
import { usesName } from '../language/phrases';
import { mentions } from '../language/searches';
import { unmetJointly } from '../play/selection';
import type { Scope } from '../play/state';

const chosenFor = ({ as }: Target, { memory }: Scope): readonly Handle[] => memory.bound[as] ?? [];

function areLegal(targets: readonly Target[], scope: Scope): boolean {
  return targets.every((target) => {
    const [chosen, legal] = [chosenFor(target, scope), legalTargets(target, scope)];
    return (
      chosen.every((one) => legal.some((other) => isSame(one, other))) && !unmetJointly(target.among, chosen, scope)
    );
  });
}

/** Whether it could stand in place of one that was chosen. The modes and the number of targets are already settled. */
function couldBeChosen(wanted: Handle, target: Target, targets: readonly Target[], scope: Scope): boolean {
  const chosen = chosenFor(target, scope);
  return chosen.some((_, place) =>
    areLegal(targets, { ...scope, memory: bind(scope.memory, target.as, chosen.with(place, wanted)) }),
  );
}

/** Checks the targets of a spell that is cast, or an ability that is activated, against what must be chosen (601.2c). */
export function checkRequiredTargets(effect: Action, scope: Scope): void {
  const { game, controller, source, memory } = scope;
  const targets = targetsOf(effect, memory.modes);
  const own = targets.filter((target) => !target.by && chosenFor(target, scope).length > 0);
  if (own.length === 0 || game.transcript.step.triedFor === 'cost') return;
  for (const { rule, scope: giver } of activeRules(game, 'must')) {
    const { what, player, subject } = rule.pattern;
    if (what.verb !== 'target' || !player || !subject || !covers(player, playerHandle(controller), giver)) continue;
    if (own.some((target) => chosenFor(target, scope).some((one) => covers(subject, one, giver)))) continue;
    const required = resolve(subject, giver);
    const missed = required.find((one) => own.some((target) => couldBeChosen(one, target, targets, scope)));
    const areTied = targets.some(
      ({ among }) => mentions(among, 'jointly') || targets.some(({ as }) => usesName(among, as)),
    );
    if (missed)
      breach(
        game,
        `${game.nameOf(giver.source)} makes ${controller} choose ${game.nameOf(missed)}, or another like it, as a target of ${game.nameOf(source)}.`,
        RULES.targeting,
      );
    else if (areTied && required.length > 0)
      doubtText(giver, 'Whether choosing several targets anew would meet this is not worked out.');
  }
}
