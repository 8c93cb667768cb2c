import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { connect } from 'node:tls';
import { WebSocket } from 'ws';
import { EVENT_FILE_BYTES } from '../../engine/floor/event-file';
import { HALL_LIMITS, HallRefusal } from '../../engine/floor/hall/limits';
import type { HallLink } from '../../engine/floor/hall/link';
import { pinOf } from './certificate';
import type { HallRoutes } from './channels';

const PATIENCE = 5000;

/** Asks for a host's certificate, sending nothing, and accepts it only if it is the one that the link names. */
export async function pinnedCertificate({ address, pin }: HallLink): Promise<string> {
  const { hostname, port } = new URL(`https://${address}`);
  const socket = connect({ host: hostname, port: Number(port), rejectUnauthorized: false });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {
      throw new Error(
        `Nothing answers at ${address}. Check the link, that both laptops are on one network, and the host’s firewall.`,
      );
    });
    const cert = socket.getPeerX509Certificate()?.toString();
    if (!cert || pinOf(cert) !== pin)
      throw new Error('The laptop at that address is not the one that made this link. Check each letter.');
    return cert;
  } finally {
    socket.destroy();
  }
}

/** Speaks to one host, and trusts its certificate alone. */
export class HallClient {
  private readonly agent: Agent;

  constructor(
    readonly address: string,
    readonly cert: string,
    public token = '',
  ) {
    // The certificate is the host's whatever address it has today.
    this.agent = new Agent({ ca: cert, checkServerIdentity: () => undefined, keepAlive: true });
  }

  private get headers(): Record<string, string> {
    return { Origin: `https://${this.address}`, ...(this.token && { Authorization: `Bearer ${this.token}` }) };
  }

  async post<Name extends keyof HallRoutes>(
    name: Name,
    body: HallRoutes[Name]['request'],
  ): Promise<HallRoutes[Name]['reply']> {
    const timeout = name === 'library' ? 20 * PATIENCE : HALL_LIMITS.wait + PATIENCE;
    const sent = request(`https://${this.address}/hall/${name}`, {
      method: 'POST',
      agent: this.agent,
      headers: this.headers,
      timeout,
    });
    // An error after the reply has begun reaches whoever is reading that.
    sent.on('timeout', () => sent.destroy()).on('error', () => {});
    const [response] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
    const bytes = await buffer(response);
    if (response.statusCode !== 200) throw new HallRefusal(response.statusCode ?? 0, bytes.toString());
    return name === 'library' ? new Uint8Array(bytes) : JSON.parse(bytes.toString());
  }

  replicaSocket(epoch: string): WebSocket {
    const options = {
      agent: this.agent,
      headers: this.headers,
      handshakeTimeout: PATIENCE,
      maxPayload: EVENT_FILE_BYTES,
    };
    return new WebSocket(`wss://${this.address}/hall/replica/${epoch}`, options);
  }

  close(): void {
    this.agent.destroy();
  }
}
