import { type AnyMachineSnapshot, initialTransition, transition } from 'xstate';
import { Catalogue } from '../cards/catalogue';
import type { Dialect } from '../language/dialect';
import { Game } from '../play/game';
import { playerNamed } from '../play/objects';
import { possibleAnswers } from '../play/questions';
import { emptyState } from '../play/setup';
import { BLANK_TRANSCRIPT, beginStep } from '../play/transcript';
import type { Shelf } from '../shelf';
import { type Play, type TimingEvent, takeStep } from './context';
import type { Engine, ScenarioOf } from './engine';
import { likeness } from './likeness';
import type { Trail } from './trail';

/** Plays the players' part: it sends the statechart their steps, passes and answers, and decides nothing. */

export interface Run<D extends Dialect> {
  /** The board as it was entered. */
  readonly start: Play<D>;
  /** Where the last step that was tried began. */
  readonly before: Play<D>;
  readonly end: Play<D>;
}

const MAX_BRANCHES = 64;

export function run<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  scenario: S,
  shelf: Shelf<D['printed']>,
  trail?: Trail,
): Run<D> {
  const { steps = [], ...board } = scenario;
  const start = setUp(engine, scenario, shelf);
  const table = new Table(engine);
  const advance = (index: number, move: unknown, play: () => AnyMachineSnapshot): AnyMachineSnapshot => {
    const settled = (): AnyMachineSnapshot => table.settle(play());
    return trail ? trail.follow(shelf, index, move, settled) : settled();
  };

  let snapshot = advance(0, [board, [...start.setting.reservedIds]], () =>
    table.send(initialTransition(engine.machine, start)[0], { type: 'start' }),
  );
  let before = start;
  for (const [index, step] of steps.entries()) {
    if (playOf(snapshot).stopped) break;
    before = playOf(snapshot);
    const event = { type: engine.verbs.find((verb) => verb in step) ?? '', step };
    // The machine would ignore an event that it does not handle, in silence.
    if (!snapshot.can(event)) return { start, before, end: outOfTime(takeStep(before, step)) };
    snapshot = advance(index + 1, step, () => table.send(snapshot, event));
  }
  return { start, before, end: playOf(snapshot) };
}

function setUp<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  scenario: S,
  shelf: Shelf<D['printed']>,
): Play<D> {
  const { rules } = engine;
  const catalogue = new Catalogue(engine.cards, rules.say, shelf, engine.typedCards(scenario), scenario.rewordings);
  const setting = { rules, catalogue, reservedIds: idsGivenBy(scenario) };
  const transcript = { ...BLANK_TRANSCRIPT, step: beginStep(0, scenario) };
  const game = new Game(setting, emptyState<D>(scenario, engine.table(scenario)), transcript);
  game.update({ turn: playerNamed(game, scenario.turn, 'turn') });
  engine.setUp(game, scenario);
  return { setting, state: game.state, transcript: game.transcript };
}

function idsGivenBy<D extends Dialect>({ board = [], steps = [] }: ScenarioOf<D>): Set<string> {
  const later = steps.flatMap((step: { as?: string; enter?: { id: string } }) => step.as ?? step.enter?.id ?? []);
  return new Set([...board.map(({ id }) => id), ...later]);
}

function outOfTime<D extends Dialect>(play: Play<D>): Play<D> {
  const { state, transcript } = play;
  const reason = state.winner ? `The game is over: ${state.winner} has won.` : 'That cannot happen at this point.';
  return { ...play, stopped: { state, transcript, by: { kind: 'illegal', reason, rules: [] } } };
}

function playOf<D extends Dialect>(snapshot: AnyMachineSnapshot): Play<D> {
  return snapshot.context;
}

class Table<D extends Dialect, S extends ScenarioOf<D>> {
  private branches = 0;

  constructor(private readonly engine: Engine<D, S>) {}

  /** Sends an event, and then passes for as long as the machine takes a pass. */
  send(from: AnyMachineSnapshot, event: TimingEvent<D, string>): AnyMachineSnapshot {
    let [snapshot] = transition(this.engine.machine, from, event);
    while (snapshot.can({ type: 'pass' })) [snapshot] = transition(this.engine.machine, snapshot, { type: 'pass' });
    if (snapshot.status === 'error') throw snapshot.error;
    return snapshot;
  }

  /** Goes past each question whose answer makes no difference by the end of the step. */
  settle(snapshot: AnyMachineSnapshot): AnyMachineSnapshot {
    const [first, ...others] = this.answersAt(snapshot) ?? [];
    if (!first) return snapshot;
    this.branches = 0;
    const next = this.send(snapshot, first);
    const endings = this.endings(next);
    const isAlike = (answer: TimingEvent<D, string>): boolean => this.endings(this.send(snapshot, answer)) === endings;
    return endings !== undefined && others.every(isAlike) ? this.settle(next) : snapshot;
  }

  /** Every way in which the step can end from here, as one string; undefined where there are too many to try. */
  private endings(from: AnyMachineSnapshot): string | undefined {
    const found = new Set<string>();
    const visit = (snapshot: AnyMachineSnapshot): boolean => {
      const play = playOf<D>(snapshot);
      if (play.stopped?.by.kind === 'question') {
        return this.answersAt(snapshot)?.every((answer) => visit(this.send(snapshot, answer))) ?? false;
      }
      found.add(likeness(this.engine, play));
      return ++this.branches <= MAX_BRANCHES && play.stopped?.by.kind !== 'endless';
    };
    return visit(from) ? [...found].sort().join('\n') : undefined;
  }

  private answersAt(snapshot: AnyMachineSnapshot): TimingEvent<D, string>[] | undefined {
    const { stopped, transcript } = playOf<D>(snapshot);
    // A loop with a "may" in it would otherwise be followed for ever.
    if (stopped?.by.kind !== 'question' || transcript.step.answers.length > 4 * MAX_BRANCHES) return undefined;
    const { key, question } = stopped.by;
    const answers = possibleAnswers(question, MAX_BRANCHES);
    return answers?.map((values) => ({ type: 'answer', answer: { ...key, values, immaterial: true } }));
  }
}
