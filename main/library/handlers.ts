import { z } from 'zod';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import type { LibraryChannels } from './channels';

export function libraryHandlers(host: Host): Handlers<LibraryChannels> {
  return {
    'library.folder': { schema: z.void(), handle: () => host.dataDir },
  };
}
