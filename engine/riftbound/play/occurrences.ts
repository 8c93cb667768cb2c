import type { Handlers } from '../../core/language/dialect';
import { compare, covers } from '../../core/play/evaluate';
import { viewOf } from '../../core/play/scope';
import { teamOf } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import type { Occurrence } from '../language/abilities';
import type { Ref } from '../language/dialect';
import type { EventOf, GameEvent } from './events';
import { locationHandle, unitsAt } from './locations';
import type { Scope } from './state';

function isAt(ref: Ref | undefined, location: string | null | undefined, scope: Scope): boolean {
  return !ref || (!!location && covers(ref, locationHandle(viewOf(scope).state, location), scope));
}

const agrees = <T>(wanted: T | undefined, actual: T): boolean => wanted === undefined || wanted === actual;

/** Matches events of the occurrence's own kind, in the circumstances that any occurrence may ask for. */
function whenever<O extends Occurrence>(
  test: (occurrence: O, event: EventOf<O['kind']>, scope: Scope) => boolean = () => true,
): (occurrence: O, event: GameEvent, scope: Scope) => boolean {
  return (occurrence, event, scope) => {
    const { kind, cause, chosen, at, size, during, friendly, through } = occurrence;
    const amount = 'ability' in event && event.ability ? event.ability.cost : (event.amount ?? 0);
    return (
      kind === event.kind &&
      (!cause || cause.some((one) => one === event.cause)) &&
      agrees(chosen, event.chosen ?? false) &&
      (!size || compare(amount, size.is, size.than)) &&
      agrees(during, event.during ?? viewOf(scope).state.table.phase) &&
      (!friendly ||
        teamOf(scope.game.state, event.player ?? '').includes(
          lastKnown(viewOf(scope), event.subject)?.traits.controller ?? '',
        )) &&
      (!through || (!!event.through && covers(through, event.through, scope))) &&
      isAt(at, event.at, scope) &&
      test(occurrence, event as EventOf<O['kind']>, scope)
    );
  };
}

const always = whenever();

export const OCCURRENCES: Handlers<Occurrence, [GameEvent, Scope], boolean> = {
  changeZone: whenever(
    ({ how, from, notFrom, to }, event) =>
      agrees(how, event.how) && agrees(from, event.from) && notFrom !== event.from && agrees(to, event.to),
  ),
  finalize: whenever(({ ability }, event) => !ability === !event.ability),
  played: whenever(({ ability }, event) => !ability === !event.ability),
  makeToken: whenever(({ type }, { card }) => type === undefined || card.types.includes(type)),
  move: whenever(({ from }, event, scope) => isAt(from, event.from, scope)),
  damage: whenever(({ combat }, event) => agrees(combat, event.combat ?? false)),
  score: whenever(({ how, after, with: unit }, event, scope) => {
    if (!agrees(how, event.how) || (after && event.after !== after && event.after !== 'both')) return false;
    const scorers = unitsAt(viewOf(scope), event.subject.id).filter(({ traits }) => traits.controller === event.player);
    return !unit || scorers.some(({ object }) => covers(unit, object, scope));
  }),
  gainPoint: whenever(({ how }, event) => !how || how.some((one) => one === event.how)),
  designate: whenever(({ role }, event) => role === event.role),
  engage: whenever(({ role }, event) => role === event.role),
  phase: whenever(({ phase }, event) => phase === event.phase),
  reachMight: whenever(({ might }, { from, amount = 0 }) => from < might && amount >= might),
  attach: whenever(({ to }, event, scope) => !to || covers(to, event.to, scope)),
  enter: always,
  ready: always,
  exhaust: always,
  stun: always,
  buff: always,
  spendBuff: always,
  heal: always,
  recall: always,
  empower: always,
  disempower: always,
  detach: always,
  giveMight: always,
  choose: always,
  draw: always,
  drawCards: always,
  channel: always,
  recycleRune: always,
  gainXp: always,
  payPower: always,
  look: always,
  reveal: always,
  hide: always,
  showdownBegins: always,
  combatBegins: always,
  tie: always,
  winCombat: always,
  unitWinsCombat: always,
  unitLeavesCombat: always,
};
