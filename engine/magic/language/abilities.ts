import type { Unread } from '../../core/language/abilities';
import { SELF } from '../../core/language/builders';
import type { ManaCost, ManaType } from '../mana';
import type { Arrival, Naming, Token } from './actions';
import type { Face } from './card';
import type { Change, Copy } from './changes';
import type {
  Ability,
  Action,
  Activated,
  Amount,
  Condition,
  Continuous,
  Filter,
  Pattern,
  Ref,
  Replacement,
  Revision,
  Rule,
  Triggered,
} from './dialect';
import type { Keyword, KeywordName } from './keywords';
import { enters, type Manner } from './patterns';
import { and, type Designation, type Stat, sequence, type Zone } from './phrases';

/** What Magic says of an ability beyond its shared frame. */
export interface Terms {
  readonly asSorcery?: boolean;
  /** A mana ability that needs priority, and so cannot be used in the middle of a payment (602.5e). */
  readonly asInstant?: boolean;
  /** It can be activated only once by this object. */
  readonly once?: boolean;
  readonly anyPlayer?: boolean | 'opponents';
  /** A special action, which does not use the stack (116.2). */
  readonly special?: boolean;
  readonly how?: Manner;
  /** The state that a state trigger watches for (603.8). */
  readonly state?: Condition;
  readonly chapter?: number;
  /** It costs this much less, so many times over, to activate. Without `mana`, that is its source's mana cost. */
  readonly discount?: { readonly mana?: ManaCost; readonly amount: Amount; readonly if?: Condition };
  /** The rule of the game that gives it, where no card does. */
  readonly inherent?:
    | 'monarch'
    | 'initiative'
    | 'room'
    | 'siege'
    | 'goad'
    | 'commanderInstead'
    | 'speed'
    | 'radiation'
    | 'junkyard'
    | 'ring';
  /** The keyword that this ability spells out. */
  readonly keyword?: KeywordName;
  readonly leastX?: number;
  /** Its text says what X is. */
  readonly x?: Amount;
  /** The only mana that can be spent on X. */
  readonly xMana?: ManaType;
  /** On a keyword, how often the ability that it stands for can be activated each turn. */
  readonly perTurn?: number;
}

export type MagicRevision =
  | {
      readonly kind: 'cancel' | 'regenerated' | 'enterTapped' | 'enterUntapped' | 'enterTransformed' | 'enterAttacking';
    }
  | { readonly kind: 'enterMarked'; readonly mark: Designation }
  /** So many tokens of each of these kinds are created: with `plus` as well as the others, and otherwise in their place. */
  | { readonly kind: 'tokens'; readonly amount: Amount; readonly of: readonly Token[]; readonly plus?: boolean }
  | { readonly kind: 'setAmount'; readonly amount: Amount }
  /** This mana is produced in place of any other type and amount. */
  | { readonly kind: 'produce'; readonly mana: readonly ManaType[] }
  /** Without `amount`, all of it. */
  | { readonly kind: 'prevent'; readonly amount?: Amount }
  /** Uses up a shield that has this much left. With `redirect`, that damage is moved and not prevented. */
  | { readonly kind: 'absorb'; readonly left: number; readonly redirect?: Ref; readonly afterwards?: Action }
  /** A loss of life stops at this total. */
  | { readonly kind: 'floor'; readonly life: number }
  | { readonly kind: 'redirect' | 'enterUnder'; readonly to: Ref }
  | ({ readonly kind: 'divert'; readonly to: Zone } & Arrival)
  | { readonly kind: 'enterWith'; readonly counter: string; readonly amount: Amount }
  | { readonly kind: 'enterAs'; readonly copy: Copy }
  | { readonly kind: 'enterBeing'; readonly changes: readonly Change[] }
  | { readonly kind: 'enterNaming'; readonly naming: Naming }
  /** The player may carry out `cost`, or with none simply take `so`, and one revision or the other follows. */
  | {
      readonly kind: 'offer';
      readonly by?: Ref;
      readonly isForced?: boolean;
      readonly cost?: Action;
      readonly so?: Revision;
      readonly otherwise?: Revision;
    }
  | { readonly kind: 'oneOf'; readonly of: readonly Revision[] }
  /** Happens just after what is left of the event (615.5). */
  | { readonly kind: 'afterwards'; readonly action: Action };

export const PERMISSIONS = [
  'flash',
  'attack with defender',
  'extra land',
  'extra block',
  'block any number',
  'any hand size',
  'stay tapped',
  'untap every turn',
  'assign toughness',
  'assign no damage',
  'assign as unblocked',
  'play',

  'ignore the legend rule',
  'activate as though with haste',
  'activate loyalty abilities any time',
  'target despite hexproof',
  'stay despite protection',
  'spend any mana',
  'see top card',
  'show top card',
  'show hand',
  'pay otherwise',
  'look',
  'exert',
  'equip any time',
  'be targeted despite hexproof',
  'spend any mana on its abilities',
  'spend any type of mana',
  'activate loyalty abilities twice',
  'boast twice',
  'keep its counters',
  'show first draw',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** What casting a spell in some way does to it. */
export type SpellChange = 'becomes an Aura' | 'each for target' | 'every mode' | 'mutates';

/** What comes with a permission to play a card, or with being told to. */
export interface PlayTerms {
  /** Paid in place of its mana cost. */
  readonly instead?: readonly Action[];
  readonly also?: readonly Action[];
  readonly anyMana?: 'color' | 'type' | 'color, if it is snow mana';
  readonly flash?: boolean;
  /** The spell is exiled where it would go to a graveyard. */
  readonly isExiled?: boolean | 'instant or sorcery';
  readonly entering?: Revision;
  /** Only by this keyword's cost. */
  readonly using?: KeywordName;
  readonly onceEachTurn?: boolean;
  /** The keyword whose cost that counts as. */
  readonly paidAs?: KeywordName;
}

/** A way of casting a card, or a further cost of casting it. */
export interface CastingCost {
  readonly kind: 'casting';
  readonly name:
    | KeywordName
    | 'usual'
    | 'free'
    | 'effect'
    | 'additional'
    | 'alternative'
    | 'warped'
    | 'airbend'
    | 'permission'
    | `${string} kicker`
    | 'prepared';
  /** A `payment` stands in for mana, as convoke does. */
  readonly role: 'required' | 'optional' | 'repeatable' | 'alternative' | 'payment' | 'for each further mode';
  readonly costs: readonly Action[];
  /** The zone that it lets the card be cast from. */
  readonly from?: Zone;
  readonly face?: 'back' | 'down';
  /** Whatever the card's own timing. */
  readonly timing?: 'sorcery' | 'instant';
  /** The total is reduced by this value of the permanent that the last cost uses. */
  readonly lessBy?: Stat | 'mana cost';
  /** What the spell has in place of its printed values (718.3). */
  readonly prototype?: Pick<Face, 'manaCost' | 'colors' | 'power' | 'toughness'>;
  readonly changes?: SpellChange;
  /** Where the card goes in place of anywhere else, when it leaves the stack. */
  readonly afterwards?: 'exile';
  /** What a `payment` uses can pay for mana of its own colours, and not only for generic mana. */
  readonly paysColors?: boolean;
  readonly xMana?: ManaType;
  readonly terms?: PlayTerms;
}

/** Effects on players and on the rules of the game (613.10, 613.11). */
export type MagicRule =
  | CastingCost
  | { readonly kind: 'must'; readonly pattern: Pattern }
  /** Such damage is dealt as though its source had the keyword. */
  | {
      readonly kind: 'asThough';
      readonly keyword: 'wither' | 'infect' | 'deathtouch' | 'lifelink';
      readonly pattern: Pattern;
    }
  /** The event is allowed only for this much mana, or for that other cost. */
  | {
      readonly kind: 'tax';
      readonly pattern: Pattern;
      readonly mana: ManaCost;
      readonly amount?: Amount;
      readonly cost?: Action;
    }
  /** How many creatures may block each of these attackers, if any does. */
  | { readonly kind: 'blockers'; readonly attacker: Ref; readonly min?: number; readonly max?: number }
  | {
      readonly kind: 'costs';
      readonly pattern: Pattern;
      readonly mana: ManaCost;
      readonly amount: Amount;
      readonly less: boolean;
      /** The reduction leaves at least this much mana. */
      readonly least?: number;
    }
  | { readonly kind: 'minimumCost'; readonly pattern: Pattern; readonly amount: number }
  /** `to` is the objects or players that it is about; `by` is who may play a card. */
  | {
      readonly kind: 'allow';
      readonly permission: Permission;
      readonly to: Ref;
      readonly by?: Ref;
      readonly terms?: PlayTerms;
    }
  | { readonly kind: 'playerKeyword'; readonly who: Ref; readonly keyword: Keyword }
  /** Abilities of these sources that such an event triggers do so once more, or not at all. */
  | {
      readonly kind: 'additionalTrigger' | 'noTrigger';
      readonly pattern?: Pattern;
      readonly of?: Ref;
      readonly keyword?: KeywordName;
    }
  /** A rule of deck building or of the start of the game, which any board is already past. */
  | {
      readonly kind: 'pregame';
      readonly about: 'opening hand' | 'commander' | 'copies' | 'companion';
      readonly most?: number;
    }
  /** Words that were not understood, and that can matter only when one of these events is about to happen. */
  | { readonly kind: 'unclear'; readonly on: readonly Pattern[]; readonly words: Unread }
  /** Such a spell or ability also costs this. */
  | { readonly kind: 'extraCost'; readonly pattern: Pattern; readonly costs: readonly Action[] }
  /** They crew, and perhaps saddle, as though their power were `more` greater, or else by their toughness. */
  | { readonly kind: 'crewPower'; readonly of: Ref; readonly saddles: boolean; readonly more?: number }
  | { readonly kind: 'handSize'; readonly who: Ref; readonly is: 'set' | 'changed'; readonly amount: Amount }
  /** A player untaps no more than so many of these in their untap step. */
  | { readonly kind: 'untapLimit'; readonly who: Ref; readonly sort: Filter; readonly most: number }
  /** Unspent mana stays in the pool, if it is `only` of that type, or as the type that it `becomes`. */
  | { readonly kind: 'keepMana'; readonly who: Ref; readonly only?: ManaType; readonly becomes?: ManaType }
  /** You decide for these players as they search their libraries, and `action` takes what is `FOUND`. */
  | { readonly kind: 'searchControl'; readonly who: Ref; readonly action: Action }
  /** Creatures can be blocked as though they lacked this kind of landwalk, or any. */
  | { readonly kind: 'noLandwalk'; readonly quality?: Filter };

export const continuous = (affects: Ref, ...changes: readonly Change[]): Continuous => ({
  kind: 'continuous',
  affects,
  changes,
});
export const when = (pattern: Pattern, ...effect: readonly Action[]): Triggered => ({
  kind: 'triggered',
  on: [pattern],
  effect: sequence(...effect),
});
export const activated = (costs: readonly Action[], ...effect: readonly Action[]): Activated => ({
  kind: 'activated',
  costs,
  effect: sequence(...effect),
});
export const asSorcery = (ability: Activated): Activated => ({
  ...ability,
  terms: { ...ability.terms, asSorcery: true },
});
export const onResolution = (...effect: readonly Action[]): Ability => ({ kind: 'spell', effect: sequence(...effect) });
export const ruleEffect = (effect: Rule): Ability => ({ kind: 'rule', rule: effect });
export const cant = (pattern: Pattern): Ability => ruleEffect({ kind: 'forbid', pattern });
export const allow = (permission: Permission, to: Ref): Ability => ruleEffect({ kind: 'allow', permission, to });

export const several = (...of: readonly Revision[]): Revision =>
  of.length === 1 && of[0] ? of[0] : { kind: 'several', of };
export const replace = (pattern: Pattern, ...revisions: readonly Revision[]): Replacement => ({
  kind: 'replacement',
  on: [pattern],
  revision: several(...revisions),
});
export const asItEnters = (...revisions: readonly Revision[]): Replacement => replace(enters(SELF), ...revisions);
export const instead = (...actions: readonly Action[]): Revision => ({ kind: 'instead', action: sequence(...actions) });
export const afterwards = (...actions: readonly Action[]): Revision => ({
  kind: 'afterwards',
  action: sequence(...actions),
});
export const setAmount = (amount: Amount): Revision => ({ kind: 'setAmount', amount });
export const enterWith = (amount: Amount, counter: string): Revision => ({ kind: 'enterWith', counter, amount });
export const enterNaming = (word: Naming['word']): Revision => ({
  kind: 'enterNaming',
  naming: { kind: 'name', word },
});

export const CANCEL: Revision = { kind: 'cancel' };
export const ENTER_TAPPED: Revision = { kind: 'enterTapped' };
export const PREVENT: Revision = { kind: 'prevent' };
export const EXILE_INSTEAD: Revision = { kind: 'divert', to: 'exile' };

export function asLongAs<T extends Ability>(condition: Condition, ability: T): T {
  return { ...ability, while: ability.while ? and(condition, ability.while) : condition };
}

export function workingIn<T extends Ability>(zones: readonly Zone[], ability: T): T {
  return { ...ability, zones };
}
