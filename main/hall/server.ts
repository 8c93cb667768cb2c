import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type WebSocket, WebSocketServer } from 'ws';
import type { z } from 'zod';
import { nestsTooDeep } from '../../engine/core/json';
import { EVENT_FILE_BYTES } from '../../engine/floor/event-file';
import { HALL_LIMITS, HallRefusal, UNKNOWN_DEVICE } from '../../engine/floor/hall/limits';
import { parseJson } from '../../engine/floor/parsed';
import { CONTENT_SECURITY_POLICY } from '../window/policy';
import type { DeviceKind, HallRoutes } from './channels';
import { type Payload, payloadOf } from './pages';
import type { Device, Identity } from './saved';

export interface Caller {
  readonly from: string;
  readonly token: string;
  /** Aborts when the device goes away. */
  readonly signal: AbortSignal;
}

type Route<Request, Reply> = { readonly schema: z.ZodType<Request> } & (
  | { readonly for: 'anyone' | 'applicant'; handle(request: Request, caller: Caller): Reply | Promise<Reply> }
  | {
      readonly for: DeviceKind;
      handle(request: Request, caller: Caller & { readonly device: Device }): Reply | Promise<Reply>;
    }
);

export type Routes = {
  readonly [Name in keyof HallRoutes]: Route<HallRoutes[Name]['request'], HallRoutes[Name]['reply']>;
};

export interface Service {
  readonly pages: ReadonlyMap<string, Payload>;
  readonly routes: Routes;
  /** Undefined for an applicant. It throws for a stranger. */
  deviceWith(token: string): Device | undefined;
  replicate(socket: WebSocket, device: Device, epoch: string): void;
}

const HEADERS = {
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; connect-src 'self'`,
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};
const PATIENCE = 10_000;
const QUICK_BROTLI = 5;

/** The one door into a host. It checks the host and origin, the device, the rate, the route, the size and the request, in that order. */
export class HallServer {
  private readonly server: Server;
  private readonly sockets = new Set<Socket>();
  private readonly rates = new RateLimiterMemory({ points: HALL_LIMITS.requests, duration: 10 });

  constructor(
    identity: Identity,
    private readonly ip: string,
    private readonly service: Service,
  ) {
    const timeouts = {
      handshakeTimeout: PATIENCE,
      headersTimeout: PATIENCE,
      requestTimeout: 2 * PATIENCE,
      keepAliveTimeout: 6 * PATIENCE,
      connectionsCheckingInterval: 2000,
    };
    const laptops = new WebSocketServer({ noServer: true, maxPayload: EVENT_FILE_BYTES });
    this.server = createServer({ ...identity, ...timeouts }, (request, response) => this.respond(request, response));
    this.server.maxConnections = HALL_LIMITS.connectionsInAll;
    this.server.on('connection', (socket: Socket) => {
      if (
        [...this.sockets].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress).length >=
        HALL_LIMITS.connections
      )
        socket.destroy();
      this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
    });
    this.server.on('upgrade', async (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      const device = await this.screen(request).catch(() => undefined);
      const [, epoch] = /^\/hall\/replica\/(.+)$/.exec(request.url ?? '') ?? [];
      if (device?.kind !== 'laptop' || !epoch) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      else laptops.handleUpgrade(request, socket, head, (opened) => service.replicate(opened, device, epoch));
    });
  }

  /** Gives the port, which is the system's choice where this one is taken. */
  async listen(port: number): Promise<number> {
    try {
      await once(this.server.listen(port, this.ip), 'listening');
    } catch (error) {
      if (port === 0 || (error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      return this.listen(0);
    }
    return (this.server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    for (const socket of this.sockets) socket.destroy();
    await closed;
  }

  private async screen({ headers, method, socket }: IncomingMessage): Promise<Device | undefined> {
    // A page from elsewhere that has pointed its own name at this address still sends that name.
    if (headers.host?.replace(/:\d+$/, '') !== this.ip) throw new HallRefusal(421, 'This host has no such name.');
    const isPage = method === 'GET' && !headers.upgrade && !headers.origin;
    if (!isPage && headers.origin !== `https://${headers.host}`)
      throw new HallRefusal(403, 'The request came from another page.');
    const count = (caller = ''): Promise<unknown> =>
      this.rates
        .consume(caller)
        .catch(() => Promise.reject(new HallRefusal(429, 'Too many requests. Wait a few seconds.')));
    let device: Device | undefined;
    try {
      if (headers.authorization) device = this.service.deviceWith(tokenIn(headers.authorization));
    } finally {
      await count(device?.id ?? socket.remoteAddress);
    }
    return device;
  }

  private async answer(request: IncomingMessage, signal: AbortSignal): Promise<Payload> {
    const { url = '', method, headers, socket } = request;
    const device = await this.screen(request);
    const page = method === 'GET' && this.service.pages.get(url);
    if (page) return page;
    const [, found] =
      Object.entries(this.service.routes).find(([name]) => method === 'POST' && url === `/hall/${name}`) ?? [];
    const route = found as Route<unknown, unknown> | undefined;
    if (!route) throw new HallRefusal(404, 'There is nothing here.');
    if (route.for !== 'anyone' && !(route.for === 'applicant' ? headers.authorization : device))
      throw new HallRefusal(UNKNOWN_DEVICE, 'The host has not admitted this device.');
    if (device && ['phone', 'laptop'].includes(route.for) && route.for !== device.kind)
      throw new HallRefusal(403, `Only a ${route.for} may ask that.`);
    const limit = device ? HALL_LIMITS.requestBytes : HALL_LIMITS.joinBytes;
    if (!(Number(headers['content-length']) <= limit))
      throw new HallRefusal(413, `A request may be ${limit / 1024} KB, and must say its length.`);
    const body = await text(request);
    const { data, error } = route.schema.safeParse(nestsTooDeep(body) ? undefined : parseJson(body));
    if (error) throw new HallRefusal(400, 'The request is malformed.');

    const token = tokenIn(headers.authorization);
    // It may have been removed while its request was on the way, or while the reply was being waited for.
    const checkAgain = (): unknown => device && this.service.deviceWith(token);
    checkAgain();
    const reply = await route.handle(data, {
      from: socket.remoteAddress ?? '',
      token,
      signal,
      device: device as Device,
    });
    checkAgain();
    if (reply instanceof Uint8Array) return { type: 'application/octet-stream', plain: reply };
    return payloadOf('application/json', Buffer.from(JSON.stringify(reply ?? null)), QUICK_BROTLI);
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    try {
      const { type, plain, packed } = await this.answer(request, gone.signal);
      const isPacked = packed && /\bbr\b/.test(`${request.headers['accept-encoding']}`);
      const body = isPacked ? await packed() : plain;
      response
        .writeHead(200, { ...HEADERS, 'Content-Type': type, ...(isPacked && { 'Content-Encoding': 'br' }) })
        .end(body);
    } catch (error) {
      // Any other error may name a file of the host's.
      const { status, message } =
        error instanceof HallRefusal ? error : { status: 500, message: 'The host could not do that.' };
      response
        .writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' })
        .end(message);
    }
  }
}

const tokenIn = (authorization = ''): string => authorization.replace(/^Bearer /, '');
