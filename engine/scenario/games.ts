import type { Dialect } from '../core/language/dialect';
import type { Shelf } from '../core/shelf';
import type { Engine, ScenarioOf } from '../core/timing/engine';
import { magic } from '../magic/engine';
import { riftbound } from '../riftbound/engine';
import type { GameName, Scenario, Shelves } from './types';

/** Calls game-neutral code with a game's engine and its shelf of imported cards. */
export function withGame<T>(
  game: GameName,
  shelves: Shelves,
  use: <D extends Dialect, S extends ScenarioOf<D>>(engine: Engine<D, S>, shelf: Shelf<D['printed']>) => T,
): T {
  return game === 'riftbound' ? use(riftbound, shelves.riftbound) : use(magic, shelves.magic);
}

/** The same, for one of that game's scenarios. */
export function withScenario<T>(
  scenario: Scenario,
  shelves: Shelves,
  use: <D extends Dialect, S extends ScenarioOf<D>>(engine: Engine<D, S>, scenario: S, shelf: Shelf<D['printed']>) => T,
): T {
  return scenario.game === 'riftbound'
    ? use(riftbound, scenario, shelves.riftbound)
    : use(magic, scenario, shelves.magic);
}
