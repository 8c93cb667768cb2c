import { groupBy } from '../groups';
import type { Dialect, Handle } from '../language/dialect';
import { withId } from '../names';
import type { Game } from './game';
import { isPlayer } from './state';

export interface Option {
  readonly value: string;
  readonly label: string;
  /** Other words by which `choose` may name it, its source's id first. */
  readonly aliases?: readonly string[];
  /** Options with the same mark are interchangeable, so only the first is offered. */
  readonly alike?: string;
  /** Options with the same mark are like effects of like sources: an answer may tell them apart, but need not. */
  readonly like?: string;
}

export function optionFor<D extends Dialect>(game: Game<D>, handle: Handle): Option {
  const name = game.nameOf(handle);
  const card = isPlayer(handle) ? undefined : game.state.objects.get(handle.id)?.card.name;
  const hasTwin = [...game.state.objects.values()].some((other) => other.card.name === card && other.id !== handle.id);
  const source = game.rules.sourceOfAbility?.(handle, game.state);
  return {
    value: handle.id,
    label: hasTwin ? withId(name, handle.id) : name,
    aliases: [handle.id, name, card ?? name, ...(source ? [source.id] : [])],
  };
}

export function withDistinctValues(options: readonly Option[]): Option[] {
  const counts = new Map<string, number>();
  return options.map((option) => {
    const count = (counts.get(option.value) ?? 0) + 1;
    counts.set(option.value, count);
    return count === 1 ? option : { ...option, value: `${option.value} (${count})` };
  });
}

export function oneOfEach(options: readonly Option[], mark: 'alike' | 'like'): Option[] {
  return [...groupBy(options, (option) => option[mark] ?? option).values()].map(([first]) => first);
}
