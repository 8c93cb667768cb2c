import type { z } from 'zod';
import type { SourceSummary } from '../../../engine/library/catalogue';
import { Refusal } from '../../../engine/library/refusal';
import { readShape } from '../../../engine/library/rows';
import type { Parsed, Source } from '../../../engine/library/source';
import { parseBytes } from '../files';
import type { Client } from './client';

export interface PartContext {
  readonly client: Client;
  /** The library's copy of an earlier download, where it passes the test. */
  readonly alreadyHas: (test: (source: SourceSummary) => boolean) => Parsed | undefined;
}

/** One of the things that a game's Download fetches. Each succeeds or fails by itself. */
export interface Part {
  readonly title: string;
  readonly service: string;
  readonly format: Source['format'];
  fetch(context: PartContext): Promise<Parsed>;
  readonly fallback?: Part;
}

function refuseWebPage(bytes: Buffer, address: string): void {
  if (!/^\s*</.test(bytes.toString('utf8', 0, 200))) return;
  throw new Refusal(
    `${new URL(address).host} sent a web page instead. It may be down, or the network may want a sign-in.`,
  );
}

export async function fetchJson<Shape>(client: Client, address: string, schema: z.ZodType<Shape>): Promise<Shape> {
  const bytes = await client.get(address);
  const { host } = new URL(address);
  refuseWebPage(bytes, address);
  try {
    return readShape(JSON.parse(bytes.toString()), schema, `a reply from ${host}`);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(`${host} sent something that is not JSON.`, { cause });
  }
}

export async function fetchFile(client: Client, address: string): Promise<Parsed> {
  const bytes = await client.get(address);
  refuseWebPage(bytes, address);
  const parsed = await parseBytes(bytes);
  if (Array.isArray(parsed)) throw new Refusal(`${new URL(address).host} sent a pack instead.`);
  return parsed;
}
