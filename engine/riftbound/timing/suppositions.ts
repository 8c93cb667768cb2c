import { followInstruction } from '../../core/play/instruction';
import { reject, within } from '../../core/play/interruptions';
import { objectNamed } from '../../core/play/objects';
import { playerScope } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { subjectOf } from '../../core/play/view';
import type { DamageStep, EnterStep, InstructionStep, KillStep, LeaveStep } from '../../core/scenario';
import { boosted, dealtBy } from '../actions/damage';
import { type GameEvent, happenByRule, noticeLayers, proclaim } from '../play/events';
import { isUnit, locationNamed } from '../play/locations';
import type { Game, GameObject } from '../play/state';
import { BLANK_STATUS } from '../play/state';
import { zoneEvent } from '../play/zones';
import type { CombatStep, RiftboundPlaced, SetStep } from '../scenario';
import { printedFrom } from '../typed';
import { place } from './setup';

/** The steps in which the judge says that something happened, with no card behind it. */

function onBoard(game: Game, word: string, field: string): GameObject {
  const object = objectNamed(game, word, field);
  const isThere = object.zone === 'legend' || (object.zone === 'board' && object.status.at !== object.id);
  return isThere ? object : reject(`"${word}" is not a permanent on the board by this step.`, field);
}

export function supposeEntering(game: Game, { enter: placed }: EnterStep<RiftboundPlaced>): void {
  const object = within(['enter'], () => place(game, { enteredThisTurn: true, ...placed }));
  if (object.zone !== 'board') return;
  const { id, controller, status } = object;
  const subject = handleOf(object);
  const exhausted = placed.exhausted ?? object.card.types.includes('Unit');
  // It enters from the chain, where text about its own entering works.
  game.updateObject(id, { zone: 'stack', damage: 0, status: { ...status, named: status.named ?? null } });
  const [entered] = happenByRule(game, [{ kind: 'enter', subject, at: status.at, exhausted }]);
  if (placed.damage) game.updateObject(id, { damage: placed.damage });
  if (placed.attachedTo) supposeSet(game, { set: id, attachedTo: placed.attachedTo });
  if (!entered) return;
  game.assume(`${object.card.name} entered by being played, with no cost or restriction checked.`);
  const player = controller ?? undefined;
  proclaim(playerScope(game), [{ kind: 'finalize', subject, player, at: status.at }]);
  proclaim(playerScope(game), [{ kind: 'played', subject, player, at: entered.at }]);
}

export function supposeInstruction(game: Game, step: InstructionStep): void {
  followInstruction(game, step, printedFrom('The effect', { type: 'Spell', text: step.instruction }), BLANK_STATUS);
}

export function supposeLeaving(game: Game, step: LeaveStep): void {
  happenByRule(game, [zoneEvent(onBoard(game, step.leave, 'leave'), 'return')]);
}

export function supposeKill(game: Game, step: KillStep): void {
  const objects = new Set(step.kill.map((word) => onBoard(game, word, 'kill')));
  happenByRule(
    game,
    Array.from(objects, (object) => zoneEvent(object, 'kill')),
  );
}

export function supposeDamage(game: Game, step: DamageStep): void {
  const object = onBoard(game, step.to, 'to');
  const source = step.from === undefined ? undefined : subjectOf(game.view, objectNamed(game, step.from, 'from'));
  const cause = !source || isUnit(source) ? undefined : source.traits.types.includes('Spell') ? 'spell' : 'ability';
  if (!cause) game.assume(`The damage to ${game.nameOf(object)} did not come from a spell or an ability.`);
  const event: GameEvent = {
    kind: 'damage',
    subject: handleOf(object),
    amount: step.damage,
    ...(source && dealtBy(source)),
    cause,
  };
  if (step.damage > 0) happenByRule(game, [boosted(event, game)]);
}

/** Corrects the board. Only attaching is an event, since its own text may have to act on it. */
export function supposeSet(game: Game, step: SetStep): void {
  const object = objectNamed(game, step.set, 'set');
  const { id, status } = object;
  const { damage = object.damage, token = object.token, enteredThisTurn = object.enteredThisTurn, attachedTo } = step;
  const { exhausted = status.exhausted, stunned = status.stunned } = step;
  const count = (flag: boolean | undefined, now: number): number =>
    flag === undefined ? now : flag ? Math.max(1, now) : 0;
  const statuses = {
    exhausted,
    stunned,
    buffs: count(step.buffed, status.buffs),
    empowered: count(step.empowered, status.empowered),
  };
  game.updateObject(id, { damage, token, enteredThisTurn, status: { ...status, ...statuses } });
  const fields = ['damage', 'token', 'enteredThisTurn', 'exhausted', 'stunned', 'buffed', 'empowered'] as const;
  const changes = fields.flatMap((field) => (step[field] === undefined ? [] : [`${field} is now ${step[field]}`]));
  if (changes.length > 0)
    game.log({ kind: 'set', objects: [object], text: `For ${game.nameOf(object)}, ${changes.join(' and ')}.` });
  noticeLayers(game);
  const subject = handleOf(object);
  const player = game.view.traitsOf(game.object(id)).controller ?? undefined;
  if (attachedTo === null) happenByRule(game, [{ kind: 'detach', subject, player }]);
  if (attachedTo)
    happenByRule(game, [{ kind: 'attach', subject, player, to: handleOf(onBoard(game, attachedTo, 'attachedTo')) }]);
}

export function agreeToClose(game: Game, step: CombatStep): void {
  const at = locationNamed(game, step.combat, 'combat');
  if (at === 'base') reject('A showdown takes place at a battlefield.', 'combat');
  const assign = Object.entries(step.assign ?? {}).map(([word, amount]) => [
    objectNamed(game, word, 'assign').id,
    amount,
  ]);
  game.updateTable({ closing: { at, assign: Object.fromEntries(assign) } });
}

export function agreeToEndTurn(game: Game): void {
  game.updateTable({ ending: game.state.turnNumber });
}
