import { defineConfig } from 'vitest/config';
import { ENGINE_VERSION } from './scripts/lib/engine-version.js';

export default defineConfig({
  define: ENGINE_VERSION,
  test: { include: ['{engine,main,renderer,scripts}/**/*.test.{ts,tsx}'], testTimeout: 60_000, hookTimeout: 60_000 },
});
