import { workerData } from 'node:worker_threads';
import { writeBackup } from './backup-file';

await writeBackup(workerData);
