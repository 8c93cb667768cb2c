import { defineConfig } from 'vitest/config';
import { ENGINE_VERSION } from './scripts/lib/engine-version.js';

/** These replace modules or globals. The rest share one load of the engine, which is most of their time. */
const ISOLATED = ['engine/*/constructs.test.ts', 'main/{cli,hall}/*.test.ts'];

export default defineConfig({
  define: ENGINE_VERSION,
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{engine,main,renderer,scripts}/**/*.test.{ts,tsx}'],
          exclude: ISOLATED,
          isolate: false,
        },
      },
    ],
  },
});
