import type { Channel } from '../bridge/channel';

export interface WindowChannels {
  'clock.open': Channel<void, void>;
}
