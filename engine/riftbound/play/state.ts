import type { Handle } from '../../core/language/dialect';
import type * as active from '../../core/play/active';
import type * as game from '../../core/play/game';
import type * as scope from '../../core/play/scope';
import type * as state from '../../core/play/state';
import type * as view from '../../core/play/view';
import type { Citation } from '../../core/result';
import type { Announcement } from '../../core/scenario';
import type { Keyword } from '../language/abilities';
import type { Cost, Manner } from '../language/actions';
import type { AbilityOf, Card, Riftbound } from '../language/dialect';
import type { Phase, Role } from '../language/phrases';
import type { GameEvent } from './events';
import type { RuneState } from './rune-states';

export type Game = game.Game<Riftbound>;
export type Scope = scope.Scope<Riftbound>;
export type State = state.State<Riftbound>;
export type GameObject = state.GameObject<Riftbound>;
export type Subject = state.Subject<Riftbound>;
export type Item = state.Item<Riftbound>;
export type View = view.View<Riftbound>;
export type Held = active.Held<Riftbound>;

export interface Traits extends Omit<Card, 'abilities'> {
  readonly controller: string | null;
  /** `might` is the Effective Might, which may be negative (143.2). */
  readonly baseMight: number;
  /** All but the keywords. */
  readonly abilities: readonly Held[];
  /** Each active instance, its value worked out. */
  readonly keywords: readonly Keyword[];
  /** What a copy of it would be. */
  readonly copyable: Card;
}

/** How a card came to be played, which its own abilities can ask. */
export interface PlayRecord {
  readonly from: string;
  /** The battlefield that confines its targets, for a card played from facedown (811.1.d). */
  readonly hiddenAt: string | null;
  readonly paid: boolean;
  readonly accelerated: boolean;
  /** The location that was chosen for a permanent. */
  readonly to?: string;
  /** What it chose and paid with. */
  readonly memory: state.Memory;
}

export interface Status {
  /** A battlefield's id, or the name of the player whose base it is. */
  readonly at: string | null;
  readonly exhausted: boolean;
  readonly stunned: boolean;
  readonly buffs: number;
  readonly empowered: number;
  readonly combat: Role | null;
  /** The damage events behind its marked damage. */
  readonly hits: readonly GameEvent[];
  /** When it was last attached or detached, which renews its text's timestamp (482.2). */
  readonly attachedAt: number;
  readonly play: PlayRecord | null;
  /** Undefined for a permanent that was on the board from the start, where the scenario does not say. */
  readonly named: string | null | undefined;
  readonly banishedWith: Handle | null;
  /** A legend: the permanent that added it, and with which it goes. */
  readonly addedBy?: Handle;
  /** The board just before this card left it (383.2.c.3.b). */
  readonly lastSeen: View | null;
  /** In a deck: recycled along with others, so that its place among them is not known (417.5). */
  readonly shuffled: boolean;
  /** A battlefield: the player who contested it. */
  readonly contestedBy: string | null;
  /** A battlefield token: the card that it replaced (439). */
  readonly replaced: Card | null;
}

export const BLANK_STATUS: Status = {
  at: null,
  exhausted: false,
  stunned: false,
  buffs: 0,
  empowered: 0,
  combat: null,
  hits: [],
  attachedAt: 0,
  play: null,
  named: null,
  banishedWith: null,
  lastSeen: null,
  shuffled: false,
  contestedBy: null,
  replaced: null,
};

export interface Tallies {
  readonly points: number;
  readonly xp: number;
  /** Those that are only counted, and not placed as cards. */
  readonly runes: number;
  /** Each way in which their runes could now stand. Without this, their costs count as paid. */
  readonly runeStates?: readonly RuneState[];
}

export interface Combat {
  readonly attacker: string;
  readonly defender: string;
  /** Every unit that has had each designation, since attack and defend triggers look once (383.4.e). */
  readonly joined: Readonly<Record<Role, readonly Handle[]>>;
  /** What each ability that prevents so much in a combat has prevented. */
  readonly prevented: Readonly<Record<string, number>>;
  readonly attackersRecalled: boolean;
  /** Player to the damage that they assigned beyond what was lethal. */
  readonly excess: Readonly<Record<string, number>>;
}

export type CombatStage = 'showdown' | 'closed' | 'damage' | 'result' | 'control';
export type TurnStage = Phase | 'scoring' | 'expiration';

export interface Showdown {
  readonly at: string;
  /** Null once everyone has passed. */
  readonly focus: string | null;
  /** How many players have passed focus in a row, once the steps say when they do. */
  readonly passes?: number;
  /** The last step of a combat to have been carried out. */
  readonly stage: CombatStage;
  readonly combat: Combat | null;
}

export interface RiftboundTable {
  readonly phase: Phase;
  /** Whether every timing rule is enforced, and not only those for a response. */
  readonly strictTiming: boolean;
  readonly victoryScore: number;
  readonly showdown: Showdown | null;
  /** The last part of the turn to have begun. */
  readonly stage: TurnStage;
  /** The showdown that the players have agreed to close, and how they will assign any damage. */
  readonly closing: { readonly at: string; readonly assign: Readonly<Record<string, number>> } | null;
  /** The number of the turn that its player has agreed to end. */
  readonly ending: number | null;
  /** Whether focus passes when the present chain ends (346.1). */
  readonly chainPassesFocus: boolean;
  /** The time of the last cleanup that found new damage. */
  readonly cleanedAt: number;
  /** The battlefields that a teammate controlled in this turn's Scoring Step. */
  readonly heldByTeammates: readonly string[];
  /** The phase that a `goTo` step is passing on to. */
  readonly goingTo: { readonly phase: Phase; readonly hasBegun: boolean } | null;
  readonly additionalTurns: readonly string[];
  /** During an additional turn, the player whose ordinary turn came last (737). */
  readonly lastOrdinaryTurn: string | null;
  /** Each unit's Might when last looked at, by `handleKey`, to see it become Mighty. */
  readonly mights: Readonly<Record<string, number>>;
  /** When each conditional passive last started to apply; null while it does not. */
  readonly activeSince: Readonly<Record<string, number | null>>;
}

/** A `Manner` whose words have been worked out (420.3.b). */
export interface PlayTerms extends Pick<Manner, 'ignoring' | 'afterwards'> {
  readonly to?: readonly string[];
  /** A unit that a hidden card plays has to go to that battlefield (811.1.d.5). */
  readonly hiddenAt?: string;
  readonly mayGoTo?: readonly string[];
  readonly less?: number;
  readonly for?: { readonly energy: number; readonly power: number };
  readonly enters?: 'ready' | 'exhausted';
  /** What an alternative cost asks beside Energy and Power. */
  readonly costs?: readonly Cost[];
  /** The judge supposed it, so that no timing applies. */
  readonly anyTime?: boolean;
  /** The rules that let it be played this way. */
  readonly rules?: readonly Citation[];
}

export interface ItemDetails {
  readonly pending: boolean;
  /** For an ability: what was activated or triggered. */
  readonly ability?: AbilityOf<'activated' | 'triggered'>;
  /** The step that played it. Without one, an effect or a trigger did. */
  readonly announced?: Announcement;
  /** The object whose effect played it, for the log. */
  readonly playedBy?: Handle;
  /** The location that the step gave, which passes on to a unit that this item plays. */
  readonly to?: string;
  readonly terms?: PlayTerms;
  /** A card as it was before it was played, to go back to if that fails (358.5). */
  readonly was?: GameObject;
  /** The choices for each further execution that Repeat paid for. */
  readonly repeats?: readonly state.Memory[];
  readonly energySpent?: number;
  /** Where a permanent is being played to. */
  readonly location?: string;
  /** The object that stands for an ability while something targets it. */
  readonly body?: string;
}
