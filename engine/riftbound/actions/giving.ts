import { clause } from '../../core/describer/english';
import { AFFECTED, THIS_TURN } from '../../core/language/builders';
import { activeAbilities, activeScope } from '../../core/play/active';
import { amountOf, fits, playersOf } from '../../core/play/evaluate';
import { addLasting, endLasting } from '../../core/play/lasting';
import { naming } from '../../core/play/naming';
import { bind } from '../../core/play/scope';
import { handleOf, isSame } from '../../core/play/state';
import { current } from '../../core/play/view';
import { RULES } from '../citations';
import type { Change } from '../language/abilities';
import { grant, keywordAbility } from '../language/builders';
import type { Action, Duration, Kind } from '../language/dialect';
import { type ArithmeticChange, isArithmetic, layerOf, workedOut } from '../layers/changes';
import { LAYER_RULES } from '../layers/notes';
import { itemOf, updateItem } from '../play/chain';
import { attributed, type GameEvent, happen, noticeLayers } from '../play/events';
import { readable } from '../play/references';
import type { Scope, Subject } from '../play/state';
import { actedOn, impossible } from './verbs';

/** A resolved effect's objects and numbers are fixed as it begins (479.4.b). */

function about({ object }: Subject, scope: Scope): Scope {
  return { ...scope, memory: bind(scope.memory, 'affected', [object]) };
}

function mightEvent(
  { object }: Subject,
  amount: number,
  duration: Duration,
  scope: Scope,
): GameEvent & { kind: 'giveMight' } {
  return { kind: 'giveMight', subject: handleOf(object), amount, duration, memory: scope.memory };
}

function mightEvents(change: ArithmeticChange, unit: Subject, duration: Duration, scope: Scope): GameEvent[] {
  const { game, source } = scope;
  const now = unit.traits.might;
  if (change.kind === 'might') {
    const amount = amountOf(change.by, about(unit, scope));
    const { minimum, maximum } = change;
    return amount ? [{ ...mightEvent(unit, amount, duration, scope), minimum, maximum }] : [];
  }
  const isDoubled = change.kind === 'doubleMight';
  const amount = isDoubled ? now : amountOf(change.to, about(unit, scope)) - now;
  if (Number.isNaN(amount)) return [];
  const text = `${game.nameOf(unit.object)} has ${now} Might, so this is a fixed increase of ${Math.max(0, amount)}.`;
  const rules = [isDoubled ? RULES.double : RULES.snapshot, ...(amount < 0 ? [RULES.noNegativeIncrease] : [])];
  game.log({ kind: 'effect', source, objects: [unit.object], text, rules });
  return amount > 0 ? [mightEvent(unit, amount, duration, scope)] : [];
}

/** The change with its words worked out; nothing where what it would read is gone. */
function fixed(change: Change, scope: Scope): Change[] {
  switch (change.kind) {
    case 'copy':
      return readable(change.of, scope)
        .slice(0, 1)
        .map(({ traits }) => ({ kind: change.textOnly ? 'copiedText' : 'copied', card: traits.copyable }));
    case 'keywordsOf':
      return readable(change.of, scope).flatMap(({ traits }) =>
        traits.keywords.map((one) => grant(keywordAbility(one))),
      );
    case 'baseMight': {
      const to = amountOf(change.to, scope);
      return Number.isNaN(to) ? [] : [{ ...change, to }];
    }
    case 'grant':
      if (change.ability.kind !== 'keyword') return [change];
      return workedOut(change.ability.keyword, scope).map((keyword) => ({
        ...change,
        ability: keywordAbility(keyword),
      }));
    default:
      return [change];
  }
}

export function performGive(give: Kind<Action, 'give'>, scope: Scope): boolean {
  const { game } = scope;
  const { duration } = give;
  const subjects = actedOn(give.to, scope);
  if (subjects.length === 0) return give.to.kind !== 'each' && impossible(give, scope);
  const events = give.changes
    .filter(isArithmetic)
    .flatMap((change) => subjects.flatMap((unit) => mightEvents(change, unit, duration, scope)));
  const others = give.changes.filter((change) => !isArithmetic(change));
  const begun = subjects.filter((subject) => begin(others, subject, duration, about(subject, scope)));
  noticeLayers(game);
  if (others.length > 0) doubtLoweredMight(subjects, scope);
  return happen(scope, events).length > 0 || begun.length > 0;
}

/** The rules do not say whether a player "reduces" a Might by changing its base or its abilities. */
function doubtLoweredMight(before: readonly Subject[], scope: Scope): void {
  const { game } = scope;
  for (const { object, traits } of before) {
    const amount = (current(game.view, object)?.traits.might ?? traits.might) - traits.might;
    if (amount >= 0) continue;
    const event = attributed(scope, mightEvent({ object, traits }, amount, THIS_TURN, scope));
    for (const active of activeAbilities(game, 'triggered'))
      if (active.ability.on.some((pattern) => fits(pattern, event, activeScope(game, active))))
        game.doubt(game.nameOf(active.source), 'It may trigger when a Might falls by other means than a decrease.');
  }
}

function begin(written: readonly Change[], { object }: Subject, duration: Duration, scope: Scope): boolean {
  const { game, source, via } = scope;
  const changes = written.flatMap((change) => fixed(change, scope));
  if (changes.length === 0) return false;
  const name = game.nameOf(object);
  if (!addLasting(scope, { kind: 'continuous', affects: AFFECTED, changes }, duration)) {
    const text = `The effect of ${game.nameOf(source)} on ${name} is over before it begins.`;
    game.log({ kind: 'ignored', source, objects: [object], text, rules: [RULES.expiredDelay] });
    return false;
  }
  const say = naming(scope);
  const text = `${[`${name} now ${changes.map((change) => clause('', say.change(change)).trim()).join(' and ')}`, say.duration(duration)].filter(Boolean).join(' ')}.`;
  const isCopy = written.some(({ kind }) => kind === 'copy');
  const rules = [...(isCopy ? [RULES.copy] : []), ...changes.map((change) => LAYER_RULES[layerOf(change)])];
  game.log({ kind: 'effect', source: via ?? source, objects: [object], text, rules });
  const item = itemOf(game.state, object);
  for (const change of changes) {
    const [controller] = item && change.kind === 'control' ? playersOf(change.by, scope) : [];
    if (item && controller) updateItem(game, item.id, { controller });
  }
  return true;
}

export function performSwapMight(swap: Kind<Action, 'swapMight'>, scope: Scope): boolean {
  const { game, source } = scope;
  const [one, other] = actedOn(swap.units, scope);
  if (!one || !other) return impossible(swap, scope);
  const gap = other.traits.might - one.traits.might;
  const text = `${game.nameOf(one.object)} has ${one.traits.might} Might and ${game.nameOf(other.object)} has ${other.traits.might}: the difference is ${Math.abs(gap)}.`;
  game.log({ kind: 'effect', source, objects: [one.object, other.object], text, rules: [RULES.swap] });
  const events = [mightEvent(one, gap, swap.duration, scope), mightEvent(other, -gap, swap.duration, scope)];
  return gap !== 0 && happen(scope, events).length > 0;
}

/** Ends the control of these objects that this same source gave. */
export function performLoseControl({ of }: Kind<Action, 'loseControl'>, scope: Scope): boolean {
  const objects = actedOn(of, scope).map(({ object }) => object);
  const ended = endLasting(
    scope.game,
    ({ ability, source, memory }) =>
      isSame(source, scope.source) &&
      ability.kind === 'continuous' &&
      ability.changes.some(({ kind }) => kind === 'control') &&
      objects.some((object) => memory.bound.affected?.some((one) => isSame(one, object))),
  );
  noticeLayers(scope.game);
  return ended;
}
