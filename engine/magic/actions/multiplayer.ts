import { askValues, JUDGE } from '../../core/play/questions';
import { playerScope, remember } from '../../core/play/scope';
import { BLANK_MEMORY, playerHandle, turnOrder } from '../../core/play/state';
import { REFLEXIVE, trigger } from '../../core/play/triggers';
import { RULES } from '../citations';
import { roomAbility } from '../keywords/inherent';
import { ENTRANCE, UNDERCITY } from '../keywords/undercity';
import { leadOf, votesFor } from '../language/actions';
import { sequence } from '../language/phrases';
import { becomeMonarch, goad, takeInitiative } from '../play/designations';
import { forPlayers, isCreature, take } from '../play/selection';
import type { Scope } from '../play/state';
import type { ActionsOf } from './table';

/** The instructions that were made for games of several players. */

function roomOf(player: string, { game, source }: Scope): string | null {
  const { room } = game.player(player);
  if (room !== undefined) return room;
  if (!game.setting.isPartial) {
    game.assume(`${player} was not in a dungeon at the start.`);
    return null;
  }
  const options = ['none', ...Object.keys(UNDERCITY)].map((value) => ({
    value,
    label: value === 'none' ? 'None' : value,
  }));
  const [answer = ''] = askValues(game, {
    kind: 'fact',
    by: JUDGE,
    source,
    text: `Which room of Undercity is ${player} in?`,
    options,
  });
  return answer in UNDERCITY ? answer : null;
}

/** 701.49. */
function venture(player: string, scope: Scope): void {
  const { game } = scope;
  const source = playerHandle(player);
  const next = UNDERCITY[roomOf(player, scope) ?? '']?.leadsTo ?? [ENTRANCE];
  const options = next.map((value) => ({ value, label: value }));
  const [room = ENTRANCE] = askValues(game, {
    kind: 'name',
    by: player,
    source,
    text: `Which room does ${player} go on to?`,
    options,
  });
  game.updatePlayer(player, { room });
  game.log({
    kind: 'effect',
    objects: [source],
    text: `${player} ventures into ${room}, in Undercity.`,
    rules: [RULES.room],
  });
  const ability = roomAbility(UNDERCITY[room]?.effect ?? sequence());
  trigger(
    { ability, source, controller: player, memory: BLANK_MEMORY, key: REFLEXIVE },
    [{ kind: 'step', subject: source }],
    playerScope(game, player),
  );
}

export const MULTIPLAYER_ACTIONS: ActionsOf<'becomeMonarch' | 'takeInitiative' | 'venture' | 'goad' | 'vote'> = {
  becomeMonarch: ({ who }, scope) => forPlayers(who, scope, (player) => becomeMonarch(scope.game, player)).length > 0,
  takeInitiative: ({ who }, scope) => forPlayers(who, scope, (player) => takeInitiative(scope.game, player)).length > 0,
  venture: ({ who }, scope) => forPlayers(who, scope, (player) => venture(player, scope)).length > 0,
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
