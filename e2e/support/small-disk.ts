import { type ChildProcessWithoutNullStreams, type SpawnSyncReturns, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';

const PRIVATELY = ['--mount', '--map-root-user'];

/** A real file system of 64 MB, which only the app under test sees. It needs Linux's user namespaces. */
export class SmallDisk {
  static readonly isPossible: boolean =
    spawnSync('unshare', [...PRIVATELY, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;

  private constructor(
    private readonly folder: string,
    /** The disk lasts as long as this process. */
    private readonly holder: ChildProcessWithoutNullStreams,
  ) {}

  static async mount(folder: string): Promise<SmallDisk> {
    await mkdir(folder, { recursive: true });
    const holder = spawn('unshare', [...PRIVATELY, 'cat']);
    holder.stdin.write('\n');
    await once(holder.stdout, 'data');
    const disk = new SmallDisk(folder, holder);
    disk.run('mount -t tmpfs -o size=64m tmpfs "$0"');
    const script = `#!/bin/sh\nexec nsenter ${disk.inside.join(' ')} "$FLOORJUDGE_ELECTRON" --no-sandbox "$@"\n`;
    await writeFile(disk.launcher, script, { mode: 0o755 });
    return disk;
  }

  /** Starts Electron where it sees this disk. It is root there, and Chromium has no sandbox for root. */
  get launcher(): string {
    return `${this.folder}.sh`;
  }

  private get inside(): string[] {
    return [`--target=${this.holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  }

  private shell(command: string, ...words: string[]): SpawnSyncReturns<Buffer> {
    return spawnSync('nsenter', [...this.inside, 'sh', '-c', command, this.folder, ...words]);
  }

  private run(command: string): void {
    const { status, stderr } = this.shell(command);
    if (status !== 0) throw new Error(`${command}: ${stderr}`);
  }

  holds(folder: string, text: string): boolean {
    return this.shell('grep -qF "$2" "$0/$1"/*.json', folder, text).status === 0;
  }

  /** Gives a function that frees the space. */
  fill(): () => void {
    this.run('! cat /dev/zero >>"$0/filler"');
    return () => this.run('rm "$0/filler"');
  }

  /** Gives a function that undoes it. Laid over the disk, since one with files open for writing cannot be remounted. */
  makeReadOnly(): () => void {
    this.run('mount --bind -o ro "$0" "$0"');
    return () => this.run('umount --lazy "$0"');
  }

  unmount(): void {
    this.holder.kill();
  }
}
