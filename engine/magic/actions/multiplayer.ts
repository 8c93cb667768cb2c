import { askValues } from '../../core/play/questions';
import { remember } from '../../core/play/scope';
import { turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import { leadOf, votesFor } from '../language/instructions';
import { becomeMonarch, goad, takeInitiative } from '../play/designations';
import { returnExiled } from '../play/happening';
import { forPlayers, isCreature, take } from '../play/selection';
import type { ActionsOf } from './table';

/** The instructions that were made for games of several players. */

export const MULTIPLAYER_ACTIONS: ActionsOf<'becomeMonarch' | 'takeInitiative' | 'goad' | 'vote'> = {
  becomeMonarch: ({ who }, scope) =>
    forPlayers(who, scope, (player) => {
      becomeMonarch(scope.game, player);
      returnExiled(scope.game);
    }).length > 0,
  takeInitiative: ({ who }, scope) => forPlayers(who, scope, (player) => takeInitiative(scope.game, player)).length > 0,
  goad: ({ what }, scope) =>
    take(what, scope, { canTake: isCreature }).map(({ object, traits }) => {
      const { game, source, controller } = scope;
      game.log({
        kind: 'effect',
        source,
        objects: [object],
        text: `${controller} goads ${traits.name}.`,
        rules: [RULES.goad],
      });
      return goad(object, scope);
    }).length > 0,
  vote: ({ options: words }, scope) => {
    const { game, source, controller } = scope;
    const options = words.map((value) => ({ value, label: value }));
    const votes = turnOrder(game.state, controller).flatMap((by) =>
      askValues(game, { kind: 'name', by, source, text: `What does ${by} vote for?`, options, rules: [RULES.vote] }),
    );
    const countOf = (word: string): number => votes.filter((vote) => vote === word).length;
    for (const word of words) {
      const lead = countOf(word) - Math.max(...words.filter((other) => other !== word).map(countOf));
      scope.memory = remember(remember(scope.memory, votesFor(word).name, countOf(word)), leadOf(word).name, lead);
    }
    return true;
  },
};
