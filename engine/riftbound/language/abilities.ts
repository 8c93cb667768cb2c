import type { Comparator } from '../../core/language/phrases';
import type { Cost, Manner, Resources, StatusVerb, TokenSpec, ZoneVerb } from './actions';
import type { Ability, Action, Amount, Card, Condition, Filter, Pattern, Ref } from './dialect';
import type { Phase, Role } from './phrases';

/** What Riftbound's abilities are made of: keywords, layer changes, events to watch for, and effects on the rules. */

/** Several instances add up. */
export const SUMMED_KEYWORDS = ['Assault', 'Shield', 'Deflect', 'Hunt', 'Disarm'] as const;
export const PLAIN_KEYWORDS = [
  'Accelerate',
  'Action',
  'Ambush',
  'Backline',
  'Deploy',
  'Ganking',
  'Hidden',
  'Quick-Draw',
  'Reaction',
  'Tank',
  'Temporary',
  'Unique',
  'Vision',
  'Weaponmaster',
] as const;
export type SummedKeyword = (typeof SUMMED_KEYWORDS)[number];
export type PlainKeyword = (typeof PLAIN_KEYWORDS)[number];
export type DependentKeyword = 'Legion' | 'Level' | 'Empowered';

export type Keyword =
  | { readonly kind: PlainKeyword }
  | { readonly kind: SummedKeyword; readonly value: Amount }
  | { readonly kind: 'Repeat' | 'Flow'; readonly costs: readonly Cost[] }
  | { readonly kind: 'Show Off'; readonly shown: Ref };

/** Deathknell, Equip and Empower are written out as the abilities that they stand for, and named in their terms. */
export type KeywordName = Keyword['kind'] | DependentKeyword | 'Deathknell' | 'Equip' | 'Empower';

export interface Terms {
  /** The keyword that this ability spells out. */
  readonly keyword?: KeywordName;
  /** The keywords behind its `while` (727). */
  readonly dependent?: readonly DependentKeyword[];
  readonly timing?: 'Action' | 'Reaction';
  /** "Use only if …" */
  readonly only?: Condition;
  readonly discount?: Resources;
  /** Who controls it, where its text has another player choose (190.6.c). */
  readonly controller?: Ref;
  /** A lasting effect that waits for the next such card that you play, and then knows it as `NEXT`. */
  readonly next?: Filter;
  /** A mode cannot be chosen twice in a turn. */
  readonly freshModes?: boolean;
  /** Once it has found its `next` card, it no longer ends with the turn. */
  readonly outlastsTurn?: boolean;
  /** Each player may use it, on their own turn (378.2). */
  readonly anyPlayer?: boolean;
}

export type Change =
  /** As written. When it begins, it is fixed as a `copied` or `copiedText`. */
  | { readonly kind: 'copy'; readonly of: Ref; readonly textOnly?: boolean }
  | { readonly kind: 'copied'; readonly card: Card }
  | { readonly kind: 'copiedText'; readonly card: Card }
  | { readonly kind: 'control'; readonly by: Ref }
  | { readonly kind: 'addType'; readonly type: string }
  | { readonly kind: 'addTag'; readonly tag: string }
  | { readonly kind: 'addNamedTag' }
  | { readonly kind: 'tagsOf'; readonly of: Ref }
  | { readonly kind: 'addDomain'; readonly domain: string }
  | { readonly kind: 'baseMight'; readonly to: Amount }
  | { readonly kind: 'grant'; readonly ability: Ability; readonly unlessHeld?: boolean }
  | { readonly kind: 'keywordsOf'; readonly of: Ref }
  | { readonly kind: 'exhaustAbilitiesOf'; readonly of: Ref }
  /** Without a keyword, every ability. */
  | { readonly kind: 'lose'; readonly keyword?: KeywordName }
  | { readonly kind: 'might'; readonly by: Amount; readonly minimum?: number; readonly maximum?: number }
  | { readonly kind: 'raiseMight'; readonly to: Amount }
  | { readonly kind: 'doubleMight' };

export type Cause = 'spell' | 'ability';
export type NamedTrigger = 'conquer' | 'hold' | 'play' | 'Deathknell' | 'Temporary';

/** What may be asked of any event. */
interface Circumstances {
  readonly cause?: readonly Cause[];
  /** The spell or ability targets the event's subject. */
  readonly chosen?: boolean;
  /** The subject belongs to the player who acts. */
  readonly friendly?: boolean;
  /** Where it happens: for a move or a play, the destination. */
  readonly at?: Ref;
  readonly during?: Phase;
  /** The spell or ability whose instruction led to it, whatever dealt the damage. */
  readonly through?: Ref;
  readonly size?: { readonly is: Comparator; readonly than: number };
}

export type Occurrence = Circumstances &
  (
    | {
        readonly kind: 'changeZone';
        readonly how?: ZoneVerb | 'burn';
        readonly from?: string;
        readonly notFrom?: string;
        readonly to?: string;
      }
    /** A card is `finalized` for restrictions and for counting, and `played` for triggers (420.4). */
    | { readonly kind: 'finalize' | 'played' | 'enter'; readonly ability?: boolean }
    | { readonly kind: 'makeToken'; readonly type?: string }
    | { readonly kind: 'move'; readonly from?: Ref }
    | { readonly kind: 'damage'; readonly combat?: boolean }
    /** The subject is the battlefield. `with` is a unit that has to be there. */
    | {
        readonly kind: 'score';
        readonly how?: 'conquer' | 'hold';
        readonly with?: Ref;
        readonly after?: 'attack' | 'uncontrolled';
      }
    | { readonly kind: 'gainPoint'; readonly how?: readonly ('conquer' | 'hold')[] }
    /** A unit, or with the battlefield as subject a player, joins a combat. */
    | { readonly kind: 'designate' | 'engage'; readonly role: Role }
    | { readonly kind: 'phase'; readonly phase: Phase }
    | { readonly kind: 'reachMight'; readonly might: number }
    | { readonly kind: 'attach'; readonly to?: Ref }
    | { readonly kind: StatusVerb | PlainHappening }
  );

export type PlainHappening =
  | 'giveMight'
  | 'choose'
  | 'draw'
  /** One instruction's draws, taken together. */
  | 'drawCards'
  | 'channel'
  | 'recycleRune'
  | 'gainXp'
  | 'payPower'
  | 'look'
  | 'reveal'
  | 'hide'
  | 'showdownBegins'
  | 'combatBegins'
  | 'tie'
  | 'winCombat'
  | 'unitWinsCombat'
  | 'unitLeavesCombat';

export type RiftboundRevision =
  | { readonly kind: 'entering'; readonly exhausted?: boolean; readonly at?: Ref }
  /** Without an amount, all of it. Without `per`, the amount is a Prevent Value that is used up (438.3). */
  | { readonly kind: 'prevent'; readonly amount?: number; readonly per?: 'time' | 'combat' }
  | { readonly kind: 'redirected'; readonly to: string }
  | { readonly kind: 'doubled' }
  /** Another token is played with it, and inherits how it is played (375). */
  | { readonly kind: 'joinedBy'; readonly token: TokenSpec }
  | { readonly kind: 'otherToken'; readonly token: TokenSpec }
  | { readonly kind: 'plusExhaustedRunes'; readonly amount: number }
  | { readonly kind: 'adjusted'; readonly by: number }
  | { readonly kind: 'capped'; readonly at: number }
  /** The event happens, and then this (370.1.b.1). */
  | { readonly kind: 'andThen'; readonly action: Action };

/** The part of a cost that a discount is for, where it is not the total for a card (356.4.c). */
export type CostPart = 'optional' | 'Repeat' | 'Empower' | 'ability';

export interface CostChange extends Resources {
  readonly kind: 'cost';
  readonly of: Ref;
  readonly direction: 'less' | 'more';
  readonly part?: CostPart;
  /** The Energy or the Power, as the player likes. */
  readonly either?: boolean;
  readonly minimum?: number;
  /** Its controller chooses which payments it applies to, up to this many each turn (386.3.a). */
  readonly timesIfWanted?: number;
}

export type RiftboundRule =
  | CostChange
  | {
      readonly kind: 'additionalCost';
      readonly of: Ref;
      readonly costs: readonly Cost[];
      readonly optional: boolean;
      /** The discount that paying it gives. */
      readonly less?: Resources;
      /** Where paying it requires the card to be played. */
      readonly to?: Ref;
    }
  | ({ readonly kind: 'mayPlay'; readonly cards: Ref; readonly from: string } & Pick<Manner, 'for' | 'ignoring'>)
  | {
      readonly kind: 'mayPlayTo';
      readonly cards: Ref;
      readonly to: Ref;
      readonly ambush?: boolean;
      /** It lifts the requirement to play a facedown card where it was hidden. */
      readonly evenFacedown?: boolean;
    }
  | { readonly kind: 'mayMoveTo'; readonly to: Ref }
  /** Paid once for a move, or for each unit in it beyond the first (204.4). */
  | ({ readonly kind: 'moveCost'; readonly players: Ref; readonly to: Ref; readonly beyondFirst?: boolean } & Resources)
  /** You look at a deck's top card, and may recycle it, before you reveal cards from that deck. */
  | { readonly kind: 'looksBeforeRevealing' }
  | ({ readonly kind: 'hideCost' } & Resources)
  | { readonly kind: 'bonusDamage'; readonly on: Pattern; readonly amount: Amount }
  | { readonly kind: 'unpreventable'; readonly on: Pattern }
  | ({ readonly kind: 'addsMore'; readonly of: Ref } & Resources)
  | { readonly kind: 'anyDamageKills'; readonly units: Ref }
  | { readonly kind: 'noCombatDamage'; readonly units: Ref }
  /** `for` is the source itself, something that is being targeted, or the battlefield of the combat. */
  | {
      readonly kind: 'ignore';
      readonly keyword: 'Deflect' | 'Tank' | 'Backline';
      readonly players: Ref;
      readonly for: Ref;
    }
  | {
      readonly kind: 'triggerTimes';
      readonly which: NamedTrigger;
      readonly of: Ref;
      readonly at?: Ref;
      readonly times: 'never' | 'again';
    }
  /** The source's conquer effects and hold effects each count as the other too. */
  | { readonly kind: 'scoresAlike' }
  /** Null for any number. */
  | { readonly kind: 'limit'; readonly what: 'buffs' | 'empowered' | 'facedown'; readonly to: number | null }
  | { readonly kind: 'raiseVictoryScore'; readonly by: number }
  /** A rule of deck building, with no effect in play. */
  | { readonly kind: 'anyNumberInDeck' };

export type RiftboundDuration =
  | { readonly kind: 'thisCombat' }
  /** Until that phase of its controller's next begins. */
  | { readonly kind: 'untilPhase'; readonly phase: Phase }
  /** Until its source targets one of these that the effect is not on. */
  | { readonly kind: 'untilAnotherChosen'; readonly among: Ref };
