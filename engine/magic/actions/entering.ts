import { MADE } from '../../core/language/builders';
import { amountOf, resolve } from '../../core/play/evaluate';
import { naming } from '../../core/play/naming';
import { addObject } from '../../core/play/objects';
import { askMay } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { playerHandle } from '../../core/play/state';
import { BLANK_FACE, cardOf } from '../language/card';
import type { Action } from '../language/dialect';
import { mentions } from '../language/searches';
import { canCarryOut } from '../play/costs';
import { causedBy, type MagicEvent, moving } from '../play/events';
import { carryOut, happen } from '../play/happening';
import { forPlayers } from '../play/selection';
import { FRESH, type Scope } from '../play/state';
import { copiesOf, tokenCard } from '../play/tokens';
import { withinLimit } from '../play/unclear';
import { entryOf, movesOf, sacrificesOf } from './moving';

/** What one instruction puts onto the battlefield enters at once, for however many players or objects it is said (608.2f). */

export function onlyEnters(action: Action): boolean {
  if (action.kind === 'may' || action.kind === 'forEach') return onlyEnters(action.action);
  return action.kind === 'move' ? action.to === 'battlefield' : action.kind === 'create' || action.kind === 'together';
}

function creationsOf(action: Action & { kind: 'create' }, scope: Scope): MagicEvent[] {
  return forPlayers(action.who, scope, (player): MagicEvent[] => {
    const { token } = action;
    const kinds = token.kind === 'copy' ? copiesOf(token, scope) : [{ token: tokenCard(token, scope) }];
    const amount = amountOf(action.amount, scope);
    return kinds.map((kind) => ({
      ...causedBy(scope),
      kind: 'create',
      subject: playerHandle(player),
      amount,
      measure: action.amount,
      token: kind.token,
      entry: { ...entryOf(action, player, player, scope), ...('entry' in kind && kind.entry) },
    }));
  }).flat();
}

function eventsOf(action: Action, scope: Scope): MagicEvent[] {
  switch (action.kind) {
    case 'create':
      return creationsOf(action, scope);
    case 'move':
      return movesOf(action, scope);
    case 'sacrifice':
      return sacrificesOf(action, scope);
    case 'together':
      return action.of.flatMap((part) => eventsOf(part, scope));
    case 'forEach':
      return resolve(action.of, scope).flatMap((handle) => {
        scope.memory = bind(scope.memory, action.as, [handle]);
        return eventsOf(action.action, scope);
      });
    case 'may':
      return forPlayers(action.by ?? { kind: 'you' }, scope, (player) =>
        canCarryOut(action.action, scope) && askMay(scope, player, naming(scope).action(action.action))
          ? eventsOf(action.action, scope)
          : [],
      ).flat();
    default:
      return [];
  }
}

function tokensOf({ subject: { id: owner }, amount = 0, token, entry }: MagicEvent, scope: Scope): MagicEvent[] {
  return Array.from({ length: token ? withinLimit(amount, 'tokens', scope) : 0 }, () => {
    const card = token ?? cardOf(BLANK_FACE);
    const object = addObject(scope.game, { card, origin: 'made', owner, zone: 'gone', token: true, status: FRESH });
    return moving(object, 'battlefield', scope, undefined, entry);
  });
}

/** Carries out an instruction of which `onlyEnters` holds. */
export function enterTogether(action: Action, scope: Scope): boolean {
  const events = eventsOf(action, scope);
  if (!mentions(action, 'create') || events.some(({ kind }) => kind === 'move')) return carryOut(scope, events);
  const entering = happen(scope, events).flatMap((created) => tokensOf(created, scope));
  const made = happen(scope, entering).filter(({ kind, to }) => kind === 'arrive' && to === 'battlefield');
  scope.memory = bind(
    scope.memory,
    MADE.name,
    made.map(({ subject }) => subject),
  );
  return made.length > 0;
}
