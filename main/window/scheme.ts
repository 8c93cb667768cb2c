import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { net, protocol } from 'electron';

/** IndexedDB is keyed by origin: changing this would orphan every judge's records. */
export const APP_ORIGIN = 'floorjudge://app';
/** Set by `npm run dev` alone, and compiled out of every other build. */
export const DEV_SERVER: string | undefined = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

const SCHEME = 'floorjudge';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The hash is of the one rule that React Aria injects, which sets `touch-action` on buttons.
  "style-src 'self' 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The kinds of file that the renderer's build holds. Nothing else is served. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the files under `root`, and nothing outside it. */
export function serveFiles(root: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname, search } = new URL(url);
    if (DEV_SERVER) return net.fetch(DEV_SERVER + pathname + search);

    const file = join(root, pathname === '/' ? 'index.html' : pathname);
    const type = CONTENT_TYPES[extname(file)];
    const isOurs = url.startsWith(`${APP_ORIGIN}/`) && file.startsWith(root + sep);
    const body = isOurs && type && (await readFile(file).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
