import { z } from 'zod';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import type { EngineChannels } from './channels';

export function engineHandlers(_host: Host): Handlers<EngineChannels> {
  const absent = {
    schema: z.custom<never>(),
    handle: (): never => {
      throw new Error('This build has no rules engine.');
    },
  };
  return { 'engine.rule': absent, 'engine.suggest': absent, 'engine.findCards': absent, 'engine.abilities': absent };
}
