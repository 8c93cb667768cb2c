import type { App } from './app';

/** Faults of the disk and of threads, caused from inside the running app's main process. */

/** The next append to any file writes half of its text, and fails as the system would. */
export function failNextAppend(app: App, code: string): Promise<void> {
  return app.electron.evaluate(async (_electron, code) => {
    const handle = await process.getBuiltinModule('node:fs/promises').open(process.execPath);
    const handles = Object.getPrototypeOf(handle);
    const { appendFile } = handles;
    handles.appendFile = async function (text: string) {
      handles.appendFile = appendFile;
      await appendFile.call(this, text.slice(0, text.length / 2));
      throw Object.assign(new Error(code), { code });
    };
    await handle.close();
  }, code);
}

/** The next flush of any file never ends. Resolves once that is arranged, with a way to wait until it has begun. */
export async function stallNextFlush(app: App): Promise<() => Promise<unknown>> {
  const stall = await app.electron.evaluateHandle(async () => {
    const handle = await process.getBuiltinModule('node:fs/promises').open(process.execPath);
    const begun = new Promise((resolve) => {
      Object.getPrototypeOf(handle).sync = () => new Promise(() => resolve(true));
    });
    await handle.close();
    return { begun };
  });
  return () => stall.evaluate(({ begun }) => begun);
}

/** No folder can be listed, as on a slow disk, until the function that this gives is called. */
export async function holdFolders(app: App): Promise<() => Promise<void>> {
  const hold = await app.electron.evaluateHandle(() => {
    const files = process.getBuiltinModule('node:fs/promises');
    const { readdir } = files;
    const gate = new EventTarget();
    const promise = process.getBuiltinModule('node:events').once(gate, 'open');
    Object.assign(files, { readdir: (folder: string) => promise.then(() => readdir(folder)) });
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
    return gate;
  });
  return () => hold.evaluate((gate) => void gate.dispatchEvent(new Event('open')));
}

/** The next thread dies as it starts, as one does that runs out of memory. */
export function crashNextWorker(app: App): Promise<void> {
  return app.electron.evaluate(() => {
    process.once('worker', (worker) => {
      worker.emit('error', new Error('The thread ran out of memory.'));
      void worker.terminate();
    });
  });
}

/** The app is killed just before the main process would next put a finished file in place. */
export function dieBeforeNextRename(app: App): Promise<void> {
  return app.electron.evaluate(() => {
    process.getBuiltinModule('node:fs').renameSync = () => void process.kill(process.pid, 'SIGKILL');
  });
}
