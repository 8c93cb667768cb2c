import type { Handle } from '../../core/language/dialect';
import { covers } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { endLasting } from '../../core/play/lasting';
import { askValues } from '../../core/play/questions';
import { bind, scopeOf } from '../../core/play/scope';
import { handleKey, isSame, type Memory } from '../../core/play/state';
import { chooseModes, chooseTargets } from '../../core/play/targets';
import type { Announcement } from '../../core/scenario';
import { RULES } from '../citations';
import type { Action } from '../language/dialect';
import { typesIn } from '../language/inspection';
import { nodesOf } from '../language/searches';
import { proclaim, targetsIn } from '../play/events';
import { doubtRuneTargets, keepRoomForRunes, RUNES_COUNTED } from '../play/runes';
import type { Scope } from '../play/state';
import { chooseDestination, openMoves } from '../play/targeting';
import { givenTargets, takeDestination, takeShare, withBattlefield } from './stated';

export interface ChoiceOptions {
  /** More than one where Repeat was paid for: each has its own choices (820.2). */
  readonly executions: number;
  readonly announced?: Announcement;
  readonly freshModes?: boolean;
}

/**
 * Chooses modes, targets and destinations (355). The first execution's go in the scope's memory, and
 * the rest are returned. Undefined where some choice has no valid option.
 */
export function makeChoices(effect: Action, scope: Scope, options: ChoiceOptions): Memory[] | undefined {
  const { executions, announced, freshModes } = options;
  const start = { ...scope.memory, modes: [] };
  const given = givenTargets(effect, scope.game, announced);
  const modes = [announced?.mode ?? []].flat();
  if (typesIn(effect).includes('Rune')) scope.game.assume(RUNES_COUNTED);
  const memories: Memory[] = [];
  for (let execution = 0; execution < executions; execution++) {
    scope.memory = start;
    const mode = executions === 1 ? announced?.mode : modes[execution];
    if (!freshModes) chooseModes(effect, scope, mode);
    else if (!chooseFreshMode(effect, scope, [mode ?? []].flat()[0])) return undefined;
    const moves = openMoves(effect, scope.memory.modes);
    const share = given && takeShare(given, effect, scope, executions - execution);
    const trailing = share && moves.length > 0 ? takeDestination(share, effect, scope) : undefined;
    const stated = withBattlefield(execution > 0 && share?.length === 0 ? undefined : share, effect, scope);
    if (!stated?.length) doubtRuneTargets(effect, scope);
    const targets = chooseTargets(effect, scope, stated);
    if (!targets) return undefined;
    keepRoomForRunes(effect, scope);
    scope.memory = bind(scope.memory, 'targets', targets);
    const to = trailing ?? scope.memory.words.to;
    if (!moves.every((move, index) => chooseDestination(move, scope, index === 0 ? to : undefined))) return undefined;
    // A move has used the step's `to`, which then says nothing of where the effect plays a card.
    if (moves.length > 0 && trailing === undefined) {
      const { to: _, ...words } = scope.memory.words;
      scope.memory = { ...scope.memory, words };
    }
    memories.push(scope.memory);
  }
  scope.memory = memories[0] ?? start;
  return memories.slice(1);
}

/** Sets off targeting effects, once for each time that something is chosen (383.4.b). */
export function announceTargets(scope: Scope, memories: readonly Memory[]): void {
  const { game } = scope;
  endLasting(game, (lasting) => {
    const { duration, source, memory } = lasting;
    if (duration.kind !== 'untilAnotherChosen' || !isSame(source, scope.source)) return false;
    const isAnother = (one: Handle): boolean =>
      !memory.bound.affected?.some((kept) => isSame(kept, one)) && covers(duration.among, one, scopeOf(game, lasting));
    return memories.flatMap(targetsIn).some(isAnother);
  });
  proclaim(
    scope,
    memories.flatMap(targetsIn).map((subject) => ({ kind: 'choose', subject })),
  );
}

/** "Choose one that hasn't been chosen this turn." */
function chooseFreshMode(effect: Action, scope: Scope, stated: number | undefined): boolean {
  const { game, source, controller } = scope;
  const modes = nodesOf(effect, 'modal')[0]?.modes ?? [];
  const key = (mode: Action): string => `${handleKey(source)}/mode ${modes.indexOf(mode)}`;
  const fresh = modes.filter((mode) => !game.state.used[key(mode)]);
  const wanted = stated === undefined ? undefined : modes[stated - 1];
  if (stated !== undefined && !(wanted && fresh.includes(wanted))) {
    refuse(`${game.nameOf(source)} has no mode ${stated} that is still to be chosen.`, RULES.modes);
  }
  if (fresh.length === 0) return false;
  const options = fresh.map((mode) => ({ value: String(modes.indexOf(mode) + 1), label: game.rules.say.action(mode) }));
  const text = `What does ${controller} choose for ${game.nameOf(source)}?`;
  const index = Number(stated ?? askValues(game, { kind: 'mode', by: controller, source, text, options })[0]) - 1;
  game.update({ used: { ...game.state.used, [`${handleKey(source)}/mode ${index}`]: 1 } });
  scope.memory = { ...scope.memory, modes: [index] };
  return true;
}
