import type { Handle } from '../../core/language/dialect';
import { nodesOf } from '../../core/language/tree';
import { refuse } from '../../core/play/interruptions';
import { objectOrPlayerNamed } from '../../core/play/objects';
import { askValues } from '../../core/play/questions';
import { bind } from '../../core/play/scope';
import { boundsOf } from '../../core/play/selection';
import { handleKey, handleOf, type Memory } from '../../core/play/state';
import { chooseModes, chooseTargets, targetsOf } from '../../core/play/targets';
import type { Announcement } from '../../core/scenario';
import { RUNES_COUNTED } from '../actions/players';
import { RULES } from '../citations';
import type { Action, Filter, Kind } from '../language/dialect';
import { embodyAbilities } from '../play/chain';
import { proclaim, targetsIn } from '../play/events';
import { battlefieldsOf } from '../play/locations';
import type { Game, Scope } from '../play/state';
import { chooseDestination, openMoves } from '../play/targeting';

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
  const memories: Memory[] = [];
  for (let execution = 0; execution < executions; execution++) {
    scope.memory = start;
    const mode = executions === 1 ? announced?.mode : modes[execution];
    if (!freshModes) chooseModes(effect, scope, mode);
    else if (!chooseFreshMode(effect, scope, [mode ?? []].flat()[0])) return undefined;
    const moves = openMoves(effect, scope.memory.modes);
    const share = given && takeShare(given, effect, scope, executions - execution);
    const trailing = share && moves.length > 0 ? takeDestination(share, effect, scope) : undefined;
    const targets = chooseTargets(effect, scope, execution > 0 && share?.length === 0 ? undefined : share);
    if (!targets) return undefined;
    scope.memory = bind(scope.memory, 'targets', targets);
    const to = trailing ?? scope.memory.words.to;
    if (!moves.every((move, index) => chooseDestination(move, scope, index === 0 ? to : undefined))) return undefined;
    memories.push(scope.memory);
  }
  scope.memory = memories[0] ?? start;
  return memories.slice(1);
}

/** Sets off targeting effects, once for each time that something is chosen (383.4.b). */
export function announceTargets(scope: Scope, memories: readonly Memory[]): void {
  proclaim(
    scope,
    memories.flatMap(targetsIn).map((subject) => ({ kind: 'choose', subject })),
  );
}

/** A step names an ability on the chain by its source, or by the `as` of the step that activated it. */
function givenTargets(effect: Action, game: Game, announced?: Announcement): Handle[] | undefined {
  const wantsAbility = nodesOf<Kind<Filter, 'type'>>(effect, 'type').some(({ type }) => type === 'Ability');
  if (wantsAbility) embodyAbilities(game);
  if (nodesOf<Kind<Filter, 'type'>>(effect, 'type').some(({ type }) => type === 'Rune')) game.assume(RUNES_COUNTED);
  return announced?.targets?.map((word, index, words) => {
    const abilities =
      wantsAbility && index === words.length - 1 ? game.state.stack.filter(({ details }) => details.body) : [];
    const named = abilities.find(({ details }) => details.announced?.as === word);
    const handle = named ? named.source : objectOrPlayerNamed(game, word, 'targets');
    const body = (named ?? abilities.findLast(({ source, via }) => [source.id, via?.id].includes(handle.id)))?.details
      .body;
    return body ? handleOf(game.object(body)) : handle;
  });
}

/** Takes one execution's targets off the front of the step's. */
function takeShare(given: Handle[], effect: Action, scope: Scope, executionsLeft: number): Handle[] {
  if (executionsLeft === 1) return given.splice(0);
  const bounds = targetsOf(effect, scope.memory.modes).map((target) => boundsOf(target, scope));
  const least = bounds.reduce((sum, { min }) => sum + min, 0);
  const most = bounds.reduce((sum, { max }) => sum + max, 0);
  const distinct = given.findIndex((one, index) => given.slice(0, index).some(({ id }) => id === one.id));
  return given.splice(0, Math.max(least, Math.min(most, distinct < 0 ? given.length : distinct)));
}

/** People list a move's destination after its targets, though it is not one of them. */
function takeDestination(share: Handle[], effect: Action, scope: Scope): string | undefined {
  const last = share.at(-1);
  const targets = targetsOf(effect, scope.memory.modes);
  const wantsOne = targets.some(({ among }) => nodesOf<Kind<Filter, 'type'>>(among, 'type')[0]?.type === 'Battlefield');
  const isBattlefield = battlefieldsOf(scope.game.state).some(({ id }) => id === last?.id);
  return isBattlefield && !wantsOne ? share.pop()?.id : undefined;
}

/** "Choose one that hasn't been chosen this turn." */
function chooseFreshMode(effect: Action, scope: Scope, stated: number | undefined): boolean {
  const { game, source, controller } = scope;
  const modes = nodesOf<Kind<Action, 'modal'>>(effect, 'modal')[0]?.modes ?? [];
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
