import { EventEmitter } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { HALL_LIMITS } from '../../engine/floor/hall/limits';
import { takeTurns } from '../../engine/floor/turns';
import { localAddresses } from './addresses';
import type { HallNews, HallStatus } from './channels';
import type { Laptop } from './laptop';
import { readSaved, type SavedHall, withoutEvent, writeSaved } from './saved';
import type { HallThread } from './worker';
import createWorker from './worker?nodeWorker';

/** The main process's side of the hall. Until a judge hosts or joins, it has no thread and so no socket. */
export class Hall extends EventEmitter<{ news: [HallNews] }> {
  status: HallStatus = { mode: 'off' };
  private running: { readonly worker: Worker; readonly thread: BirpcReturn<HallThread, Laptop> } | undefined;
  private resumed: Promise<void> | undefined;
  private readonly inTurn = takeTurns();
  private readonly saveInTurn = takeTurns();

  constructor(
    private readonly file: string,
    private readonly pagesFolder: string,
    private readonly services: Omit<Laptop, 'save' | 'show'>,
  ) {
    super();
  }

  get thread(): BirpcReturn<HallThread, Laptop> {
    if (!this.running) throw new Error('This laptop is neither hosting nor joined.');
    return this.running.thread;
  }

  /** Passes on what this laptop has saved. */
  kept(event: string, entries: string): void {
    this.running?.thread.kept(event, entries).catch(() => {});
  }

  host(event: string, ip: string, since?: number): Promise<void> {
    return this.begin(async (thread) => {
      if (!localAddresses().some(({ address }) => address === ip))
        throw new Error(`This laptop no longer has the address ${ip}. Join the network, and host again.`);
      await thread.host(await readSaved(this.file), event, ip, this.pagesFolder, since);
    });
  }

  /** Ends whatever is going on, and starts this in a new thread. */
  begin(start: (thread: BirpcReturn<HallThread, Laptop>) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      await this.end();
      await start(this.spawn()).catch(async (error) => {
        await this.end();
        throw error;
      });
    });
  }

  /** Once, at start. */
  resume(): Promise<void> {
    this.resumed ??= readSaved(this.file).then(async ({ active }) => {
      if (!active || Math.abs(Date.now() - active.since) > HALL_LIMITS.resume) return;
      const started =
        active.mode === 'hosting'
          ? this.host(active.event, active.address, active.since)
          : this.begin((thread) => thread.resume(active));
      await started.catch((error) => this.show({ mode: 'off', problem: error.message }));
    });
    return this.resumed;
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      await this.end();
      await this.save((saved) => ({ ...saved, active: undefined }));
    });
  }

  /** Before an event is deleted, so that nothing brings it back and its phones forget it. */
  forget(event: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.status.mode !== 'off' && this.status.event === event) {
        await this.thread.dismiss();
        await this.end();
      }
      const { active, identities } = await readSaved(this.file);
      if (active?.event === event || event in identities) await this.save((saved) => withoutEvent(saved, event));
    });
  }

  private save(change: (saved: SavedHall) => SavedHall): Promise<void> {
    return this.saveInTurn(async () => writeSaved(this.file, change(await readSaved(this.file))));
  }

  private show(status: HallStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.emit('news', { status });
  }

  private spawn(): BirpcReturn<HallThread, Laptop> {
    const worker = createWorker({});
    const laptop: Laptop = {
      ...this.services,
      keep: async (event, entries) => {
        await this.services.keep(event, entries);
        this.emit('news', { event, entries });
      },
      save: (changes) => this.save((saved) => ({ ...saved, ...changes })),
      show: (status) => this.running?.worker === worker && this.show(status),
    };
    const thread = createBirpc<HallThread, Laptop>(laptop, {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    });
    worker.on('error', (error) => console.error('The hall’s thread failed.', error));
    worker.on('exit', () => {
      thread.$close(new Error('The hall stopped before that was done.'));
      if (this.running?.worker !== worker) return;
      this.running = undefined;
      this.show({
        mode: 'off',
        problem: 'The link to the hall stopped unexpectedly. Nothing saved is lost. Host or join again.',
      });
    });
    this.running = { worker, thread };
    return thread;
  }

  private async end(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.thread.stop().catch(() => {});
    await running?.worker.terminate();
    this.show({ mode: 'off' });
  }
}
