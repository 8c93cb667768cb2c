import type { MessagePort } from 'node:worker_threads';
import { session } from 'electron';

/** A thread's request, which only the main process can put to Electron's network stack. */
export interface FetchRequest {
  readonly url: string;
  readonly headers: Record<string, string>;
  /** For the reply. Closing it cancels the request. */
  readonly port: MessagePort;
}

export type FetchReply = { readonly body: ReadableStream | null; readonly init: ResponseInit } | null;

/** Chromium's stack, unlike Node's, uses the system's proxy and certificates. */
export async function fetchForThread({ url, headers, port }: FetchRequest): Promise<void> {
  const downloads = session.fromPartition('downloads', { cache: false });
  // Every session starts with the network shut. This one shows no page.
  downloads.webRequest.onBeforeRequest(null);
  const cancelled = new AbortController();
  port.on('close', () => cancelled.abort()).start();
  try {
    const {
      body,
      status,
      statusText,
      headers: given,
    } = await downloads.fetch(url, { headers, credentials: 'omit', signal: cancelled.signal });
    port.postMessage(
      { body, init: { status, statusText, headers: [...given] } } satisfies FetchReply,
      body ? [body as never] : [],
    );
  } catch {
    port.postMessage(null satisfies FetchReply);
  }
}
