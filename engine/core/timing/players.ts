import { type AnyMachineSnapshot, transition } from 'xstate';
import type { Dialect } from '../language/dialect';
import { answersToTry } from '../play/questions';
import { type Play, playOf, type TimingEvent } from './context';
import type { Engine, ScenarioOf } from './engine';
import { likeness } from './likeness';

/** Sees the game after each thing that the players do. It changes nothing, but may end the run by throwing. */
export type Watcher = (progress: Progress) => void;

export interface Progress {
  /** 0 before the first step. */
  readonly step: number;
  /** How many things have happened so far. */
  readonly logged: number;
}

const MAX_BRANCHES = 64;

/** What one step may spend on trying answers, about a quarter of a second. Work is counted, so that results repeat. */
const MAX_EFFORT = 60_000;

/** What a piece of work costs on an empty board, in objects. */
const OVERHEAD = 10;

/** Each way in which a step can end, by its likeness. */
type Endings = Map<string, AnyMachineSnapshot>;

/** Plays the players' part: it sends the statechart their steps, passes and answers, and decides nothing. */
export class Players<D extends Dialect, S extends ScenarioOf<D>> {
  /** Pieces of work done so far, each weighed by the size of its board. */
  effort = 0;
  private branches = 0;

  constructor(
    private readonly engine: Engine<D, S>,
    private readonly watch?: Watcher,
  ) {}

  /** Sends an event, and then passes for as long as the machine takes a pass. */
  send(from: AnyMachineSnapshot, event: TimingEvent<D, string>): AnyMachineSnapshot {
    let snapshot = this.move(from, event);
    while (snapshot.can({ type: 'pass' })) snapshot = this.move(snapshot, { type: 'pass' });
    return snapshot;
  }

  /** Goes past each question whose answer is found to make no difference by the end of the step. */
  settle(snapshot: AnyMachineSnapshot, limit: number = this.effort + MAX_EFFORT): AnyMachineSnapshot {
    const [first, ...others] = this.answersAt(snapshot) ?? [];
    if (!first) return snapshot;
    this.branches = 0;
    const next = this.send(snapshot, first);
    const endings: Endings = new Map();
    const isAlike = (answer: TimingEvent<D, string>): boolean => {
      const own: Endings = new Map();
      return this.collect(this.send(snapshot, answer), own, limit, endings) && own.size === endings.size;
    };
    if (!this.collect(next, endings, limit) || !others.every(isAlike)) return snapshot;
    const [only, another] = endings.values();
    return only && !another ? only : this.settle(next, limit);
  }

  private move(from: AnyMachineSnapshot, event: TimingEvent<D, string>): AnyMachineSnapshot {
    const [snapshot] = transition(this.engine.machine, from, event);
    if (snapshot.status === 'error') throw snapshot.error;
    const { state, transcript } = playOf<D>(snapshot);
    const pieces = Math.max(1, transcript.step.used.work - playOf(from).transcript.step.used.work);
    this.effort += pieces * (state.objects.size + OVERHEAD);
    this.watch?.({ step: transcript.step.number, logged: transcript.log.length });
    return snapshot;
  }

  /** Finds every ending from here. False where there are too many to try, or one is not among those `expected`. */
  private collect(from: AnyMachineSnapshot, found: Endings, limit: number, expected?: Endings): boolean {
    const play: Play<D> = playOf(from);
    if (play.stopped?.by.kind === 'question') {
      const follow = (answer: TimingEvent<D, string>): boolean =>
        this.effort <= limit && this.collect(this.send(from, answer), found, limit, expected);
      return this.answersAt(from)?.every(follow) ?? false;
    }
    const ending = likeness(this.engine, play);
    if (!found.has(ending)) found.set(ending, from);
    const isWithinBudget = ++this.branches <= MAX_BRANCHES && this.effort <= limit;
    return isWithinBudget && play.stopped?.by.kind !== 'endless' && (expected?.has(ending) ?? true);
  }

  private answersAt(snapshot: AnyMachineSnapshot): TimingEvent<D, string>[] | undefined {
    const { stopped, transcript } = playOf<D>(snapshot);
    // A loop with a "may" in it would otherwise be followed for ever.
    if (stopped?.by.kind !== 'question' || transcript.step.answers.length > 4 * MAX_BRANCHES) return undefined;
    const { key, question } = stopped.by;
    const answers = (question.orders ?? 0) > MAX_BRANCHES ? undefined : answersToTry(question, MAX_BRANCHES);
    return answers?.map((values) => ({
      type: 'answer',
      answer: { ...key, values, immaterial: true },
    }));
  }
}
