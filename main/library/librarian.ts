import { MessageChannel, type Worker } from 'node:worker_threads';
import { fetchForThread } from './download/network';
import type { OnProgress } from './staging';
import type { Tasks } from './tasks';
import type { TaskMessage, TaskRequest } from './worker';
import createWorker from './worker?nodeWorker';

/** Runs the library's tasks in a thread, which starts when it is first needed and again if it has died. */
export class Librarian {
  private worker: Worker | undefined;

  constructor(private readonly folder: string) {}

  run<Name extends keyof Tasks>(
    task: Name,
    request: Parameters<Tasks[Name]>[0],
    onProgress?: OnProgress,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { port1: replies, port2: port } = new MessageChannel();
    this.started().postMessage({ task, request, port } satisfies TaskRequest, [port]);
    return new Promise((resolve, reject) => {
      replies.on('close', () => reject(new Error('The library stopped before it had finished. It is as it was.')));
      replies.on('message', (message: TaskMessage) => {
        if ('progress' in message) return onProgress?.(message.progress);
        if ('error' in message) reject(new Error(message.error));
        else resolve(message.reply as Awaited<ReturnType<Tasks[Name]>>);
        replies.close();
      });
    });
  }

  /** Abandons whatever is running. */
  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private started(): Worker {
    this.worker ??= createWorker({ workerData: this.folder })
      .on('message', fetchForThread)
      .on('error', (error) => console.error('The library thread failed.', error))
      .on('exit', () => {
        this.worker = undefined;
      });
    return this.worker;
  }
}
