import { once } from 'node:events';
import type { BackupJob } from './backup-file';
import createWorker from './backup-worker?nodeWorker';

/** A large event takes seconds to write, and the main process must go on answering the window. */
export async function writeInThread(job: BackupJob): Promise<void> {
  await once(createWorker({ workerData: job }), 'exit');
}
