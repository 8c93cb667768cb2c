import { defineConfig } from 'vite';
import { ENGINE_VERSION } from './scripts/lib/engine-version.js';

export default defineConfig({
  define: ENGINE_VERSION,
  ssr: { noExternal: true },
  build: {
    ssr: 'main/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    emitAssets: true,
    license: { fileName: 'licences.json' },
  },
});
