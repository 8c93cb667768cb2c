import { BEARER, type Builders, builders, OPPONENTS, PLAYERS, SELF, YOU } from '../../core/language/builders';
import type { Comparator } from '../../core/language/phrases';
import type { ManaCost, ManaType } from '../mana';
import type { Color } from '../printed';
import type { CardType, Supertype } from '../types';
import { PERMANENT_TYPES } from '../types';
import type { Amount, Chosen, Condition, Filter, Magic, Pattern, Ref } from './dialect';
import type { KeywordName } from './keywords';
import type { Step } from './patterns';
import { nodesOf } from './searches';

/** The parts of Magic's language that only look at the game. */

export const ZONES = ['battlefield', 'hand', 'library', 'graveyard', 'exile', 'stack', 'command'] as const;
/** Outside the game is no zone (400.11), but a card can be played from there. */
export type Zone = (typeof ZONES)[number] | 'outside';

/** Stands for the colour, type or name that was chosen for the ability's source. */
export const CHOSEN = 'chosen';
export type ColorWord = Color | typeof CHOSEN;

export type Stat =
  | 'power'
  | 'toughness'
  | 'mana value'
  | 'number of colors'
  | 'level'
  | 'total power and toughness'
  | 'base power'
  | 'base toughness';

export type MagicRef =
  | { readonly kind: 'defendingPlayer' | 'chosenPlayer' | 'monarch' | 'initiative' }
  | { readonly kind: 'player'; readonly name: string }
  /** Those players of whom this is true, each taken as the affected one. */
  | { readonly kind: 'playersWho'; readonly among: Ref; readonly condition: Condition }
  /** The source's targets, each as often as it is targeted. */
  | { readonly kind: 'targets' }
  /** Whatever can be chosen as a source of damage (609.7a). */
  | { readonly kind: 'sources' }
  /** The cards that the source has exiled (607.2a). */
  | { readonly kind: 'exiled' }
  | {
      readonly kind: 'top';
      readonly zone: 'library' | 'graveyard';
      readonly of: Ref;
      readonly count: Amount;
      readonly as?: string;
      /** In a graveyard, only such cards are counted. */
      readonly only?: Filter;
      readonly fromBottom?: boolean;
      /** Down to where there are `count` such cards, which are then `FOUND`. */
      readonly until?: Filter;
      /** With `until`, their mana values are counted, and not the cards. */
      readonly byManaValue?: boolean;
    }
  /** Those among some objects that fit, in whatever zone they are. */
  | { readonly kind: 'those'; readonly of: Ref; readonly filter: Filter; readonly as?: string }
  | { readonly kind: 'atRandom'; readonly among: Ref; readonly count: Amount; readonly as?: string }
  /** The Aura or Equipment that gives the ability. */
  | { readonly kind: 'grantor' }
  /** What is left of these once a player has picked what to keep. */
  | { readonly kind: 'allBut'; readonly among: Ref; readonly kept: readonly Ref[] }
  /** Of the piles that were made, the one that a player picks, or the other. */
  | { readonly kind: 'pile'; readonly is: 'chosen' | 'other'; readonly by?: Ref }
  | { readonly kind: 'attackedBy' | 'opponentsOf'; readonly of: Ref }
  /** The creature that the source is paired with, or haunts. */
  | { readonly kind: 'paired' | 'haunted' }
  /** One card, for as long as it stays where it is. */
  | { readonly kind: 'card'; readonly id: string; readonly incarnation: number }
  /** The source of an ability on the stack. */
  | { readonly kind: 'sourceOf'; readonly of: Ref }
  /** The source as the spell that it is or was. */
  | { readonly kind: 'asSpell' };

/** What is true of an object outside the layers. */
export type Standing =
  | 'tapped'
  | 'attacking'
  | 'blocking'
  | 'blocked'
  | 'face down'
  | 'commander'
  | 'goaded'
  | 'new this turn'
  | 'with a single target'
  | 'with an Adventure'
  | 'with only one thing targeted'
  | 'fully unlocked'
  | 'an ability'
  | 'a triggered ability'
  | 'transformed'
  | 'double-faced'
  | 'copy of a spell'
  | 'paired';

/** 702.158b. */
export const SECTORS = ['alpha sector', 'beta sector', 'gamma sector'] as const;

/** A marker that the rules put on an object, and that abilities look for. */
export type Designation =
  | 'monstrous'
  | 'renowned'
  | 'saddled'
  | 'foretold'
  | 'plotted'
  | 'warped'
  | 'on an adventure'
  | 'manifested'
  | 'echo paid'
  | 'airbent'
  | 'prepared'
  | 'prepare spell'
  | 'solved'
  | 'suspected'
  | 'cloaked'
  | 'harnessed'
  | 'drawn'
  | 'paid tribute'
  | 'Ring-bearer'
  | (typeof SECTORS)[number];
export type Quality = 'color' | 'creature type' | 'card type' | 'name' | 'land type' | 'permanent type' | 'mana value';
export type Relation = 'bearing' | 'targeting' | 'attacking' | 'blocking' | 'blockedBy' | 'from';

export type MagicFilter =
  | { readonly kind: 'status'; readonly status: Standing }
  | { readonly kind: 'designated'; readonly mark: Designation }
  | { readonly kind: 'supertype'; readonly supertype: Supertype }
  | { readonly kind: 'subtype'; readonly subtype: string }
  | { readonly kind: 'color'; readonly color: ColorWord }
  | { readonly kind: 'having'; readonly keyword: KeywordName }
  | { readonly kind: 'vanilla' | 'chosenName' }
  /** Its mana value is odd or even, or its mana cost has {X} or is this one. */
  | { readonly kind: 'manaCost'; readonly is: 'odd' | 'even' | 'chosen' | 'variable' | ManaCost }
  | { readonly kind: 'counters'; readonly counter?: string }
  | { readonly kind: 'shares'; readonly quality: Quality; readonly with: Ref }
  | { readonly kind: 'related'; readonly how: Relation; readonly ref: Ref }
  /** It took that part in such an event this turn. */
  | {
      readonly kind: 'involved';
      readonly role: 'subject' | 'agent';
      readonly pattern: Pattern;
      readonly isThisCombat?: boolean;
    }
  /** As a spell, it was cast from that zone or with that cost. With neither: it was cast at all. */
  | { readonly kind: 'wasCast'; readonly from?: Zone; readonly paying?: string; readonly by?: Ref }
  /** Anything passes alone, but this must hold of all that is targeted or chosen, as `SELECTED`. */
  | { readonly kind: 'jointly'; readonly condition: Condition }
  /** An entering card as it is in its old zone, and not as it would be on the battlefield. */
  | { readonly kind: 'asItIs'; readonly filter: Filter }
  /** The condition holds of it, as `TESTED`. */
  | { readonly kind: 'such'; readonly condition: Condition }
  /** It is, or is about to be, the subject of the n-th such event this turn. */
  | { readonly kind: 'nth'; readonly pattern: Pattern; readonly n: Amount }
  | { readonly kind: 'couldProduce'; readonly mana: readonly ManaType[] }
  /** Its card is in that zone now, whatever it was before. */
  | { readonly kind: 'nowIn'; readonly zone: Zone }
  /** It has the controller that it had when it was targeted. */
  | { readonly kind: 'sameController' };

export type Variety =
  | 'card type'
  | 'basic land type'
  | 'color'
  | 'name'
  | 'power'
  | 'mana value'
  | 'creature type'
  | 'permanent type'
  | 'kind of counter'
  | 'type of any kind';

export type MagicAmount =
  | { readonly kind: 'least'; readonly stat: Stat; readonly of: Ref }
  | { readonly kind: 'countersOn'; readonly counter?: string; readonly of: Ref }
  | { readonly kind: 'life' | 'librarySize'; readonly of: Ref }
  | { readonly kind: 'devotion'; readonly colors: readonly ColorWord[] }
  | { readonly kind: 'variety'; readonly what: Variety; readonly of: Ref }
  /** Of the events' amounts, or else of this value of their agents as they then were, in this combat alone. */
  | { readonly kind: 'sumThisTurn'; readonly pattern: Pattern; readonly stat?: Stat }
  | { readonly kind: 'timesThisCombat'; readonly pattern: Pattern }
  | { readonly kind: 'timesPaid'; readonly cost: string }
  /** The spells, or such casts, of this turn before that spell or this one. */
  | { readonly kind: 'spellsBefore'; readonly of?: Ref; readonly pattern?: Pattern }
  /** How many of the colors that were chosen for the source it is. */
  | { readonly kind: 'chosenColors'; readonly of: Ref }
  | { readonly kind: 'startingLife' }
  /** Of the mana spent on a spell: how much, how many colours, how much of one colour, or 1 if it included these. */
  | { readonly kind: 'manaSpent'; readonly on: Ref; readonly what: 'amount' | 'colors' | Color | readonly ManaType[] }
  | { readonly kind: 'commanderCasts' | 'speed' }
  | { readonly kind: 'half'; readonly of: Amount; readonly round: 'up' | 'down' | 'exact' }
  /** The most or least that this comes to, with each of these players as the affected one. */
  | { readonly kind: 'amongPlayers'; readonly is: 'greatest' | 'least'; readonly among: Ref; readonly amount: Amount }
  | { readonly kind: 'greater'; readonly of: readonly Amount[] }
  /** How many of these sorts can each have an object of their own, as in a party (700.8). */
  | { readonly kind: 'oneOfEach'; readonly of: Ref; readonly sorts: readonly Filter[] }
  | { readonly kind: 'inCommon'; readonly quality: Quality; readonly of: Ref }
  | { readonly kind: 'manaSymbols'; readonly color: Color; readonly of: Ref }
  /** The X of a spell, or else of the last ability that the object was paid X for (107.3). */
  | { readonly kind: 'xOf'; readonly of: Ref; readonly ability?: boolean }
  /** As it was when the spell was cast or the ability activated. */
  | { readonly kind: 'asAnnounced'; readonly amount: Amount }
  | { readonly kind: 'chosenNumber' | 'activations' }
  | { readonly kind: 'temptations' | 'mutations' | 'spellsThisGame' };

export type MagicCondition =
  /** All of `ref` is among `in`. It serves for players, whom filters do not test. */
  | { readonly kind: 'among'; readonly ref: Ref; readonly in: Ref }
  /** True of at least one of these players, each taken as the affected one. */
  | { readonly kind: 'someone'; readonly among: Ref; readonly condition: Condition }
  | { readonly kind: 'during'; readonly steps: readonly Step[] }
  | { readonly kind: 'daytime'; readonly is: 'day' | 'night' }
  | { readonly kind: 'citysBlessing' | 'enduringStory' }
  /** It is that player's main phase, and the stack is empty (307.1). */
  | { readonly kind: 'sorceryTime'; readonly of: Ref }
  /** The source has done this turn what it may do only once (603.2h). */
  | { readonly kind: 'doneThisTurn' }
  /** The word chosen for the source as it entered (614.12c). */
  | { readonly kind: 'chose'; readonly word: string }
  /** Last turn, the player who cast most spells cast this many. */
  | { readonly kind: 'lastTurn'; readonly is: Comparator; readonly than: number }
  /** It held when the spell was cast or the ability activated. */
  | { readonly kind: 'whenAnnounced'; readonly condition: Condition }
  /** You have completed this dungeon, or any. */
  | { readonly kind: 'completed'; readonly dungeon?: string }
  /** No other spell of yours with this name has resolved this game (702.192a). */
  | { readonly kind: 'firstResolution' }
  /** It is an extra turn that began after this effect did. */
  | { readonly kind: 'thatTurn' }
  /** It is one of your first so many turns. */
  | { readonly kind: 'earlyTurn'; readonly most: number }
  | { readonly kind: 'gameBegins' }
  /** A spell or an activated ability is being paid for. */
  | { readonly kind: 'paying'; readonly exceptMana?: boolean }
  /** The ability on top of the stack comes from this keyword. */
  | { readonly kind: 'underWay'; readonly keyword: KeywordName }
  /** An effect has blocks ignore this kind of landwalk. */
  | { readonly kind: 'walkIgnored'; readonly quality: Filter };

const shared: Builders<Magic> = builders<Magic>();
export const { all, any, not, each, target, targeted, count, compare, sequence }: Builders<Magic> = shared;
export const { is, controlledBy, ownedBy, bound, controllerOf, ownerOf }: Builders<Magic> = shared;

export const inZone = (zone: Zone): Filter => ({ kind: 'zone', zone });
export const status = (is: Standing): Filter => ({ kind: 'status', status: is });
export const marked = (mark: Designation): Filter => ({ kind: 'designated', mark });
export const ofType = (type: CardType): Filter => ({ kind: 'type', type });
export const ofSupertype = (supertype: Supertype): Filter => ({ kind: 'supertype', supertype });
export const ofSubtype = (subtype: string): Filter => ({ kind: 'subtype', subtype });
export const ofColor = (color: ColorWord): Filter => ({ kind: 'color', color });
export const having = (keyword: KeywordName): Filter => ({ kind: 'having', keyword });
export const withCounter = (counter: string): Filter => ({ kind: 'counters', counter });
export const withStat = (stat: Stat, is: Comparator, than: Amount): Filter => ({ kind: 'stat', stat, is, than });
export const related = (how: Relation, ref: Ref): Filter => ({ kind: 'related', how, ref });
export const castPaying = (paying: string): Filter => ({ kind: 'wasCast', paying });

/** The parts that must all be true. */
export const partsOf = (filter: Filter): readonly Filter[] => (filter.kind === 'all' ? filter.of : [filter]);

export const TOKEN: Filter = { kind: 'token' };
export const YOURS: Filter = controlledBy(YOU);
export const THEIRS: Filter = controlledBy(OPPONENTS);
export const CREATURE: Filter = ofType('Creature');
export const IN_PLAY: Filter = inZone('battlefield');
export const OFF_BATTLEFIELD: readonly Zone[] = ZONES.filter((zone) => zone !== 'battlefield');

export const permanents = (...filters: readonly Filter[]): Ref => each(IN_PLAY, ...filters);
export const creatures = (...filters: readonly Filter[]): Ref => permanents(CREATURE, ...filters);
export const lands = (...filters: readonly Filter[]): Ref => permanents(ofType('Land'), ...filters);
export const artifacts = (...filters: readonly Filter[]): Ref => permanents(ofType('Artifact'), ...filters);
export const spells = (...filters: readonly Filter[]): Ref =>
  each(inZone('stack'), not(status('an ability')), ...filters);
export const cardsIn = (zone: Zone, ...filters: readonly Filter[]): Ref => each(inZone(zone), not(TOKEN), ...filters);
export const handOf = (player: Ref, ...filters: readonly Filter[]): Ref => cardsIn('hand', ownedBy(player), ...filters);

export const both = (...of: readonly Ref[]): Ref => (of.length === 1 && of[0] ? of[0] : { kind: 'both', of });
export const topOfLibrary = (cards: Amount, of: Ref = YOU): Ref => ({ kind: 'top', zone: 'library', of, count: cards });

export const topUntil = (until: Filter, of: Ref = YOU): Ref => ({ kind: 'top', zone: 'library', of, count: 1, until });

export function chosen(among: Ref, min: Amount = 1, max: Amount | null = min): Chosen {
  return { kind: 'chosen', among, min, max, as: 'choice' };
}

/** The objects that the last instruction acted on, and how much it did: "this way". */
export const DONE = { kind: 'bound', name: 'done' } as const;
export const AMOUNT_DONE = { kind: 'remembered', name: 'done' } as const;

/** The damage that a prevention effect really stopped. "That much" is what it tried to (615.12). */
export const PREVENTED = { kind: 'remembered', name: 'prevented' } as const;
export const SELECTED = { kind: 'bound', name: 'selected' } as const;
/** What the last instruction to copy a spell or a card made. */
export const COPIES = { kind: 'bound', name: 'copies' } as const;
export const SEARCHED_LIBRARY = { kind: 'remembered', name: 'searched the library' } as const;
/** The players who took the last option, and those who have searched their libraries. */
export const ACCEPTED = { kind: 'bound', name: 'accepted' } as const;
export const SEARCHERS = { kind: 'bound', name: 'searchers' } as const;
export const CAST_BEFORE = { kind: 'remembered', name: 'cast before' } as const;
/** The game's clock when a delayed trigger was made. */
export const DELAYED_AT = { kind: 'remembered', name: 'delayed at' } as const;
/** How many counters "that creature enters with" came to when it was said. */
export const COUNTERS_AT_FIRST = { kind: 'remembered', name: 'counters at first' } as const;
export const TESTED = { kind: 'bound', name: 'tested' } as const;
/** What the last damage came to beyond lethal (120.10). */
export const EXCESS = { kind: 'remembered', name: 'excess' } as const;
export const FOUND = { kind: 'bound', name: 'found' } as const;
/** How often this ability has resolved this turn, this time included. */
export const RESOLUTIONS = { kind: 'remembered', name: 'resolutions' } as const;
/** All that one choice came to, where it was made by or for each of several. */
export const everyOne = (choice: string): Ref & { readonly name: string } => ({
  kind: 'bound',
  name: `every ${choice}`,
});

export const jointly = (condition: Condition): Filter => ({ kind: 'jointly', condition });
export const those = (of: Ref, ...filters: readonly Filter[]): Ref => ({ kind: 'those', of, filter: all(...filters) });
export const MAX_SPEED = 4;
export const HOST: Ref = BEARER;
export const DEFENDER: Ref = { kind: 'defendingPlayer' };
export const DAMAGEABLE: Filter = any(CREATURE, ofType('Planeswalker'), ofType('Battle'));
/** 115.4. */
export const ANY_TARGET: Ref = both(PLAYERS, permanents(DAMAGEABLE));

export const numberOf = (of: Ref): Amount => ({ kind: 'count', of });
export const statOf = (stat: Stat, of: Ref): Amount => ({ kind: 'statOf', stat, of });
export const countersOn = (of: Ref, counter: string): Amount => ({ kind: 'countersOn', counter, of });
export const lifeOf = (of: Ref): Amount => ({ kind: 'life', of });
export const timesThisTurn = (pattern: Pattern): Amount => ({ kind: 'timesThisTurn', pattern });
export const plus = (a: Amount, b: Amount): Amount => ({ kind: 'sum', of: [a, b] });

export function times(factor: Amount, amount: Amount): Amount {
  if (factor === 0 || factor === 1) return factor === 0 ? 0 : amount;
  return typeof factor === 'number' && typeof amount === 'number'
    ? factor * amount + 0
    : { kind: 'product', of: [factor, amount] };
}

export const DID: Condition = { kind: 'did' };
export const YOUR_TURN: Condition = { kind: 'turnOf', players: YOU };

export const and = (...of: readonly Condition[]): Condition => (of.length === 1 && of[0] ? of[0] : { kind: 'and', of });
export const or = (...of: readonly Condition[]): Condition => (of.length === 1 && of[0] ? of[0] : { kind: 'or', of });
export const untrue = (condition: Condition): Condition =>
  condition.kind === 'unless' ? condition.condition : { kind: 'unless', condition };
export const fitting = (ref: Ref, filter: Filter): Condition => ({ kind: 'matches', ref, filter });
export const atLeast = (least: Amount, of: Ref): Condition => compare(numberOf(of), '>=', least);
export const happened = (pattern: Pattern): Condition => compare(timesThisTurn(pattern), '>=', 1);
export const paid = (cost: string): Condition => fitting(SELF, castPaying(cost));

/** Whether some words call on what is bound or remembered under this name. */
export function usesName(tree: unknown, name: string): boolean {
  return (['bound', 'remembered'] as const).some((kind) => nodesOf(tree, kind).some((node) => node.name === name));
}

export const such = (condition: Condition): Filter => ({ kind: 'such', condition });
export const varietyOf = (what: Variety, of: Ref): Amount => ({ kind: 'variety', what, of });
export const minus = (from: Amount, less: Amount): Amount => plus(from, times(-1, less));
export const librarySize = (of: Ref): Amount => ({ kind: 'librarySize', of });
export const PERMANENT_CARD: Filter = all(not(TOKEN), any(...PERMANENT_TYPES.map(ofType)));

/** What is picked must go one to each of these sorts. */
export const onePer = (sorts: readonly Filter[]): Filter =>
  all(any(...sorts), jointly(compare({ kind: 'oneOfEach', of: SELECTED, sorts }, '=', numberOf(SELECTED))));

/** How many cards the last instruction to draw called for, whatever became of the draws. */
export const TO_DRAW = { kind: 'remembered', name: 'cards to draw' } as const;
export const DRAWN = { kind: 'bound', name: 'drawn' } as const;
export const RING_BEARER: Ref = permanents(YOURS, marked('Ring-bearer'));
/** Counts as a cost that was paid, of a spell that was cast when a sorcery could not have been. */
export const OUT_OF_TURN = 'instant timing';

/** "That player or that planeswalker's controller" is one or the other. */
export function isOnePlayer(ref: Ref): boolean {
  const [first, second, third] = ref.kind === 'both' ? ref.of : [];
  return (
    first?.kind === 'bound' &&
    second?.kind === 'controllerOf' &&
    second.of.kind === 'bound' &&
    second.of.name === first.name &&
    !third
  );
}
