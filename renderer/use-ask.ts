import { useLayoutEffect, useState } from 'react';
import type { Channels } from '../main/bridge/channels';
import { ask, type ChannelName } from './bridge';
import { messageOf } from './ui/toast';

export interface Asked<Request, Reply, Progress = unknown> {
  /** The latest reply. It stays while a newer request is pending, so that the screen does not flicker. */
  readonly reply?: Reply;
  /** The request that `reply` answers. */
  readonly answered?: Request;
  readonly error?: string;
  readonly isPending: boolean;
  /** How far the pending request has got, once it has said. */
  readonly progress?: Progress;
}

/** Asks again whenever the request's content changes, cancelling the one before. Null asks nothing. */
export function useAsk<Name extends ChannelName>(
  name: Name,
  request: Channels[Name]['request'] | null,
): Asked<Channels[Name]['request'], Channels[Name]['reply'], Channels[Name]['progress']> {
  type Settled = Omit<Asked<Channels[Name]['request'], Channels[Name]['reply']>, 'isPending' | 'progress'> & {
    key?: string;
  };
  const key = request === null ? undefined : JSON.stringify([name, request]);
  const [settled, setSettled] = useState<Settled>({});
  const [latest, setLatest] = useState<{ key?: string; progress?: Channels[Name]['progress'] }>({});

  // A layout effect, so that the main process works while this one paints.
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` is the content of `name` and `request`
  useLayoutEffect(() => {
    if (request === null) return setSettled({});
    const controller = new AbortController();
    const { signal } = controller;
    ask<ChannelName>(name, request, { signal, onProgress: (progress) => setLatest({ key, progress }) }).then(
      (reply) => setSettled({ key, reply, answered: request }),
      (error) => signal.aborted || setSettled({ key, error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [key]);

  const isPending = settled.key !== key;
  return { ...settled, isPending, progress: isPending && latest.key === key ? latest.progress : undefined };
}
