import type { Bridge } from '../main/bridge/channel';
import type { Channels } from '../main/bridge/channels';

declare global {
  interface Window {
    readonly floorjudge: Bridge;
  }
}

export type ChannelName = keyof Channels;

export interface AskOptions<Progress> {
  readonly onProgress?: (update: Progress) => void;
  readonly signal?: AbortSignal;
}

/** A channel that takes no request is asked by its name alone. */
type Arguments<Name extends ChannelName> = undefined extends Channels[Name]['request']
  ? [request?: Channels[Name]['request'], options?: AskOptions<Channels[Name]['progress']>]
  : [request: Channels[Name]['request'], options?: AskOptions<Channels[Name]['progress']>];

const progressListeners = new Map<number, (update: never) => void>();
let lastId = 0;

/** Asks the main process. Rejects with an error whose message is fit to show. */
export async function ask<Name extends ChannelName>(
  name: Name,
  ...[request, { onProgress, signal } = {}]: Arguments<Name>
): Promise<Channels[Name]['reply']> {
  signal?.throwIfAborted();
  const id = ++lastId;
  if (id === 1) window.floorjudge.onProgress((of, update) => progressListeners.get(of)?.(update as never));
  if (onProgress) progressListeners.set(id, onProgress);
  const cancel = (): void => window.floorjudge.cancel(id);
  signal?.addEventListener('abort', cancel);
  try {
    const outcome = await window.floorjudge.ask(id, name, request);
    signal?.throwIfAborted();
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply as Channels[Name]['reply'];
  } finally {
    progressListeners.delete(id);
    signal?.removeEventListener('abort', cancel);
  }
}
