import type { KeywordName } from './abilities';
import type { Cost } from './actions';
import type { Amount, Condition, Filter, Pattern, Ref } from './dialect';

/** Riftbound's words for looking at the game. A location is a battlefield, or a player standing for their base. */

export type RiftboundRef =
  /** You and your teammates. */
  | { readonly kind: 'team' }
  | { readonly kind: 'locationOf'; readonly of: Ref }
  /** The base of these players, or of whoever controls these objects. */
  | { readonly kind: 'baseOf'; readonly of: Ref }
  /** Where a move goes, chosen as the item is finalized (355.4). */
  | { readonly kind: 'destination'; readonly among: Ref; readonly as: string }
  | { readonly kind: 'topCards'; readonly count: Amount; readonly of: Ref }
  /** "This" in effect text: the Equipment, where "I" is its bearer (136.2.d). */
  | { readonly kind: 'equipment' }
  /** The source's card, even if it has just left the chain. */
  | { readonly kind: 'thisCard' }
  /** Every object that the source's card has been. */
  | { readonly kind: 'thisCardEver' }
  | { readonly kind: 'side'; readonly role: Role }
  /** These players in turn order, starting with the one after you. */
  | { readonly kind: 'fromNextPlayer'; readonly of: Ref }
  /** The players of whom this is true, each as `CANDIDATE`. */
  | { readonly kind: 'playersWhere'; readonly condition: Condition }
  /** These cards, in the order that you choose to play them. */
  | { readonly kind: 'inChosenOrder'; readonly of: Ref }
  /** For a unit in its base, the battlefields; for any other, its base. */
  | { readonly kind: 'acrossBase'; readonly of: Ref };

/** The Might at which a unit is Mighty (708). */
export const MIGHTY = 5;

export type Role = 'attacker' | 'defender';

export const STATES = [
  'ready',
  'exhausted',
  'buffed',
  'stunned',
  'empowered',
  'damaged',
  'mighty',
  'attacking',
  'defending',
  'in combat',
  'in a showdown',
  'alone',
  'one on one',
  'equipped',
  'attached',
  'occupied',
  'open',
  'uncontrolled',
] as const;
export type StateName = (typeof STATES)[number];

/** What several targets have to satisfy as a group (355.11). Each of them passes it alone. */
export interface Together {
  readonly kind: 'together';
  readonly same?: 'location' | 'controller';
  readonly different?: 'location' | 'name';
  readonly totalMight?: number;
  /** An earlier target that belongs to the group too. */
  readonly with?: Ref;
}

export type RiftboundFilter =
  | { readonly kind: 'tag'; readonly tag: string }
  | { readonly kind: 'supertype'; readonly supertype: string }
  | { readonly kind: 'domain'; readonly domain: string }
  | { readonly kind: 'hasKeyword'; readonly keyword: KeywordName }
  | { readonly kind: 'state'; readonly state: StateName }
  | { readonly kind: 'at'; readonly location: Ref }
  | { readonly kind: 'sameName'; readonly as: Ref }
  /** Has the name or tag that was named for the source. */
  | { readonly kind: 'asNamed'; readonly what: 'name' | 'tag' }
  /** An item on the chain that targets one of these. */
  | { readonly kind: 'chooses'; readonly ref: Ref }
  | { readonly kind: 'playedFrom'; readonly zone: string }
  /** The location that was chosen for it, wherever it then enters (355.2). */
  | { readonly kind: 'playedTo'; readonly location: Ref }
  | { readonly kind: 'banishedWith'; readonly ref: Ref }
  /** A champion that fits its owner's legend, and so could be their Chosen Champion. */
  | { readonly kind: 'chosenChampion' }
  | { readonly kind: 'conqueredBy'; readonly players: Ref }
  /** Tests a condition in which `CANDIDATE` is the object. */
  | { readonly kind: 'where'; readonly condition: Condition }
  | Together;

/** `energy` and `power` are the printed or copied cost (206). */
export type Stat =
  'might' | 'energy' | 'power' | 'mightBonus' | 'damage' | 'buffs' | 'empowered' | 'Assault' | 'Shield';

export type Tally = 'points' | 'xp' | 'runes' | 'hand' | 'turns';

/** An amount that rests on information which is gone is NaN: the rules' "null" (359.3.e.12). */
export type RiftboundAmount =
  /** The greatest, where there are several players. `turns` counts the present one. */
  | { readonly kind: 'tally'; readonly what: Tally; readonly of: Ref }
  | { readonly kind: 'victoryScore' }
  | { readonly kind: 'tagsAmong'; readonly tags: readonly string[]; readonly of: Ref }
  | { readonly kind: 'excessDamage' }
  | { readonly kind: 'oneIf'; readonly condition: Condition }
  /** An amount of the source's damage with its Bonus Damage, which is how far it can be split (715.3). */
  | { readonly kind: 'withBonus'; readonly amount: Amount; readonly against: Ref }
  /** The summed amounts of this turn's events of a kind. */
  | { readonly kind: 'totalThisTurn'; readonly pattern: Pattern };

export type Phase = 'awaken' | 'beginning' | 'channel' | 'draw' | 'main' | 'ending';

export type RiftboundCondition =
  /** The source's own optional additional cost was paid. */
  | { readonly kind: 'paid' }
  | { readonly kind: 'legion' }
  | { readonly kind: 'attachedThisTurn'; readonly ref: Ref }
  | { readonly kind: 'during'; readonly phase: Phase }
  | { readonly kind: 'showdown'; readonly at?: Ref; readonly combat?: boolean }
  /** The event in hand is this turn's n-th of its kind: with `perController`, among objects of one controller. */
  | { readonly kind: 'nthTime'; readonly n: number; readonly pattern: Pattern; readonly perController?: boolean }
  /** The event in hand is one of at least so many simultaneous ones. */
  | { readonly kind: 'atOnce'; readonly least: number; readonly pattern: Pattern }
  | { readonly kind: 'wasSaid'; readonly word: string }
  | { readonly kind: 'affords'; readonly costs: readonly Cost[] }
  /** One of these players is among those. */
  | { readonly kind: 'isPlayer'; readonly who: Ref; readonly among: Ref }
  /** At least one of them passes the filter. */
  | { readonly kind: 'some'; readonly ref: Ref; readonly filter: Filter };
