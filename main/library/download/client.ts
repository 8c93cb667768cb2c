import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, refuseOver } from '../../../engine/library/limits';
import { Refusal } from '../../../engine/library/refusal';
import { version } from '../../../package.json';

const HEADERS = { 'User-Agent': `Floorjudge/${version}`, Accept: 'application/json;q=0.9, */*;q=0.8' };
/** The least time between two requests: Scryfall allows ten a second, and Riftcodex a hundred a minute. */
const PAUSE_MS: Readonly<Record<string, number>> = { 'api.riftcodex.com': 600 };
const USUAL_PAUSE_MS = 100;
/** How long Scryfall shuts a client out, which it does not say in a header. */
const USUAL_RETRY_SECONDS = 30;
const LONGEST_RETRY_SECONDS = 60;

export type Fetch = (
  url: string,
  options: { headers: Record<string, string>; signal: AbortSignal },
) => Promise<Response>;

export interface ClientOptions {
  readonly fetch: Fetch;
  /** Where this is set, `https://host/path` is fetched from `mirror/host/path`, and no service is contacted. */
  readonly mirror?: string;
  readonly silenceMs?: number;
  readonly onStatus?: (status: string) => void;
}

function secondsToWait({ headers }: Response): number {
  const after = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(after) ? Number(after) : Math.ceil((Date.parse(after) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? USUAL_RETRY_SECONDS : Math.max(seconds, 0);
}

/** Makes one request at a time, within each service's limits. What it throws says what happened. */
export class Client {
  private readonly nextRequestAt = new Map<string, number>();
  private readonly turnedAway = new Set<string>();

  constructor(private readonly options: ClientOptions) {}

  async get(address: string): Promise<Buffer> {
    const url = new URL(address);
    for (let attempt = 1; !this.turnedAway.has(url.host); attempt++) {
      await sleep(Math.max(0, (this.nextRequestAt.get(url.host) ?? 0) - Date.now()));
      const reply = await this.request(url);
      this.nextRequestAt.set(url.host, Date.now() + (PAUSE_MS[url.host] ?? USUAL_PAUSE_MS));
      if (typeof reply !== 'number') return reply;
      if (attempt > 1 || reply > LONGEST_RETRY_SECONDS) this.turnedAway.add(url.host);
      else {
        this.options.onStatus?.(`waiting ${reply} seconds, as ${url.host} asks`);
        await sleep(reply * 1000);
      }
    }
    throw new Refusal(`${url.host} has had too many requests (429). Try again in a few minutes.`);
  }

  /** The body, or the seconds to wait where the service has had too many requests. */
  private async request({ host, href, pathname, search }: URL): Promise<Buffer | number> {
    const { fetch, mirror, silenceMs = 30_000, onStatus } = this.options;
    const controller = new AbortController();
    const silence = setTimeout(() => controller.abort(), silenceMs);
    let failure = `${host} could not be reached. Check the network connection.`;
    try {
      const target = mirror ? `${mirror}/${host}${pathname}${search}` : href;
      const response = await fetch(target, { headers: HEADERS, signal: controller.signal });
      if (response.status === 429) return secondsToWait(response);
      if (!response.ok)
        throw new Refusal(`${host} answered with an error (${response.status} ${response.statusText}).`);
      failure = `The connection to ${host} was cut before the end.`;
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        silence.refresh();
        chunks.push(chunk);
        size += chunk.length;
        refuseOver(size, LIMITS.file, 'a download');
        if (size >= 1e6) onStatus?.(`${Math.floor(size / 1e6)} MB`);
      }
      if (size === 0) throw new Refusal(`${host} sent an empty reply.`);
      return Buffer.concat(chunks);
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      throw new Refusal(controller.signal.aborted ? `${host} stopped answering.` : failure, { cause });
    } finally {
      clearTimeout(silence);
      controller.abort();
    }
  }
}
