import type { Handle } from '../../core/language/dialect';
import { within } from '../../core/play/interruptions';
import { changeZone, objectOrPlayerNamed, playerNamed } from '../../core/play/objects';
import { placeBoard } from '../../core/play/setup';
import { handleOf, playerHandle } from '../../core/play/state';
import { subjectsIn } from '../../core/play/view';
import { usualDefender } from '../combat/plan';
import { STEPS } from '../language/patterns';
import { designate } from '../play/designations';
import type { MagicEvent } from '../play/events';
import { addUnknown } from '../play/hidden';
import { isAttackUnderWay } from '../play/positions';
import { FRESH, type Game, type MagicTable, NO_COMBAT } from '../play/state';
import { activePlayers } from '../play/teams';
import type { MagicPlaced, MagicScenario } from '../scenario';
import { placeObject, restoreCopy, restorePast } from './placing';
import { formTeams, restorePlayers } from './seating';
import { stepNamed } from './step-names';
import { skipsFirstDraw } from './turn';

export function tableFor({ phase, format }: MagicScenario): MagicTable {
  return {
    format,
    commanders: {},
    progress: {
      step: phase === undefined ? 'first main' : stepNamed(phase),
      timed: phase !== undefined,
      heading: null,
      skipped: false,
      cleanupAgain: false,
      turnBegan: 0,
      extraCombats: 0,
      combatsNext: 0,
      toControl: {},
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
    board.filter(({ attacking, combat = attacking && 'attacker' }) => combat === role).map(({ id }) => id);
  const [attacking, blockers] = [inRole('attacker'), inRole('blocker')];
  if (attacking.length + blockers.length === 0) return;
  const [blocking] = blockers.map((id) => game.view.traitsOf(game.object(id)).controller);
  const defenderFor = (id: string): Handle => {
    const stated = board.find((placed) => placed.id === id)?.attacking;
    if (stated) return within(['board'], () => objectOrPlayerNamed(game, stated, 'attacking'));
    return blocking ? playerHandle(blocking) : usualDefender(game, game.object(id));
  };
  const [only] = attacking.length === 1 ? attacking : [];
  const blocks = only === undefined ? [] : blockers.map((blocker) => ({ blocker, attacker: only }));
  const combat = {
    ...NO_COMBAT,
    attackers: Object.fromEntries(attacking.map((id) => [id, defenderFor(id)])),
    blockers,
    blocks,
    blocked: blocks.map(({ attacker }) => attacker),
  };
  const isInCombat = isAttackUnderWay(game.state.table.progress.step);
  game.updateTable({ combat });
  game.updatePart('progress', { step: isInCombat ? game.state.table.progress.step : 'declare blockers' });
}

/** What the scenario says has happened this turn: the draw for the turn, phases begun, spells cast, and permanents that entered. */
function restoreHistory(game: Game, { thisTurn = {} }: MagicScenario): void {
  const { table } = game.state;
  const hasDrawn = !skipsFirstDraw(game.state) && STEPS.indexOf(table.progress.step) >= STEPS.indexOf('draw');
  const draws = activePlayers(game.state).map(
    (player): MagicEvent => ({ kind: 'draw', subject: playerHandle(player), player, how: 'turn', amount: 1 }),
  );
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
  // Cards count these two: "the first combat phase", "your second main phase".
  const phases = (['beginning of combat', 'second main'] as const)
    .filter((step) => STEPS.indexOf(step) <= STEPS.indexOf(table.progress.step))
    .flatMap((step) =>
      activePlayers(game.state).map(
        (player): MagicEvent => ({ kind: 'step', step, subject: playerHandle(player), player }),
      ),
    );
  game.update({ history: [...(hasDrawn ? draws : []), ...phases, ...casts, ...arrivals] });
}

export function setUp(game: Game, scenario: MagicScenario): void {
  const { board = [] } = scenario;
  formTeams(game, scenario);
  for (const designation of ['monarch', 'initiative'] as const)
    if (scenario[designation]) designate(game, designation, playerNamed(game, scenario[designation], designation));
  placeBoard(game, board, (placed) => placeObject(game, placed));
  for (const { name, hand } of game.state.players) {
    for (let count = 0; count < hand; count++) addUnknown(game, name, 'hand');
    game.updatePlayer(name, { hand: 0 });
  }
  for (const { id } of board) if (game.object(id).status.chosen.length > 0) restoreCopy(game, game.object(id));
  for (const [index, placed] of board.entries()) within(['board', index], () => restorePast(game, placed));
  restorePlayers(game, scenario);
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
