import type { z } from 'zod';
import { fields, list, word } from './fields';
import { stepSchema } from './scenario';

/** What the players want to know. Each is answered on the state that the steps leave, and changes nothing. */
export type Ask<Step> =
  | { readonly what: string; readonly of: string }
  | { readonly fate: string }
  | { readonly triggers: string }
  | { readonly may: Step }
  | { readonly cost: Step };

export const MAX_ASKS = 40;

export function askList<Step>(step: z.ZodType<Step>): z.ZodType<Ask<Step>[]> {
  const forms = {
    what: fields({ what: word, of: word }),
    fate: fields({ fate: word }),
    triggers: fields({ triggers: word }),
    may: fields({ may: step }),
    cost: fields({ cost: step }),
  };
  return list(stepSchema<Ask<Step>>(forms, 'question'), MAX_ASKS);
}
