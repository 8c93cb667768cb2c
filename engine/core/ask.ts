import { z } from 'zod';
import { fields, list, word } from './fields';
import { stepSchema } from './scenario';

/** What the players want to know. Each is answered on the state that the steps leave, and changes nothing. */
export type Ask<Step> =
  | ({ readonly what: string; readonly of: string } & Whether)
  | ({ readonly fate: string } & Whether)
  | ({ readonly triggers: string } & Whether)
  | ({ readonly who: string } & Whether)
  | { readonly effect: string }
  | { readonly may: Step }
  | { readonly cost: Step };

/** Puts the question as one of yes or no: whether it `dies`, has `Flying`, or is `B`. The value stays as it was. */
interface Whether {
  readonly whether?: string;
}

/** What can be asked of an object's fate, besides a zone. */
export const FATES = ['dies', 'survives', 'resolves', 'fizzles', 'countered', 'returns'] as const;

/** How much of one of a player's totals came or went in the steps. */
export const CHANGES: Readonly<Record<string, { readonly total: string; readonly verb: string }>> = {
  lifeGained: { total: 'life', verb: 'gain' },
  lifeLost: { total: 'life', verb: 'lose' },
  xpGained: { total: 'xp', verb: 'gain' },
  runesChanneled: { total: 'runes', verb: 'channel' },
};

/** The assumption of a run that went past facts or choices on which only other things depend. */
export const ONLY_REPLIES =
  'What was not entered cannot change these answers, though it could change the rest of the board.';

export const MAX_ASKS = 40;

export function askList<Step>(step: z.ZodType<Step>): z.ZodType<Ask<Step>[]> {
  const whether = z.union([word, z.boolean().transform(String)]).optional();
  const forms = {
    what: fields({ what: word, of: word, whether }),
    fate: fields({ fate: word, whether }),
    triggers: fields({ triggers: word, whether }),
    who: fields({ who: word, whether }),
    effect: fields({ effect: word }),
    may: fields({ may: step }),
    cost: fields({ cost: step }),
  };
  return list(stepSchema<Ask<Step>>(forms, 'question'), MAX_ASKS);
}
