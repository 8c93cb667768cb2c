import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { HallRefusal, REMOVED_DEVICE, UNKNOWN_DEVICE } from '../../engine/floor/hall/limits';
import type { HallLink } from '../../engine/floor/hall/link';
import type { Joined, Pulse } from './channels';
import { HallClient, pinnedCertificate } from './client';
import { Holdings } from './holdings';
import type { Laptop } from './laptop';
import { Replica } from './replica';
import type { Membership } from './saved';

const PULSE = 2000;

/** A laptop that has joined a host. It keeps trying for as long as it is neither stopped nor removed. */
export class HallGuest {
  holdings: Holdings | undefined;
  private replica: { readonly epoch: string; readonly list: Replica } | undefined;
  private socket: WebSocket | undefined;
  private status: Joined;
  private heardAt: number | undefined;
  private readonly stopped = new AbortController();

  private constructor(
    private readonly laptop: Laptop,
    readonly client: HallClient,
    private membership: Membership | undefined,
    start: Pick<Joined, 'link' | 'number' | 'event'>,
  ) {
    this.status = { mode: 'joined', address: client.address, ...start };
    this.show({});
    void this.run();
  }

  /** Resolves once the host has taken the code. Admission comes later. */
  static async apply(laptop: Laptop, link: HallLink, name: string): Promise<HallGuest> {
    const client = new HallClient(link.address, await pinnedCertificate(link));
    const { token, number } = await client.post('join', { code: link.code, name, kind: 'laptop' });
    client.token = token;
    return new HallGuest(laptop, client, undefined, { link: 'waiting', number });
  }

  static resume(laptop: Laptop, membership: Membership): HallGuest {
    const { address, cert, token, event } = membership;
    return new HallGuest(laptop, new HallClient(address, cert, token), membership, { link: 'cut', event });
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    this.socket?.terminate();
    this.client.close();
    await this.replica?.list.keep();
  }

  private show(changes: Partial<Joined>): void {
    this.status = { ...this.status, ...changes };
    const heardAt = this.status.link === 'cut' ? this.heardAt : undefined;
    if (!this.stopped.signal.aborted)
      this.laptop.show({ ...this.status, heardAt, problem: this.replica?.list.problem });
  }

  private async run(): Promise<void> {
    const { signal } = this.stopped;
    while (!signal.aborted) {
      try {
        if (!this.membership && !(await this.client.post('admission', {}))) continue;
        await this.follow(await this.client.post('pulse', { now: Date.now() }));
      } catch (error) {
        if (error instanceof HallRefusal && [REMOVED_DEVICE, UNKNOWN_DEVICE].includes(error.status))
          return this.leave(error.message);
        this.socket?.terminate();
        if (this.membership) this.show({ link: 'cut' });
      }
      await sleep(PULSE, undefined, { signal }).catch(() => {});
    }
  }

  private async leave(problem: string): Promise<void> {
    await this.stop();
    await this.laptop.save({ active: undefined }).catch(() => {});
    this.laptop.show({ mode: 'off', problem });
  }

  private async follow({ event, epoch, judge, skew, absent }: Pulse): Promise<void> {
    if (!this.membership) {
      const { address, cert, token } = this.client;
      this.membership = { mode: 'joined', event, address, cert, token, since: Date.now() };
      await this.laptop.save({ active: this.membership });
    }
    if (!this.holdings) {
      this.holdings = new Holdings(this.membership.event, this.laptop);
      await this.holdings.open().catch((error) => {
        this.holdings = undefined;
        throw error;
      });
    }
    if (this.stopped.signal.aborted) return;
    if (this.replica?.epoch !== epoch) {
      this.socket?.terminate();
      this.replica?.list.destroy();
      [this.socket, this.replica] = [undefined, { epoch, list: new Replica(this.holdings) }];
    }
    if (this.status.link === 'live') this.heardAt = Date.now();
    this.show({ event: this.holdings.event, judge, skew, absent, number: undefined });
    if (this.socket) void this.replica.list.keep();
    else this.connect(epoch, this.replica.list);
  }

  private connect(epoch: string, list: Replica): void {
    const socket = this.client.replicaSocket(epoch);
    this.socket = socket;
    this.show({ link: 'catching-up' });
    socket.on('error', () => {});
    socket.on('close', () => {
      if (this.socket !== socket) return;
      this.socket = undefined;
      this.show({ link: 'cut' });
    });
    socket.on('open', () =>
      list.link(socket, async () => {
        list.offerAll();
        await list.keep();
        this.heardAt = Date.now();
        if (this.socket === socket) this.show({ link: 'live' });
      }),
    );
  }
}
