import { parentPort, workerData } from 'node:worker_threads';
import type { Draft } from '../../engine/entry/draft';
import { orderMatters, outcomes, timeline } from '../../engine/scenario/explore';
import { scenarioSchema } from '../../engine/scenario/schema';
import { openShelves } from '../library/shelves';

const SEARCHES = { outcomes, orderMatters, timeline };
export type Searches = typeof SEARCHES;

export interface SearchRequest {
  readonly name: keyof Searches;
  readonly draft: Draft;
  readonly libraryFolder: string;
}

const { name, draft, libraryFolder }: SearchRequest = workerData;
parentPort?.postMessage(SEARCHES[name](scenarioSchema.parse(draft), openShelves(libraryFolder)));
