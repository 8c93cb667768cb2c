import { once } from 'node:events';
import { MessageChannel, parentPort } from 'node:worker_threads';
import type { Fetch } from './client';
import type { FetchReply, FetchRequest } from './network';

/** Has the main process fetch for this thread. */
export const threadFetch: Fetch = async (url, { headers, signal }) => {
  const { port1: replies, port2: port } = new MessageChannel();
  signal.addEventListener('abort', () => replies.close());
  parentPort?.postMessage({ url, headers, port } satisfies FetchRequest, [port]);
  const [reply]: FetchReply[] = await once(replies, 'message', { signal });
  if (!reply) throw new Error('The request failed.');
  return new Response(reply.body?.pipeThrough(new TransformStream(), { signal }), reply.init);
};
