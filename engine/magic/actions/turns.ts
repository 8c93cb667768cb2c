import { RULES } from '../citations';
import { moving } from '../play/events';
import { happen } from '../play/happening';
import { forPlayers } from '../play/selection';
import { NO_COMBAT } from '../play/state';
import { dismiss } from '../stack/items';
import type { ActionsOf } from './table';
/** The instructions that change how a turn goes. */

export const TURN_ACTIONS: ActionsOf<'endTurn' | 'combatAfterThis' | 'controlPlayer'> = {
  endTurn: (_, scope) => {
    const { game, source } = scope;
    const { stack, table, turnNumber } = game.state;
    game.log({ kind: 'turn', source, text: `${game.nameOf(source)} ends the turn.`, rules: [RULES.endingTheTurn] });
    game.update({ triggers: [] });
    for (const { kind, details } of stack) if (kind !== 'card') dismiss(game, details.handle);
    happen(
      scope,
      stack.flatMap(({ kind, details }) =>
        kind === 'card' ? moving(game.object(details.handle.id), 'exile', scope) : [],
      ),
    );
    const { heading } = table.progress;
    const isBeyond = heading !== null && (heading.turnNumber > turnNumber || heading.isGoTo);
    game.updateTable({ combat: NO_COMBAT });
    game.updatePart('underWay', { plan: undefined });
    game.updatePart('progress', {
      step: 'end',
      extraCombats: 0,
      combatsNext: 0,
      heading: isBeyond ? heading : { step: 'cleanup', turnNumber },
    });
    return true;
  },
  combatAfterThis: (_, { game, source }) => {
    const { step, extraCombats, combatsNext } = game.state.table.progress;
    game.updatePart(
      'progress',
      step === 'second main' ? { extraCombats: extraCombats + 1 } : { combatsNext: combatsNext + 1 },
    );
    game.log({ kind: 'effect', source, text: 'An additional combat phase follows this phase.' });
    return true;
  },
  controlPlayer: ({ who, thenExtraTurn }, scope) =>
    forPlayers(who, scope, (player) => {
      const { game, source, controller: by } = scope;
      game.updatePart('progress', {
        toControl: { ...game.state.table.progress.toControl, [player]: { by, thenExtraTurn } },
      });
      game.log({
        kind: 'effect',
        source,
        text: `${by} will control ${player} during ${player}'s next turn.`,
        rules: [RULES.controllingPlayer],
      });
    }).length > 0,
};
