import { once } from 'node:events';
import type { Draft } from '../../engine/entry/draft';
import type { Searches, SearchRequest } from './search-worker';
import createWorker from './search-worker?nodeWorker';

const MEMORY_MB = 768;

/** Runs one search in a thread of its own, so that rulings go on meanwhile and cancelling is immediate. */
export async function search<Name extends keyof Searches>(
  name: Name,
  draft: Draft,
  libraryFolder: string,
  signal: AbortSignal,
): Promise<ReturnType<Searches[Name]>> {
  const workerData: SearchRequest = { name, draft, libraryFolder };
  const worker = createWorker({ workerData, resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB } });
  try {
    // Also rejects if the thread throws or runs out of memory.
    const [found] = await once(worker, 'message', { signal });
    return found;
  } finally {
    await worker.terminate();
  }
}
