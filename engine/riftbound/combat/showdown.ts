import { refuse } from '../../core/play/interruptions';
import { playerScope } from '../../core/play/scope';
import { handleOf, isSame } from '../../core/play/state';
import { establishControl } from '../actions/scoring';
import { RULES } from '../citations';
import type { Role } from '../language/phrases';
import { type GameEvent, proclaim } from '../play/events';
import { askLocation, battlefieldsOf, locationName, playersAt, unitsIn } from '../play/locations';
import { updateCombat, updateShowdown } from '../play/positions';
import type { Combat, Game, State } from '../play/state';

/** The contested battlefields, each of which waits for a showdown (323.7). */
export function stagedBattlefields(state: State): string[] {
  return battlefieldsOf(state).flatMap(({ id, status }) => (status.contestedBy === null ? [] : [id]));
}

/** Whether the open showdown has two players' units and no combat yet (323.13). */
export function isCombatStaged({ state, view }: Game): boolean {
  const { showdown } = state.table;
  return !!showdown && !showdown.combat && playersAt(view, showdown.at).length > 1;
}

/** Showdowns with no combat come first, and the turn's player picks among equals (323.11, 323.12). */
export function beginShowdown(game: Game): void {
  const { turn } = game.state;
  const staged = stagedBattlefields(game.state);
  const peaceful = staged.filter((at) => playersAt(game.view, at).length < 2);
  const text = `Where does ${turn} begin the next showdown?`;
  const at = askLocation(playerScope(game), turn, text, peaceful.length > 0 ? peaceful : staged, RULES.showdownBegins);
  if (at === undefined) return;
  const battlefield = game.object(at);
  const focus = battlefield.status.contestedBy;
  game.updateTable({ showdown: { at, focus, stage: 'showdown', combat: null }, chainPassesFocus: false });
  const words = `A showdown begins at ${locationName(game, at)}, and ${focus} has focus.`;
  game.log({ kind: 'showdown', objects: [battlefield], text: words, rules: [RULES.showdownBegins] });
  proclaim(playerScope(game), [{ kind: 'showdownBegins', subject: handleOf(battlefield) }]);
}

export function newCombat(attacker: string, defender: string): Combat {
  return {
    attacker,
    defender,
    joined: { attacker: [], defender: [] },
    attackersRecalled: false,
    excess: {},
    prevented: {},
  };
}

export function beginCombat(game: Game): void {
  const at = game.state.table.showdown?.at ?? '';
  const battlefield = game.object(at);
  const players = playersAt(game.view, at);
  const attacker = players.find((player) => player === battlefield.status.contestedBy) ?? players[0] ?? '';
  const defender = players.find((player) => player !== attacker) ?? '';
  updateShowdown(game, { combat: newCombat(attacker, defender) });
  const text = `Combat begins at ${locationName(game, at)}: ${attacker} attacks and ${defender} defends.`;
  game.log({ kind: 'combat', objects: [battlefield], text, rules: [RULES.combatBegins] });
  const subject = handleOf(battlefield);
  proclaim(playerScope(game), [{ kind: 'combatBegins', subject }]);
  designate(game, [
    { kind: 'engage', subject, role: 'attacker', player: attacker },
    { kind: 'engage', subject, role: 'defender', player: defender },
  ]);
}

/** Gives each unit its side's designation, and takes it from those elsewhere (323.2). */
export function designate(game: Game, together: readonly GameEvent[] = []): void {
  const { at, combat } = game.state.table.showdown ?? {};
  const events = [...together];
  for (const { object, traits } of unitsIn(game.view)) {
    const isThere = !!combat && object.status.at === at;
    const role =
      (['attacker', 'defender'] as Role[]).find((one) => isThere && combat[one] === traits.controller) ?? null;
    if (object.status.combat === role) continue;
    game.updateStatus(object.id, { combat: role });
    const text = `${traits.name} ${role ? `is ${role === 'attacker' ? 'an' : 'a'} ${role}` : 'is no longer in combat'}.`;
    const joined = game.state.table.showdown?.combat?.joined;
    const isAgain = role && joined?.[role].some((one) => isSame(one, object));
    game.log({
      kind: 'designated',
      objects: [object],
      text,
      rules: [RULES.designations, ...(isAgain ? [RULES.oncePerCombat] : [])],
    });
    if (!role || !joined || isAgain) continue;
    updateCombat(game, { joined: { ...joined, [role]: [...joined[role], handleOf(object)] } });
    events.push({ kind: 'designate', subject: handleOf(object), role, player: traits.controller ?? undefined });
  }
  proclaim(playerScope(game), events);
}

/** Everyone has passed (348). With no combat, a player left alone there takes the battlefield. */
export function closeShowdown(game: Game): void {
  const { showdown, closing } = game.state.table;
  if (!showdown) return;
  const text = `Everyone passes, and the showdown at ${locationName(game, showdown.at)} closes.`;
  game.log({ kind: 'showdown', objects: [game.object(showdown.at)], text, rules: [RULES.showdownCloses] });
  if (showdown.combat) {
    updateShowdown(game, { focus: null, stage: 'closed' });
    return;
  }
  const [player] = playersAt(game.view, showdown.at);
  game.updateTable({ showdown: null, closing: closing?.at === showdown.at ? null : closing });
  if (player) establishControl(game, showdown.at, player, false);
}

/** For a step that closes a showdown which is not the open one. */
export function refuseClosing(game: Game): void {
  const { closing, showdown } = game.state.table;
  const elsewhere = showdown ? ` The open one is at ${locationName(game, showdown.at)}.` : '';
  refuse(
    `There is no showdown at ${locationName(game, closing?.at ?? '')} to close.${elsewhere}`,
    RULES.showdownBegins,
  );
}
