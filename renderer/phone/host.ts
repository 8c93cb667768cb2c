import { z } from 'zod';
import { HALL_LIMITS, HallRefusal } from '../../engine/floor/hall/limits';
import { parseJson } from '../../engine/floor/parsed';
import type { Bridge, Outcome } from '../../main/bridge/channel';
import type { HallRoutes } from '../../main/hall/channels';

/** A phone's way to its host: ordinary requests, since Safari refuses WebSockets to a self-signed host. */

export const NEEDS_HOST = 'This needs the host, which is out of reach.';
const PASS = 'pass';

const pass = z.object({ token: z.string(), device: z.uuid() });
type Pass = z.infer<typeof pass>;

export const savedPass = (): Pass | undefined => pass.safeParse(parseJson(localStorage.getItem(PASS) ?? '')).data;
export const savePass = (token: string): void =>
  localStorage.setItem(PASS, JSON.stringify({ token, device: savedPass()?.device ?? crypto.randomUUID() }));

export async function post<Name extends keyof HallRoutes>(
  name: Name,
  request: HallRoutes[Name]['request'],
  cancel = new AbortController(),
): Promise<HallRoutes[Name]['reply']> {
  const token = name === 'join' ? undefined : savedPass()?.token;
  const timer = setTimeout(
    () => cancel.abort(),
    name === 'ask' || name === 'history' ? 2 * HALL_LIMITS.work : HALL_LIMITS.silence,
  );
  try {
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`/hall/${name}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(request),
      signal: cancel.signal,
    });
    if (!response.ok) throw new HallRefusal(response.status, await response.text());
    return await response.json();
  } catch (error) {
    throw error instanceof HallRefusal ? error : new Error(NEEDS_HOST);
  } finally {
    clearTimeout(timer);
  }
}

/** Stands where the preload script does on a laptop, so that the same screens ask the host's engine and library. */
export function hostBridge(isCut: () => boolean): Bridge {
  const running = new Map<number, AbortController>();
  return {
    async ask(id, name, request): Promise<Outcome> {
      // An open call has no second copy on a phone.
      if (name.startsWith('drafts.')) return { ok: true, reply: undefined };
      if (isCut()) return { ok: false, message: NEEDS_HOST };
      const cancel = new AbortController();
      running.set(id, cancel);
      return post('ask', { name, request }, cancel)
        .then(
          (reply): Outcome => ({ ok: true, reply }),
          ({ message }): Outcome => ({ ok: false, message }),
        )
        .finally(() => running.delete(id));
    },
    cancel: (id) => running.get(id)?.abort(),
    onProgress: () => {},
  };
}
