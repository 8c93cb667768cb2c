import type { Dialect } from './dialect';
import type { Amount, Condition, Pattern, Ref } from './phrases';

/** The parts of the effect language that change the game, and the abilities that hold them. */

export type Action<D extends Dialect> = CoreAction<D> | D['action'];
export type CoreAction<D extends Dialect> =
  | { readonly kind: 'sequence'; readonly of: readonly Action<D>[] }
  | { readonly kind: 'if'; readonly condition: Condition<D>; readonly so: Action<D>; readonly otherwise?: Action<D> }
  | { readonly kind: 'may'; readonly by?: Ref<D>; readonly action: Action<D> }
  /** Players go in turn order. */
  | { readonly kind: 'forEach'; readonly of: Ref<D>; readonly as: string; readonly action: Action<D> }
  | { readonly kind: 'repeat'; readonly times: Amount<D>; readonly action: Action<D> }
  /** "Choose a unit": selects, so that later instructions can refer to it. */
  | { readonly kind: 'choose'; readonly ref: Ref<D> }
  /** "Where X is …" */
  | { readonly kind: 'remember'; readonly name: string; readonly amount: Amount<D> }
  | Modal<D>
  /** An either-or that is settled on resolution. */
  | { readonly kind: 'either'; readonly by?: Ref<D>; readonly of: readonly Action<D>[] }
  /** A delayed trigger, a shield or a change to the rules. `uses: 1` is "the next time". */
  | { readonly kind: 'lasting'; readonly ability: Ability<D>; readonly duration: Duration<D>; readonly uses?: number }
  | Unread;

/** Its modes are chosen as the spell or ability goes on the stack. */
export interface Modal<D extends Dialect> {
  readonly kind: 'modal';
  readonly min: number;
  readonly max: number;
  readonly modes: readonly Action<D>[];
  /** A mode can be chosen more than once, so `modes` holds each so many times in a row, with targets of its own. */
  readonly copies?: number;
  /** A mode cannot be chosen again within this time. */
  readonly once?: 'each turn' | 'ever';
}

/** Words that were not understood, exactly as the card has them once reminders are removed. */
export interface Unread {
  readonly kind: 'unread';
  readonly text: string;
}

export type Duration<D extends Dialect> = CoreDuration<D> | D['duration'];
export type CoreDuration<D extends Dialect> =
  | { readonly kind: 'thisTurn' }
  | { readonly kind: 'forever' }
  | { readonly kind: 'asLongAs'; readonly condition: Condition<D> };

export type Revision<D extends Dialect> = CoreRevision<D> | D['revision'];
export type CoreRevision<D extends Dialect> =
  /** The event does not happen, and this does. */
  | { readonly kind: 'instead'; readonly action: Action<D> }
  /** This happens, and then the event. */
  | { readonly kind: 'also'; readonly action: Action<D> }
  | { readonly kind: 'several'; readonly of: readonly Revision<D>[] };

export type Rule<D extends Dialect> = Forbid<D> | D['rule'];

/** "Can't", or with `except`, "can only". */
export interface Forbid<D extends Dialect> {
  readonly kind: 'forbid';
  readonly pattern: Pattern<D>;
  readonly except?: Pattern<D>;
}

interface Frame<D extends Dialect> {
  /** Where the ability works, if not where such an ability usually does. */
  readonly zones?: readonly string[];
  /** The ability does nothing while this is false. */
  readonly while?: Condition<D>;
  readonly terms?: D['terms'];
}

export interface KeywordAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'keyword';
  readonly keyword: D['keyword'];
}

export interface ContinuousAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'continuous';
  readonly affects: Ref<D>;
  readonly changes: readonly D['change'][];
}

export interface RuleAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'rule';
  readonly rule: Rule<D>;
}

export interface ReplacementAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'replacement';
  readonly on: readonly Pattern<D>[];
  /** Tested with the event's roles bound. */
  readonly if?: Condition<D>;
  readonly revision: Revision<D>;
  readonly optional?: boolean;
  readonly perTurn?: number;
}

export interface TriggeredAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'triggered';
  readonly on: readonly Pattern<D>[];
  /** Tested as it triggers, with the event's roles bound. */
  readonly if?: Condition<D>;
  readonly effect: Action<D>;
  /** "One or more": triggers once for simultaneous events. */
  readonly batched?: boolean;
  /** With `batched`, once for each party that has this role in them. */
  readonly per?: 'subject' | 'agent';
  readonly perTurn?: number;
}

export interface ActivatedAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'activated';
  readonly costs: readonly D['cost'][];
  readonly effect: Action<D>;
  readonly perTurn?: number;
}

export interface SpellAbility<D extends Dialect> extends Frame<D> {
  readonly kind: 'spell';
  readonly effect: Action<D>;
}

/** Not even its frame was understood, so it could matter wherever it works. */
export interface UnreadAbility<D extends Dialect> extends Frame<D>, Unread {}

export type Ability<D extends Dialect> =
  | KeywordAbility<D>
  | ContinuousAbility<D>
  | RuleAbility<D>
  | ReplacementAbility<D>
  | TriggeredAbility<D>
  | ActivatedAbility<D>
  | SpellAbility<D>
  | UnreadAbility<D>;

export type AbilityOfKind<D extends Dialect, K extends Ability<D>['kind']> = Extract<Ability<D>, { kind: K }>;
