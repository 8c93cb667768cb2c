import { z } from 'zod';
import { DOCUMENT_FORMATS } from '../../engine/library/source';
import { GAMES } from '../../engine/scenario/types';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import { changeHandlers } from './changes';
import { type LibraryChannels, type Overview, SCOPES } from './channels';
import { openDocumentById } from './documents';
import type { Librarian } from './librarian';
import { readManifest } from './manifest';
import { libraryFolder } from './shelves';

const game = z.enum(GAMES);
const words = z.string().transform((typed) => typed.slice(0, 200));

function overview(folder: string): Overview {
  const { sources, pools } = readManifest(folder);
  return { sources, cards: { riftbound: pools.riftbound?.cards ?? 0, magic: pools.magic?.cards ?? 0 } };
}

export function libraryHandlers(host: Host, librarian: Librarian): Handlers<LibraryChannels> {
  const folder = libraryFolder(host.dataDir);
  return {
    ...changeHandlers(host),
    'library.overview': { schema: z.void(), handle: () => overview(folder) },
    'library.prepare': { schema: z.void(), handle: () => librarian.run('prepare', undefined) },
    'library.search': {
      schema: z.object({
        query: words,
        game: game.optional(),
        scope: z.enum(SCOPES),
        type: words.optional(),
        text: words.optional(),
      }),
      handle: (search) => librarian.run('search', search),
    },
    'library.cardNames': {
      schema: z.object({ game, query: words }),
      handle: (query) => librarian.run('cardNames', query),
    },
    'library.cardsNamed': {
      schema: z.object({ game, text: z.string().transform((typed) => typed.slice(0, 2000)) }),
      handle: (ruling) => librarian.run('cardsNamed', ruling),
    },
    'library.cardsInTexts': {
      schema: z.array(z.object({ game: z.enum(GAMES), text: z.string() })),
      handle: async (texts) => [
        ...new Set((await Promise.all(texts.map((one) => librarian.run('cardsNamed', one)))).flat()),
      ],
    },
    'library.card': {
      schema: z.object({ game, name: words }),
      // It brings the engine with it, which start-up does without.
      handle: async (card) => (await import('./card-page')).cardPage(folder, card),
    },
    'library.rulings': {
      schema: z.object({
        game,
        cards: z.array(words).max(1000),
        about: z.string().transform((text) => text.slice(0, 2000)),
      }),
      handle: (wanted) => librarian.run('rulings', wanted),
    },
    'library.document': { schema: z.string(), handle: (id) => openDocumentById(folder, id) },
    'library.cited': {
      schema: z.object({ game, book: z.enum(DOCUMENT_FORMATS), version: words, number: words }),
      handle: (rule) => librarian.run('cited', rule),
    },
    'library.compare': {
      schema: z.object({ older: z.string(), newer: z.string() }),
      handle: (ids) => librarian.run('compare', ids),
    },
  };
}
