import { setTimeout as sleep } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';

/** Writes a file whole or not at all. Windows will not replace one while Defender or Excel has it open, so that is waited out. */

const PAUSES = [50, 100, 200, 400, 800];

/** It throws unless the file is only held, and there are pauses left. */
function pauseAfter(error: unknown, attempt: number): number {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (syscall !== 'rename' || !['EPERM', 'EBUSY'].includes(code)) throw error;
  const pause = PAUSES[attempt];
  if (pause === undefined)
    throw Object.assign(new Error('Another program has the file open.', { cause: error }), { code: 'EBUSY' });
  return pause;
}

export async function writeWhole(
  file: string,
  contents: string | Buffer,
  options?: writeFileAtomic.Options,
): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await writeFileAtomic(file, contents, options);
    } catch (error) {
      await sleep(pauseAfter(error, attempt));
    }
  }
}

export function writeWholeSync(file: string, contents: string | Buffer): void {
  for (let attempt = 0; ; attempt++) {
    try {
      writeFileAtomic.sync(file, contents);
      return;
    } catch (error) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseAfter(error, attempt));
    }
  }
}
