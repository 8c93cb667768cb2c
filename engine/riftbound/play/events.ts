import type { BaseEvent, Handle } from '../../core/language/dialect';
import { propose } from '../../core/play/events';
import { playerScope } from '../../core/play/scope';
import { handleKey, handleOf, isPlayer, isSame, type Memory } from '../../core/play/state';
import { announce } from '../../core/play/triggers';
import { lastKnown } from '../../core/play/view';
import type { Cause, PlainHappening } from '../language/abilities';
import type { StatusVerb, ZoneVerb } from '../language/actions';
import type { Card, Duration } from '../language/dialect';
import type { Phase, Role } from '../language/phrases';
import { adoptAccount } from '../layers/evaluation';
import { renewTimestamps } from '../layers/timestamps';
import { noteUnseen } from './grounds';
import { markContested, unitsIn } from './locations';
import type { Game, PlayTerms, Scope, View } from './state';

interface Circumstances extends BaseEvent {
  /** Shared by simultaneous events. */
  readonly moment?: number;
  /** The board as it happened. */
  readonly seenIn?: View;
  readonly during?: Phase;
  /** The spell, or the ability's source, whose instruction led to it, even where a unit is its agent. */
  readonly through?: Handle | undefined;
  readonly cause?: Cause | undefined;
  /** The spell or ability behind it targets its subject. */
  readonly chosen?: boolean;
  /** The Equipment that gave the ability behind it. */
  readonly via?: Handle;
  /** Where it happens; for a move or a play, the destination. */
  readonly at?: string | null;
}

export type GameEvent = Circumstances &
  (
    | {
        readonly kind: 'changeZone';
        readonly how: ZoneVerb | 'burn' | 'resolve' | 'putOnTop' | 'putOnBottom';
        readonly from: string;
        readonly to: string;
      }
    /** The amount is the Energy spent. For an ability, the subject is its source and `cost` its base Energy. */
    | { readonly kind: 'finalize' | 'played'; readonly ability?: { readonly cost: number } }
    | { readonly kind: 'enter'; readonly exhausted: boolean }
    | {
        readonly kind: 'makeToken';
        readonly card: Card;
        readonly terms: PlayTerms;
        readonly to?: string;
        readonly owner: string;
      }
    | { readonly kind: 'move'; readonly from: string }
    | { readonly kind: 'damage'; readonly combat?: boolean }
    | { readonly kind: 'score'; readonly how: 'conquer' | 'hold'; readonly after?: 'attack' | 'uncontrolled' | 'both' }
    | { readonly kind: 'gainPoint'; readonly how?: 'conquer' | 'hold' }
    | { readonly kind: 'designate' | 'engage'; readonly role: Role }
    | { readonly kind: 'phase'; readonly phase: Phase }
    | { readonly kind: 'reachMight'; readonly from: number }
    | { readonly kind: 'attach'; readonly to: Handle }
    | {
        readonly kind: 'giveMight';
        readonly minimum?: number;
        readonly maximum?: number;
        readonly duration: Duration;
        readonly memory: Memory;
      }
    | {
        readonly kind: 'channel';
        readonly exhausted?: boolean;
        /** How many of the amount a replacement added, which come exhausted. */
        readonly added?: number;
      }
    | { readonly kind: StatusVerb | Exclude<PlainHappening, 'giveMight' | 'channel'> }
  );

export type EventOf<K extends GameEvent['kind']> = GameEvent & { readonly kind: K };

/** Fills in who and what is behind an event, and where its subject is. */
export function attributed(scope: Scope, event: GameEvent): GameEvent {
  const { game, source, controller, via } = scope;
  const at = lastKnown(game.view, event.subject)?.object.status.at ?? null;
  const setting = { at, during: game.state.table.phase, seenIn: game.view };
  if (isPlayer(source)) return { ...setting, ...event };
  const cause = lastKnown(game.view, source)?.traits.types.includes('Spell') ? 'spell' : 'ability';
  const chosen = scope.lasting === undefined && targetsIn(scope.memory).some((one) => isSame(one, event.subject));
  return { agent: source, through: source, player: controller, via, cause, chosen, ...setting, ...event };
}

/** What an item itself targets, as against what the item that made it did. */
export function targetsIn(memory: Memory): readonly Handle[] {
  return memory.bound.targets ?? [];
}

/** Proposes simultaneous events on behalf of a spell, an ability or a player, and returns those that happened. */
export function happen(scope: Scope, events: readonly GameEvent[]): readonly GameEvent[] {
  if (events.length === 0) return [];
  const moment = scope.game.tick();
  const before = scope.game.view;
  const happened = propose(
    scope,
    events.map((event) => ({ moment, ...attributed(scope, event) })),
  );
  noteUnseen(happened, scope.game, before);
  noticeLayers(scope.game);
  return happened;
}

/** For what the rules themselves do. */
export function happenByRule(game: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  return happen(playerScope(game), events);
}

/** For what nothing can replace or forbid, but abilities can see. */
export function proclaim(scope: Scope, events: readonly GameEvent[]): void {
  const moment = scope.game.tick();
  const stamped = events.map((event) => ({ moment, ...attributed(scope, event) }));
  announce(scope.game, stamped);
}

/** Turns what the layers have changed into events: Might rises (709), control changes, attached gear becomes a unit. */
export function noticeLayers(game: Game): void {
  const units = unitsIn(game.view);
  adoptAccount(game);
  renewTimestamps(game);
  const { mights } = game.state.table;
  const changed = units.filter(({ object, traits }) => mights[handleKey(object)] !== traits.might);
  if (changed.length > 0) {
    game.updateTable({
      mights: Object.fromEntries(units.map(({ object, traits }) => [handleKey(object), traits.might])),
    });
  }
  const rises = changed.flatMap(({ object, traits }): GameEvent[] => {
    const from = mights[handleKey(object)] ?? traits.might;
    return from < traits.might ? [{ kind: 'reachMight', subject: handleOf(object), from, amount: traits.might }] : [];
  });
  happenByRule(game, rises);
  markContested(game);
  const attached = units.filter(({ object }) => object.attachedTo !== null);
  happenByRule(
    game,
    attached.map(({ object }) => ({ kind: 'detach', subject: handleOf(object) })),
  );
}
