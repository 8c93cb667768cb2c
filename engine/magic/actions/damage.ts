import { AFFECTED } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { amountOf, resolve } from '../../core/play/evaluate';
import { bind } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { current, lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import type { Amount } from '../language/dialect';
import { isDealtWith } from '../play/damage';
import type { MagicEvent } from '../play/events';
import { carryOut } from '../play/happening';
import { canBeDamaged, isCreature, present } from '../play/selection';
import type { Game, Scope, Subject } from '../play/state';
import type { ActionsOf } from './table';

/** An amount for one recipient: its announced share, or the whole worked out with it as the affected one. */
export function amountFor(recipient: Handle, amount: Amount, isDivided: boolean | undefined, scope: Scope): number {
  if (isDivided) return scope.memory.numbers[`share of ${recipient.id}`] ?? 0;
  return amountOf(
    amount,
    typeof amount === 'number' ? scope : { ...scope, memory: bind(scope.memory, AFFECTED.name, [recipient]) },
  );
}

/** What is more than lethal, or than a planeswalker's loyalty, goes elsewhere before anything replaces it (120.4a). */
function withExcess(event: MagicEvent, beyond: Handle, game: Game): MagicEvent[] {
  const { amount = 0 } = event;
  const subject = current(game.view, event.subject);
  if (!subject) return [event];
  const { object, traits } = subject;
  const lethal = isDealtWith('deathtouch', event, game.view, game) ? [1] : [];
  const needed = Math.min(
    amount,
    ...(traits.types.includes('Creature') ? [Math.max(0, (traits.toughness ?? 0) - object.damage), ...lethal] : []),
    ...(traits.types.includes('Planeswalker') ? [object.status.counters.loyalty ?? 0] : []),
    ...(traits.types.includes('Battle') ? [object.status.counters.defense ?? 0] : []),
  );
  const cause = { text: 'as excess damage', rules: [RULES.damageSequence] };
  return [
    { ...event, amount: needed },
    { ...event, subject: beyond, amount: amount - needed, cause },
  ];
}

export const DAMAGE_ACTIONS: ActionsOf<'damage' | 'fight'> = {
  damage: ({ source, blows, unpreventable }, scope) => {
    const events = resolve(source, scope).flatMap((agent) => {
      const each = { ...scope, memory: bind(scope.memory, 'dealer', [agent]) };
      const player = lastKnown(scope.game.view, agent)?.traits.controller ?? scope.controller;
      return blows.flatMap(({ amount, to, divided, excess }) => {
        const recipients = resolve(to, each).filter((handle) => canBeDamaged(handle, scope.game));
        scope.memory = each.memory;

        return recipients.flatMap((subject) => {
          const event = {
            kind: 'damage',
            subject,
            agent,
            player,
            amount: amountFor(subject, amount, divided, each),
            measure: amount,
            unpreventable,
            byEffect: true,
          } as const;
          const [beyond] = excess
            ? resolve(excess, { ...each, memory: bind(each.memory, AFFECTED.name, [subject]) })
            : [];
          return beyond ? withExcess(event, beyond, scope.game) : [event];
        });
      });
    });
    return carryOut(scope, events);
  },
  fight: (action, scope) => {
    const [a, b] = [...present(action.what, scope), ...present(action.with, scope)];
    if (!a || !b || !isCreature(a) || !isCreature(b)) return false;
    const blow = (from: Subject, to: Subject): MagicEvent => ({
      kind: 'damage',
      agent: handleOf(from.object),
      subject: handleOf(to.object),
      player: from.traits.controller ?? undefined,
      amount: from.traits.power ?? 0,
      cause: { text: 'in a fight', rules: [RULES.fight] },
    });
    carryOut(scope, [blow(a, b), blow(b, a)]);
    return true;
  },
};
