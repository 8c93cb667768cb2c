import type { BaseEvent, Handle } from '../../core/language/dialect';
import { handleOf } from '../../core/play/state';
import type { Citation } from '../../core/result';
import type { Arrival } from '../language/actions';
import type { Card } from '../language/card';
import type { Amount } from '../language/dialect';
import type { Doing, Manner, Step, Verb } from '../language/patterns';
import type { Designation, Zone } from '../language/phrases';
import { ZONES } from '../language/phrases';
import type { GameObject, ManaInPool, Scope, Status, Subject } from './state';

/** How an object will arrive, as its instruction and the replacement effects so far have it. */
export interface Entering
  extends Partial<
    Pick<
      Status,
      | 'tapped'
      | 'faceDown'
      | 'faceDownAs'
      | 'face'
      | 'counters'
      | 'chosen'
      | 'copying'
      | 'being'
      | 'casting'
      | 'bestowed'
      | 'exiledBy'
      | 'marks'
      | 'protector'
    >
  > {
  readonly controller?: string;
  readonly attacking?: boolean | readonly Handle[];
  /** Null where what it was to be attached to has gone. */
  readonly attachedTo?: string | null;
  /** Stands in for its printed loyalty. */
  readonly loyalty?: number;
  readonly position?: Arrival['position'];
  readonly exileCounters?: Readonly<Record<string, number>>;
  /** Counters from a copy effect's exception, which a later copy effect undoes (707.9e). */
  readonly copyCounters?: Readonly<Record<string, number>>;
}

/** A `move` is only ever proposed. Once it has happened, it is a `leave` and an `arrive`. */
export interface MagicEvent extends BaseEvent {
  readonly kind: Verb | 'move';
  readonly from?: Zone;
  readonly to?: Zone;
  readonly how?: Manner;
  readonly byEffect?: boolean;
  readonly counter?: string;
  readonly step?: Step;
  readonly door?: string;
  readonly mark?: Designation;
  readonly entry?: Entering;
  /** For counters that a permanent is to enter with: its entering (616.1g). */
  readonly within?: MagicEvent;
  readonly token?: Card;
  /** The words that its amount was worked out from. */
  readonly measure?: Amount;
  /** One share of the mana that is added. There are as many as make up the amount. */
  readonly mana?: ManaInPool & { readonly isOneChoice: boolean };
  readonly unpreventable?: boolean;
  readonly noRegeneration?: boolean;
  /** Why the rules themselves make it happen. */
  readonly cause?: { readonly text: string; readonly rules: readonly Citation[] };
  readonly doing?: Doing;
  readonly isExcess?: boolean;
  readonly isOwn?: boolean;
  /** What was drawn. */
  readonly card?: Handle;
}

/** The roles that every event of an instruction shares. Costs and the rules are not effects (614.16). */
export function causedBy(scope: Scope): { agent?: Handle; item?: Handle; player: string; byEffect: boolean } {
  const hasSource = scope.source.incarnation > 0;
  const byEffect = !scope.isCost;
  const item = byEffect ? scope.memory.bound.item?.[0] : undefined;
  return { ...(hasSource && { agent: scope.source }), ...(item && { item }), player: scope.controller, byEffect };
}

export function fall({ object, traits }: Subject, text: string, rule: Citation, how?: Manner): MagicEvent {
  const player = traits.controller ?? undefined;
  return {
    kind: 'move',
    subject: handleOf(object),
    player,
    from: 'battlefield',
    to: 'graveyard',
    how,
    byEffect: false,
    cause: { text, rules: [rule] },
  };
}

export const zoneOf = ({ zone }: GameObject): Zone | undefined =>
  zone === 'outside' ? zone : ZONES.find((one) => one === zone);

export function moving(object: GameObject, to: Zone, scope: Scope, how?: Manner, entry?: Entering): MagicEvent {
  return { ...causedBy(scope), kind: 'move', subject: handleOf(object), from: zoneOf(object), to, how, entry };
}

export function unlocking(room: GameObject, door: number): MagicEvent {
  return {
    kind: 'unlock',
    subject: handleOf(room),
    player: room.controller ?? undefined,
    door: room.card.faces[door]?.name,
  };
}
