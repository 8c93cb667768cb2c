import { z } from 'zod';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import type { OpenedFileChannels } from './channels';

export function openedFileHandlers({ openedFiles }: Host): Handlers<OpenedFileChannels> {
  return {
    'file.opened': {
      schema: z.string().max(20),
      handle: (extension, { signal }) => openedFiles.announce(extension, signal),
    },
  };
}
