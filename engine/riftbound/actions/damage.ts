import { listOf } from '../../core/describer/english';
import { amountOf } from '../../core/play/evaluate';
import { optionFor } from '../../core/play/options';
import { ask } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { RULES } from '../citations';
import type { Action, Kind } from '../language/dialect';
import { bonusFor, withBonus } from '../play/bonus-damage';
import { attributed, type GameEvent, happen } from '../play/events';
import type { Game, Scope, Subject } from '../play/state';
import { actedOn, impossible } from './verbs';

/** Adds Bonus Damage, which comes before any replacement (715.4.a). */
export function boosted(event: GameEvent, game: Game): GameEvent {
  const { amount: bonus, sources } = bonusFor(event, game);
  if (bonus === 0) return event;
  const text = `The ${event.amount} damage to ${game.nameOf(event.subject)} has ${bonus} Bonus Damage added by ${listOf(sources)}.`;
  game.log({ kind: 'effect', source: event.agent, objects: [event.subject], text, rules: [RULES.bonusDamage] });
  return { ...event, amount: (event.amount ?? 0) + bonus };
}

/** Damage that a unit is told to deal is its own, and not the spell's or the ability's (418.6.b.3). */
export function dealtBy({ object, traits }: Subject): Partial<Pick<GameEvent, 'agent' | 'player' | 'cause' | 'via'>> {
  return { agent: handleOf(object), player: traits.controller ?? undefined, cause: undefined, via: undefined };
}

export function performDeal(deal: Kind<Action, 'deal'>, scope: Scope): boolean {
  const [dealer] = deal.by ? actedOn(deal.by, scope) : [];
  const victims = actedOn(deal.to, scope);
  const amountTo = ({ object }: Subject): number =>
    amountOf(deal.amount, { ...scope, memory: bind(scope.memory, 'affected', [object]) });
  const amounts = victims.map(amountTo);
  if ((deal.by && !dealer) || amounts.some(Number.isNaN)) return impossible(deal, scope);
  const [first = 0] = amounts;
  const shares = deal.split ? divide(dealer ? first : withBonus(first, victims, scope), victims, scope) : amounts;
  const events = victims.flatMap(({ object }, index) => {
    const amount = shares[index] ?? 0;
    const event = attributed(scope, {
      kind: 'damage',
      subject: handleOf(object),
      amount,
      ...(dealer && dealtBy(dealer)),
    });
    return amount > 0 ? [deal.split ? event : boosted(event, scope.game)] : [];
  });
  return happen(scope, events).length > 0;
}

/** Each target gets at least 1, for as far as the damage goes (355.14). */
function divide(total: number, victims: readonly Subject[], { game, source, via, controller: by }: Scope): number[] {
  if (total <= 0 || victims.length === 0) return [];
  const options = victims.map(({ object }) => optionFor(game, object));
  const allows = (values: readonly string[]): boolean => new Set(values).size === Math.min(total, victims.length);
  const text = `How does ${by} split the ${total} damage of ${game.nameOf(via ?? source)}?`;
  const question = {
    by,
    source: via ?? source,
    text,
    options,
    min: total,
    max: total,
    allows,
    rules: [RULES.splitting],
  };
  const points = victims.length === 1 ? Array<number>(total).fill(0) : ask(game, { kind: 'divide', ...question });
  return victims.map((_, index) => points.filter((point) => point === index).length);
}

export function performDuel(duel: Kind<Action, 'duel'>, scope: Scope): boolean {
  const { game, source } = scope;
  const [one, other, ...more] = actedOn(duel.units, scope).filter(({ object }) => object.zone === 'board');
  if (!one || !other || more.length > 0) return impossible(duel, scope);
  const text = `${game.nameOf(one.object)} and ${game.nameOf(other.object)} deal damage to each other; none of it comes from ${game.nameOf(source)}.`;
  game.log({ kind: 'effect', source, objects: [one.object, other.object], text, rules: [RULES.unitAsSource] });
  const blow = (from: Subject, to: Subject): GameEvent[] =>
    from.traits.might > 0
      ? [{ kind: 'damage', subject: handleOf(to.object), amount: from.traits.might, ...dealtBy(from) }]
      : [];
  return happen(scope, [...blow(one, other), ...blow(other, one)]).length > 0;
}
