import type { Handlers } from './bridge/channel';
import type { Channels } from './bridge/channels';
import { deckHandlers } from './decks/handlers';
import { checkHandlers } from './engine/check';
import { engineHandlers } from './engine/handlers';
import type { Host } from './host';
import { libraryHandlers } from './library/handlers';
import { Librarian } from './library/librarian';
import { libraryFolder } from './library/shelves';
import { openedFileHandlers } from './opened-files/handlers';
import { recordsHandlers } from './records/handlers';
import { windowHandlers } from './window/clock';

/** Every feature's handlers. Each imports the engine only when it is asked, so that start-up does not pay for it. */
export function featureHandlers(host: Host): Handlers<Channels> {
  const librarian = new Librarian(libraryFolder(host.dataDir));
  return {
    ...deckHandlers(librarian),
    ...engineHandlers(host),
    ...checkHandlers,
    ...libraryHandlers(host, librarian),
    ...recordsHandlers(host),
    ...openedFileHandlers(host),
    ...windowHandlers(host),
  };
}
