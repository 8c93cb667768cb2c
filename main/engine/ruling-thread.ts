import { MessageChannel, type Worker } from 'node:worker_threads';
import type { Progress } from '../../engine/core/timing/players';
import type { Result } from '../../engine/scenario/types';
import type { HandlerContext } from '../bridge/channel';
import type { RulingMessage, RulingRequest } from './ruling-worker';
import createWorker from './ruling-worker?nodeWorker';

const MEMORY_MB = 1024;

/** Rules in a thread that stays, with its cards and its last run, so that typing and saving never wait on a ruling. */
export class RulingThread {
  private worker: Worker | undefined;

  constructor(private readonly libraryFolder: string) {}

  rule(draft: unknown, { signal, progress }: HandlerContext<Progress>): Promise<Result> {
    const { port1: replies, port2: port } = new MessageChannel();
    // A busy thread reads no messages, but it can see shared memory.
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1));
    this.started().postMessage({ draft, port, cancelled } satisfies RulingRequest, [port]);
    return new Promise((resolve, reject) => {
      replies.on('close', () => reject(new Error('The engine stopped before it had finished.')));
      replies.on('message', (message: RulingMessage) => {
        if ('progress' in message) return progress(message.progress);
        if ('error' in message) reject(new Error(message.error));
        else resolve(message.result);
        replies.close();
      });
    });
  }

  private started(): Worker {
    this.worker ??= createWorker({
      workerData: this.libraryFolder,
      resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
    })
      .on('error', (error) => console.error('The engine thread failed.', error))
      .on('exit', () => {
        this.worker = undefined;
      });
    return this.worker;
  }
}
