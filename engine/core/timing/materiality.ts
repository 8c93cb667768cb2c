import type { Dialect } from '../language/dialect';
import type { Fact } from '../play/facts';
import { Game } from '../play/game';
import { JUDGE } from '../play/questions';
import { playerHandle } from '../play/state';
import type { BaseBoard, BaseObjectState } from '../result';
import { gameOf, type Play } from './context';
import type { Run } from './driver';
import type { Engine, ScenarioOf } from './engine';
import { reportBoard } from './report';

/** Finds which unstated facts decide a run, by playing it again with other values for them. */

/** What may be spent on that, in the units of `Players.effort`: about a second. Past it, a fact is taken to matter. */
const MAX_EFFORT = 200_000;

type Replay<D extends Dialect> = (tried: ReadonlyMap<string, number>) => Run<D>;

/**
 * A partial board stops at the first fact that matters, which where there are questions is one that could change a reply.
 * Any other default that the outcome depends on is named.
 */
export function withUnstated<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  run: Run<D>,
  replay: Replay<D>,
): Run<D> {
  const deciding = (outcome: (engine: Engine<D, S>, run: Run<D>) => string): Generator<Fact> =>
    decidingFacts(run, replay, (one) => outcome(engine, one));
  if (run.end.setting.isPartial) {
    const [fact] = deciding(run.answered ? repliesOf : outcomeOf);
    if (fact) return { ...run, answered: undefined, before: run.start, end: asking(fact, run) };
    if (!run.answered) return run;
  }
  return { ...run, end: assuming([...deciding(outcomeOf)], run.end) };
}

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
    return outcome(trial) !== usual;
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

/** What a judge would report, with totals and counters as changes, since a trial starts them elsewhere. */
function outcomeOf<D extends Dialect, S extends ScenarioOf<D>>(engine: Engine<D, S>, run: Run<D>): string {
  const { stopped, transcript } = run.end;
  const last = stopped?.by.kind === 'illegal' ? run.before : run.end;
  const [start, end]: BaseBoard[] = [run.start, last].map((play) => reportBoard(engine, gameOf(play)));
  const isTelling = ({ id, zone }: BaseObjectState): boolean =>
    zone === engine.rules.inPlay || zone === start?.objects[id]?.zone;
  const objects = Object.values(end?.objects ?? {}).map((object) =>
    isTelling(object)
      ? { ...object, counters: changes(countersOn(start?.objects[object.id]), countersOn(object)) }
      : [object.id, object.zone],
  );
  const players = Object.entries(end?.players ?? {}).map(([name, { unstated: _, ...player }]) =>
    Object.entries(player).map(([field, value]) =>
      typeof value === 'number' ? value - Reflect.get(start?.players[name] ?? {}, field) : value,
    ),
  );
  const stop = stopped && [transcript.step.number, stopped.by.kind, 'key' in stopped.by && stopped.by.key];
  const lasting = last.state.lasting.map(({ ability }) => ability);
  const { doubts } = (stopped ?? run.end).transcript;
  return JSON.stringify([
    stop,
    objects,
    players,
    end?.winner,
    end?.stack,
    lasting,
    doubts,
    run.answered?.map(({ value }) => value),
  ]);
}

/** What the replies are made from: their values, the size of what they are about, and all that befell it. */
function repliesOf<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  { answered, end }: Run<D>,
): string {
  const { objects } = reportBoard(engine, gameOf(end));
  const replies = answered?.map(({ value, about, refusal, price }) => {
    const object = about && objects[about]?.zone === engine.rules.inPlay ? objects[about] : {};
    const story = end.transcript.log.filter((entry) => about && entry.objects.includes(about));
    const size = SIZES.map((field) => Reflect.get(object, field));
    return [value, refusal?.reason, price?.working, size, story.map(({ kind, amount }) => [kind, amount])];
  });
  return JSON.stringify([replies, end.transcript.doubts]);
}

const SIZES = ['might', 'power', 'toughness'];

type Numbers = Readonly<Partial<Record<string, number>>>;

const countersOn = (object: object | undefined): Numbers =>
  object && 'counters' in object ? (object.counters as Numbers) : {};

function changes(before: Numbers, after: Numbers): (string | number)[][] {
  return Object.keys({ ...before, ...after })
    .sort()
    .map((name) => [name, (after[name] ?? 0) - (before[name] ?? 0)])
    .filter(([, change]) => change !== 0);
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

function assuming<D extends Dialect>(facts: readonly Fact[], end: Play<D>): Play<D> {
  const { setting, state, stopped } = end;
  const game = new Game(setting, state, (stopped ?? end).transcript);
  for (const { assumption } of facts) if (assumption) game.assume(assumption);
  const { transcript } = game;
  return stopped ? { ...end, stopped: { ...stopped, transcript } } : { ...end, transcript };
}
