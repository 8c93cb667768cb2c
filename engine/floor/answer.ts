import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import type { GameName, GameResult } from '../scenario/types';
import { parseJson } from './parsed';

/** The engine's answer as a ruling keeps it. It is for display, and is never run: it opens with no library. */

const MAX_WORKING_BYTES = 32 * 2 ** 20;

const lines = z.array(z.string());
const line = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.looseObject(shape));

/** What the screens and reports need. Fields that a later version adds are passed over. */
const working = z.looseObject({
  assumptions: lines,
  objects: z.record(
    z.string(),
    z.looseObject({ name: z.string(), zone: z.string(), types: lines, keywords: lines, abilities: lines }),
  ),
  log: line({ seq: z.int(), step: z.int(), text: z.string(), rules: lines }),
  citations: line({ number: z.string(), version: z.string(), summary: z.string() }),
  unread: line({ card: z.string(), text: z.string() }),
  derivations: z.record(z.string(), line({ rules: lines, changes: line({}) })),
  cards: line({ name: z.string() }),
});

const answer = z.strictObject({
  version: z.literal(1),
  status: z.enum(['ruled', 'illegal', 'needs-choice', 'unsure']),
  /** In the clear, for searching and for whoever opens the file in an editor. */
  summary: lines,
  cards: lines,
  rules: lines,
  versions: z.object({ engine: z.string(), rules: z.string() }),
  /** The rest: deflated JSON in base 64, with its length, or as it is in an entry of the first release. */
  working: z.union([z.strictObject({ bytes: z.int().min(0).max(MAX_WORKING_BYTES), deflated: z.string() }), working]),
});

export type SavedAnswer = z.infer<typeof answer>;
export const answerSchema: z.ZodType<SavedAnswer> = answer;

export function saveAnswer({ game: _, status, summary, rules, versions, cards, ...rest }: GameResult): SavedAnswer {
  const json = strToU8(JSON.stringify({ ...rest, cards: cards.map(({ definition: _, ...card }) => card) }));
  const deflated = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  return {
    ...{ version: 1, status, summary: [...summary], cards: cards.map(({ name }) => name), rules: [...rules], versions },
    working: { bytes: json.length, deflated },
  };
}

function workingOf({ working: stored }: SavedAnswer): object | undefined {
  if ('objects' in stored) return stored;
  try {
    const json = inflateSync(strToU8(atob(stored.deflated), true), { out: new Uint8Array(stored.bytes) });
    return working.parse(parseJson(strFromU8(json)));
  } catch {
    return undefined;
  }
}

const NO_WORKING = {
  ...{ objects: {}, players: {}, winner: null, priority: null, focus: null, stack: [], log: [], assumptions: [] },
  ...{ citations: [], unread: [], derivations: {}, dependencies: [], cards: [] },
};

/** The one place where a saved answer is fitted to what today's screens take. */
export function shownResult(game: GameName, saved: SavedAnswer): GameResult {
  const { status, summary, rules, versions } = saved;
  const kept = workingOf(saved) ?? { assumptions: ['The working of this answer cannot be read.'] };
  return { ...NO_WORKING, ...kept, game, status, summary, rules, versions };
}

/** For a board that the judge saves while the engine is still at work on it. */
export function unfinishedResult(game: GameName): GameResult {
  const summary = ['This board was saved before the engine had finished. Run it again for the answer.'];
  return { ...NO_WORKING, game, status: 'unsure', summary, rules: [], versions: { engine: 'none', rules: 'No rules' } };
}
