import type { Channel } from '../bridge/channel';

export interface RecordsChannels {
  'records.folder': Channel<void, string>;
}
