import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Progress } from '../../engine/library/report';
import { messageOf } from './staging';
import { type Tasks, tasksOn } from './tasks';

export interface TaskRequest {
  readonly task: keyof Tasks;
  readonly request: unknown;
  /** This request's own line back. */
  readonly port: MessagePort;
}

export type TaskMessage = { progress: Progress } | { reply: unknown } | { error: string };

const tasks = tasksOn(workerData);

parentPort?.on('message', async ({ task, request, port }: TaskRequest) => {
  const send = (message: TaskMessage): void => port.postMessage(message);
  try {
    send({ reply: await tasks[task](request as never, (progress) => send({ progress })) });
  } catch (error) {
    send({ error: messageOf(error) });
  }
});
