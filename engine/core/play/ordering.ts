/** One effect waits for another in the same layer. */
export interface Arrow<Effect> {
  readonly effect: Effect;
  readonly on: Effect;
  readonly reason: string;
  /** The two are in a loop, so the arrow was ignored. */
  readonly loop: boolean;
}

export interface Trial<Effect> {
  /** How applying `other` now would alter `effect`, found by trying it; undefined if it would not. */
  dependency(effect: Effect, other: Effect): string | undefined;
  /** `arrows` are the dependencies that bore on this effect's place. */
  apply(effect: Effect, arrows: readonly Arrow<Effect>[]): void;
  /** The effects still to apply, oldest first, where the last application may have made new ones. */
  refresh?(waiting: readonly Effect[]): readonly Effect[];
}

/**
 * Applies the effects of one layer, given oldest first. An effect waits for those that it depends on,
 * except within a loop, and dependencies are looked at again after each application.
 */
export function applyInOrder<Effect>(effects: readonly Effect[], trial: Trial<Effect>): Arrow<Effect>[] {
  let waiting = [...effects];
  const arrows: Arrow<Effect>[] = [];
  while (waiting.length > 0) {
    const graph = new Graph(waiting, trial);
    const index = waiting.findIndex((effect) => graph.isReady(effect));
    for (const arrow of waiting.slice(0, index + 1).flatMap((effect) => graph.arrowsFrom(effect))) {
      if (!arrows.some(({ effect, on }) => effect === arrow.effect && on === arrow.on)) arrows.push(arrow);
    }
    for (const next of waiting.splice(index, 1)) {
      trial.apply(
        next,
        arrows.filter(({ effect }) => effect === next),
      );
    }
    if (trial.refresh) waiting = [...trial.refresh(waiting)];
  }
  return arrows;
}

/** Dependencies at one moment. Trials are costly, so each is made only when needed. */
class Graph<Effect> {
  private readonly edges = new Map<Effect, Map<Effect, string>>();

  constructor(
    private readonly effects: readonly Effect[],
    private readonly trial: Trial<Effect>,
  ) {}

  /** Everything that it waits for, however indirectly, waits for it too. */
  isReady(effect: Effect): boolean {
    return [...this.reach(effect)].every((other) => this.reach(other).has(effect));
  }

  /** With the rest of any loop that it is in, since applying it may break the loop. */
  arrowsFrom(start: Effect): Arrow<Effect>[] {
    const circle = [...this.reach(start)].filter((other) => this.reach(other).has(start));
    return [...new Set([start, ...circle])].flatMap((effect) =>
      Array.from(this.needs(effect), ([on, reason]) => ({ effect, on, reason, loop: this.reach(on).has(effect) })),
    );
  }

  private needs(effect: Effect): Map<Effect, string> {
    let needs = this.edges.get(effect);
    if (!needs) {
      needs = new Map();
      for (const other of this.effects) {
        const reason = other === effect ? undefined : this.trial.dependency(effect, other);
        if (reason !== undefined) needs.set(other, reason);
      }
      this.edges.set(effect, needs);
    }
    return needs;
  }

  private reach(start: Effect): Set<Effect> {
    const reached = new Set(this.needs(start).keys());
    for (const effect of reached) for (const other of this.needs(effect).keys()) reached.add(other);
    return reached;
  }
}
