import { ask } from './bridge';

// The first use of each is slow in another process, which can get on with it while this bundle is evaluated.
// The records use both again, and report any failure.
void Promise.allSettled([indexedDB.databases(), ask('journal.device')]);
