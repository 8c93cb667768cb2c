import { type IpcMainEvent, type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import { APP_ORIGIN } from '../window/scheme';
import type { Handler, Handlers, Outcome } from './channel';
import type { Channels } from './channels';

const envelope = z.object({ id: z.int(), name: z.string(), request: z.unknown() });

/** The one door into the main process: checks the sender, the channel and the request, in that order. */
export function serve(page: WebContents, handlers: Handlers<Channels>): void {
  const byName = new Map<string, Handler<unknown, unknown, never>>(Object.entries(handlers));
  const running = new Map<number, AbortController>();

  const isOurPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame === page.mainFrame && senderFrame.origin === APP_ORIGIN;

  async function answer(event: IpcMainInvokeEvent, message: unknown): Promise<unknown> {
    if (!isOurPage(event)) throw new Error('The request did not come from Floorjudge’s own window.');
    const { id, name, request } = envelope.parse(message);
    const handler = byName.get(name);
    if (!handler) throw new Error(`There is no channel "${name}".`);
    const parsed = handler.schema.safeParse(request);
    if (!parsed.success) throw new Error(`The request to ${name} is malformed. ${z.prettifyError(parsed.error)}`);

    const controller = new AbortController();
    const progress = (update: unknown): void => {
      if (!page.isDestroyed() && !controller.signal.aborted) page.send('progress', id, update);
    };
    running.set(id, controller);
    try {
      return await handler.handle(parsed.data, { progress, signal: controller.signal });
    } finally {
      if (running.get(id) === controller) running.delete(id);
    }
  }

  ipcMain.handle(
    'ask',
    (event, message): Promise<Outcome> =>
      answer(event, message).then(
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
