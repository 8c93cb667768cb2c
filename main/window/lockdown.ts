import { app, type Session, type WebContents } from 'electron';
import { DEV_SERVER } from './scheme';

/** Every permission that is not listed is denied. */
const ALLOWED_PERMISSIONS: ReadonlySet<string> = new Set(['clipboard-sanitized-write']);

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** Applies to every session and page that the app will ever create, the hidden ones that print included. */
export function lockDown(): void {
  app.on('session-created', confineSession);
  app.on('web-contents-created', (_event, page) => confinePage(page));
}

function confineSession(session: Session): void {
  session.setPermissionRequestHandler((_page, permission, grant) => grant(ALLOWED_PERMISSIONS.has(permission)));
  session.setPermissionCheckHandler((_page, permission) => ALLOWED_PERMISSIONS.has(permission));
  session.setDevicePermissionHandler(() => false);
  // Only the main process writes files.
  session.on('will-download', (event) => event.preventDefault());
  // The spell checker downloads a dictionary for each of its languages.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  // The library's Download button lifts this for a session of its own.
  if (!DEV_SERVER)
    session.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, decide) => decide({ cancel: true }));
}

function confinePage(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-attach-webview', (event) => event.preventDefault());
  page.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
}
