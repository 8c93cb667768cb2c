import type { Dialect } from '../language/dialect';
import type { Fact } from '../play/facts';
import { gameOf } from './context';
import type { Run } from './driver';
import type { Ending, Way } from './open-choices';

/** Tries other values for the facts that a scenario leaves unstated. */

/** In the units of `Players.effort`: about a second. Past it, whatever is being tried is taken to matter. */
const MAX_EFFORT = 200_000;

/** The facts that any of these runs read, each with all the values to try for it. */
export function factsOf<D extends Dialect>(runs: readonly Run<D>[]): Fact[] {
  const facts = new Map<string, Fact>();
  for (const { end } of runs) {
    // The final layers read facts too.
    void gameOf(end).view;
    for (const fact of end.setting.facts.read.values()) {
      const { trials } = facts.get(fact.key) ?? fact;
      const all = trials.length === 0 || fact.trials.length === 0 ? [] : [...new Set([...trials, ...fact.trials])];
      if (end.setting.isPartial || fact.kind === 'total')
        facts.set(fact.key, { ...fact, trials: all.sort((a, b) => a - b) });
    }
  }
  return [...facts.values()];
}

/** Plays one scenario again in other ways, until its effort is spent. */
export class Trials<D extends Dialect> {
  private readonly runs: Run<D>[] = [];
  private effort = 0;

  constructor(private readonly play: (way: Way) => Run<D>) {}

  readonly replay = (way: Way): Run<D> | undefined => {
    if (this.effort > MAX_EFFORT) return undefined;
    const run = this.play(way);
    this.effort += run.effort;
    this.runs.push(run);
    return run;
  };

  /** Those of the facts for which some other value gives a run that `isAlike` does not pass. */
  *deciding(read: readonly Fact[], from: Way, isAlike: (trial: Ending<D>) => boolean): Generator<Fact> {
    const differs = (tried: readonly (readonly [string, number])[]): boolean => {
      const way = { ...from, tried: new Map([...from.tried, ...tried]) };
      const run = this.replay(way);
      return !run || !isAlike({ way, run });
    };
    const idle: Fact[] = [];
    for (const fact of read)
      if (fact.trials.length === 0 || fact.trials.some((value) => differs([[fact.key, value]]))) yield fact;
      else idle.push(fact);
    if (idle.length === 0 || idle.length < read.length) return;
    // Several may matter only together, and one may be read only once another has changed.
    const highest = new Map([...factsOf(this.runs), ...read].map(({ key, trials }) => [key, trials.at(-1) ?? 0]));
    if (highest.size > 1 && differs([...highest])) yield* idle;
  }
}
