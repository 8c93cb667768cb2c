import type { AnyMachineSnapshot } from 'xstate';
import type { Dialect } from '../language/dialect';
import type { Play } from './context';

/** The game at rest after a step, or after the set-up. */
interface Rest {
  /** What led here from the rest before, as JSON. */
  readonly key: string;
  readonly snapshot: AnyMachineSnapshot;
}

/** Where the last run came to rest, so that the next can skip the steps that both begin with. It changes no result. */
export class Trail {
  private shelf: object | undefined;
  private readonly rests: Rest[] = [];

  /** The game after the move at `index`: as remembered, if the moves so far are the same, or else as `play` leaves it. */
  follow(shelf: object, index: number, move: unknown, play: () => AnyMachineSnapshot): AnyMachineSnapshot {
    const key = JSON.stringify(move);
    const known = this.rests[index];
    if (shelf === this.shelf && known?.key === key) return detached(known.snapshot);
    this.shelf = shelf;
    this.rests.length = index;
    const snapshot = play();
    this.rests.push({ key, snapshot });
    return detached(snapshot);
  }
}

/** A copy that can be played on and leave no mark: the catalogue notes the cards met, and a state's view its doubts. */
function detached(snapshot: AnyMachineSnapshot): AnyMachineSnapshot {
  const play: Play<Dialect> = snapshot.context;
  const { setting, state, stopped } = play;
  const context: Play<Dialect> = {
    ...play,
    setting: { ...setting, catalogue: setting.catalogue.copy(), facts: setting.facts.copy() },
    state: { ...state },
    stopped: stopped && { ...stopped, state: { ...stopped.state } },
  };
  return { ...snapshot, context };
}
