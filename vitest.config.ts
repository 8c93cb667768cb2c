import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{engine,main,renderer,scripts}/**/*.test.{ts,tsx}'], testTimeout: 60_000, hookTimeout: 60_000 },
});
