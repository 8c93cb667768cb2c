import type { Channel } from '../bridge/channel';

export interface LibraryChannels {
  'library.folder': Channel<void, string>;
}
