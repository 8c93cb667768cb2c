import { defineConfig } from 'vite';

export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'main/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    emitAssets: true,
    license: { fileName: 'licences.json' },
  },
});
