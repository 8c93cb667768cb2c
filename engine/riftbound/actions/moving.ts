import type { Handle } from '../../core/language/dialect';
import { locate, playersOf } from '../../core/play/evaluate';
import { restrictionOn } from '../../core/play/restrictions';
import { bind } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { RULES } from '../citations';
import { bound } from '../language/builders';
import type { Action, Kind } from '../language/dialect';
import { chooseNow } from '../play/choosing';
import { canPay, payAll, withEithersChosen } from '../play/costs';
import { attributed, type GameEvent, happen } from '../play/events';
import { isClosedTo, isUnit, locationHandle, locationName, locationsOf } from '../play/locations';
import { paidFor } from '../play/move-costs';
import { Bill, priceOf, resourcesIn, settle } from '../play/price';
import type { Scope, Subject } from '../play/state';
import { chooseDestination } from '../play/targeting';
import { actedOn, impossible } from './verbs';

function onBoard(subjects: readonly Subject[]): Subject[] {
  return subjects.filter(({ object }) => object.zone === 'board');
}

/** A unit that cannot be at its destination is recalled instead (449.2.c). */
function moveEvents(subject: Subject, to: string | null | undefined, player: string, { game }: Scope): GameEvent[] {
  const { object, traits } = subject;
  const from = object.status.at;
  if (!to || !from) return [];
  if (!isUnit(subject) || !isClosedTo(game.view, to, traits.controller ?? '')) {
    return [{ kind: 'move', subject: handleOf(object), from, at: to, player }];
  }
  const text = `${game.nameOf(object)} cannot be at ${locationName(game, to)}.`;
  game.log({ kind: 'stopped', objects: [object], text, rules: [RULES.thirdPlayer] });
  return [{ kind: 'recall', subject: handleOf(object) }];
}

/** A player who must move a unit cannot offer one that cannot make the move. */
function unitsToMove(move: Kind<Action, 'move'>, player: string, scope: Scope): Subject[] {
  if (move.units.kind !== 'chosen' || move.to.kind === 'destination') return onBoard(actedOn(move.units, scope));
  const { game } = scope;
  const canMove = (subject: Handle): boolean => {
    const [at] = locationsOf(move.to, { ...scope, memory: bind(scope.memory, 'affected', [subject]) });
    const from = game.object(subject.id).status.at;
    return !at || !from || !restrictionOn(attributed(scope, { kind: 'move', subject, from, at, player }), game);
  };
  return onBoard(chooseNow(move.units, scope, canMove).flatMap((handle) => locate(handle, scope) ?? []));
}

export function performMove(move: Kind<Action, 'move'>, scope: Scope): boolean {
  const [player = scope.controller] = move.by ? playersOf(move.by, scope) : [];
  const units = unitsToMove(move, player, scope);
  if (move.to.kind === 'destination' && !scope.memory.bound[move.to.as]) {
    scope.memory = bind(
      scope.memory,
      'moving',
      units.map(({ object }) => object),
    );
    chooseDestination({ ...move, units: bound('moving') }, scope);
  }
  const events = units.flatMap((unit) => {
    const [to] = locationsOf(move.to, { ...scope, memory: bind(scope.memory, 'affected', [unit.object]) });
    return moveEvents(unit, to, player, scope);
  });
  const origins = units.flatMap(({ object }) => object.status.at ?? []);
  scope.memory = bind(
    scope.memory,
    'origin',
    origins.map((at) => locationHandle(scope.game.state, at)),
  );
  if (events.length === 0) return !('min' in move.units && move.units.min === 0) && impossible(move, scope);
  return happen(scope, paidFor(events, player, scope)).length > 0;
}

export function performSwapLocations(swap: Kind<Action, 'swapLocations'>, scope: Scope): boolean {
  const [one, other] = onBoard(actedOn(swap.units, scope));
  if (!one || !other) return impossible(swap, scope);
  const trip = (unit: Subject, to: Subject): GameEvent[] =>
    moveEvents(unit, to.object.status.at, scope.controller, scope);
  return happen(scope, paidFor([...trip(one, other), ...trip(other, one)], scope.controller, scope)).length > 0;
}

export function performAttach(attach: Kind<Action, 'attach'>, scope: Scope): boolean {
  const gear = onBoard(actedOn(attach.gear, scope));
  const [bearer] = onBoard(actedOn(attach.to, scope));
  if (!bearer || gear.length === 0) return impossible(attach, scope);
  const to = handleOf(bearer.object);
  happen(
    scope,
    gear.map(({ object }) => ({ kind: 'attach', subject: handleOf(object), to })),
  );
  return gear.some(({ object }) => scope.game.object(object.id).attachedTo === to.id);
}

/** Weaponmaster reads the Equip cost even of attached gear, whose text is otherwise inactive (821.1.c). */
export function performEquipCheaply(action: Kind<Action, 'equipCheaply'>, scope: Scope): boolean {
  const [gear] = onBoard(actedOn(action.gear, scope));
  const ability = gear?.traits.copyable.abilities.find(({ terms }) => terms?.keyword === 'Equip');
  if (!gear || ability?.kind !== 'activated') return impossible(action, scope);
  const payer = { ...scope, source: handleOf(gear.object), memory: bind(scope.memory, 'target 1', [scope.source]) };
  if (!canPay(ability.costs, payer)) return impossible(action, scope);
  const costs = withEithersChosen(ability.costs, payer);
  const bill = new Bill(resourcesIn(costs, payer));
  if (ability.terms?.discount) bill.reduce(priceOf(ability.terms.discount, payer), 'its own text');
  bill.reduce({ energy: 0, power: 1 }, 'Weaponmaster');
  settle(bill, payer);
  payAll(
    costs.filter(({ kind }) => kind !== 'pay'),
    payer,
  );
  return performAttach({ kind: 'attach', gear: action.gear, to: { kind: 'self' } }, scope);
}
