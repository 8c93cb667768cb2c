import { Interrupted, refuse } from '../../core/play/interruptions';
import { endLasting } from '../../core/play/lasting';
import { playerScope } from '../../core/play/scope';
import { playerAfter, playerHandle } from '../../core/play/state';
import { RULES } from '../citations';
import { fightersWithFirstStrike } from '../combat/damage';
import { STEPS, type Step } from '../language/patterns';
import { setDaytime } from '../play/daytime';
import { happen } from '../play/happening';
import { isAttackUnderWay } from '../play/positions';
import { type Game, NO_COMBAT, type State } from '../play/state';
import { changeAll } from './turn-based';

function stepAfter(game: Game): Step {
  const { step, extraCombats, cleanupAgain, skipped } = game.state.table.progress;
  const { combat } = game.state.table;
  // Nothing skips that step but with its whole phase.
  if (step === 'beginning of combat' && skipped) return 'second main';
  if (step === 'cleanup' && cleanupAgain) return step;
  if (step === 'second main' && extraCombats > 0) return 'beginning of combat';
  if (step === 'declare attackers' && Object.keys(combat.attackers).length === 0) return 'end of combat';
  if (step === 'declare blockers' && fightersWithFirstStrike(game).length === 0) return 'combat damage';
  return STEPS[STEPS.indexOf(step) + 1] ?? 'untap';
}

const MAX_SKIPPED = 100;

/** Whose turn comes next: extra turns go first (500.7), and a skipped turn is passed over (614.10). */
function nextTurn(game: Game): { turn: string; isExtra: boolean } {
  for (let skipped = 0; skipped < MAX_SKIPPED; skipped++) {
    const { regularTurn } = game.state.table.progress;
    const [extra, ...extraTurns] = game.state.table.progress.extraTurns;
    const turn = extra ?? playerAfter(game.state, regularTurn);
    game.updatePart('progress', { extraTurns, regularTurn: extra ? regularTurn : turn });
    if (happen(playerScope(game), [{ kind: 'turn', subject: playerHandle(turn) }]).length > 0)
      return { turn, isExtra: extra !== undefined };
  }
  throw new Interrupted({ kind: 'endless', reason: 'Every turn is skipped.' });
}

function beginTurn(game: Game): void {
  const { turn: last, turnNumber, history, table, players } = game.state;
  const { turn, isExtra } = nextTurn(game);
  const spellsBy = (name: string): number =>
    history.filter(({ kind, player }) => kind === 'cast' && player === name).length;
  const lastTurnSpells = Object.fromEntries(players.map(({ name }) => [name, spellsBy(name)]));
  const cast = spellsBy(last);
  const { view } = game;
  changeAll(game, (object) => ({
    ...object,
    enteredThisTurn: false,
    status: view.traitsOf(object).controller === turn ? { ...object.status, sick: false } : object.status,
  }));
  game.update({ turn, turnNumber: turnNumber + 1, history: [], used: {} });
  game.updatePart('progress', {
    lastTurnSpells,
    turnBegan: game.tick(),
  });
  game.log({ kind: 'turn', text: `${turn}'s ${isExtra ? 'extra ' : ''}turn begins.`, rules: [RULES.steps] });
  endLasting(
    game,
    ({ duration, controller }) => duration.kind === 'yourNextTurn' && controller === turn,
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
  if (step === 'second main') {
    if (skipped && plan?.attack.length) refuse('The combat phase is skipped, so nothing can attack.', RULES.skipping);
    game.updateTable({ combat: NO_COMBAT });
    game.updatePart('underWay', { plan: undefined });
    endLasting(game, ({ duration }) => duration.kind === 'endOfCombat', RULES.duration);
  }
  if (step === 'untap') beginTurn(game);
  const { heading } = game.state.table.progress;
  const hasArrived = heading?.step === step && heading.turnNumber <= game.state.turnNumber;
  game.updatePart('progress', {
    step,
    cleanupAgain: false,
    heading: hasArrived ? null : heading,
    extraCombats: old === 'second main' ? Math.max(0, extraCombats - 1) : extraCombats,
  });
  game.update({ priority: game.state.turn, passes: 0 });
  if (skipped === begins(step, game)) game.updatePart('progress', { skipped: !skipped });
}

function begins(step: Step, game: Game): boolean {
  const { turn } = game.state;
  if (step === 'draw' && skipsFirstDraw(game.state)) {
    game.log({ kind: 'turn', text: `${turn} goes first, and so skips the draw step.`, rules: [RULES.firstDraw] });
    return false;
  }
  return happen(playerScope(game), [{ kind: 'step', step, subject: playerHandle(turn), player: turn }]).length > 0;
}

export const skipsFirstDraw = ({ turnNumber, players }: State): boolean => turnNumber === 1 && players.length === 2;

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
