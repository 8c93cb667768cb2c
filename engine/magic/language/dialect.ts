import type * as abilities from '../../core/language/abilities';
import type * as phrases from '../../core/language/phrases';
import type { MagicEvent } from '../play/events';
import type { Details, MagicTable, PlayerStatus, Status } from '../play/state';
import type { MagicPrinted } from '../printed';
import type { MagicObjectState, MagicPlayerState } from '../result';
import type { MagicStep } from '../scenario';
import type { MagicRevision, MagicRule, Terms } from './abilities';
import type { MagicAction, MagicDuration } from './actions';
import type { Card, Traits } from './card';
import type { Change } from './changes';
import type { Keyword } from './keywords';
import type { Occurrence } from './patterns';
import type { MagicAmount, MagicCondition, MagicFilter, MagicRef, Stat } from './phrases';

/** What Magic adds to the shared effect language. */
export interface Magic {
  readonly ref: MagicRef;
  readonly filter: MagicFilter;
  readonly amount: MagicAmount;
  readonly condition: MagicCondition;
  readonly action: MagicAction;
  readonly duration: MagicDuration;
  readonly revision: MagicRevision;
  readonly rule: MagicRule;
  readonly change: Change;
  readonly occurrence: Occurrence;
  /** A cost is an instruction that must be carried out in full. */
  readonly cost: Action;
  readonly keyword: Keyword;
  readonly stat: Stat;
  readonly terms: Terms;
  readonly event: MagicEvent;
  readonly printed: MagicPrinted;
  readonly card: Card;
  readonly traits: Traits;
  readonly status: Status;
  readonly table: MagicTable;
  readonly player: PlayerStatus;
  readonly total: 'life';
  readonly item: Details;
  readonly step: MagicStep;
  readonly report: MagicObjectState;
  readonly playerReport: MagicPlayerState;
}

export type Ref = phrases.Ref<Magic>;
export type Target = phrases.Target<Magic>;
export type Chosen = phrases.Chosen<Magic>;
export type Filter = phrases.Filter<Magic>;
export type Amount = phrases.Amount<Magic>;
export type Condition = phrases.Condition<Magic>;
export type Pattern = phrases.Pattern<Magic>;
export type Action = abilities.Action<Magic>;
export type Duration = abilities.Duration<Magic>;
export type Revision = abilities.Revision<Magic>;
export type Rule = abilities.Rule<Magic>;
export type Ability = abilities.Ability<Magic>;
export type Continuous = abilities.ContinuousAbility<Magic>;
export type Replacement = abilities.ReplacementAbility<Magic>;
export type Triggered = abilities.TriggeredAbility<Magic>;
export type Activated = abilities.ActivatedAbility<Magic>;
