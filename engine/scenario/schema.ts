import type { z } from 'zod';
import { chosenBy, spelling } from '../core/fields';
import { didYouMean } from '../core/names';
import type { Path } from '../core/play/interruptions';
import type { Invalid } from '../core/result';
import { magicScenario } from '../magic/scenario';
import { riftboundScenario } from '../riftbound/scenario';
import { GAMES, type Scenario } from './types';

export const scenarioSchema: z.ZodType<Scenario> = chosenBy<Scenario>((input) => {
  const given = Object.entries(input).find(([field]) => spelling(field, ['game']) === 'game')?.[1];
  const game = spelling(String(given), GAMES);
  if (game === 'riftbound') return riftboundScenario;
  if (game === 'magic') return magicScenario;
  return `A scenario needs "game: riftbound" or "game: magic".${didYouMean(game, GAMES)}`;
});

export function checkScenario(input: unknown): Scenario | Invalid {
  const parsed = scenarioSchema.safeParse(input);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt field also leaves the real one missing, and the misspelling is the cause.
  const misspelt = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (misspelt) return invalid(misspelt.message, [...pathOf(misspelt), ...misspelt.keys.slice(0, 1)]);
  const issue = issues[0] && innermost(issues[0]);
  return invalid(issue?.message ?? 'It is not a scenario.', issue ? pathOf(issue) : []);
}

export function invalid(reason: string, path: Path): Invalid {
  const place = path
    .map((part) => (typeof part === 'number' ? ` ${part + 1}` : `, ${part}`))
    .join('')
    .slice(2);
  const error = `${place && `${place.replace(/^steps (?=\d)/, 'step ')}: `}${reason.replace(/(?<![.?])$/, '.')}`;
  return { status: 'invalid', error, path };
}

/** Of a union's alternatives, the one that got furthest is the one that was meant. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === 'invalid_union' ? issue.errors.flat().find(({ path }) => path.length > 0) : undefined;
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

function pathOf({ path }: z.core.$ZodIssue): Path {
  return path.map((part) => (typeof part === 'number' ? part : String(part)));
}
