import type { Dialect } from '../core/language/dialect';
import type { Engine } from '../core/timing/engine';
import type { RiftboundPrinted } from './printed';
import type { RiftboundObjectState } from './result';
import type { RiftboundScenario, RiftboundStep } from './scenario';

interface Riftbound extends Dialect {
  readonly printed: RiftboundPrinted;
  readonly report: RiftboundObjectState;
  readonly step: RiftboundStep;
}

export const riftbound: Engine<Riftbound, RiftboundScenario> = { cards: { builtIns: [] }, rules: {} } as never;
