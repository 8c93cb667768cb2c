import { forbidding } from '../../core/play/restrictions';
import type { Objection } from '../../core/play/ruleset';
import type { Player } from '../../core/play/state';
import { isPlayer, playerHandle, teamOf, turnOrder } from '../../core/play/state';
import { RULES } from '../citations';
import type { Magic } from '../language/dialect';
import type { MagicEvent } from './events';
import type { Game, State } from './state';

/** What Two-Headed Giant shares between teammates (805, 810). Elsewhere a player's side is that player alone. */

export const isTwoHeaded = ({ table }: State): boolean => table.format === 'two-headed giant';

/** Those whose turn it is. Nobody, once they have left the game (800.4j). */
export const activePlayers = (state: State): string[] =>
  turnOrder(state).filter((name) => teamOf(state, state.turn).includes(name));
export const isActive = (state: State, player: string | null): boolean =>
  player !== null && activePlayers(state).includes(player);

/** Changes what the whole team has one of: its life total, its poison counters, its place in the game. */
export function updateTeam(game: Game, player: string, patch: (member: Player<Magic>) => Partial<Player<Magic>>): void {
  for (const name of teamOf(game.state, player)) game.updatePlayer(name, patch(game.player(name)));
}

/** What one teammate can't do, neither can (810.8a, 810.9g-h, 810.10c). */
export function teamRestriction(event: MagicEvent, game: Game): Objection | undefined {
  const isShared = ['win', 'lose', 'gainLife', 'loseLife'].includes(event.kind) || event.counter === 'poison';
  if (!isShared || !isPlayer(event.subject)) return undefined;
  const teammates = teamOf(game.state, event.subject.id).filter((name) => name !== event.subject.id);
  const objection = teammates.map((name) => forbidding({ ...event, subject: playerHandle(name) }, game)).find(Boolean);
  return objection && { ...objection, rules: [...objection.rules, RULES.teamLoses] };
}

/** The grammar takes every other player for an opponent, and a team for one player. */
export function doubtTeamWords(game: Game): void {
  if (!isTwoHeaded(game.state)) return;
  for (const { card, origin } of game.state.objects.values()) {
    const sentences = origin === 'hidden' ? [] : game.setting.catalogue.entryOf(card).sentences;
    if (sentences.some(({ text }) => /your team|other player/.test(text)))
      game.doubt(card.name, 'It speaks of teammates, which is not worked out.');
  }
}
