import { AFFECTED } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { amountOf, resolve } from '../../core/play/evaluate';
import { bind, remember } from '../../core/play/scope';
import { handleOf } from '../../core/play/state';
import { lastKnown } from '../../core/play/view';
import { RULES } from '../citations';
import type { Amount } from '../language/dialect';
import { EXCESS } from '../language/phrases';
import { excessOf } from '../play/damage';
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
  const needed = amount - excessOf(event.subject, [event], game.view, game);
  const cause = { text: 'as excess damage', rules: [RULES.damageSequence] };
  return [
    { ...event, amount: needed },
    { ...event, subject: beyond, amount: amount - needed, cause },
  ];
}

/** Also notes the excess, for "excess damage dealt this way". */
function dealAll(events: readonly MagicEvent[], scope: Scope): boolean {
  const { game } = scope;
  const { view, state } = game;
  const isDone = carryOut(scope, events);
  const dealt = game.state.history.slice(state.history.length).filter(({ kind }) => kind === 'damage');
  const recipients = new Map(events.map(({ subject }) => [subject.id, subject])).values();
  scope.memory = remember(
    scope.memory,
    EXCESS.name,
    [...recipients].reduce((sum, one) => sum + excessOf(one, dealt, view, game), 0),
  );
  return isDone;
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
    return dealAll(events, scope);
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
