import { z } from 'zod';
import { LINE_LIMITS } from '../../engine/entry/line';
import { scenarioSchema } from '../../engine/scenario/schema';
import { GAMES, type Shelves } from '../../engine/scenario/types';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import { currentShelves, libraryFolder } from '../library/shelves';
import type { EngineChannels } from './channels';
import { RulingThread } from './ruling-thread';
import { search } from './search';
import { situationSchema } from './situation-schema';

const entry = () => import('./entry');
const files = () => import('./scenario-files');

const game = z.enum(GAMES);
export function engineHandlers({ dataDir, window }: Host): Handlers<EngineChannels> {
  const folder = libraryFolder(dataDir);
  const shelves = (): Shelves => currentShelves(folder);
  const rulings = new RulingThread(folder);
  return {
    'engine.prepare': {
      schema: game,
      handle: async (game, { signal }) => {
        const warmed = rulings.rule({ game, steps: [{ endTurn: true }] }, { signal, progress: () => {} });
        await Promise.all([warmed, entry().then(({ prepare }) => prepare(game, shelves()))]);
      },
    },
    // The engine checks the rest itself, and answers a bad scenario with the field at fault.
    'engine.rule': {
      schema: z.looseObject({ game }),
      handle: (draft, context) => rulings.rule(draft, context),
    },
    'engine.suggest': {
      schema: z.object({ line: z.string().max(LINE_LIMITS.pasted), situation: situationSchema }),
      handle: async ({ line, situation }, { signal }) =>
        (await entry()).suggestions(line, situation, shelves(), signal),
    },
    'engine.abilities': {
      schema: z.object({ game, card: z.string() }),
      handle: async ({ game, card }) => (await entry()).cardFacts(game, card, shelves())?.abilities ?? [],
    },
    'engine.reading': {
      schema: z.object({ draft: scenarioSchema, card: z.string() }),
      handle: async ({ draft, card }) =>
        (await entry()).explainCard(scenarioSchema.parse(draft), card, shelves()) ?? null,
    },

    'engine.outcomes': {
      schema: scenarioSchema,
      handle: (draft, { signal }) => search('outcomes', draft, folder, signal),
    },
    'engine.order': {
      schema: scenarioSchema,
      handle: (draft, { signal }) => search('orderMatters', draft, folder, signal),
    },
    'engine.timeline': {
      schema: scenarioSchema,
      handle: (draft, { signal }) => search('timeline', draft, folder, signal),
    },

    'scenario.open': { schema: z.void(), handle: async () => (await files()).openScenarioFile(window) },
    'scenario.save': {
      schema: scenarioSchema,
      handle: async (draft) => (await files()).saveScenarioFile(window, scenarioSchema.parse(draft)),
    },
  };
}
