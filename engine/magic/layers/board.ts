import type { Traits } from '../language/card';
import type { GameObject, State, View } from '../play/state';
import { printedTraits } from './traits';

/** The objects part-way through the layers. A trial lays its changes over the real ones. */
export class Board implements View {
  private readonly changed = new Map<string, Traits>();
  /** Unnamed cards whose characteristics an effect needed. */
  readonly blindSpots: Set<string>;
  /** While the layers are being applied, nobody can be asked anything. */
  isInProgress = true;

  constructor(
    readonly state: State,
    private readonly beneath?: Board,
  ) {
    this.blindSpots = beneath?.blindSpots ?? new Set();
  }

  traitsOf(object: GameObject): Traits {
    return this.changed.get(object.id) ?? this.beneath?.traitsOf(object) ?? printedTraits(object);
  }

  set(object: GameObject, traits: Traits): void {
    this.changed.set(object.id, traits);
  }

  trial(): Board {
    return new Board(this.state, this);
  }
}
