import type { Handle } from '../../core/language/dialect';
import { refuse } from '../../core/play/interruptions';
import { findObject, objectNamed, objectOrPlayerNamed } from '../../core/play/objects';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, playerHandle } from '../../core/play/state';
import { RULES } from '../citations';
import { STEPS, type Step } from '../language/patterns';
import { defendingPlayers, isAttackUnderWay, isCombat } from '../play/positions';
import { type Block, type Game, NO_COMBAT } from '../play/state';
import type { AttackStep, CombatChoices, CombatStep } from '../scenario';

/** The `attack` and `combat` steps say what the players will do, and how far they pass. */

function hasBegun(game: Game, step: Step): boolean {
  return STEPS.indexOf(game.state.table.progress.step) >= STEPS.indexOf(step);
}

/** A blocker stays a word, since it may be a token that a trigger has yet to make. */
function blocksOf({ block = {}, alsoBlock = {} }: CombatChoices): Block[] {
  return [
    ...Object.entries(block).map(([blocker, attacker]) => ({ blocker, attacker })),
    ...Object.entries(alsoBlock).flatMap(([blocker, more]) => more.map((attacker) => ({ blocker, attacker }))),
  ];
}

function headFor(game: Game, hold: CombatChoices['hold']): void {
  const stop: Step =
    hold === 'attackers' ? 'declare attackers' : hold === 'first strike' ? 'first-strike damage' : 'declare blockers';
  // Once blockers are in, a plain `hold` holds only what the damage triggers.
  const step = !hold || (hold === true && hasBegun(game, stop)) ? 'second main' : stop;
  game.updatePart('progress', { heading: hasBegun(game, step) ? null : { step, turnNumber: game.state.turnNumber } });
}

export function planAttack(game: Game, step: AttackStep): void {
  const { step: now, timed, extraCombats } = game.state.table.progress;
  const { combat } = game.state.table;
  const isDue = now === 'second main' && extraCombats > 0;
  const isUndeclared = now === 'declare attackers' && Object.keys(combat.attackers).length === 0;
  if (isUndeclared) game.updatePart('progress', { step: 'beginning of combat' });
  else if (isAttackUnderWay(now)) refuse('Attackers have already been declared in this combat.', RULES.attacking);
  else if (hasBegun(game, 'second main') && !isDue) {
    if (timed || game.state.table.progress.isStated)
      refuse('Attackers can no longer be declared this turn.', RULES.attacking);
    game.assume('The turn had a combat phase for each attack.');
    game.updateTable({ combat: NO_COMBAT });
    game.updatePart('progress', { step: 'first main' });
  }
  const at = Object.entries(step.at ?? {}).map(([attacker, word]) => [
    objectNamed(game, attacker, 'at').id,
    objectOrPlayerNamed(game, word, 'at'),
  ]);
  const attack = [...new Set(step.attack.map((word) => objectNamed(game, word, 'attack')))].map(handleOf);
  game.updatePart('underWay', {
    plan: { attack, at: Object.fromEntries(at), blocks: blocksOf(step), assign: step.assign ?? {} },
  });
  const hold = attack.length > 0 && step.hold;
  if (isDue) game.updatePart('progress', { step: 'first main', extraCombats: extraCombats - 1 });
  headFor(game, hold);
}

export function continueCombat(game: Game, step: CombatStep): void {
  const { step: now } = game.state.table.progress;
  const { plan } = game.state.table.underWay;
  if (!isCombat(now)) refuse('There is no combat to finish.', RULES.combatDamage);
  const blocks = blocksOf(step);
  if (blocks.length > 0 && hasBegun(game, 'declare blockers'))
    refuse('Blockers have already been declared in this combat.', RULES.blocking);
  const shares = Object.entries(step.assign ?? {}).map(([word, share]) => [
    objectOrPlayerNamed(game, word, 'assign').id,
    share,
  ]);
  game.updatePart('underWay', {
    plan: {
      attack: plan?.attack ?? [],
      at: plan?.at ?? {},
      blocks: step.block ? blocks : (plan?.blocks ?? []),
      assign: { ...plan?.assign, ...Object.fromEntries(shares) },
    },
  });
  headFor(game, step.hold);
}

/** Only a player who is attacked can block (802.4a), so a block shows whom the scenario means. */
export function plannedDefender(game: Game, attacker: Handle): Handle {
  const { turn, table } = game.state;
  const stated = table.underWay.plan?.at[attacker.id];
  if (stated) return stated;
  const opponents = defendingPlayers(game.state);
  const blocking = (table.underWay.plan?.blocks ?? []).flatMap((block) => {
    const blocker = findObject(game, block.attacker)?.id === attacker.id && findObject(game, block.blocker);
    return blocker ? game.view.traitsOf(blocker).controller : [];
  });
  const shown = opponents.find((player) => blocking.includes(player));
  if (shown) return playerHandle(shown);
  if (opponents.length < 2 || !game.setting.isPartial) return usualDefender(game, attacker);
  const question = { by: turn, text: `Whom does ${game.nameOf(attacker)} attack?`, rules: [RULES.attacking] };
  return (
    askPick({ ...playerScope(game), source: attacker }, opponents.map(playerHandle), question)[0] ??
    usualDefender(game, attacker)
  );
}

/** Whom a creature attacks where nothing says. */
export function usualDefender(game: Game, attacker: Handle): Handle {
  const [next = game.state.turn, other] = defendingPlayers(game.state);
  if (other) game.assume(`${game.nameOf(attacker)} attacks the next player, ${next}.`);
  return playerHandle(next);
}
