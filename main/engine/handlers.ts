import { z } from 'zod';
import { LIMITS } from '../../engine/core/fields';
import { cardPool } from '../../engine/entry/pool';
import { MAX_LINE_LENGTH, suggest } from '../../engine/entry/suggest';
import { cardFacts } from '../../engine/scenario/cards';
import { rule } from '../../engine/scenario/rule';
import { scenarioSchema } from '../../engine/scenario/schema';
import { GAMES } from '../../engine/scenario/types';
import type { Handlers } from '../bridge/channel';
import type { Host } from '../host';
import { currentShelves, libraryFolder } from '../library/shelves';
import type { EngineChannels } from './channels';
import { openScenarioFile, saveScenarioFile } from './scenario-files';
import { search } from './search';

const game = z.enum(GAMES);
const member = z.object({
  id: z.string(),
  card: z.string(),
  label: z.string(),
  controller: z.string().nullable(),
  zone: z.string(),
  isBattlefield: z.boolean(),
});

export function engineHandlers({ dataDir, window }: Host): Handlers<EngineChannels> {
  const folder = libraryFolder(dataDir);
  return {
    // The engine checks the rest itself, and answers a bad scenario with the field at fault.
    'engine.rule': { schema: z.looseObject({ game }), handle: (draft) => rule(draft, currentShelves(folder)) },
    'engine.suggest': {
      schema: z.object({
        line: z.string().max(MAX_LINE_LENGTH),
        draft: scenarioSchema,
        roster: z.array(member).max(LIMITS.number),
      }),
      handle: ({ line, draft, roster }) => suggest(line, draft, roster, cardPool(draft.game, currentShelves(folder))),
    },
    'engine.abilities': {
      schema: z.object({ game, card: z.string() }),
      handle: ({ game, card }) => cardFacts(game, card, currentShelves(folder))?.abilities ?? [],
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

    'scenario.open': { schema: z.void(), handle: () => openScenarioFile(window) },
    'scenario.save': {
      schema: scenarioSchema,
      handle: (draft) => saveScenarioFile(window, scenarioSchema.parse(draft)),
    },
  };
}
