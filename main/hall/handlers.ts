import { once } from 'node:events';
import { z } from 'zod';
import { judgeSchema, LIMITS } from '../../engine/floor/entry';
import { parseLink } from '../../engine/floor/hall/link';
import { orThrow } from '../../engine/floor/parsed';
import type { Handlers } from '../bridge/channel';
import { localAddresses } from './addresses';
import type { HallChannels } from './channels';
import type { Hall } from './hall';

export function hallHandlers(hall: Hall): Handlers<HallChannels> {
  const ofDevice = z.object({ id: z.string() });
  return {
    'hall.watch': {
      schema: z.void(),
      async handle(_, { progress, signal }) {
        hall.on('news', progress);
        progress({ status: hall.status });
        void hall.resume();
        await once(signal, 'abort');
        hall.off('news', progress);
      },
    },
    'hall.addresses': { schema: z.void(), handle: localAddresses },
    'hall.host': {
      schema: z.object({ event: z.uuid(), address: z.ipv4() }),
      handle: ({ event, address }) => hall.host(event, address),
    },
    'hall.invite': { schema: z.void(), handle: () => hall.thread.invite() },
    'hall.admit': {
      schema: ofDevice.extend({ judge: judgeSchema }),
      handle: ({ id, judge }) => hall.thread.admit(id, judge),
    },
    'hall.remove': { schema: ofDevice, handle: ({ id }) => hall.thread.remove(id) },
    'hall.join': {
      schema: z.object({ link: z.string().max(200), name: z.string().max(LIMITS.name) }),
      handle({ link, name }) {
        const parsed = orThrow(parseLink(link));
        return hall.begin((thread) => thread.join(parsed, name));
      },
    },
    'hall.library': { schema: z.void(), handle: () => hall.thread.library() },
    'hall.stop': { schema: z.void(), handle: () => hall.stop() },
  };
}
