import type * as abilities from '../../core/language/abilities';
import type { Dialect } from '../../core/language/dialect';
import type * as phrases from '../../core/language/phrases';
import type { GameEvent } from '../play/events';
import type { ItemDetails, RiftboundTable, Status, Tallies, Traits } from '../play/state';
import type { RiftboundPrinted } from '../printed';
import type { RiftboundObjectState, RiftboundPlayerState } from '../result';
import type { RiftboundStep } from '../scenario';
import type {
  Change,
  Keyword,
  Occurrence,
  RiftboundDuration,
  RiftboundRevision,
  RiftboundRule,
  Terms,
} from './abilities';
import type { Cost, RiftboundAction } from './actions';
import type { RiftboundAmount, RiftboundCondition, RiftboundFilter, RiftboundRef, Stat } from './phrases';

/** What Riftbound adds to the shared effect language and state. */
export interface Riftbound extends Dialect {
  readonly ref: RiftboundRef;
  readonly filter: RiftboundFilter;
  readonly amount: RiftboundAmount;
  readonly condition: RiftboundCondition;
  readonly action: RiftboundAction;
  readonly duration: RiftboundDuration;
  readonly revision: RiftboundRevision;
  readonly rule: RiftboundRule;
  readonly change: Change;
  readonly occurrence: Occurrence;
  readonly cost: Cost;
  readonly keyword: Keyword;
  readonly stat: Stat;
  readonly terms: Terms;
  readonly event: GameEvent;
  readonly printed: RiftboundPrinted;
  readonly card: Card;
  readonly traits: Traits;
  readonly status: Status;
  readonly table: RiftboundTable;
  readonly player: Tallies;
  readonly total: 'points' | 'xp' | 'runes';
  readonly item: ItemDetails;
  readonly step: RiftboundStep;
  readonly report: RiftboundObjectState;
  readonly playerReport: RiftboundPlayerState;
}

/** The copyable traits (479.1.b.1). */
export interface Card {
  readonly name: string;
  readonly types: readonly string[];
  readonly supertypes: readonly string[];
  readonly tags: readonly string[];
  readonly domains: readonly string[];
  readonly energy: number;
  readonly power: number;
  readonly might: number;
  readonly mightBonus: number;
  readonly abilities: readonly Ability[];
  readonly effectText: readonly Ability[];
}

export type Ref = phrases.Ref<Riftbound>;
export type Target = phrases.Target<Riftbound>;
export type Chosen = phrases.Chosen<Riftbound>;
export type Filter = phrases.Filter<Riftbound>;
export type Amount = phrases.Amount<Riftbound>;
export type Condition = phrases.Condition<Riftbound>;
export type Pattern = phrases.Pattern<Riftbound>;
export type Action = abilities.Action<Riftbound>;
export type Duration = abilities.Duration<Riftbound>;
export type Revision = abilities.Revision<Riftbound>;
export type Rule = abilities.Rule<Riftbound>;
export type Ability = abilities.Ability<Riftbound>;
export type AbilityOf<K extends Ability['kind']> = abilities.AbilityOfKind<Riftbound, K>;

/** The member of a union that has this kind. */
export type Kind<Union, K extends string> = Extract<Union, { readonly kind: K }>;
