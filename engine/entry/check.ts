import { z } from 'zod';
import { magicScenario } from '../magic/scenario';
import { riftboundScenario } from '../riftbound/scenario';
import type { Scenario } from '../scenario/types';

const gameOnly = z.looseObject({ game: z.enum(['riftbound', 'magic']) });

/** A scenario of either game. Its errors are about the game that it names, and not about a union. */
export const anyScenario: z.ZodType<Scenario> = gameOnly.transform((input, context) => {
  const parsed = (input.game === 'magic' ? magicScenario : riftboundScenario).safeParse(input);
  for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
  return parsed.data ?? z.NEVER;
});
