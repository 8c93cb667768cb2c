import type { Dialect } from '../core/language/dialect';
import type { Engine } from '../core/timing/engine';
import type { MagicPrinted } from './printed';
import type { MagicObjectState } from './result';
import type { MagicScenario, MagicStep } from './scenario';

interface Magic extends Dialect {
  readonly printed: MagicPrinted;
  readonly report: MagicObjectState;
  readonly step: MagicStep;
}

export const magic: Engine<Magic, MagicScenario> = { cards: { builtIns: [] }, rules: {} } as never;
