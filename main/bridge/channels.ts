import type { DeckChannels } from '../decks/channels';
import type { EngineChannels } from '../engine/channels';
import type { CheckChannels } from '../engine/check';
import type { HallChannels } from '../hall/channels';
import type { LibraryChannels } from '../library/channels';
import type { OpenedFileChannels } from '../opened-files/channels';
import type { RecordsChannels } from '../records/channels';
import type { WindowChannels } from '../window/channels';

/** Everything that the renderer can ask of the main process. Each feature declares its own part. */
export type Channels = CheckChannels &
  DeckChannels &
  EngineChannels &
  HallChannels &
  LibraryChannels &
  OpenedFileChannels &
  RecordsChannels &
  WindowChannels;
