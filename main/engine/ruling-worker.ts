import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Progress } from '../../engine/core/timing/players';
import { Trail } from '../../engine/core/timing/trail';
import { ruleOn } from '../../engine/scenario/rule';
import type { Result } from '../../engine/scenario/types';
import { currentShelves } from '../library/shelves';

export interface RulingRequest {
  readonly draft: unknown;
  /** This request's own line back. */
  readonly port: MessagePort;
  /** Holds 1 once nobody waits for the result. */
  readonly cancelled: Int32Array;
}

export type RulingMessage = { progress: Progress } | { result: Result } | { error: string };

const PROGRESS_MS = 250;

/** An edit mostly leaves the earlier steps as they were, so they are not played again. */
const trail = new Trail();

parentPort?.on('message', ({ draft, port, cancelled }: RulingRequest) => {
  const send = (message: RulingMessage): void => port.postMessage(message);
  let toldAt = performance.now();
  const watch = (progress: Progress): void => {
    if (Atomics.load(cancelled, 0) === 1) throw new Error('The ruling was cancelled.');
    if (performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    send({ progress });
  };
  try {
    send({ result: ruleOn(draft, currentShelves(workerData), { trail, watch }) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
});
