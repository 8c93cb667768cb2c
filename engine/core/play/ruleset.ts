import type { Describer } from '../describer/describer';
import type { Ability, Action, Revision, TriggeredAbility } from '../language/abilities';
import type { Dialect, Handle, Handlers } from '../language/dialect';
import type { Amount, Condition, Filter, Pattern, Ref, Target } from '../language/phrases';
import type { Citation } from '../result';
import type { Active, Held } from './active';
import type { Game } from './game';
import type { TriggerNature } from './missed';
import type { Offer } from './replacement';
import type { Scope } from './scope';
import type { PastEvent, State, Subject } from './state';
import type { View, Working } from './view';

/** How each construct is carried out. A game spreads core's tables into its own, and may override an entry. */
export interface Interpreter<D extends Dialect> {
  readonly refs: Handlers<Ref<D>, [Scope<D>], readonly Handle[]>;
  readonly filters: Handlers<Filter<D>, [Subject<D>, Scope<D>], boolean>;
  readonly amounts: Handlers<Exclude<Amount<D>, number>, [Scope<D>], number>;
  readonly conditions: Handlers<Condition<D>, [Scope<D>], boolean>;
  /** Each says whether it was carried out, for "if you do". */
  readonly actions: Handlers<Action<D>, [Scope<D>], boolean>;
  readonly occurrences: Handlers<D['occurrence'], [D['event'], Scope<D>], boolean>;
  /** Each gives the events that take the place of this one. */
  readonly revisions: Handlers<Revision<D>, [D['event'], Scope<D>], readonly D['event'][]>;
}

/** The rules that core's own log entries cite. */
export type CoreCitations = Readonly<
  Record<
    'cant' | 'only' | 'impossible' | 'replacement' | 'triggered' | 'triggerCondition' | 'targets' | 'modes' | 'choices',
    Citation
  > & { leaving?: Citation }
>;

export interface Objection {
  readonly reason: string;
  readonly rules: readonly Citation[];
  /** The object whose ability objects. */
  readonly source?: Handle;
  /** The keyword by which something cannot be a target: `hexproof from black`. */
  readonly guard?: string;
}

/** A game's own answer to a question of yes or no. */
export interface Ruling {
  readonly value: boolean;
  readonly grounds: Objection;
}

/** Everything that core asks of a game. */
export interface Ruleset<D extends Dialect> extends Interpreter<D> {
  /** The zone of the objects in play. */
  readonly inPlay: string;
  /** The zone whose cards are ordered by `Player.deck`. */
  readonly deck: string;
  /** The face-up zones in which cards gather. */
  readonly piles: readonly string[];
  /** Whether whoever entered the steps must have entered all of these, as with the creatures in a combat. */
  isEnteredInFull(ref: Ref<D>): boolean;
  readonly cite: CoreCitations;
  readonly say: Describer<D>;

  /** Applies the layers. It must evaluate with views of its own, never with `game.view`. */
  derive(game: Game<D>, state: State<D>): View<D>;
  /** Applies the layers again, and shows the working. */
  explain(game: Game<D>): Working;
  stat(subject: Subject<D>, stat: D['stat'], scope: Scope<D>): number;
  /** What could set it apart from another object with its name, controller, types and zone. */
  distinctions(subject: Subject<D>): unknown;
  /** The object's abilities that work where it is, with each keyword spelt out as what it stands for. */
  functioning(subject: Subject<D>, view: View<D>): readonly Held<D>[];

  /** Why a proposed event cannot happen, apart from a `forbid` rule: it is stunned already, say. */
  objection?(event: D['event'], game: Game<D>): Objection | undefined;
  /** Why something that fits a target's words still cannot be targeted. */
  untargetable(target: Handle, scope: Scope<D>): Objection | undefined;
  /** For a legal target of a step that is only tried, says why what guards it does not hold. */
  allowDespiteGuards?(target: Handle, scope: Scope<D>): void;
  /** Why these cannot all be one target together: "with total Might 4 or less". */
  targetsTogether?(target: Target<D>, handles: readonly Handle[], scope: Scope<D>): Objection | undefined;
  /** Further rules to cite when this ability triggers or replaces: its keyword's, say. */
  citeFor?(ability: Ability<D>): readonly Citation[];
  /** The view against which an event is tested, if not the present one: an object as it would enter. */
  outlook?(event: D['event'], game: Game<D>): View<D> | undefined;
  /** Replacements for this event beside the active ones: an entering object's own, and the rules'. */
  extraReplacements?(event: D['event'], game: Game<D>): readonly Active<D, 'replacement'>[];
  /** Which offer applies next, asking whoever decides; undefined where none may. `taken` are those so far. */
  nextReplacement(offers: readonly Offer<D>[], taken: readonly Offer<D>[], game: Game<D>): Offer<D> | undefined;
  /** Makes an event happen and logs it. Returns what happened, for triggers; `before` is the view before the batch. */
  commit(event: D['event'], game: Game<D>, before: View<D>): readonly D['event'][];
  natureOf(trigger: Active<D, 'triggered'>, game: Game<D>): TriggerNature;
  /** The place in the turn of the phase that the game is in. */
  phaseOf(state: State<D>): number;
  /** Whether the game's policy leaves a missed trigger be, for its age. */
  isMissTooOld(turnsAgo: number, wasEarlierInTurn: boolean): boolean;
  /** The events as later words are to look back on them. */
  recall?(events: readonly D['event'][], game: Game<D>): readonly PastEvent<D>[];
  /** A clause about an event that has not happened yet: "Mystic Poro would die". */
  foretell(event: D['event'], game: Game<D>): string;
  /** Whether some words are about this kind of event, whatever else they ask of it. */
  isAbout(occurrence: D['occurrence'], event: D['event']): boolean;
  /** Whether a trigger is tested on the game as it was just before the event. */
  looksBack(pattern: Pattern<D>, ability: TriggeredAbility<D>): boolean;
  /** Those who order their triggers together, in turn order, where that is not each player alone. */
  sides?(state: State<D>): string[][];
  /** How many times an ability triggers, where an effect can make that other than once. */
  timesTriggered?(active: Active<D, 'triggered'>, event: D['event'], scope: Scope<D>): number;
  /** Who makes a player's decisions, where an effect has someone else do so. */
  deciderFor?(player: string, state: State<D>): string | undefined;
  /** The sources of the effects that have given an object abilities. A step may name its options by them. */
  giversOf?(object: Handle, view: View<D>): Handle[];
  /** The source of an ability on the stack. A step may name the ability by it. */
  sourceOfAbility?(ability: Handle, state: State<D>): Handle | undefined;
}
