import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Judge, WrittenEntry } from '../../engine/floor/entry';
import { type HallLink, parseLink } from '../../engine/floor/hall/link';
import { orThrow } from '../../engine/floor/parsed';
import type { DeviceKind, HallStatus } from './channels';
import { HallClient, pinnedCertificate } from './client';
import type { Laptop } from './laptop';
import { NOTHING_SAVED, type SavedHall } from './saved';

/** Stand-ins for tests and benchmarks. All of them stay on loopback. */

export const LOOPBACK = '127.0.0.1';

/** A laptop whose journal is a list. */
export class MemoryLaptop implements Laptop {
  saved: SavedHall = { ...NOTHING_SAVED, port: 0 };
  status: HallStatus = { mode: 'off' };
  isDiskFull = false;
  onKept: (entries: readonly WrittenEntry[]) => void = () => {};

  constructor(readonly journal: WrittenEntry[] = []) {}

  read = async (): Promise<string> => JSON.stringify(this.journal);
  keep = async (_: string, json: string): Promise<void> => {
    if (this.isDiskFull) throw new Error('The disk is full.');
    const entries: WrittenEntry[] = JSON.parse(json);
    this.journal.push(...entries);
    this.onKept(entries);
  };
  save = async (changes: Partial<SavedHall>): Promise<void> => {
    this.saved = { ...this.saved, ...changes };
  };
  show = (status: HallStatus): void => {
    this.status = status;
  };
  ask = async (_: number, name: string): Promise<unknown> => `Asked ${name}`;
  cancel = (): void => {};
  packLibrary = async (): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array([1, 2, 3]);
}

export function linkOf(status: HallStatus): HallLink {
  return orThrow(parseLink((status.mode === 'hosting' && status.invitation?.link) || ''));
}

/** A device that has given the code. `admit` is given the number on its screen. */
export async function applicant(
  link: HallLink,
  { name }: Judge,
  kind: DeviceKind,
  admit?: (number: string) => Promise<unknown>,
): Promise<HallClient> {
  const client = new HallClient(link.address, await pinnedCertificate(link));
  const { token, number } = await client.post('join', { code: link.code, name, kind });
  client.token = token;
  await admit?.(number);
  return client;
}

/** A way to a host that can be cut. */
export class Cable {
  isCut = false;
  /** Bytes from the host. */
  received = 0;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((near) => {
    if (this.isCut) return void near.destroy();
    const far = connect(this.hostPort, LOOPBACK);
    for (const socket of [near, far]) {
      this.sockets.add(socket.setNoDelay().on('error', () => {}));
      socket.on('close', () => {
        this.sockets.delete(socket);
        near.destroy();
        far.destroy();
      });
    }
    near.pipe(far).pipe(near);
    far.on('data', (bytes) => {
      this.received += bytes.length;
    });
  });

  private constructor(private readonly hostPort: number) {}

  static async to(address: string, port = 0): Promise<Cable> {
    const cable = new Cable(Number(address.split(':')[1]));
    await once(cable.server.listen(port, LOOPBACK).unref(), 'listening');
    return cable;
  }

  get address(): string {
    return `${LOOPBACK}:${(this.server.address() as AddressInfo).port}`;
  }

  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  mend(): void {
    this.isCut = false;
  }
}
