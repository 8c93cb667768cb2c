import { type IpcMainEvent, type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import { APP_ORIGIN } from '../window/scheme';
import type { Handlers, Outcome } from './channel';
import type { Channels } from './channels';
import type { Dispatch } from './dispatch';
import { dispatchTo } from './dispatch';

/**
 * The one door into the main process: checks the sender, the channel and the request, in that order.
 * The handlers are loaded at the first request, so that they do not hold up the page's own files.
 */
export function serve(page: WebContents, load: () => Promise<Handlers<Channels>>): void {
  let dispatch: Promise<Dispatch> | undefined;
  const running = new Map<unknown, AbortController>();

  const isOurPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame === page.mainFrame && senderFrame.origin === APP_ORIGIN;

  async function answer(event: IpcMainInvokeEvent, id: unknown, name: unknown, request: unknown): Promise<unknown> {
    if (!isOurPage(event)) throw new Error('The request did not come from Floorjudge’s own window.');
    dispatch ??= load().then(dispatchTo);
    const controller = new AbortController();
    const progress = (update: unknown): void => {
      if (!page.isDestroyed() && !controller.signal.aborted) page.send('progress', id, update);
    };
    running.set(id, controller);
    try {
      return await (await dispatch)(name, request, { progress, signal: controller.signal });
    } finally {
      if (running.get(id) === controller) running.delete(id);
    }
  }

  ipcMain.handle(
    'ask',
    (event, id, name, request): Promise<Outcome> =>
      answer(event, id, name, request).then(
        (reply) => ({ ok: true, reply }),
        (error) => ({ ok: false, message: error instanceof Error ? error.message : String(error) }),
      ),
  );
  ipcMain.on('cancel', (event, id) => {
    if (isOurPage(event)) running.get(id)?.abort();
  });
  // A reloaded page numbers its requests from the start, and waits for none of the old ones.
  page.on('did-navigate', () => {
    for (const controller of running.values()) controller.abort();
  });
}
