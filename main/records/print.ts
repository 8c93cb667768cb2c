import { BrowserWindow, session } from 'electron';
import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { PrintStage } from './channels';

const SCHEME = 'floorjudge-report';
const pages = new Map<string, string>();
let lastPage = 0;

/** Held in memory, so that printing leaves no copy of a report on the disk. */
function printSession(): Electron.Session {
  const printing = session.fromPartition('reports', { cache: false });
  if (!printing.protocol.isProtocolHandled(SCHEME)) {
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
    };
    printing.protocol.handle(SCHEME, ({ url }) => new Response(pages.get(url), { headers }));
  }
  return printing;
}

/** Loads a report into a hidden window that runs no scripts. */
async function withPage<T>(
  html: string,
  signal: AbortSignal,
  use: (page: Electron.WebContents) => Promise<T>,
): Promise<T> {
  const url = `${SCHEME}:${++lastPage}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printSession(), javascript: false, sandbox: true, spellcheck: false },
  });
  const cancelled = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  pages.set(url, html);
  try {
    return await Promise.race([window.loadURL(url).then(() => use(window.webContents)), cancelled]);
  } finally {
    pages.delete(url);
    window.destroy();
  }
}

export function makePdf(
  html: string,
  title: string,
  signal: AbortSignal,
  progress: (stage: PrintStage) => void,
): Promise<Buffer> {
  const footerTemplate = `<div style="display: flex; justify-content: space-between; gap: 2em; width: 100%; margin: 0 0.6in; font: 8px sans-serif; color: #4a5261">
    <span>${escapeHtml(title)}</span><span style="flex: none">Page <span class="pageNumber"></span> of <span class="totalPages"></span></span></div>`;
  const margins = { top: 0.6, bottom: 0.7, left: 0.6, right: 0.6 };
  progress('Laying out the report');
  return withPage(html, signal, (page) => {
    progress('Making its pages');
    return page.printToPDF({
      pageSize: 'A4',
      margins,
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate,
    });
  });
}

/** Opens the system's print dialog. False where the judge closed it. */
export function print(html: string, signal: AbortSignal): Promise<boolean> {
  return withPage(html, signal, async (page) => {
    if ((await page.getPrintersAsync()).length === 0)
      throw new Error('This laptop has no printer. Save a PDF instead.');
    return new Promise((resolve, reject) =>
      page.print({ printBackground: true }, (printed, reason) =>
        printed || /cancel/i.test(reason) ? resolve(printed) : reject(new Error(`Printing failed: ${reason}`)),
      ),
    );
  });
}
