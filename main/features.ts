import type { Handlers } from './bridge/channel';
import type { Channels } from './bridge/channels';
import { checkHandlers } from './engine/check';
import { engineHandlers } from './engine/handlers';
import type { Host } from './host';
import { libraryHandlers } from './library/handlers';
import { openedFileHandlers } from './opened-files/handlers';
import { recordsHandlers } from './records/handlers';

/** Every feature's handlers. Each imports the engine only when it is asked, so that start-up does not pay for it. */
export function featureHandlers(host: Host): Handlers<Channels> {
  return {
    ...engineHandlers(host),
    ...checkHandlers,
    ...libraryHandlers(host),
    ...recordsHandlers(host),
    ...openedFileHandlers(host),
  };
}
