import type { Handle } from '../../core/language/dialect';
import { playerScope } from '../../core/play/scope';
import { askPick } from '../../core/play/selection';
import { handleOf, isSame, opponentsOf, playerHandle } from '../../core/play/state';
import { lastKnown, subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import type { Step } from '../language/patterns';
import type { Combat, Game, State, Subject, View } from './state';
import { isActive } from './teams';

export function updateCombat(game: Game, patch: Partial<Combat>): void {
  game.updatePart('combat', patch);
}

/** 506.4. What it blocked stays blocked. */
export function removeFromCombat(game: Game, id: string): void {
  const { attackers, blockers, blocks, blocked } = game.state.table.combat;
  if (!(id in attackers) && !blockers.includes(id)) return;
  updateCombat(game, {
    attackers: Object.fromEntries(Object.entries(attackers).filter(([attacker]) => attacker !== id)),
    blockers: blockers.filter((blocker) => blocker !== id),
    blocks: blocks.filter(({ blocker, attacker }) => blocker !== id && attacker !== id),
    blocked: blocked.filter((attacker) => attacker !== id),
  });
}

export const isCombat = (step: Step): boolean => step === 'beginning of combat' || isAttackUnderWay(step);

/** Whether attackers have been declared in this combat. */
export const isAttackUnderWay = (step: Step): boolean => /declare|damage|end of combat/.test(step);

/** Every opponent of the attacking player defends (802.2). */
export const defendingPlayers = (state: State): string[] => opponentsOf(state, state.turn);

/** The defending players, their planeswalkers, and the battles that they protect. */
export function defenders({ state, view }: Game): Handle[] {
  const permanents = subjectsIn(view, 'battlefield').filter(({ traits }) =>
    traits.types.some((type) => type === 'Planeswalker' || type === 'Battle'),
  );
  return defendingPlayers(state).flatMap((player) => [
    playerHandle(player),
    ...permanents.flatMap(({ object }) => (defenderOf(object, view) === player ? handleOf(object) : [])),
  ]);
}

/** The player whom a creature attacks or last attacked, or whose planeswalker that is (508.5). */
export function playerAttackedBy(view: View, attacker: Handle): string | undefined {
  const { history, table } = view.state;
  const { attackers } = lastKnown(view, attacker)?.object.status.lastCombat ?? table.combat;
  const declared = (): Handle | undefined =>
    history.findLast(({ kind, agent }) => kind === 'attack' && agent && isSame(agent, attacker))?.subject;
  const defender = attackers[attacker.id] ?? declared();
  return defender && defenderOf(defender, view);
}

/** Only a creature of the attacking player's can enter attacking (506.3, 508.4). */
export function joinAttack(game: Game, source: Handle, among: true | readonly Handle[]): void {
  const { table } = game.state;
  const { controller: by, types } = game.view.traitsOf(game.object(source.id));
  if (!by || !isActive(game.state, by) || !types.includes('Creature') || !isAttackUnderWay(table.progress.step)) return;
  const text = `What does ${by} have ${game.nameOf(source)} attack?`;
  const [defender] = askPick(
    { ...playerScope(game), source },
    defenders(game).filter((one) => among === true || among.some((other) => isSame(one, other))),
    {
      by,
      text,
      rules: [RULES.enteringAttacking],
    },
  );
  if (defender) updateCombat(game, { attackers: { ...table.combat.attackers, [source.id]: defender } });
}

/** Looks at a proposed attack or block, in which the creatures can be counted but have not yet changed. */
export function withCombat<T>(game: Game, patch: Partial<Combat>, look: (game: Game) => T): T {
  const { state } = game;
  updateCombat(game, patch);
  game.updatePart('underWay', { combatSoFar: state.table.combat });
  const seen = look(game);
  game.state = state;
  return seen;
}

/** Those who could protect a battle: for a Siege its controller's opponents, and otherwise its controller (310.9a). */
export function possibleProtectors({ traits }: Subject, state: State): string[] {
  const controller = traits.controller ?? state.turn;
  return traits.subtypes.includes('Siege') ? opponentsOf(state, controller) : [controller];
}

export function askProtector(battle: Subject, game: Game): string | undefined {
  const by = battle.traits.controller ?? game.state.turn;
  const question = { by, text: `Whom does ${by} choose to protect ${battle.traits.name}?`, rules: [RULES.protector] };
  return askPick(
    { ...playerScope(game, by), source: handleOf(battle.object) },
    possibleProtectors(battle, game.state).map(playerHandle),
    question,
  )[0]?.id;
}

/** The player who defends this: its protector, its controller, or the player themself (508.5, 310.9d). */
export function defenderOf(attacked: Handle, view: View): string | undefined {
  const known = lastKnown(view, attacked);
  if (!known) return attacked.id;
  return known.traits.types.includes('Battle') ? known.object.status.protector : (known.traits.controller ?? undefined);
}

/** An attacker, with any others in its band. */
export function bandOf(attacker: string, { bands = [], attackers }: Combat): readonly string[] {
  return bands.find((band) => band.includes(attacker))?.filter((id) => id in attackers) ?? [attacker];
}
