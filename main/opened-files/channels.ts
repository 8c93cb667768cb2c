import type { Channel } from '../bridge/channel';

export interface OpenedFileChannels {
  /** Answers once the system has handed the app a file with this extension. The path stays in the main process. */
  'file.opened': Channel<string, void>;
}
