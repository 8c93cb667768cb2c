import { ONLY_REPLIES } from '../ask';
import { groupBy } from '../groups';
import type { Dialect } from '../language/dialect';
import type { Fact } from '../play/facts';
import { Game } from '../play/game';
import { JUDGE } from '../play/questions';
import { playerHandle } from '../play/state';
import { gameOf, type Play } from './context';
import type { Run } from './driver';
import type { Engine, ScenarioOf } from './engine';
import { alikeWays, type Way, withChoices } from './open-choices';
import { outcomeOf, repliesOf } from './run-outcomes';

/** Finds which unstated facts and open choices decide a run, by playing it again with other values for them. */

/** What may be spent on the facts, in the units of `Players.effort`: about a second. Past it, a fact is taken to matter. */
const MAX_EFFORT = 200_000;

type Tried = ReadonlyMap<string, number>;
type Replay<D extends Dialect> = (tried?: Tried) => Run<D>;

/**
 * A partial board stops at the first fact or choice that matters, which where there are questions is one that could
 * change a reply. Any other default that the outcome depends on is named.
 */
export function withUnstated<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  scenario: S,
  played: Run<D>,
  play: (scenario: S, tried?: Tried) => Run<D>,
): Run<D> {
  const [byOutcome, byReplies] = [(one: Run<D>) => outcomeOf(engine, one), (one: Run<D>) => repliesOf(engine, one)];
  const replayOf =
    ({ choices }: Way<D>): Replay<D> =>
    (tried) =>
      play(withChoices(scenario, choices), tried);
  const given: Way<D> = { run: played, choices: [] };
  if (!scenario.partial)
    return { ...played, end: assuming(assumptionsOf(decidingFacts(played, replayOf(given), byOutcome)), played.end) };
  const ways = (scenario.ask?.length && alikeWays(given, (way) => replayOf(way)(), byReplies)) || [given];
  // Ways that read the same facts stand for each other.
  for (const [way] of groupBy(ways, ({ run }) => [...run.end.setting.facts.read.keys()].join()).values()) {
    const [fact] = decidingFacts(way.run, replayOf(way), way.run.answered ? byReplies : byOutcome);
    if (fact) return { ...played, answered: undefined, before: played.start, end: asking(fact, played) };
  }
  const [way = given] = ways;
  if (!way.run.answered) return way.run;
  const supposed = [
    ...way.choices.map(({ words }) => words),
    ...assumptionsOf(decidingFacts(way.run, replayOf(way), byOutcome)),
  ];
  return supposed.length > 0 ? { ...way.run, end: assuming([...supposed, ONLY_REPLIES], way.run.end) } : way.run;
}

const assumptionsOf = (facts: Iterable<Fact>): string[] => [...facts].flatMap(({ assumption }) => assumption ?? []);

function* decidingFacts<D extends Dialect>(
  run: Run<D>,
  replay: Replay<D>,
  outcome: (run: Run<D>) => string,
): Generator<Fact> {
  // The final layers read facts too.
  const factsOf = ({ end }: Run<D>): Fact[] => {
    void gameOf(end).view;
    return [...end.setting.facts.read.values()].filter(({ kind }) => end.setting.isPartial || kind === 'total');
  };
  const read = factsOf(run);
  if (read.length === 0) return;
  const usual = outcome(run);
  const met = new Map(read.map((fact) => [fact.key, fact]));
  let effort = 0;
  const differs = (tried: readonly (readonly [string, number])[]): boolean => {
    if (effort > MAX_EFFORT) return true;
    const trial = replay(new Map(tried));
    effort += trial.effort;
    for (const fact of factsOf(trial)) if (!met.has(fact.key)) met.set(fact.key, fact);
    // A value with which a step could not have been taken is not what the players had.
    const isRuledOut = run.answered && !trial.answered && trial.end.stopped?.by.kind === 'illegal';
    return !isRuledOut && outcome(trial) !== usual;
  };
  const decides = ({ key, trials }: Fact): boolean =>
    trials.length === 0 || trials.some((value) => differs([[key, value]]));
  const idle: Fact[] = [];
  for (const fact of read)
    if (decides(fact)) yield fact;
    else idle.push(fact);
  // Several may matter only together, and one may be read only once another has changed.
  const highest = (): [string, number][] => [...met.values()].map(({ key, trials }) => [key, trials.at(-1) ?? 0]);
  if (idle.length === read.length && met.size > 1 && differs(highest())) yield* idle;
}

function asking<D extends Dialect>({ kind, key, question: text }: Fact, { start, end }: Run<D>): Play<D> {
  const { state, transcript } = start;
  const answers =
    kind === 'count'
      ? { options: [{ value: '0', label: 'Nothing is missing' }] }
      : { options: [], open: true, isNumber: true };
  const question = { kind: 'fact', by: JUDGE, source: playerHandle(state.turn), text, ...answers } as const;
  const by = { kind: 'question', question, key: { source: key, kind: 'fact', occurrence: 1 } } as const;
  return { setting: end.setting, state, transcript, stopped: { state, transcript, by } };
}

function assuming<D extends Dialect>(assumptions: readonly string[], end: Play<D>): Play<D> {
  const { setting, state, stopped } = end;
  const game = new Game(setting, state, (stopped ?? end).transcript);
  for (const assumption of assumptions) game.assume(assumption);
  const { transcript } = game;
  return stopped ? { ...end, stopped: { ...stopped, transcript } } : { ...end, transcript };
}
