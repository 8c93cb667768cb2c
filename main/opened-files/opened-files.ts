import { EventEmitter, once } from 'node:events';
import { extname, resolve } from 'node:path';

/** Files that were double-clicked, waiting for the feature that owns their extension. */
export class OpenedFiles {
  private readonly waiting = new Map<string, string>();
  private readonly announced = new Map<string, string>();
  private readonly arrivals = new EventEmitter();

  /** Takes a command line, in which flags and the program's own path are harmless. */
  add(args: readonly string[], workingDir: string = process.cwd()): void {
    for (const arg of args.filter((each) => !each.startsWith('-'))) {
      const extension = extname(arg).toLowerCase();
      this.waiting.set(extension, resolve(workingDir, arg));
      this.arrivals.emit(extension);
    }
  }

  /** Waits for a file, and makes it the one that `take` gives. */
  async announce(extension: string, signal: AbortSignal): Promise<void> {
    const key = `.${extension}`;
    if (!this.waiting.has(key)) await once(this.arrivals, key, { signal });
    const path = this.waiting.get(key);
    if (path !== undefined) this.announced.set(key, path);
    this.waiting.delete(key);
  }

  /** The file that the renderer was last told of, once. */
  take(extension: string): string | undefined {
    const path = this.announced.get(`.${extension}`);
    this.announced.delete(`.${extension}`);
    return path;
  }
}
