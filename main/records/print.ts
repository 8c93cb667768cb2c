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

const MARGINS = { top: 0.6, bottom: 0.7, left: 0.6, right: 0.6 };
const POINTS_AN_INCH = 72;

/** Prints each part in a window of its own, which gives its memory back, and then numbers the pages of the whole. */
export async function makePdf(
  parts: readonly string[],
  title: string,
  signal: AbortSignal,
  progress: (stage: PrintStage) => void,
): Promise<Buffer> {
  const { PDFDocument, grayscale } = await import('@cantoo/pdf-lib');
  const footerTemplate = `<div style="width: 70%; margin: 0 0.6in; font: 8px sans-serif; color: #4a5261">${escapeHtml(title)}</div>`;
  const options = {
    pageSize: 'A4',
    margins: MARGINS,
    printBackground: true,
    displayHeaderFooter: true,
    headerTemplate: '<span></span>',
    footerTemplate,
  } as const;
  const whole = await PDFDocument.create();
  whole.setTitle(title);
  for (const [done, html] of parts.entries()) {
    progress({ done, of: parts.length });
    signal.throwIfAborted();
    const part = await PDFDocument.load(await withPage(html, signal, (page) => page.printToPDF(options)));
    for (const page of await whole.copyPages(part, part.getPageIndices())) whole.addPage(page);
  }
  for (const [index, page] of whole.getPages().entries()) {
    const x = page.getWidth() - (MARGINS.right + 0.7) * POINTS_AN_INCH;
    page.drawText(`Page ${index + 1} of ${whole.getPageCount()}`, { x, y: 16, size: 6.5, color: grayscale(0.3) });
  }
  return Buffer.from(await whole.save());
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
