import { z } from 'zod';
import { deckLinesSchema } from '../../engine/floor/entry';
import { GAMES } from '../../engine/scenario/types';
import type { Handlers } from '../bridge/channel';
import type { Librarian } from '../library/librarian';
import type { DeckChannels } from './channels';

const terms = z.object({
  game: z.enum(GAMES),
  format: z.string(),
  date: z.iso.date(),
  bans: z.array(z.object({ card: z.string(), isBanned: z.boolean() })),
});

export function deckHandlers(librarian: Librarian): Handlers<DeckChannels> {
  return {
    'decks.read': {
      schema: z.object({ terms, files: z.array(z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) })) }),
      handle: (request) => librarian.run('readDecklists', request),
    },
    'decks.check': {
      schema: z.object({ terms, lists: z.string() }),
      handle: (request) => librarian.run('checkDecklists', request),
    },
    'decks.layOut': {
      schema: z.object({ terms, cards: deckLinesSchema }),
      handle: (request) => librarian.run('layOut', request),
    },
  };
}
