import type { AnyStateMachine } from 'xstate';
import type { Ask } from '../ask';
import type { CardSource } from '../cards/source';
import type { Dialect, Handle } from '../language/dialect';
import type { Deeds } from '../play/deeds';
import type { TotalTerms } from '../play/facts';
import type { Game } from '../play/game';
import type { Ruleset, Ruling } from '../play/ruleset';
import type { Player, State, Subject } from '../play/state';
import type { BaseScenario, PlacedObject } from '../scenario';

export interface ScenarioOf<D extends Dialect> extends BaseScenario {
  readonly board?: readonly PlacedObject[];
  readonly steps?: readonly D['step'][];
  readonly ask?: readonly Ask<D['step']>[];
}

/** A whole game, ready to rule on its scenarios. */
export interface Engine<D extends Dialect, Scenario extends ScenarioOf<D>> {
  /** The edition of the rules, in words. */
  readonly version: string;
  readonly rules: Ruleset<D>;
  readonly cards: CardSource<D>;
  /** Its input and context are a `Play`, and its events are `TimingEvent`s. It does no work before `start`. */
  readonly machine: AnyStateMachine;
  /** The fields that name a step. Where a step has several, the first listed is its verb. */
  readonly verbs: readonly string[];
  typedCards(scenario: Scenario): readonly D['printed'][];
  table(scenario: Scenario): D['table'];
  totals(scenario: Scenario): Readonly<Record<D['total'], TotalTerms>>;
  player(totalOf: (total: D['total']) => number): D['player'];
  /** Places the board, with no events. */
  setUp(game: Game<D>, scenario: Scenario): void;
  report(subject: Subject<D>, game: Game<D>): D['report'];
  /** What outlasts a step and shows in no report, such as an extra turn. Two endings that differ in it are not alike. */
  unreported(state: State<D>): unknown;
  reportPlayer(player: Player<D>, game: Game<D>): D['playerReport'];
  /** The table with every timing rule turned on. */
  timed(table: D['table']): D['table'];
  /** The step, going no further than is needed to see that it is allowed. */
  held(step: D['step']): D['step'];
  /** Who takes a step, where that is not its `by` or the player whose turn it is. */
  actorOf?(step: D['step'], game: Game<D>): string | undefined;
  readonly deeds: Deeds<D>;
  /** What can be asked of an object or a player beyond their state. */
  askable?(handle: Handle, game: Game<D>): object;
  /** What can be asked of an object that takes a ruling of its own. */
  readonly rulings?: Readonly<Record<string, (handle: Handle, game: Game<D>) => Ruling>>;
  /** Has anything about a field settled that was left open until someone asked. */
  settle?(field: string, handle: Handle, game: Game<D>): void;
  /** Further fields of the result. */
  reportTable?(state: State<D>): object;
}
