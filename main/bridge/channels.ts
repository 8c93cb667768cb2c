import type { EngineChannels } from '../engine/channels';
import type { CheckChannels } from '../engine/check';
import type { LibraryChannels } from '../library/channels';
import type { OpenedFileChannels } from '../opened-files/channels';
import type { RecordsChannels } from '../records/channels';

/** Everything that the renderer can ask of the main process. Each feature declares its own part. */
export type Channels = CheckChannels & EngineChannels & LibraryChannels & OpenedFileChannels & RecordsChannels;
