import { join } from 'node:path';
import type { Handlers } from './bridge/channel';
import type { Channels } from './bridge/channels';
import { dispatchTo } from './bridge/dispatch';
import { deckHandlers } from './decks/handlers';
import { checkHandlers } from './engine/check';
import { engineHandlers } from './engine/handlers';
import { Hall } from './hall/hall';
import { hallHandlers } from './hall/handlers';
import { hallServices } from './hall/services';
import type { Host } from './host';
import { libraryHandlers } from './library/handlers';
import { Librarian } from './library/librarian';
import { libraryFolder } from './library/shelves';
import { openedFileHandlers } from './opened-files/handlers';
import { Archive } from './records/archive';
import { recordsHandlers } from './records/handlers';
import { windowHandlers } from './window/clock';

/** Every feature's handlers. Each imports the engine only when it is asked, so that start-up does not pay for it. */
export function featureHandlers(host: Host): Handlers<Channels> {
  const librarian = new Librarian(libraryFolder(host.dataDir));
  const lookUps = { ...libraryHandlers(host, librarian), ...deckHandlers(librarian) };
  const archive = new Archive(host.dataDir);
  // Phones have a ruling thread of their own, so that none holds up the judge at the laptop.
  const forPhones = dispatchTo({ ...engineHandlers(host), ...lookUps });
  const hall = new Hall(join(host.dataDir, 'hall.json'), host.pagesFolder, hallServices(archive, librarian, forPhones));
  return {
    ...engineHandlers(host),
    ...checkHandlers,
    ...lookUps,
    ...recordsHandlers(host, archive, hall),
    ...hallHandlers(hall),
    ...openedFileHandlers(host),
    ...windowHandlers(host),
  };
}
