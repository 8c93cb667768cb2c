import type { AnyMachineSnapshot } from 'xstate';
import type { Dialect } from '../language/dialect';
import { spend } from '../play/budget';
import { doubtStanding } from '../play/doubts';
import { Game, type Setting } from '../play/game';
import { Interrupted, type Interruption } from '../play/interruptions';
import type { State } from '../play/state';
import { beginStep, type GivenAnswer, type Transcript } from '../play/transcript';

/**
 * What a game's statechart is made of. The machine decides what happens next; each working state
 * does one piece of work on entry, through `attempt`. Work that meets an unanswered question leaves
 * no trace, so the machine waits, and on an answer re-enters that state through its history.
 */

export interface Position<D extends Dialect> {
  readonly state: State<D>;
  readonly transcript: Transcript;
}

/** The game after a piece of work that was logged, for the timeline. */
export interface Moment<D extends Dialect> extends Position<D> {
  /** The statechart's state that did the work. */
  readonly stage: string;
  readonly previous: Moment<D> | undefined;
}

export interface Play<D extends Dialect> extends Position<D> {
  readonly setting: Setting<D>;
  /** The step in hand. */
  readonly step?: D['step'];
  /** What stopped the last piece of work, and how far it had got. */
  readonly stopped?: Position<D> & { readonly by: Interruption };
  readonly moment?: Moment<D>;
}

/** A step's type is its verb: `play`, `kill`, `endTurn`. */
export interface StepEvent<D extends Dialect, Verb extends string> {
  readonly type: Verb;
  readonly step: D['step'];
}

export interface AnswerEvent {
  readonly type: 'answer';
  readonly answer: GivenAnswer;
}

export type TimingEvent<D extends Dialect, Verb extends string> =
  { readonly type: 'start' } | { readonly type: 'pass' } | StepEvent<D, Verb> | AnswerEvent;

/** Does one piece of work on a draft, and keeps the draft unless the work is interrupted. */
export function attempt<D extends Dialect>(play: Play<D>, stage: string, work: (game: Game<D>) => void): Play<D> {
  const game = gameOf(play);
  try {
    spend(game, 'work');
    doubtStanding(game);
    work(game);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    return { ...play, stopped: { by: error.interruption, state: game.state, transcript: game.transcript } };
  }
  const { state, transcript } = game;
  const isLogged = transcript.log.length > play.transcript.log.length;
  return {
    ...play,
    state,
    transcript,
    moment: isLogged ? { stage, state, transcript, previous: play.moment } : play.moment,
  };
}

export function playOf<D extends Dialect>(snapshot: AnyMachineSnapshot): Play<D> {
  return snapshot.context;
}

/** A draft of the game as it stands. A guard may read from one and drop it. */
export function gameOf<D extends Dialect>({ setting, state, transcript }: Play<D>): Game<D> {
  return new Game(setting, state, transcript);
}

export function takeStep<D extends Dialect>(play: Play<D>, step: D['step']): Play<D> {
  const { transcript } = play;
  return { ...play, step, transcript: { ...transcript, step: beginStep(transcript.step.number + 1, step) } };
}

export function takeAnswer<D extends Dialect>(play: Play<D>, answer: GivenAnswer): Play<D> {
  const { transcript } = play;
  const step = { ...transcript.step, answers: [...transcript.step.answers, answer] };
  return { ...play, stopped: undefined, transcript: { ...transcript, step } };
}

/** Whether the step has the players pass so that the top item resolves: `hold` and `resolve` say how far. */
export function willPass<D extends Dialect>({ state, transcript }: Position<D>): boolean {
  return state.stack.length > 0 && transcript.step.toResolve > 0;
}

/** Counts an item that resolved because the players passed, against the step's `resolve`. */
export function countResolved<D extends Dialect>(game: Game<D>): void {
  game.updateStep({ toResolve: game.transcript.step.toResolve - 1 });
}

const ON_INTERRUPTION = { guard: 'isStopped', target: '#stopped' } as const;

/** A working state: it runs the named action, and moves on by `next` unless that was interrupted. */
export function task<const Work extends string, const Next extends readonly object[]>(
  entry: Work,
  ...next: Next
): { readonly entry: Work; readonly always: readonly [typeof ON_INTERRUPTION, ...Next] } {
  return { entry, always: [ON_INTERRUPTION, ...next] };
}

export function outOfTime<D extends Dialect>(play: Play<D>): Play<D> {
  const { state, transcript } = play;
  const reason = state.winner ? `The game is over: ${state.winner} has won.` : 'That cannot happen at this point.';
  return { ...play, stopped: { state, transcript, by: { kind: 'illegal', reason, rules: [] } } };
}
