import { defineConfig } from 'vite';
import { ENGINE_VERSION } from './scripts/lib/engine-version.js';

/** For the benchmarks and the checks under `scripts`. */
export default defineConfig({ define: ENGINE_VERSION });
