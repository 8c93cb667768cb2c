import { randomUUID } from 'node:crypto';
import { type EventEmitter, once } from 'node:events';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { LIMITS } from '../../engine/floor/entry';
import { HALL_LIMITS, HallRefusal } from '../../engine/floor/hall/limits';
import { makeLink, USUAL_PORT } from '../../engine/floor/hall/link';
import { judgeNow } from '../../engine/floor/hall/phone-writes';
import { MINUTE } from '../../engine/floor/time';
import { localAddresses } from './addresses';
import { Admissions } from './admissions';
import { fingerprintOf, makeIdentity, pinOf } from './certificate';
import type { DeviceStatus, Hosting, Pulse } from './channels';
import { Holdings } from './holdings';
import type { Laptop } from './laptop';
import type { Payload } from './pages';
import { PhoneDesk } from './phone-desk';
import { Replica } from './replica';
import type { Device, SavedHall } from './saved';
import { HallServer, type Routes } from './server';

const TICK = 2000;

/** One event, hosted on one of this laptop's addresses. */
export class HallHost {
  readonly holdings: Holdings;
  readonly admissions: Admissions;
  private readonly epoch = randomUUID();
  private readonly desk: PhoneDesk;
  private readonly replica: Replica;
  private readonly heard = new Map<string, { readonly at: number; readonly skew: number }>();
  private readonly laptops = new Map<WebSocket, string>();
  private serving:
    | { readonly server: HallServer; readonly cert: string; readonly port: number; readonly ticks: NodeJS.Timeout }
    | undefined;

  constructor(
    private readonly laptop: Laptop,
    private readonly saved: SavedHall,
    private readonly event: string,
    private readonly ip: string,
  ) {
    this.holdings = new Holdings(event, laptop);
    this.admissions = new Admissions(event, saved, (kept) => laptop.save(kept)).on('changed', () => this.tick());
    this.desk = new PhoneDesk(this.holdings, laptop);
    this.replica = new Replica(this.holdings);
  }

  async start(pages: ReadonlyMap<string, Payload>, since: number = Date.now()): Promise<void> {
    const { saved, event, ip } = this;
    const [identity] = await Promise.all([saved.identities[event] ?? makeIdentity(ip), this.holdings.open()]);
    const server = new HallServer(identity, ip, {
      pages,
      routes: this.routes(),
      deviceWith: (token) => this.admissions.deviceWith(token),
      replicate: (socket, device, epoch) => this.replicate(socket, device, epoch),
    });
    const port = await server.listen(saved.port ?? USUAL_PORT);
    this.serving = { server, port, cert: identity.cert, ticks: setInterval(() => this.tick(), TICK) };
    await this.laptop.save({
      active: { mode: 'hosting', event, address: ip, since },
      port,
      identities: { ...saved.identities, [event]: identity },
    });
    this.tick();
    // The first phone should not wait for this.
    for (const page of pages.values()) void page.packed?.();
  }

  async stop(): Promise<void> {
    const { serving } = this;
    this.serving = undefined;
    clearInterval(serving?.ticks);
    await serving?.server.close();
  }

  private replicate(socket: WebSocket, { id }: Device, epoch: string): void {
    if (epoch !== this.epoch) {
      socket.terminate();
      return;
    }
    this.laptops.set(
      socket.on('close', () => this.laptops.delete(socket)),
      id,
    );
    this.replica.offerAll();
    this.replica.link(socket);
  }

  private devices(): DeviceStatus[] {
    return this.admissions.devices.map(({ id, kind, judge }) => {
      const { at, skew = 0 } = this.heard.get(id) ?? {};
      const isInTouch = at !== undefined && Date.now() - at < HALL_LIMITS.silence;
      return { id, kind, judge, isInTouch, heardAt: isInTouch ? undefined : at, skew };
    });
  }

  private tick(): void {
    if (!this.serving) return;
    const { cert, port } = this.serving;
    const { invitation, applicants } = this.admissions;
    const devices = this.devices();
    for (const [socket, id] of this.laptops)
      if (!devices.some((device) => device.id === id && device.isInTouch)) socket.terminate();
    void this.replica.keep();
    const address = `${this.ip}:${port}`;
    const isAdrift = !localAddresses().some((one) => one.address === this.ip);
    const status: Hosting = {
      mode: 'hosting',
      event: this.event,
      address,
      fingerprint: fingerprintOf(cert),
      invitation: invitation && {
        link: makeLink({ address, pin: pinOf(cert), code: invitation.code }),
        expiresAt: invitation.expiresAt,
      },
      applicants: applicants.map(({ id, kind, name, number }) => ({ id, kind, name, number })),
      devices,
      problem: isAdrift
        ? `This laptop no longer has the address ${this.ip}. Rejoin its network, or stop and host again.`
        : this.replica.problem,
    };
    this.laptop.show(status);
  }

  private hear({ id }: Device, theirNow: number): void {
    const wasAbsent = !this.devices().some((device) => device.id === id && device.isInTouch);
    this.heard.set(id, { at: Date.now(), skew: Math.trunc((theirNow - Date.now()) / MINUTE) || 0 });
    if (wasAbsent) this.tick();
  }

  private pulse({ id, judge }: Device): Pulse {
    return {
      event: this.event,
      epoch: this.epoch,
      judge: judgeNow(this.desk.book, judge) ?? judge,
      skew: this.heard.get(id)?.skew ?? 0,
      absent: this.devices().flatMap(({ isInTouch, judge, heardAt }) =>
        isInTouch
          ? []
          : { name: judge.name, minutes: heardAt === undefined ? null : Math.floor((Date.now() - heardAt) / MINUTE) },
      ),
    };
  }

  private routes(): Routes {
    const { admissions, holdings, desk } = this;
    const [nothing, timed] = [z.object({}), z.object({ now: z.number() })];
    return {
      join: {
        for: 'anyone',
        schema: z.object({
          code: z.string(),
          name: z.string().trim().min(1).max(LIMITS.name),
          kind: z.enum(['phone', 'laptop']),
        }),
        handle: (applicant, { from }) => admissions.apply(applicant, from),
      },
      admission: {
        for: 'applicant',
        schema: nothing,
        async handle(_, { token, signal }) {
          if (!admissions.deviceWith(token)) await firstOf(signal, [admissions, 'changed']);
          return admissions.deviceWith(token) !== undefined;
        },
      },
      pulse: {
        for: 'laptop',
        schema: timed,
        handle: ({ now }, { device }) => {
          this.hear(device, now);
          return this.pulse(device);
        },
      },
      library: {
        for: 'laptop',
        schema: nothing,
        handle: () =>
          this.laptop
            .packLibrary()
            .catch(() => Promise.reject(new HallRefusal(404, 'The host has no library to give.'))),
      },
      changes: {
        for: 'phone',
        schema: timed.extend({
          epoch: z.string().optional(),
          cursor: z.int().min(0),
          isUrgent: z.boolean().optional(),
        }),
        handle: async ({ now, epoch, cursor, isUrgent }, { device, signal }) => {
          this.hear(device, now);
          const known = epoch === this.epoch ? cursor : undefined;
          if (known === holdings.log.length && !isUrgent)
            await firstOf(signal, [holdings, 'added'], [admissions, 'changed']);
          return { ...this.pulse(device), ...desk.since(known) };
        },
      },
      history: { for: 'phone', schema: nothing, handle: () => desk.history() },
      entry: {
        for: 'phone',
        schema: z.object({ entry: z.unknown() }),
        handle: ({ entry }, { device }) => desk.take(entry, device),
      },
      ask: {
        for: 'phone',
        schema: z.object({ name: z.string(), request: z.unknown().optional() }),
        handle: ({ name, request }, { signal }) => desk.ask(name, request, signal),
      },
    };
  }
}

/** Waits for one of these events, for the device to go away, or for a few seconds. */
async function firstOf(gone: AbortSignal, ...events: (readonly [EventEmitter, string])[]): Promise<void> {
  const done = new AbortController();
  const timer = setTimeout(() => done.abort(), HALL_LIMITS.wait);
  await Promise.race(
    events.map(([emitter, name]) =>
      once(emitter, name, { signal: AbortSignal.any([gone, done.signal]) }).catch(() => {}),
    ),
  );
  clearTimeout(timer);
  done.abort();
}
