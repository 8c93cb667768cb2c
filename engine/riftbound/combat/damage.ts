import { activeRules } from '../../core/play/active';
import { covers } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { endLasting } from '../../core/play/lasting';
import { playerScope } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { current } from '../../core/play/view';
import { establishControl } from '../actions/scoring';
import { RULES } from '../citations';
import type { Role } from '../language/phrases';
import { type GameEvent, happenByRule, proclaim } from '../play/events';
import { healAllUnits } from '../play/lethal-damage';
import { locationName, playersAt, unitsAt } from '../play/locations';
import { updateCombat, updateShowdown } from '../play/positions';
import type { Combat, Game, Subject } from '../play/state';
import { assignDamage } from './assignment';
import { combatDamageTo } from './order';
import { designate } from './showdown';

/** The steps of a combat after its showdown has closed (467, 468). */

function combatOf({ state }: Game): Combat & { readonly at: string } {
  const { at, combat } = state.table.showdown ?? {};
  if (!at || !combat) throw new Error('There is no combat.');
  return { at, ...combat };
}

function side(game: Game, role: Role): Subject[] {
  return unitsAt(game.view, combatOf(game).at).filter(({ object }) => object.status.combat === role);
}

function contribution({ object, traits }: Subject, game: Game): number {
  const silencer = activeRules(game, 'noCombatDamage').find(({ rule, scope }) => covers(rule.units, object, scope));
  if (!silencer && !object.status.stunned) return Math.max(0, traits.might);
  const text = `${traits.name} ${silencer ? '' : 'is stunned, and '}deals no combat damage.`;
  game.log({
    kind: 'effect',
    source: silencer?.scope.source,
    objects: [object],
    text,
    rules: silencer ? [] : [RULES.stun],
  });
  return 0;
}

/** Both sides assign, and the damage is dealt at once. */
export function dealCombatDamage(game: Game): void {
  const combat = combatOf(game);
  const { closing } = game.state.table;
  const stated = new Map(Object.entries(closing?.at === combat.at ? closing.assign : {}));
  const [attackers, defenders] = [side(game, 'attacker'), side(game, 'defender')];
  const blows = (player: string, own: readonly Subject[], others: readonly Subject[]): GameEvent[] => {
    const total = own.reduce((sum, unit) => sum + contribution(unit, game), 0);
    const { amounts, excess } = assignDamage(game, player, total, others, stated);
    updateCombat(game, { excess: { ...combatOf(game).excess, [player]: excess } });
    const agent = own.length === 1 && own[0] ? handleOf(own[0].object) : undefined;
    return Array.from(amounts, ([unit, amount]) => ({ ...combatDamageTo(unit, amount, player), agent }));
  };
  if (attackers.length > 0 && defenders.length > 0) {
    for (const [id, amount] of stated) {
      if (amount > 0 && game.object(id).status.combat === null)
        refuse(
          `${game.nameOf(game.object(id))} is not in the combat, and cannot be assigned damage.`,
          RULES.combatDamage,
        );
    }
    happenByRule(game, [
      ...blows(combat.attacker, attackers, defenders),
      ...blows(combat.defender, defenders, attackers),
    ]);
  }
  if (closing?.at === combat.at) game.updateTable({ closing: null });
  updateShowdown(game, { stage: 'damage' });
}

/** What a Combat Cleanup adds to an ordinary one. */
export function afterCombatDeaths(game: Game): void {
  healAllUnits(game);
  recallAttackers(game);
}

function recallAttackers(game: Game): void {
  const { at, attacker: player } = combatOf(game);
  if (side(game, 'attacker').length === 0 || side(game, 'defender').length === 0) return;
  updateCombat(game, { attackersRecalled: true });
  if (happenByRule(game, [{ kind: 'tie', subject: handleOf(game.object(at)), player }]).length === 0) return;
  game.log({ kind: 'combat', text: 'Defenders remain, so the attackers are recalled.', rules: [RULES.combatCleanup] });
  happenByRule(
    game,
    side(game, 'attacker').map(({ object }) => ({ kind: 'recall', subject: handleOf(object) })),
  );
}

export function determineResult(game: Game): void {
  const { at, attackersRecalled } = combatOf(game);
  const [player, other] = playersAt(game.view, at);
  const winner = attackersRecalled || other ? undefined : player;
  updateShowdown(game, { stage: 'result' });
  const text = `The combat at ${locationName(game, at)} ${winner ? `is won by ${winner}` : 'has no result'}.`;
  game.log({ kind: 'combat', objects: [game.object(at)], text, rules: [RULES.combatResult] });
  if (!winner) return;
  proclaim(playerScope(game), [
    { kind: 'winCombat', subject: handleOf(game.object(at)), player: winner },
    ...unitsAt(game.view, at).map(
      ({ object }): GameEvent => ({ kind: 'unitWinsCombat', subject: handleOf(object), player: winner }),
    ),
  ]);
}

/** With both sides still there, the battlefield stays contested and a new combat is staged (468.3.d.1). */
export function takeBattlefield(game: Game): void {
  const { at, attacker } = combatOf(game);
  const [player = null, other] = playersAt(game.view, at);
  updateShowdown(game, { stage: 'control' });
  if (!other) establishControl(game, at, player, player === attacker);
}

export function endCombat(game: Game): void {
  const { at, joined } = combatOf(game);
  game.updateTable({ showdown: null });
  game.log({
    kind: 'combat',
    objects: [game.object(at)],
    text: `The combat at ${locationName(game, at)} ends.`,
    rules: [RULES.combatEnds],
  });
  designate(game);
  const units = new Map([...joined.attacker, ...joined.defender].map((unit) => [unit.id, unit]));
  const survivors = [...units.values()].filter((unit) => current(game.view, unit));
  proclaim(
    playerScope(game),
    survivors.map((subject) => ({ kind: 'unitLeavesCombat', subject })),
  );
  endLasting(game, ({ duration }) => duration.kind === 'thisCombat', RULES.combatEnds);
}
