import type { ManaCost, ManaType } from '../mana';
import type { PlayTerms } from './abilities';
import type { Change, Copy, TypeWords } from './changes';
import type { Ability, Action, Amount, Condition, Duration, Filter, Pattern, Ref, Triggered } from './dialect';
import type { Doing } from './patterns';
import type { ColorWord, Designation, Zone } from './phrases';

export type MagicDuration =
  | { readonly kind: 'endOfCombat' | 'yourNextTurn' | 'endOfYourNextTurn' | 'yourNextEndStep' | 'yourNextUpkeep' }
  /** Through the next untap step of this object's controller. */
  | { readonly kind: 'nextUntap'; readonly of: Ref };

export interface Token extends TypeWords {
  readonly kind: 'newToken';
  readonly name?: string;
  readonly colors: readonly ColorWord[];
  readonly power?: Amount;
  readonly toughness?: Amount;
  readonly abilities: readonly Ability[];
  readonly back?: Token;
}

/** How something arrives in its new zone. */
export interface Arrival {
  readonly tapped?: boolean;
  /** True leaves open what it attacks. */
  readonly attacking?: boolean | Ref;
  readonly transformed?: boolean;
  readonly faceDown?: boolean;
  /** Whoever puts it there, where none is named (110.2a). */
  readonly controller?: Ref | 'owner';
  readonly attachedTo?: Ref;
  readonly counters?: { readonly counter: string; readonly amount: Amount };
  /** Changes that it has from the moment that it enters (611.2e). */
  readonly being?: readonly Change[];
  /** In a library. A number counts from the top. */
  readonly position?: 'top' | 'bottom' | 'shuffled' | number;
  /** It goes under so many cards. */
  readonly beneath?: Amount;
  readonly randomOrder?: boolean;
}

export type WordKind =
  | 'color'
  | 'creature type'
  | 'basic land type'
  | 'card name'
  | 'opponent'
  | 'player'
  | 'land type'
  | 'planeswalker type'
  | 'card type'
  | 'number';
export type PlayerVerb = 'draw' | 'mill' | 'scry' | 'surveil' | 'gainLife' | 'loseLife' | 'payLife' | 'setLife';
export type ObjectVerb =
  | 'tap'
  | 'untap'
  | 'regenerate'
  | 'transform'
  | 'turnUp'
  | 'turnDown'
  | 'phaseOut'
  | 'unattach'
  | 'removeFromCombat'
  | 'heal'
  | 'explore'
  | 'goad'
  | 'becomeBlocked'
  | 'flipOver'
  | 'pair'
  | 'haunt'
  | 'encode';

export interface Blow {
  readonly amount: Amount;
  readonly to: Ref;
  readonly divided?: boolean;
  /** Who is dealt the excess damage instead (120.4a). */
  readonly excess?: Ref;
}

/** Sets of mana, of which the player picks one, or words that stand for such sets. */
export type Mana =
  | readonly (readonly ManaType[])[]
  | 'any color'
  | 'any colors'
  | 'the chosen color'
  | 'color identity'
  | 'the type produced'
  | { readonly colorsOf: Ref /** One of each, and not a choice of one. */; readonly isEach?: boolean }
  /** What those permanents could produce (106.7): any type of it, or only a color. */
  | { readonly producedBy: Ref; readonly onlyColors: boolean }
  /** Each is any of these. */
  | { readonly combining: readonly ManaType[] };

/** What comes with some mana (106.6). */
export interface ManaTerms {
  /** It can be spent only on such a cast or activation. */
  readonly only?: readonly Pattern[];
  readonly never?: Pattern;
  /** A spell that it is spent on can't be countered. */
  readonly uncounterable?: boolean;
  /** It is not lost as steps end. */
  readonly until?: 'end of combat' | 'end of turn';
  /** What follows from spending it on a spell: a trigger, or with `isAtOnce` no more than its effect. */
  readonly rider?: { readonly ability: Triggered; readonly isAtOnce?: boolean };
}

/** Where `who` is several players, each acts as the affected one. */
export type MagicAction =
  /** `as` names the cards that are milled. */
  | { readonly kind: PlayerVerb; readonly who: Ref; readonly amount: Amount; readonly as?: string }
  /** Puts a card that the player owns from outside the game into their hand (400.11). */
  | { readonly kind: 'fromOutside'; readonly who: Ref; readonly sort: Filter }
  /** Does nothing: these are paid where its mode is chosen (700.2h). */
  | { readonly kind: 'modeCost'; readonly costs: readonly Action[] }
  | { readonly kind: 'unlock'; readonly door: number }
  /** An option that is taken at most once each turn (603.2h). */
  | { readonly kind: 'onceEachTurn'; readonly action: Action }
  | {
      readonly kind:
        | 'shuffle'
        | 'win'
        | 'loseGame'
        | 'extraTurn'
        | 'becomeMonarch'
        | 'takeInitiative'
        | 'tempt'
        | 'openAttraction'
        | 'rollToVisit'
        | 'proliferate';
      readonly who: Ref;
    }
  | { readonly kind: ObjectVerb; readonly what: Ref }
  | { readonly kind: 'sacrifice' | 'discard' | 'reveal' | 'look'; readonly who: Ref; readonly what: Ref }
  /** With `isAnyZone`, the player may leave the library out. */
  | { readonly kind: 'search'; readonly who: Ref; readonly what: Ref; readonly isAnyZone?: boolean }
  | { readonly kind: 'destroy'; readonly what: Ref; readonly noRegeneration?: boolean }
  | ({
      readonly kind: 'move';
      readonly who: Ref;
      readonly what: Ref;
      readonly to: Zone;
      readonly untilSourceLeaves?: boolean;
      /** It comes back when an opponent becomes the monarch. */
      readonly untilDethroned?: boolean;
    } & Arrival)
  | ({ readonly kind: 'create'; readonly who: Ref; readonly amount: Amount; readonly token: Token | Copy } & Arrival)
  /** Tokens of several kinds that enter at once, or zone changes that are simultaneous. */
  | { readonly kind: 'together'; readonly of: readonly Action[] }
  | { readonly kind: 'damage'; readonly source: Ref; readonly blows: readonly Blow[]; readonly unpreventable?: boolean }
  | { readonly kind: 'fight' | 'exchangeControl' | 'exchangeLife' | 'attach'; readonly what: Ref; readonly with: Ref }
  | {
      readonly kind: 'addCounters';
      readonly counter: string;
      readonly amount: Amount;
      readonly to: Ref;
      readonly divided?: boolean;
      /** Who puts them, if not the ability's controller. */
      readonly player?: Ref;
    }
  /** Without `counter`, of any kind; without `amount`, all of them. */
  | {
      readonly kind: 'removeCounters';
      readonly counter?: string;
      readonly amount?: Amount;
      readonly from: Ref;
      /** The amount is for them all together. */
      readonly isAmong?: boolean;
      /** As many as the player likes. */
      readonly anyNumber?: boolean;
    }
  | { readonly kind: 'counter'; readonly what: Ref; readonly to?: Zone; readonly arrival?: Arrival }
  | {
      readonly kind: 'copySpell';
      readonly who?: Ref;
      readonly what: Ref;
      readonly amount: Amount;
      readonly newTargets?: boolean;
      readonly except?: readonly Change[];
      /** A copy of the card, though it was last a spell. */
      readonly ofCard?: boolean;
    }
  /** Changes one target of a spell or ability, to `to` or else as its changer likes; with `any`, as many as they like (115.7). */
  | { readonly kind: 'retarget'; readonly what: Ref; readonly to?: Ref; readonly any?: boolean }
  | { readonly kind: 'designate'; readonly what: Ref; readonly mark: Designation }
  | { readonly kind: 'levelUp'; readonly level: number }
  | {
      readonly kind: 'addMana';
      readonly who: Ref;
      readonly mana: Mana;
      readonly amount: Amount;
      readonly terms?: ManaTerms;
    }
  | {
      readonly kind: 'pay';
      readonly who: Ref;
      readonly mana: ManaCost;
      readonly amount?: Amount;
      /** In place of `mana`, the mana cost of this. */
      readonly costOf?: Ref;
      /** The player chooses its X. */
      readonly setsX?: boolean;
      /** Taken off `costOf`. */
      readonly less?: ManaCost;
      readonly isWaterbend?: boolean;
    }
  | { readonly kind: 'tapSymbol' | 'untapSymbol' | 'extraCombat' | 'speedUp' }
  /** The effects of the source's static abilities go on without it until end of turn. */
  | { readonly kind: 'continueEffects' }
  | { readonly kind: 'loyalty'; readonly amount: Amount }
  | { readonly kind: 'crew'; readonly amount: Amount; readonly isSaddle?: boolean }
  | Naming
  | {
      readonly kind: 'changeText';
      readonly what: Ref;
      readonly words: readonly WordKind[];
      readonly except?: string;
      readonly duration: Duration;
    }
  /** A continuous effect on a fixed set of objects (611.2c). */
  | { readonly kind: 'apply'; readonly to: Ref; readonly changes: readonly Change[]; readonly duration: Duration }
  /** "Prevent the next N damage": a shield for each of those protected (615.7, 615.11). */
  | {
      readonly kind: 'shield';
      readonly what: Ref;
      readonly amount: Amount;
      readonly pattern: Pattern;
      readonly redirect?: Ref;
      /** What follows each time that it prevents some (615.5). */
      readonly afterwards?: Action;
    }
  | { readonly kind: 'emblem'; readonly who: Ref; readonly abilities: readonly Ability[] }
  | { readonly kind: 'dayOrNight'; readonly becomes: 'day' | 'night' }
  /** `action` happens unless the player carries out `cost`. */
  | {
      readonly kind: 'unlessPaid';
      readonly who: Ref;
      readonly cost: Action;
      readonly action: Action;
      readonly ifPaid?: Action;
      /** One payment by any of them is enough. */
      readonly isForAll?: boolean;
    }
  /** A self-replacement (614.15). */
  | { readonly kind: 'upgrade'; readonly usual: Action; readonly condition: Condition; readonly instead: Action }
  /** "When you do": the ability triggers at once (603.12). */
  | { readonly kind: 'reflexive'; readonly ability: Ability }
  /** Each player votes for one of these words, starting with you (701.38). The counts are remembered by `votesFor`. */
  | { readonly kind: 'vote'; readonly options: readonly string[] }
  /** Counts as done if the flip is won, or where nobody calls it, if it comes up heads (705.2). */
  | { readonly kind: 'flip'; readonly isUncalled?: boolean }
  /** The result is "that much". */
  | { readonly kind: 'roll'; readonly sides: number }
  /** Casts a card in the middle of a resolution (608.2g), if as a spell it is of the sort that is `only` allowed. */
  | {
      readonly kind: 'castNow';
      readonly what: Ref;
      readonly who?: Ref;
      readonly terms?: PlayTerms;
      readonly only?: Filter;
      readonly orLand?: boolean;
      readonly transformed?: boolean;
    }
  /** Carries out what a keyword action stands for, and then counts as that (701). */
  | { readonly kind: 'perform'; readonly doing: Doing; readonly doer: Ref; readonly action: Action }
  /** Without `counter`, of any kind; without `amount`, as many as the player likes, or with `isAll` every one (122.5). */
  | {
      readonly kind: 'moveCounters';
      readonly counter?: string;
      readonly amount?: Amount;
      readonly isAll?: boolean;
      readonly least?: number;
      readonly from: Ref;
      readonly to: Ref;
    }
  /** As many of each kind as that has, or had. */
  | { readonly kind: 'addLikeCounters'; readonly like: Ref; readonly to: Ref }
  /** With `isOneFaceDown`, the first pile is the face-down one. */
  | { readonly kind: 'separate'; readonly who: Ref; readonly what: Ref; readonly isOneFaceDown?: boolean }
  /** Asks for a number, which is then "that much". */
  | { readonly kind: 'chooseAmount'; readonly who: Ref; readonly min: number; readonly max: Amount }
  /** Carries out `action`, and again each time that it reaches `repeatProcess`. */
  | { readonly kind: 'process'; readonly action: Action }
  | { readonly kind: 'repeatProcess' | 'endTurn' | 'combatAfterThis' }
  /** During that player's next turn, after which they may take an extra one (723). */
  | { readonly kind: 'controlPlayer'; readonly who: Ref; readonly thenExtraTurn?: boolean }
  | { readonly kind: 'venture'; readonly who: Ref; readonly dungeon?: string }
  /** Counts as done if it is won (701.30). */
  | { readonly kind: 'clash'; readonly with: Ref }
  /** Exiles the source and one of these, and brings them back as one card (701.42). */
  | { readonly kind: 'meld'; readonly with: Ref; readonly into: string }
  /** It phases in when the source leaves the battlefield, and in no untap step (610.4). */
  | { readonly kind: 'phaseOutUntil'; readonly what: Ref };

export interface Naming {
  readonly kind: 'name';
  readonly word: WordKind | readonly string[];
  /** What a named card must be: "a nonland card name". */
  readonly of?: Filter;
  readonly except?: string;
  /** It is one of several, no two of them the same. */
  readonly isDifferent?: boolean;
}
