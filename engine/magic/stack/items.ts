import { listOf } from '../../core/describer/english';
import { OPPONENTS } from '../../core/language/builders';
import type { Handle } from '../../core/language/dialect';
import { breach } from '../../core/play/breach';
import { doubtWithin } from '../../core/play/doubts';
import { amountOf, covers } from '../../core/play/evaluate';
import { refuse } from '../../core/play/interruptions';
import { addObject, objectOrPlayerNamed } from '../../core/play/objects';
import { optionFor } from '../../core/play/options';
import { askValues } from '../../core/play/questions';
import { bind, playerScope, remember, scopeOf } from '../../core/play/scope';
import { handleKey, handleOf, isPlayer, isSame, playerHandle } from '../../core/play/state';
import { chooseModes, chooseTargets, legalTargets, targetsOf } from '../../core/play/targets';
import { takeTriggers } from '../../core/play/triggers';
import { current, lastKnown } from '../../core/play/view';
import type { Announcement } from '../../core/scenario';
import { RULES } from '../citations';
import type { Blow } from '../language/actions';
import { BLANK_FACE, cardOf } from '../language/card';
import type { Ability, Action, Amount, Ref, Target } from '../language/dialect';
import { any, both, each, IN_PLAY, inZone, sequence, THEIRS } from '../language/phrases';
import { mentions, nodesOf } from '../language/searches';
import { holderKey } from '../play/filters';
import { FRESH, type Game, type Item, type Scope } from '../play/state';
import { report } from '../play/triggering';

/** Makes the object by which an ability on the stack can be targeted. */
export function standIn(scope: Scope, kind: 'activated' | 'triggered', id?: string): Handle {
  const { game, source, controller } = scope;
  const card = cardOf({ ...BLANK_FACE, name: `${game.nameOf(scope.via ?? source)}'s ability` });
  const status = { ...FRESH, standsFor: { kind, source: scope.via ?? source } };
  const handle = handleOf(
    addObject(game, {
      id: id ?? `ability-${game.state.clock}`,
      card,
      origin: 'hidden',
      owner: controller,
      zone: 'stack',
      status,
    }),
  );
  scope.memory = bind(scope.memory, 'item', [handle]);
  return handle;
}

export function push(scope: Scope, kind: Item['kind'], effect: Action, handle: Handle, ability?: Ability): Item {
  const { game, source, controller, via } = scope;
  const targets = targetsOf(effect, scope.memory.modes).flatMap(({ as }) => scope.memory.bound[as] ?? []);
  for (const one of mentions(effect, 'sameController') ? targets : [])
    scope.memory = bind(
      scope.memory,
      holderKey(one),
      [current(game.view, one)?.traits.controller ?? []].flat().map(playerHandle),
    );
  const { memory } = scope;
  const item = {
    id: game.tick(),
    kind,
    effect,
    source,
    controller,
    memory,
    via,
    details: { handle, ability, targets },
  };
  game.update({ stack: [...game.state.stack, item], passes: 0 });
  if (kind === 'card') game.updateStatus(handle.id, { lastItem: item });
  return item;
}

/** Takes an ability off the stack. */
export function dismiss(game: Game, handle: Handle): void {
  game.update({ stack: game.state.stack.filter(({ details }) => !isSame(details.handle, handle)) });
  game.updateObject(handle.id, { zone: 'gone' });
}

export function announceTargets({ details: { handle, targets }, controller }: Item, game: Game): void {
  const distinct = [...new Map(targets.map((one) => [handleKey(one), one])).values()];
  report(
    game,
    distinct.map((subject) => ({ kind: 'target', subject, agent: handle, player: controller })),
  );
}

/** 700.13. A copy or a changed target is no crime. */
export function announceCrime({ details: { handle, targets }, controller }: Item, game: Game): void {
  const theirs = both(OPPONENTS, each(THEIRS, any(IN_PLAY, inZone('stack'), inZone('graveyard'))));
  if (targets.some((target) => covers(theirs, target, playerScope(game, controller))))
    report(game, [{ kind: 'crime', subject: playerHandle(controller), agent: handle, player: controller }]);
}

export function targetWords({ details: { targets } }: Item, game: Game): string {
  return targets.length > 0 ? `, targeting ${listOf(targets.map((one) => game.nameOf(one)))}` : '';
}

/** A step names an ability on the stack by its source. */
function targetNamed(word: string, effect: Action, scope: Scope): Handle {
  const { game } = scope;
  const named = objectOrPlayerNamed(game, word, 'targets');
  const isWanted = (handle: Handle): boolean =>
    targetsOf(effect, scope.memory.modes).some(({ among }) => covers(among, handle, scope));
  const ability = game.state.stack.findLast((item) => item.kind !== 'card' && (item.via ?? item.source).id === named.id)
    ?.details.handle;
  return ability && isWanted(ability) && !isWanted(named) ? ability : named;
}

/** Players and objects may be named in either order, where each target can be only the one or the other. */
function inTextOrder(named: readonly Handle[], targets: readonly Target[]): readonly Handle[] {
  const [players, objects] = [named.filter(isPlayer), named.filter((one) => !isPlayer(one))];
  const isOfObject = ({ among }: Target): boolean => among.kind === 'each';
  const fits =
    named.length === targets.length &&
    targets.every(({ min, max }) => min === 1 && max === 1) &&
    targets.filter(isOfObject).length === objects.length;
  return fits ? targets.flatMap((target) => (isOfObject(target) ? objects : players).shift() ?? []) : named;
}

/** An effect with only these of its modes, since the words of the others cannot matter. */
export function inModes(effect: Action, modes: readonly number[]): Action {
  if (effect.kind === 'sequence') return sequence(...effect.of.map((part) => inModes(part, modes)));
  return effect.kind === 'modal' ? sequence(...modes.flatMap((mode) => effect.modes[mode] ?? [])) : effect;
}

const modeKey = (mode: number, { source }: Scope): string => `${handleKey(source)}/mode ${mode}`;

function wasChosen({ once }: Action & { kind: 'modal' }, mode: number, scope: Scope): boolean {
  const { game, source } = scope;
  if (once) game.assume(`No mode of ${game.nameOf(source)} had been chosen before the first step.`);
  return once === 'ever'
    ? (lastKnown(game.view, source)?.object.status.spent ?? []).includes(modeKey(mode, scope))
    : once !== undefined && modeKey(mode, scope) in game.state.used;
}

function noteModes(modal: Action & { kind: 'modal' }, scope: Scope): void {
  const { game, source, memory } = scope;
  if (memory.modes.some((mode) => wasChosen(modal, mode, scope)))
    breach(game, `That mode of ${game.nameOf(source)} has already been chosen.`, RULES.modes);
  const keys = memory.modes.map((mode) => modeKey(mode, scope));
  game.update({ used: { ...game.state.used, ...Object.fromEntries(keys.map((key) => [key, 1])) } });
  const now = current(game.view, source)?.object;
  if (now) game.updateStatus(now.id, { spent: [...(now.status.spent ?? []), ...keys] });
}

/** Modes, targets and divisions (601.2b-d). Says whether enough legal targets were found. */
export function announceChoices(effect: Action, scope: Scope, step: Announcement): boolean {
  if (scope.memory.modes.length === 0) chooseModes(effect, scope, step.mode);
  if (effect.kind === 'modal' && effect.once) noteModes(effect, scope);
  doubtWithin(scope, inModes(effect, scope.memory.modes));
  const named = step.targets?.map((word) => targetNamed(word, effect, scope));
  const given = named && inTextOrder(named, targetsOf(effect, scope.memory.modes));
  if (!chooseTargets(effect, scope, given)) return false;
  const blows = nodesOf(effect, 'damage').flatMap((action): readonly Blow[] => action.blows);
  const counters = nodesOf(effect, 'addCounters');
  for (const { amount, to, divided } of [...blows, ...counters]) if (divided) divide(amount, to, scope);
  return true;
}

function divide(amount: Amount, among: Ref, scope: Scope): void {
  const { game, controller: by, source } = scope;
  const targets = among.kind === 'target' ? (scope.memory.bound[among.as] ?? []) : [];
  if (targets.length === 0) return;
  const total = amountOf(amount, scope);
  const stated = game.transcript.step.options.choose?.divide;
  const allows = (ids: readonly string[]): boolean => targets.every(({ id }) => ids.includes(id));
  const isBadlyStated = stated && targets.some(({ id }) => stated[id] === 0);
  if (total < targets.length || isBadlyStated)
    refuse(`Each target of ${game.nameOf(source)} must get at least 1 of the ${total}.`, RULES.dividing);
  const text = `How does ${by} divide ${total} for ${game.nameOf(source)}?`;
  const shares = askValues(game, {
    kind: 'divide',
    by,
    source,
    text,
    options: targets.map((one) => optionFor(game, one)),
    min: total,
    allows,
    constraint: 'Each target must get at least 1.',
    rules: [RULES.dividing],
  });
  for (const { id } of targets)
    scope.memory = remember(scope.memory, `share of ${id}`, shares.filter((one) => one === id).length);
}

/** A trigger's mode that has no legal target cannot be chosen (603.3c). Says whether enough are left. */
function chooseLegalModes(effect: Action, scope: Scope): boolean {
  if (effect.kind !== 'modal' || effect.copies) return true;
  const { game, controller: by } = scope;
  const source = scope.via ?? scope.source;
  const options = effect.modes.flatMap((mode, index) => {
    const [first] = targetsOf(mode, []);
    const isLegal =
      !wasChosen(effect, index, scope) && (!first || legalTargets(first, scope).length >= amountOf(first.min, scope));
    return isLegal ? [{ value: String(index + 1), label: game.rules.say.action(mode) }] : [];
  });
  if (options.length < effect.min) return false;
  const text = `What does ${by} choose for ${game.nameOf(source)}?`;
  const values = askValues(game, { kind: 'mode', by, source, text, options, min: effect.min, max: effect.max });
  scope.memory = { ...scope.memory, modes: values.map((value) => Number(value) - 1).sort((a, b) => a - b) };
  return values.length > 0;
}

/** Puts every waiting trigger on the stack (603.3). */
export function stackTriggers(game: Game): void {
  for (const waiting of takeTriggers(game, RULES.triggerOrder)) {
    const { ability, source, event } = waiting;
    const scope = scopeOf(game, { ...waiting, memory: { ...waiting.memory, modes: [] } });
    // An Aura that fell with its bearer can be found in the graveyard (400.7f).
    const now = game.state.objects.get(source.id);
    const hasFallen = event.kind === 'leave' && now?.zone === 'graveyard' && now.incarnation === source.incarnation + 1;
    if (hasFallen && lastKnown(game.view, source)?.traits.subtypes.includes('Aura'))
      scope.memory = { ...scope.memory, followed: [...scope.memory.followed, handleOf(now)] };
    const handle = standIn(scope, 'triggered');
    const named = waiting.via ?? source;
    if (!chooseLegalModes(ability.effect, scope) || !announceChoices(ability.effect, scope, {})) {
      dismiss(game, handle);
      game.log({
        kind: 'removed',
        source: named,
        text: `The trigger of ${game.nameOf(named)} has no legal target or no mode, so it is removed.`,
        rules: [RULES.triggerWithoutTarget],
      });
      continue;
    }
    const item = push(scope, 'triggered', ability.effect, handle, ability);
    const text = `${scope.controller} puts the trigger of ${game.nameOf(named)} on the stack${targetWords(item, game)}.`;
    game.log({ kind: 'stacked', source: named, objects: item.details.targets, text, rules: [RULES.stackingTriggers] });
    announceTargets(item, game);
    announceCrime(item, game);
  }
  if (game.state.table.progress.step === 'cleanup') game.updatePart('progress', { cleanupAgain: true });
}
