import type { Handle } from '../../core/language/dialect';
import type * as game from '../../core/play/game';
import type * as scope from '../../core/play/scope';
import type * as state from '../../core/play/state';
import type * as view from '../../core/play/view';
import type { Citation } from '../../core/result';
import type { CastingCost } from '../language/abilities';
import type { ManaTerms } from '../language/actions';
import type { Face } from '../language/card';
import type { Change } from '../language/changes';
import type { Ability, Action, Magic } from '../language/dialect';
import type { Step } from '../language/patterns';
import type { Designation, Zone } from '../language/phrases';
import type { CostChanges, ManaCost, ManaType } from '../mana';
import type { Format } from '../scenario';
import type { MagicEvent } from './events';

export type Game = game.Game<Magic>;
export type Scope = scope.Scope<Magic>;
export type State = state.State<Magic>;
export type GameObject = state.GameObject<Magic>;
export type Subject = state.Subject<Magic>;
export type Item = state.Item<Magic>;
export type Lasting = state.Lasting<Magic>;
export type View = view.View<Magic>;

/** Where a phased-out permanent waits, so that nothing finds it. It is not a zone of the game (702.26d). */
export const PHASED_OUT = 'phased out';

/** Where a card waits while it is part of another's permanent (730.2). */
export const MERGED = 'merged';

/** Mana in a pool. Its player has yet to say which of several `options` it is, until something depends on that. */
export interface ManaInPool {
  readonly options: readonly (readonly ManaType[])[];
  readonly isSnow?: boolean;
  readonly terms?: ManaTerms & { readonly origin: state.Origin };
}

export interface ManaSpent {
  readonly amount: number;
  /** Left out where the player never had to say. */
  readonly types?: readonly ManaType[];
  /** How many Phyrexian symbols were paid with life. */
  readonly symbolsByLife?: number;
}

/** A total cost that has been locked in, and what happens once it is paid (601.2f-i). */
export interface Payment extends state.Origin {
  /** The cast, activation or special action. */
  readonly event: MagicEvent;
  /** Before `changes`, since the total can depend on how a hybrid or Phyrexian symbol is paid. */
  readonly mana: ManaCost;
  readonly changes: CostChanges;
  /** What changed the total, in words. */
  readonly working: readonly string[];
  readonly rules: readonly Citation[];
  readonly otherCosts: readonly Action[];
  /** Whose mana abilities to use. Without this, the mana counts as paid. */
  readonly sources?: readonly Handle[];
  /** What stands in for one mana each, with the colours that it can pay for. */
  readonly standIns: readonly (readonly ManaType[])[];
  /** The item on the stack, or else the effect of what does not use the stack. */
  readonly outcome: { readonly item: number } | { readonly effect: Action };
  /** For a spell, its card leaving the zone that it was in. */
  readonly leaving?: MagicEvent;
  /** The game as abilities that look back are to see it. */
  readonly before: View;
}

/** How a spell was cast. The permanent that it becomes remembers this (400.7d). */
export interface Casting {
  readonly by?: string;
  readonly from: Zone;
  readonly x: number;
  /** How many times each optional or alternative cost was paid. */
  readonly paid: Readonly<Record<string, number>>;
  /** The way of casting and the further costs that were used. */
  readonly ways?: readonly CastingCost[];
  /** Known only where the step said how it was paid for. */
  readonly spent?: ManaSpent;
  /** For the card's other abilities: which of their conditions held as it was cast. */
  readonly announced?: Readonly<Record<string, boolean>>;
  /** A copy of a spell has the original's choices, but was not cast (707.10). */
  readonly isCopy?: boolean;
}

/** An object's state outside the layers. */
export interface Status {
  readonly tapped: boolean;
  readonly faceDown: boolean;
  /** Which face is up, or which half was cast. */
  readonly face: number;
  readonly counters: Readonly<Record<string, number>>;
  /** The timestamp of each kind of counter (613.7c). */
  readonly countersAt: Readonly<Record<string, number>>;
  /** It was placed on a partial board with nothing said of its counters. */
  readonly areCountersUnstated?: boolean;
  /** Likewise of its doors, or of whether it is prepared or solved. */
  readonly isDesignationUnstated?: boolean;
  readonly chosen: readonly string[];
  readonly marks: readonly Designation[];
  readonly level: number;
  /** Its controller has not had it since their turn began (302.6). */
  readonly sick?: boolean;
  /** Its controller when the game last looked, to notice a change. */
  readonly heldBy?: string | null;
  /** What it entered as a copy of. */
  readonly copying?: Face;
  /** What the effect that put it face down listed for it (708.2). */
  readonly faceDownAs?: Face;
  /** Effects that began as it entered (611.2e). */
  readonly being?: readonly { readonly label: string; readonly changes: readonly Change[] }[];
  readonly casting?: Casting;
  readonly bestowed?: boolean;
  /** Dealt damage by a source with deathtouch since state-based actions were last checked. */
  readonly dealtDeathtouch?: boolean;
  /** It has had lethal damage since that check: how long the log then was. */
  readonly lethalAt?: number;
  readonly exiledBy?: Handle;
  /** A commander whose owner has left it in this graveyard or in exile (903.9a). */
  readonly staysInZone?: boolean;
  /** A Room's unlocked halves. Until another is unlocked, that is the one that was cast (709.5d). */
  readonly unlocked?: readonly number[];
  /** A battle's (310.9). */
  readonly protector?: string;
  /** A spell's choices, so that it can be copied after it has left the stack. */
  readonly lastItem?: Item;
  /** In last known information, the combat as the object left it. */
  readonly lastCombat?: Combat;
  /** Its place in its library is unknown. */
  readonly shuffled?: boolean;
  /** The player in whose untap step it phases in. */
  readonly phasesInFor?: string;
  /** The permanent whose leaving phases it in (610.4). */
  readonly phasesInAfter?: Handle;
  /** It stands for an ability on the stack, so that the ability can be targeted. */
  readonly standsFor?: { readonly kind: 'activated' | 'triggered'; readonly source: Handle };
  /** Keys of the abilities that it can never activate again. */
  readonly spent?: readonly string[];
  /** The X of the last ability or special action that it was paid one for. */
  readonly lastX?: number;
  /** The other cards that make up this permanent, by id. */
  readonly components?: readonly string[];
  /** A card is on top of this token, so it is no token for now (730.2d). */
  readonly isTokenBeneath?: boolean;
  readonly mutations?: number;
  /** It is face up, over a card that is not (730.2e). */
  readonly hasFaceDownComponent?: boolean;
  /** The cards that were one permanent with it, and are found along with it (730.3c). */
  readonly leftWith?: readonly Handle[];
  readonly pairedWith?: Handle | undefined;
  readonly haunting?: Handle;
  /** What it was attached to, until that left the battlefield. */
  readonly lastBearer?: Handle;
  /** In last known information, what was attached to it. */
  readonly lastAttached?: readonly Handle[];
  /** Who may play it from exile after its Adventure (715.3d). */
  readonly adventurer?: string;
  /** What has been spliced onto this spell. */
  readonly spliced?: readonly Action[];
}

export const FRESH: Status = {
  tapped: false,
  faceDown: false,
  face: 0,
  counters: {},
  countersAt: {},
  chosen: [],
  marks: [],
  level: 1,
};

export interface Block {
  readonly blocker: string;
  readonly attacker: string;
}

export interface Combat {
  /** Each attacker, with the player or planeswalker that it attacks. */
  readonly attackers: Readonly<Record<string, Handle>>;
  readonly blockers: readonly string[];
  readonly blocks: readonly Block[];
  /** Attackers stay blocked when their blockers have gone (509.1h). */
  readonly blocked: readonly string[];
  /** Those that had first strike or double strike as the first damage step began. */
  readonly struckFirst: readonly string[];
  readonly bands?: readonly (readonly string[])[];
}

export const NO_COMBAT: Combat = { attackers: {}, blockers: [], blocks: [], blocked: [], struckFirst: [] };

/** What the scenario's step says that the players do in this combat. */
export interface CombatPlan {
  readonly attack: readonly Handle[];
  readonly at: Readonly<Record<string, Handle>>;
  readonly blocks: readonly Block[];
  readonly assign: Readonly<Record<string, number>>;
}

/** Instructions that a replacement effect leaves to be carried out just after its event. */
export interface Aftermath extends state.Origin {
  readonly action: Action;
  readonly applied: readonly string[];
}

/** What a player has beside their cards. */
export interface PlayerStatus {
  readonly life: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly pool: readonly ManaInPool[];
  /** Combat damage so far from each commander, by its id (903.10a). */
  readonly commanderDamage: Readonly<Record<string, number>>;
  /** The dungeon room that their venture marker is on: null for none, and left out where nobody has said. */
  readonly room?: string | null;
  readonly hasCitysBlessing?: boolean;
  readonly hasEnduringStory?: boolean;
  /** Left out until they have any (702.179b). */
  readonly speed?: number;
  readonly isSpeedStated?: boolean;
  /** Since state-based actions were last checked (704.5b). */
  readonly drewFromEmptyLibrary?: boolean;
  /** The dungeons that they have completed since the first step. */
  readonly completed?: readonly string[];
  /** How often the Ring has tempted them, as far as is known. */
  readonly temptations?: number;
  readonly areTemptationsStated?: boolean;
  /** How many spells they have cast in earlier turns since the first step. */
  readonly spellsEarlier?: number;
}

/** Where the game is in this turn, and which turns are to come. */
export interface Progress {
  readonly step: Step;
  /** Whether the scenario gave a phase, which turns on every timing rule. */
  readonly timed: boolean;
  /** The step that the players are passing on to, and in which turn. */
  readonly heading: { readonly step: Step; readonly turnNumber: number; readonly isGoTo?: boolean } | null;
  /** A `goTo` has led to this step, so its timing is enforced. */
  readonly isStated?: boolean;
  /** The step was replaced with nothing. */
  readonly skipped: boolean;
  /** Something went on the stack in the cleanup step, so there is another (514.3a). */
  readonly cleanupAgain: boolean;
  /** The timestamp at which this turn began. */
  readonly turnBegan: number;
  readonly extraCombats: number;
  /** The next is first. */
  readonly extraTurns: readonly string[];
  /** Whose turn it last was, extra turns apart. */
  readonly regularTurn: string;
  /** How many spells each player cast last turn, if the scenario saw it. */
  readonly lastTurnSpells: Readonly<Record<string, number>> | null;
  /** Combat phases that come straight after this one. */
  readonly combatsNext: number;
  /** Who will control each of these players in their next turn. */
  readonly toControl: Readonly<Record<string, { readonly by: string; readonly thenExtraTurn?: boolean }>>;
  /** Who controls the active player. */
  readonly controlledBy?: string;
  readonly isExtra?: boolean;
}

/** What the game as a whole has, or one player at a time. */
export interface Designations {
  readonly monarch?: string;
  readonly initiative?: string;
  readonly daytime?: 'day' | 'night';
}

/** What has been begun, and is not yet finished. */
export interface UnderWay {
  readonly plan?: CombatPlan;
  readonly payment?: Payment;
  /** While attackers or blockers are only proposed, the combat that the layers still see (508.1c, 509.1b). */
  readonly combatSoFar?: Combat;
  readonly aftermath: readonly Aftermath[];
  /** Cards that are about to enter from a graveyard or library, which no replacement can move elsewhere first (614.13). */
  readonly arriving?: readonly string[];
  /** In the outlook for an entering permanent, its id: it is not there yet to be counted (614.12). */
  readonly entering?: string;
  /** The cast or activation whose costs are being carried out. */
  readonly payingFor?: MagicEvent | undefined;
}

/** What the last check of state-based actions found. */
export interface LastCheck {
  /** It did something, so there must be another (704.3). */
  readonly unsettled: boolean;
  readonly over: boolean;
  /** The world permanent that the world rule left standing (704.5k). */
  readonly world?: Handle;
}

export interface Exiled {
  readonly card: Handle;
  /** A permanent that is to leave, or a player whose opponent is to become the monarch. */
  readonly until: Handle;
  readonly isDue?: boolean;
  readonly to: Zone;
}

export interface MagicTable {
  readonly format?: Format;
  /** Each commander's id, with how often it has been cast from the command zone. */
  readonly commanders: Readonly<Record<string, { readonly casts: number; readonly isStated: boolean }>>;
  readonly progress: Progress;
  readonly combat: Combat;
  readonly designations: Designations;
  readonly underWay: UnderWay;
  readonly lastCheck: LastCheck;
  /** Cards that are exiled until something happens (610.3). */
  readonly exiledUntil: readonly Exiled[];
}

/** What Magic remembers of an item on the stack. */
export interface Details {
  /** The object on the stack: the card, or an ability's stand-in. */
  readonly handle: Handle;
  readonly ability?: Ability;
  readonly targets: readonly Handle[];
}

/** The item on the stack that this object is, or stands for. */
export function itemOf({ stack }: State, { id, incarnation }: Handle): Item | undefined {
  return stack.find(({ details: { handle } }) => handle.id === id && handle.incarnation === incarnation);
}
