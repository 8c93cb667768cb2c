import type { Ability, AbilityOfKind, Rule } from '../language/abilities';
import type { Dialect, Handle } from '../language/dialect';
import { holds } from './evaluate';
import type { Game } from './game';
import { updateLasting } from './lasting';
import { originOf, type Scope } from './scope';
import { handleKey, type Origin, type Subject } from './state';
import { subjectOf, type View } from './view';

/** An ability as an object has it. */
export interface Held<D extends Dialect> {
  readonly ability: Ability<D>;
  /** Tells it from the object's other abilities, and stays the same from one moment to the next. */
  readonly key: string;
  /** The Equipment or other object that gives it and names it. */
  readonly via?: Handle;
}

/** An ability that works just now, whether an object or a lasting effect has it. */
export interface Active<D extends Dialect, K extends Ability<D>['kind'] = Ability<D>['kind']> extends Origin {
  readonly ability: AbilityOfKind<D, K>;
  readonly key: string;
  /** The lasting effect's timestamp. */
  readonly lasting?: number;
}

type ByKind<D extends Dialect> = Record<string, (Origin & { readonly ability: Ability<D> })[]>;

const byView = new WeakMap<object, unknown>();

/** The abilities of one kind that work in this view and whose `while` holds. */
export function activeAbilities<D extends Dialect, K extends Ability<D>['kind']>(
  game: Game<D>,
  kind: K,
  view: View<D> = game.view,
): Active<D, K>[] {
  if (!byView.has(view)) byView.set(view, gather(game, view));
  const ofKind = (byView.get(view) as ByKind<D>)[kind] ?? [];
  return ofKind.filter((active) => holds(active.ability.while, activeScope(game, active, view))) as Active<D, K>[];
}

/** The effects on the rules of one kind, each with the scope in which to read it. */
export function activeRules<D extends Dialect, K extends Rule<D>['kind']>(
  game: Game<D>,
  kind: K,
  view: View<D> = game.view,
): { readonly rule: Rule<D> & { readonly kind: K }; readonly scope: Scope<D> }[] {
  return activeAbilities(game, 'rule', view).flatMap((active) => {
    const rule = active.ability.rule as Rule<D> & { readonly kind: K };
    return rule.kind === kind ? [{ rule, scope: activeScope(game, active, view) }] : [];
  });
}

export function activate<D extends Dialect>(game: Game<D>, subject: Subject<D>, held: Held<D>): Active<D> {
  const { source, controller, memory } = originOf(game, subject);
  const { ability, via } = held;
  return { source, controller, memory, via, ability, key: `${handleKey(subject.object)}/${held.key}` } as Active<D>;
}

export function activeScope<D extends Dialect>(
  game: Game<D>,
  active: Origin & { readonly lasting?: number },
  view?: View<D>,
): Scope<D> {
  const { source, controller, memory, via, lasting } = active;
  return { game, source, controller, memory, via, view, lasting };
}

type Limited = Pick<Active<Dialect>, 'key' | 'lasting'> & { readonly ability: { readonly perTurn?: number } };

export function hasUsesLeft<D extends Dialect>(game: Game<D>, { key, lasting, ability }: Limited): boolean {
  if (lasting !== undefined && !game.state.lasting.some((one) => one.timestamp === lasting)) return false;
  return ability.perTurn === undefined || (game.state.used[key] ?? 0) < ability.perTurn;
}

/** Counts a use against "once each turn" and "the next time". */
export function spendUse<D extends Dialect>(game: Game<D>, { key, lasting, ability }: Limited): void {
  const { used } = game.state;
  if (ability.perTurn !== undefined) game.update({ used: { ...used, [key]: (used[key] ?? 0) + 1 } });
  const effect = game.state.lasting.find((one) => one.timestamp === lasting);
  if (effect?.uses !== undefined) updateLasting(game, effect.timestamp, { uses: effect.uses - 1 });
}

/** Runs for every state, so it and its helpers name each field: a spread with added fields is several times slower. */
function gather<D extends Dialect>(game: Game<D>, view: View<D>): ByKind<D> {
  const found: ByKind<D> = {};
  const add = (active: Active<D>): void => {
    found[active.ability.kind] ??= [];
    found[active.ability.kind]?.push(active);
  };
  for (const object of view.state.objects.values()) {
    if (object.zone === 'gone') continue;
    const subject = subjectOf(view, object);
    for (const held of game.rules.functioning(subject, view)) add(activate(game, subject, held));
  }
  for (const { source, controller, memory, via, ability, timestamp } of view.state.lasting) {
    add({ source, controller, memory, via, ability, key: `lasting/${timestamp}`, lasting: timestamp } as Active<D>);
  }
  return found;
}
