import { z } from 'zod';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import type { RecordsChannels } from './channels';

export function recordsHandlers(host: Host): Handlers<RecordsChannels> {
  return {
    'records.folder': { schema: z.void(), handle: () => host.dataDir },
  };
}
