import { join, sep } from 'node:path';
import { net, protocol } from 'electron';
import { CONTENT_SECURITY_POLICY } from './policy';

/** IndexedDB is keyed by origin: changing this would orphan every judge's records. */
export const APP_ORIGIN = 'floorjudge://app';
/** Set by `npm run dev` alone, and compiled out of every other build. */
export const DEV_SERVER: string | undefined = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

const SCHEME = 'floorjudge';

const HEADERS = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY, 'X-Content-Type-Options': 'nosniff' };
/** In Chromium's list of network errors. */
const FILE_NOT_FOUND = -6;

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the files under `root`, and nothing outside it. */
export function serveFiles(root: string): void {
  if (DEV_SERVER) {
    protocol.handle(SCHEME, ({ url }) => net.fetch(url.replace(APP_ORIGIN, DEV_SERVER)));
    return;
  }
  // Deprecated, but `handle` first loads Node's whole fetch, which makes start-up a tenth slower.
  // Its successor, `registerSource`, is still experimental.
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const { pathname } = new URL(url);
    const path = join(root, pathname === '/' ? 'index.html' : pathname);
    const isOurs = url.startsWith(`${APP_ORIGIN}/`) && path.startsWith(root + sep);
    respond(isOurs ? { path, headers: HEADERS } : { error: FILE_NOT_FOUND });
  });
}
