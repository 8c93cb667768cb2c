import { listOf } from '../../core/describer/english';
import { Interrupted, refuse } from '../../core/play/interruptions';
import { endLasting } from '../../core/play/lasting';
import { playerScope } from '../../core/play/scope';
import { playerAfter, playerHandle, teamOf, turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import { fightersWithFirstStrike } from '../combat/damage';
import { STEPS, type Step } from '../language/patterns';
import { setDaytime } from '../play/daytime';
import type { MagicEvent } from '../play/events';
import { happen } from '../play/happening';
import { emptyPools } from '../play/pool';
import { isAttackUnderWay } from '../play/positions';
import type { Lasting } from '../play/state';
import { type Game, NO_COMBAT, PHASED_OUT, type State } from '../play/state';
import { isActive, isTwoHeaded } from '../play/teams';
import { changeAll } from './turn-based';

function stepAfter(game: Game): Step {
  const { step, extraCombats, cleanupAgain, skipped } = game.state.table.progress;
  const { combat } = game.state.table;
  // Nothing skips that step but with its whole phase.
  if (step === 'beginning of combat' && skipped) return 'second main';
  if (step === 'end of combat' && game.state.table.progress.combatsNext > 0) return 'beginning of combat';
  if (step === 'cleanup' && cleanupAgain) return step;
  if (step === 'second main' && extraCombats > 0) return 'beginning of combat';
  if (step === 'declare attackers' && Object.keys(combat.attackers).length === 0) return 'end of combat';
  if (step === 'declare blockers' && fightersWithFirstStrike(game).length === 0) return 'combat damage';
  return STEPS[STEPS.indexOf(step) + 1] ?? 'untap';
}

const MAX_SKIPPED = 100;

/** What lasts until the next turn of a player who has left ends when that turn would have begun (800.4m). */
function sideAfter(game: Game, last: string): string[] {
  const seats = game.state.players.map(({ name }) => name);
  const start = seats.indexOf(last);
  const later = [...seats.slice(start), ...seats.slice(0, start)].filter(
    (name) => !teamOf(game.state, last).includes(name),
  );
  const place = later.findIndex((name) => !game.player(name).out);
  const passed = later.slice(0, Math.max(0, place));
  const isWaiting = ({ duration: { kind }, controller }: Lasting): boolean =>
    passed.includes(controller) && (kind === 'yourNextTurn' || kind === 'endOfYourNextTurn');
  endLasting(game, isWaiting, RULES.leavingGame);
  return teamOf(game.state, later[place] ?? last);
}

/** Whose turn comes next: extra turns go first (500.7), and a skipped turn is passed over (614.10). */
function nextTurn(game: Game): { turn: string; isExtra: boolean } {
  for (let skipped = 0; skipped < MAX_SKIPPED; skipped++) {
    const { regularTurn } = game.state.table.progress;
    const [extra, ...extraTurns] = game.state.table.progress.extraTurns.filter((name) => !game.player(name).out);
    const [turn = regularTurn] = extra ? teamOf(game.state, extra) : sideAfter(game, regularTurn);
    game.updatePart('progress', { extraTurns, regularTurn: extra ? regularTurn : turn });
    const team = teamOf(game.state, turn).map(
      (name): MagicEvent => ({ kind: 'turn', subject: playerHandle(name), byEffect: extra !== undefined }),
    );
    if (happen(playerScope(game), team).length === team.length) return { turn, isExtra: extra !== undefined };
  }
  throw new Interrupted({ kind: 'endless', reason: 'Every turn is skipped.' });
}

function beginTurn(game: Game): void {
  const { turn: last, turnNumber, history, table, players } = game.state;
  const { turn, isExtra } = nextTurn(game);
  const spellsBy = (name: string): number =>
    history.filter(({ kind, player }) => kind === 'cast' && player === name).length;
  const lastTurnSpells = Object.fromEntries(players.map(({ name }) => [name, spellsBy(name)]));
  const cast = Math.max(...teamOf(game.state, last).map(spellsBy));
  const { view } = game;
  const team = teamOf(game.state, turn);
  changeAll(game, (object) => ({
    ...object,
    enteredThisTurn: false,
    // Phasing does not change control (702.26d).
    status: team.includes((object.zone === PHASED_OUT ? object.status.heldBy : view.traitsOf(object).controller) ?? '')
      ? { ...object.status, sick: false }
      : object.status,
  }));
  game.update({ turn, turnNumber: turnNumber + 1, history: [], used: {} });
  for (const { name, spellsEarlier = 0 } of players)
    if (spellsBy(name) > 0) game.updatePlayer(name, { spellsEarlier: spellsEarlier + spellsBy(name) });
  const { [turn]: control, ...toControl } = table.progress.toControl;
  const extraTurns = [...(control?.thenExtraTurn ? [turn] : []), ...game.state.table.progress.extraTurns];
  game.updatePart('progress', {
    lastTurnSpells,
    turnBegan: game.tick(),
    toControl,
    controlledBy: control?.by,
    isExtra,
    extraTurns,
    combatsNext: 0,
  });
  game.log({
    kind: 'turn',
    text: `${listOf(team)}'s ${isExtra ? 'extra ' : ''}turn begins.`,
    rules: [team.length > 1 ? RULES.teamTurns : RULES.steps],
  });
  endLasting(
    game,
    ({ duration, controller }) => duration.kind === 'yourNextTurn' && team.includes(controller),
    RULES.duration,
  );
  if (table.designations.daytime !== undefined)
    game.assume('Nothing happened earlier this turn beyond what was entered.');
  // 502.2.
  if (table.designations.daytime === 'day' && cast === 0) setDaytime(game, 'night');
  if (table.designations.daytime === 'night' && cast >= 2) setDaytime(game, 'day');
}

/** Ends one step and begins the next, unless that is skipped. */
export function nextStep(game: Game): void {
  const { step: old, extraCombats, skipped } = game.state.table.progress;
  const { plan } = game.state.table.underWay;
  const step = stepAfter(game);
  const isAnotherCombat = old === 'end of combat' && step === 'beginning of combat';
  if (isAnotherCombat) stopForAnotherCombat(game);
  if (step === 'second main' || isAnotherCombat) {
    if (skipped && plan?.attack.length) refuse('The combat phase is skipped, so nothing can attack.', RULES.skipping);
    game.updateTable({ combat: NO_COMBAT });
    game.updatePart('underWay', { plan: undefined });
    endLasting(game, ({ duration }) => duration.kind === 'endOfCombat', RULES.duration);
  }
  emptyPools(game, step);
  if (step === 'upkeep')
    endLasting(
      game,
      ({ duration, controller }) => duration.kind === 'yourNextUpkeep' && isActive(game.state, controller),
      RULES.duration,
    );
  if (step === 'untap') beginTurn(game);
  if (step === 'end')
    endLasting(
      game,
      ({ duration, controller }) => duration.kind === 'yourNextEndStep' && isActive(game.state, controller),
      RULES.duration,
    );
  const { heading } = game.state.table.progress;
  const hasArrived = heading?.step === step && heading.turnNumber <= game.state.turnNumber;
  game.updatePart('progress', {
    step,
    cleanupAgain: false,
    isStated: hasArrived && heading.isGoTo,
    heading: hasArrived ? null : heading,
    extraCombats: old === 'second main' ? Math.max(0, extraCombats - 1) : extraCombats,
  });
  game.update({ priority: turnOrder(game.state)[0] ?? null, passes: 0 });
  const hasBegun = begins(step, game);
  // A step that is skipped has not begun, so `goTo` goes on to the next of its kind.
  if (!hasBegun && heading?.isGoTo) game.updatePart('progress', { heading });
  if (skipped === hasBegun) game.updatePart('progress', { skipped: !skipped });
}

/** An attack step ends where the next attack could be declared. */
function stopForAnotherCombat(game: Game): void {
  const { combatsNext, heading } = game.state.table.progress;
  const isAttacking = heading?.step === 'second main' && !heading.isGoTo;
  game.updatePart('progress', {
    combatsNext: combatsNext - 1,
    heading: isAttacking ? { ...heading, step: 'beginning of combat' } : heading,
  });
}

function begins(step: Step, game: Game): boolean {
  const { turn } = game.state;
  if (step === 'draw' && skipsFirstDraw(game.state)) {
    game.log({ kind: 'turn', text: `${turn} goes first, and so skips the draw step.`, rules: [RULES.firstDraw] });
    return false;
  }
  const events = teamOf(game.state, turn).map(
    (player): MagicEvent => ({ kind: 'step', step, subject: playerHandle(player), player }),
  );
  const begun = happen(playerScope(game), events).length;
  // What one teammate skips, both do (805.8).
  if (begun > 0 && begun < events.length && game.state.triggers.length > 0)
    game.doubt(turn, 'A step that one teammate skips is not worked out for the other’s triggers.');
  return begun === events.length;
}

export const skipsFirstDraw = (state: State): boolean =>
  state.turnNumber === 1 && (state.players.length === 2 || isTwoHeaded(state));

/** 117.3d. */
export function passPriority(game: Game): void {
  const { priority, turn, passes, stack, table } = game.state;
  // The step of combat that the players are heading for will not happen, so they stop short of the one after it.
  const isLastChance =
    table.progress.heading !== null &&
    isAttackUnderWay(table.progress.heading.step) &&
    isAttackUnderWay(table.progress.step) &&
    STEPS.indexOf(stepAfter(game)) > STEPS.indexOf(table.progress.heading.step);
  if (isLastChance && stack.length === 0) game.updatePart('progress', { heading: null });
  else game.update({ priority: playerAfter(game.state, priority ?? turn), passes: passes + 1 });
}
