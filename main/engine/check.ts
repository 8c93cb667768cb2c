import { z } from 'zod';
import type { CardCheck, CardDesign } from '../../engine/check/types';
import { cardText } from '../../engine/core/fields';
import type { Invalid } from '../../engine/core/result';
import { GAMES } from '../../engine/scenario/types';
import type { Channel, Handlers } from '../bridge/channel';

export interface CheckChannels {
  'engine.check': Channel<CardDesign, CardCheck | Invalid>;
}

export const checkHandlers: Handlers<CheckChannels> = {
  'engine.check': {
    schema: z.object({ game: z.enum(GAMES), name: cardText.optional(), type: cardText, text: cardText }),
    handle: async (design) => (await import('../../engine/check/check')).checkCard(design),
  },
};
