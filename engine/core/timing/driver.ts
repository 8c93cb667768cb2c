import { type AnyMachineSnapshot, initialTransition } from 'xstate';
import type { Ask } from '../ask';
import { Catalogue } from '../cards/catalogue';
import type { Dialect } from '../language/dialect';
import { nameKey } from '../names';
import { Facts } from '../play/facts';
import type { Setting } from '../play/game';
import { Game } from '../play/game';
import { Interrupted, within } from '../play/interruptions';
import { playerNamed } from '../play/objects';
import { emptyState } from '../play/setup';
import { BLANK_TRANSCRIPT, beginStep } from '../play/transcript';
import { CARD_TOTALS } from '../play/unstated';
import type { Shelf } from '../shelf';
import type { Answered } from './asking';
import { Asking } from './asking';
import { outOfTime, type Play, playOf, takeStep } from './context';
import type { Engine, ScenarioOf } from './engine';
import { withUnstated } from './materiality';
import { Players, type Watcher } from './players';
import type { Trail } from './trail';

/** Sets a scenario's board up, and has the players take its steps. */

export interface Run<D extends Dialect> {
  /** The board as it was entered. */
  readonly start: Play<D>;
  /** Where the last step that was tried began. */
  readonly before: Play<D>;
  readonly end: Play<D>;
  /** One for each question in `ask`, once the steps have all been taken. */
  readonly answered?: readonly Answered[];
  readonly effort: number;
}

/** Neither changes the result. */
export interface RunOptions {
  readonly trail?: Trail;
  readonly watch?: Watcher;
}

export function run<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  scenario: S,
  shelf: Shelf<D['printed']>,
  { trail, watch }: RunOptions = {},
): Run<D> {
  const played = play(engine, scenario, shelf, new Facts(scenario), { trail, watch });
  return withUnstated(engine, scenario, played, (varied, tried) =>
    play(engine, varied, shelf, new Facts(varied, tried), { watch }),
  );
}

function play<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  scenario: S,
  shelf: Shelf<D['printed']>,
  facts: Facts,
  { trail, watch }: RunOptions,
): Run<D> {
  const { steps = [], ...board } = scenario;
  const start = setUp(engine, scenario, shelf, facts);
  const players = new Players(engine, watch);
  const advance = (index: number, move: unknown, take: () => AnyMachineSnapshot): AnyMachineSnapshot => {
    const settled = (): AnyMachineSnapshot => players.settle(take());
    return trail ? trail.follow(shelf, index, move, settled) : settled();
  };

  let snapshot = advance(0, [board, [...start.setting.reservedIds]], () =>
    players.send(initialTransition(engine.machine, start)[0], { type: 'start' }),
  );
  let before = start;
  for (const [index, step] of steps.entries()) {
    if (playOf(snapshot).stopped) break;
    before = playOf(snapshot);
    const event = { type: engine.verbs.find((verb) => verb in step) ?? '', step };
    // The machine would ignore an event that it does not handle, in silence.
    if (!snapshot.can(event)) return { start, before, end: outOfTime(takeStep(before, step)), effort: players.effort };
    snapshot = advance(index + 1, step, () => players.send(snapshot, event));
  }
  const end: Play<D> = playOf(snapshot);
  const asked =
    scenario.ask?.length &&
    !end.stopped &&
    answerAll(new Asking(engine, players, snapshot, scenario), scenario.ask, end);
  return { start, before, end, ...(asked || {}), effort: players.effort };
}

function answerAll<D extends Dialect, S extends ScenarioOf<D>>(
  asking: Asking<D, S>,
  asks: readonly Ask<D['step']>[],
  end: Play<D>,
): Pick<Run<D>, 'end' | 'answered'> {
  const { game } = asking;
  try {
    const answered = asks.map((ask, index) => within(['ask', index], () => asking.find(ask)));
    return { end: { ...end, state: game.state, transcript: game.transcript }, answered };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    const { state, transcript } = game;
    return { end: { ...end, transcript, stopped: { state, transcript, by: error.interruption } } };
  }
}

/** The fields of a question that say what it is about. */
const NAMING = ['of', 'fate', 'triggers', 'effect', 'who'];

function setUp<D extends Dialect, S extends ScenarioOf<D>>(
  engine: Engine<D, S>,
  scenario: S,
  shelf: Shelf<D['printed']>,
  facts: Facts,
): Play<D> {
  const { rules } = engine;
  const catalogue = new Catalogue(engine.cards, rules.say, shelf, engine.typedCards(scenario), scenario.rewordings);
  const totals = { ...engine.totals(scenario), ...CARD_TOTALS } as Setting<D>['totals'];
  const named = (scenario.ask ?? []).flatMap((ask) =>
    Object.entries(ask).flatMap(([field, word]) => (NAMING.includes(field) ? String(word) : [])),
  );
  const setting = {
    rules,
    catalogue,
    facts,
    totals,
    askedAbout: new Set(named.map(nameKey)),
    reservedIds: idsGivenBy(scenario),
    isPartial: scenario.partial ?? false,
  };
  const transcript = { ...BLANK_TRANSCRIPT, step: beginStep(0, scenario) };
  const game = new Game(setting, emptyState(scenario, setting, engine.table(scenario), engine.player), transcript);
  game.update({ turn: playerNamed(game, scenario.turn, 'turn') });
  for (const words of scenario.leftOut ?? [])
    game.assume(`The words “${words}” were left out, and are taken to change nothing.`);
  engine.setUp(game, scenario);
  return { setting, state: game.state, transcript: game.transcript };
}

function idsGivenBy<D extends Dialect>({ board = [], steps = [] }: ScenarioOf<D>): Set<string> {
  const later = steps.flatMap((step: { as?: string; enter?: { id: string } }) => step.as ?? step.enter?.id ?? []);
  return new Set([...board.map(({ id }) => id), ...later]);
}
