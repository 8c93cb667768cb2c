import { didYouMean, nameKey } from '../../core/names';
import { reject, within } from '../../core/play/interruptions';
import { changeZone, playerNamed } from '../../core/play/objects';
import { placeBoard } from '../../core/play/setup';
import { handleOf, playerAfter, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { STEPS, type Step } from '../language/patterns';
import type { MagicEvent } from '../play/events';
import { addUnknown } from '../play/hidden';
import { isAttackUnderWay } from '../play/positions';
import { FRESH, type Game, type MagicTable, NO_COMBAT } from '../play/state';
import type { MagicPlaced, MagicScenario } from '../scenario';
import { countersNamed, placeObject, restoreCopy, restorePast } from './placing';
import { skipsFirstDraw } from './turn';

const PHASES: Readonly<Record<string, Step>> = {
  ...Object.fromEntries(STEPS.map((step) => [step, step])),
  main: 'first main',
  'main 1': 'first main',
  'precombat main': 'first main',
  'main 2': 'second main',
  'postcombat main': 'second main',
  beginning: 'upkeep',
  combat: 'beginning of combat',
  'begin combat': 'beginning of combat',
  attackers: 'declare attackers',
  blockers: 'declare blockers',
  damage: 'combat damage',
  ending: 'end',
  'end of turn': 'end',
};

function stepNamed(phase: string): Step {
  const key = nameKey(phase).replace(/(step|phase)$/, '');
  const step = Object.entries(PHASES).find(([name]) => nameKey(name) === key)?.[1];
  return step ?? reject(`No phase or step is called "${phase}".${didYouMean(phase, Object.keys(PHASES))}`, 'phase');
}

export function tableFor({ phase }: MagicScenario): MagicTable {
  return {
    progress: {
      step: phase === undefined ? 'first main' : stepNamed(phase),
      timed: phase !== undefined,
      heading: null,
      skipped: false,
      cleanupAgain: false,
      turnBegan: 0,
      extraCombats: 0,
      extraTurns: [],
      regularTurn: '',
      lastTurnSpells: null,
    },
    combat: NO_COMBAT,
    designations: {},
    underWay: { aftermath: [] },
    lastCheck: { unsettled: false, over: false },
    exiledUntil: [],
  };
}

function restoreCombat(game: Game, board: readonly MagicPlaced[]): void {
  const inRole = (role: MagicPlaced['combat']): string[] =>
    board.filter(({ combat }) => combat === role).map(({ id }) => id);
  const [attacking, blockers] = [inRole('attacker'), inRole('blocker')];
  if (attacking.length + blockers.length === 0) return;
  const blocking = blockers.map((id) => game.view.traitsOf(game.object(id)).controller);
  const defender = playerHandle(blocking[0] ?? playerAfter(game.state, game.state.turn));
  if (blockers.length === 0 && game.state.players.length > 2) game.assume(`The attackers attack ${defender.id}.`);
  const [only] = attacking.length === 1 ? attacking : [];
  const blocks = only === undefined ? [] : blockers.map((blocker) => ({ blocker, attacker: only }));
  const combat = {
    ...NO_COMBAT,
    attackers: Object.fromEntries(attacking.map((id) => [id, defender])),
    blockers,
    blocks,
    blocked: blocks.map(({ attacker }) => attacker),
  };
  const isInCombat = isAttackUnderWay(game.state.table.progress.step);
  game.updateTable({ combat });
  game.updatePart('progress', { step: isInCombat ? game.state.table.progress.step : 'declare blockers' });
}

/** What the scenario says has happened this turn: the draw for the turn, spells cast, and permanents that entered. */
function restoreHistory(game: Game, { thisTurn = {} }: MagicScenario): void {
  const { turn, table } = game.state;
  const hasDrawn = !skipsFirstDraw(game.state) && STEPS.indexOf(table.progress.step) >= STEPS.indexOf('draw');
  const draw: MagicEvent = { kind: 'draw', subject: playerHandle(turn), player: turn, how: 'turn', amount: 1 };
  const casts = Object.entries(thisTurn).flatMap(([word, { played = 0 }]) => {
    const player = within(['thisTurn'], () => playerNamed(game, word, word));
    return Array.from({ length: played }, (): MagicEvent => {
      const spell = addUnknown(game, player, 'stack');
      changeZone(game, spell.id, { zone: 'gone', status: FRESH });
      return { kind: 'cast', subject: handleOf(spell), player, amount: 1 };
    });
  });
  const arrivals = subjectsIn(game.view, 'battlefield')
    .filter(({ object }) => object.enteredThisTurn)
    .map(({ object }): MagicEvent => ({ kind: 'arrive', subject: handleOf(object), to: 'battlefield', amount: 1 }));
  game.update({ history: [...(hasDrawn ? [draw] : []), ...casts, ...arrivals] });
}

export function setUp(game: Game, scenario: MagicScenario): void {
  const { board = [] } = scenario;
  placeBoard(game, board, (placed) => placeObject(game, placed));
  for (const { name, hand } of game.state.players) {
    for (let count = 0; count < hand; count++) addUnknown(game, name, 'hand');
    game.updatePlayer(name, { hand: 0 });
  }
  for (const { id } of board) if (game.object(id).status.chosen.length > 0) restoreCopy(game, game.object(id));
  for (const [index, placed] of board.entries()) within(['board', index], () => restorePast(game, placed));
  for (const [word, counters] of Object.entries(scenario.playerCounters ?? {})) {
    const player = within(['playerCounters'], () => playerNamed(game, word, word));
    game.updatePlayer(player, { counters: countersNamed(counters) });
  }
  const { view } = game;
  game.update({
    objects: new Map(
      Array.from(game.state.objects, ([id, object]) => [
        id,
        { ...object, status: { ...object.status, heldBy: view.traitsOf(object).controller } },
      ]),
    ),
  });
  restoreHistory(game, scenario);
  game.updatePart('progress', { regularTurn: game.state.turn });
  game.update({ priority: game.state.turn });
  restoreCombat(game, board);
}
