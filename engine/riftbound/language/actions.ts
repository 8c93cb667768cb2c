import type { Change, NamedTrigger } from './abilities';
import type { AbilityOf, Action, Amount, Duration, Filter, Ref } from './dialect';

/** Riftbound's game actions (413-446). */

export type ZoneVerb = 'kill' | 'banish' | 'return' | 'recycle' | 'discard' | 'draw' | 'trash' | 'counter';
export type StatusVerb =
  'ready' | 'exhaust' | 'stun' | 'buff' | 'spendBuff' | 'heal' | 'recall' | 'empower' | 'disempower' | 'detach';
export type Verb = ZoneVerb | StatusVerb;

/** Does one thing to some objects, all at once. */
export interface Act {
  readonly kind: 'act';
  readonly by?: Ref;
  readonly verb: Verb;
  readonly on: Ref;
  /** The zone that the cards go to, in place of the usual one. */
  readonly to?: string;
}

export type CountedVerb =
  | 'draw'
  | 'burn'
  | 'predict'
  | 'channel'
  | 'channelExhausted'
  | 'readyRunes'
  | 'recycleRunes'
  | 'gainXp'
  | 'spendXp'
  | 'gainPoints'
  | 'losePoints';

/** Something that each of some players does a number of: "draw 2". */
export interface Counted {
  readonly kind: 'counted';
  readonly by: Ref;
  readonly verb: CountedVerb;
  readonly amount: Amount;
}

export interface Resources {
  readonly energy: Amount;
  readonly power: Amount;
  /** For each Power: a domain, `any`, or the card's `own`. Left out where the words give only an amount. */
  readonly domains?: readonly string[];
}

/** What some Energy or Power is kept for: playing cards of these types, and perhaps using their abilities. */
export type Spending = { readonly types: readonly string[]; readonly abilities?: boolean } | 'showdowns';

export type Cost =
  | Act
  | Counted
  | ({ readonly kind: 'pay' } & Resources)
  /** Remembers how much was paid as `amount`. */
  | { readonly kind: 'payAny'; readonly resource: 'energy' | 'power' }
  | { readonly kind: 'payEither'; readonly of: readonly Cost[] };

/** How an effect changes the play of a card. */
export interface Manner {
  /** A mandatory requirement (355.17), which also allows these locations. */
  readonly to?: Ref;
  /** A permission and no more. */
  readonly mayGoTo?: Ref;
  /** Those two apply only if the card is a unit. */
  readonly onlyUnits?: boolean;
  readonly ignoring?: 'cost' | 'energy' | 'everything';
  readonly less?: Amount;
  /** Takes the place of the base cost. */
  readonly for?: Resources;
  /** What becomes of a spell in place of any other way off the chain (391.3.a). */
  readonly afterwards?: 'recycle' | 'banish';
}

export interface TokenSpec {
  readonly name: string;
  readonly might?: number;
  readonly enters?: 'ready' | 'exhausted';
}

export type RiftboundAction =
  | Cost
  /** With `by`, those units deal it. `split` divides it among the targets. */
  | { readonly kind: 'deal'; readonly by?: Ref; readonly amount: Amount; readonly to: Ref; readonly split?: boolean }
  /** Two units deal damage equal to their Mights to each other. */
  | { readonly kind: 'duel'; readonly units: Ref }
  | { readonly kind: 'give'; readonly to: Ref; readonly changes: readonly Change[]; readonly duration: Duration }
  | { readonly kind: 'swapMight'; readonly units: Ref; readonly duration: Duration }
  | { readonly kind: 'loseControl'; readonly of: Ref }
  /** `to` is worked out for each unit, as `AFFECTED`. */
  | { readonly kind: 'move'; readonly by?: Ref; readonly units: Ref; readonly to: Ref }
  | { readonly kind: 'swapLocations'; readonly units: Ref }
  | { readonly kind: 'attach'; readonly gear: Ref; readonly to: Ref }
  /** Weaponmaster's effect: pays the gear's Equip cost less [A], to attach it to the source. */
  | { readonly kind: 'equipCheaply'; readonly gear: Ref }
  | ({ readonly kind: 'play'; readonly by?: Ref; readonly cards: Ref } & Manner)
  | {
      readonly kind: 'playToken';
      readonly by?: Ref;
      readonly token: TokenSpec;
      readonly count: Amount;
      readonly to?: Ref;
    }
  /** The resolving spell starts over on the chain, as a new card that is bound as `MADE`. */
  | ({ readonly kind: 'playAgain'; readonly by: Ref } & Pick<Manner, 'for'>)
  | { readonly kind: 'addBattlefield'; readonly token: string }
  /** Without a token, swaps back the battlefield that this one replaced. */
  | { readonly kind: 'replaceBattlefield'; readonly battlefield: Ref; readonly token?: string }
  /** Binds the cards as `SEEN`. */
  | { readonly kind: 'look'; readonly cards: Ref; readonly reveal: boolean }
  /** Binds all that were revealed as `SEEN`, and the last as `MADE`. */
  | { readonly kind: 'revealUntil'; readonly filter: Filter }
  | { readonly kind: 'topOrBottom'; readonly by: Ref; readonly cards: Ref }
  | { readonly kind: 'reorder'; readonly cards: Ref }
  /** "[Cost] to [effect]" (204.3). */
  | { readonly kind: 'payTo'; readonly by?: Ref; readonly costs: readonly Cost[]; readonly effect: Action }
  | { readonly kind: 'unlessPaid'; readonly action: Action; readonly by: Ref; readonly cost: Action }
  /** `only` says what the resources may be spent on. */
  | ({ readonly kind: 'add'; readonly by?: Ref; readonly only?: Spending } & Resources)
  | { readonly kind: 'reflexive'; readonly ability: AbilityOf<'triggered'> }
  | { readonly kind: 'activateTriggers'; readonly which: NamedTrigger; readonly of: Ref }
  | { readonly kind: 'newChoices'; readonly item: Ref }
  | { readonly kind: 'name'; readonly what: 'tag' | 'spell'; readonly among?: readonly string[] }
  /** `wasSaid` can then test the card type that the player guessed, or the domain of the rune. */
  | { readonly kind: 'guessType'; readonly by: Ref }
  | { readonly kind: 'revealAndRecycleRune' }
  /** One of the legends that came with the deck, for as long as the source is on the board. */
  | { readonly kind: 'addLegend' }
  | { readonly kind: 'win' }
  | { readonly kind: 'additionalTurn' };
