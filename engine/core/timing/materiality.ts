import { ONLY_REPLIES } from '../ask';
import { groupBy } from '../groups';
import type { Dialect } from '../language/dialect';
import type { Fact } from '../play/facts';
import { Game } from '../play/game';
import { JUDGE } from '../play/questions';
import { playerHandle } from '../play/state';
import type { Play } from './context';
import type { Run } from './driver';
import type { Engine, ScenarioOf } from './engine';
import { alikeEndings, type Ending, GIVEN, type Tried, type Way, withChoices } from './open-choices';
import { outcomeOf, repliesOf } from './run-outcomes';
import { factsOf, Trials } from './unstated-facts';

/** Finds which unstated facts and open choices decide a run, by playing it again with other values for them. */

/** Up to this many ways of choosing are all tried for each value of a fact. Past it, ways that read the same facts stand for each other. */
const MAX_CROSSED = 8;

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
  const trials = (): Trials<D> => new Trials(({ choices, tried }) => play(withChoices(scenario, choices), tried));
  const byOutcome = ({ way, run }: Ending<D>): Generator<Fact> => {
    const facts = factsOf([run]);
    const usual = facts.length > 0 && outcomeOf(engine, run);
    // A value with which a step could not have been taken is not what the players had.
    const isRuledOut = ({ end }: Run<D>): boolean => run.answered !== undefined && end.stopped?.by.kind === 'illegal';
    return trials().deciding(facts, way, (trial) => isRuledOut(trial.run) || outcomeOf(engine, trial.run) === usual);
  };
  const stoppingAt = ([fact]: Iterable<Fact>): Run<D> | undefined =>
    fact && { ...played, answered: undefined, before: played.start, end: asking(fact, played) };
  const given = { way: GIVEN, run: played };
  if (!scenario.partial) {
    const assumptions = [...byOutcome(given)].flatMap(({ assumption }) => assumption ?? []);
    return { ...played, end: assuming(assumptions, played.end) };
  }
  if (!scenario.ask?.length) return stoppingAt(byOutcome(given)) ?? played;

  let usual: string | undefined;
  const hasSameReplies = (run: Run<D>): boolean => {
    const replies = repliesOf(engine, run);
    usual ??= replies;
    return replies === usual;
  };
  const endings = alikeEndings(given, trials().replay, hasSameReplies) ?? [];
  const [shown] = endings;
  if (!shown) {
    const kind = played.end.stopped?.by.kind;
    const isAlike = kind === 'question' ? leavesOpen : kind === 'illegal' ? isRefusedAlike : undefined;
    const facts = isAlike
      ? trials().deciding(factsOf([played]), GIVEN, ({ run }) => isAlike(played, run))
      : byOutcome(given);
    return stoppingAt(facts) ?? played;
  }
  const readers = [...groupBy(endings, ({ run }) => [...run.end.setting.facts.read.keys()].join()).values()];
  const starts: readonly (readonly [Way, readonly Ending<D>[]])[] =
    endings.length <= MAX_CROSSED ? [[GIVEN, endings]] : readers.map((alike) => [alike[0].way, alike]);
  for (const [way, alike] of starts) {
    const own = trials();
    const facts = factsOf(alike.map(({ run }) => run));
    const stopped = stoppingAt(own.deciding(facts, way, (trial) => !!alikeEndings(trial, own.replay, hasSameReplies)));
    if (stopped) return stopped;
  }
  const supposed = [
    ...shown.way.words,
    ...Array.from(
      byOutcome(shown),
      ({ assumption, question }) => assumption ?? `${question} The board is shown as entered.`,
    ),
  ];
  return supposed.length > 0 ? { ...shown.run, end: assuming([...supposed, ONLY_REPLIES], shown.run.end) } : shown.run;
}

/** A step that is refused for the same reason, whatever a fact is, leaves no reply for that fact to change. */
function isRefusedAlike<D extends Dialect>(...runs: readonly Run<D>[]): boolean {
  const refusals = runs.map(
    ({ end: { stopped, transcript } }) =>
      stopped?.by.kind === 'illegal' && `${transcript.step.number} ${stopped.by.reason}`,
  );
  return new Set(refusals).size === 1;
}

/** A fact can wait until a question has been answered, unless it takes that question away or changes what is on offer. */
function leavesOpen<D extends Dialect>({ end: usual }: Run<D>, { end: trial }: Run<D>): boolean {
  const [one, other] = [usual.stopped?.by, trial.stopped?.by];
  if (one?.kind !== 'question' || other?.kind !== 'question') return other?.kind === 'illegal';
  const isSame =
    usual.transcript.step.number === trial.transcript.step.number && one.question.text === other.question.text;
  return !isSame || one.question.options.length === other.question.options.length;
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
