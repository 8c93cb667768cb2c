import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { ENGINE_VERSION } from './scripts/lib/engine-version.js';

const license = { fileName: 'licences.json' };

// Everything is bundled, so the packaged app carries no node_modules.
export default defineConfig({
  main: {
    define: ENGINE_VERSION,
    // Its Node build declares a `require`, which clashes with the one that electron-vite adds.
    resolve: { alias: { fflate: 'fflate/browser' } },
    build: { externalizeDeps: false, license, rolldownOptions: { input: { index: 'main/index.ts' } } },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { input: { index: 'main/bridge/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    server: { port: 5183, strictPort: true, hmr: { protocol: 'ws', host: 'localhost', clientPort: 5183 } },
    build: {
      minify: true,
      license,
      chunkSizeWarningLimit: 2000,
      // One small style sheet, so that no rule depends on which screens have loaded.
      cssCodeSplit: false,
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        // Three files: what the first frame needs, what a phone's needs too, and all that `deferred` asks for after it.
        output: {
          codeSplitting: {
            groups: [
              { name: 'first', tags: ['$initial'] },
              { name: 'phone', test: /renderer[\\/]phone[\\/]/ },
              { name: 'rest' },
            ],
          },
        },
      },
    },
  },
});
