import { remember } from '../../core/play/scope';
import { boundsOf } from '../../core/play/selection';
import { legalTargets, targetsOf } from '../../core/play/targets';
import { isTotalKnown } from '../../core/play/unstated';
import { subjectsIn } from '../../core/play/view';
import { RULES } from '../citations';
import type { Action, Kind, Ref } from '../language/dialect';
import { typesIn } from '../language/inspection';
import { mentions } from '../language/searches';
import { RUNE_DECK, readyRunes } from './rune-pool';
import type { Game, Scope, View } from './state';

/** A player's runes are a number, so only one that was placed as a card can be picked out. */

export const RUNES_COUNTED =
  'Runes are only counted, unless placed as cards: which are ready and what is in a Rune Pool are not tracked.';

type Target = Kind<Ref, 'target'>;

const roomIn = ({ as }: Target): string => `runes for ${as}`;

export function doubtPlacedRunes(scope: Scope, player: string): void {
  const { game, source } = scope;
  if (runesOf(player, game.view) > game.player(player).runes)
    game.doubt(game.nameOf(source), 'It may act on a rune that was placed on the board, and runes are only counted.');
}

export function readyCountedRunes({ game, source }: Scope, player: string, amount: number): true {
  if (!readyRunes(game, player, amount)) game.assume(RUNES_COUNTED);
  game.log({
    kind: 'readied',
    source,
    text: `${player} readies up to ${amount} of their runes.`,
    rules: [RULES.ready],
  });
  return true;
}

/** The targets that one of the chooser's counted runes could be. No rune is at a battlefield, "here" included. */
function runeTargets(effect: Action, { game, controller, memory }: Scope): Target[] {
  if (game.player(controller).runes === 0) return [];
  return targetsOf(effect, memory.modes).filter(
    ({ among }) => typesIn(among).includes('Rune') && !mentions(among, 'at'),
  );
}

/** Where the runes are the only alternative, nobody would be asked, and the choice would be made for them. */
export function doubtRuneTargets(effect: Action, scope: Scope): void {
  const isForced = (target: Target): boolean => {
    const { min } = boundsOf(target, scope);
    return min > 0 && legalTargets(target, scope).length <= min;
  };
  if (runeTargets(effect, scope).some(isForced))
    scope.game.doubt(scope.game.nameOf(scope.source), 'It may choose a rune. Place that rune on the board as a card.');
}

/** Counted runes fill whatever "up to" leaves over, which is settled with the other targets (355). */
export function keepRoomForRunes(effect: Action, scope: Scope): void {
  for (const target of runeTargets(effect, scope)) {
    const room = boundsOf(target, scope).max - (scope.memory.bound[target.as]?.length ?? 0);
    scope.memory = remember(scope.memory, roomIn(target), Math.min(room, scope.game.player(scope.controller).runes));
  }
}

export function readyRunesAmong(chosen: Ref, scope: Scope): void {
  const room = chosen.kind === 'target' ? scope.memory.numbers[roomIn(chosen)] : undefined;
  if (room) readyCountedRunes(scope, scope.controller, room);
}

/** Those that are only counted, and those placed as cards. */
export function runesOf(player: string, view: View): number {
  const placed = subjectsIn(view, 'board').filter(
    ({ object }) => object.owner === player && object.card.types.includes('Rune'),
  );
  return placed.length + (view.state.players.find(({ name }) => name === player)?.runes ?? 0);
}

/** How many runes are left to channel. Runes that nobody counted are taken to leave room, since every turn channels some. */
export function runesLeft(game: Game, player: string): number {
  return isTotalKnown(game, player, 'runes') ? RUNE_DECK - runesOf(player, game.view) : Number.POSITIVE_INFINITY;
}
