import type { Handle } from '../../core/language/dialect';
import { activeRules } from '../../core/play/active';
import { covers } from '../../core/play/evaluate';
import { handleOf, turnOrder } from '../../core/play/state';
import { happenByRule } from './events';
import { unitsIn } from './locations';
import type { Game, Subject } from './state';

/** Whether any damage from one of these players is lethal to a unit (142.4.c). */
export function isFrail(unit: Subject, players: readonly (string | undefined)[], game: Game): boolean {
  return frailtyOf(unit, players, game) !== undefined;
}

/** The source of the effect that makes it so. */
export function frailtyOf(
  { object }: Subject,
  players: readonly (string | undefined)[],
  game: Game,
): Handle | undefined {
  return activeRules(game, 'anyDamageKills').find(
    ({ rule, scope }) => players.includes(scope.controller) && covers(rule.units, object, scope),
  )?.scope.source;
}

export function hasLethalDamage(unit: Subject, game: Game): boolean {
  const { damage, status } = unit.object;
  if (damage === 0) return false;
  const known = status.hits.filter(({ player }) => player !== undefined);
  if (
    damage >= unit.traits.might ||
    isFrail(
      unit,
      known.map(({ player }) => player),
      game,
    )
  )
    return true;
  return known.reduce((sum, { amount = 0 }) => sum + amount, 0) < damage && isFrailToUnknown(unit, game);
}

/** Damage that the judge only entered was marked by somebody (142.3): an opponent, unless there are several. */
function isFrailToUnknown(unit: Subject, game: Game): boolean {
  const opponents = turnOrder(game.state).filter((player) => player !== unit.traits.controller);
  if (!isFrail(unit, opponents, game)) return false;
  if (opponents.length > 1)
    game.doubt(unit.traits.name, 'It matters whose damage is marked on it, and that is not known.');
  else game.assume(`The damage on ${unit.traits.name} is ${opponents[0]}'s.`);
  return true;
}

export function healAllUnits(game: Game): void {
  const damaged = unitsIn(game.view).filter(({ object }) => object.damage > 0);
  happenByRule(
    game,
    damaged.map(({ object }) => ({ kind: 'heal', subject: handleOf(object) })),
  );
}
