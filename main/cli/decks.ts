import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { sizeOf } from '../../engine/core/decks';
import { findFormat, TOURNAMENT_FORMATS } from '../../engine/decks/formats';
import { dateOf, localTime } from '../../engine/floor/time';
import type { GameName } from '../../engine/scenario/types';
import { checkDecklists, readDecklists } from '../decks/work';

interface Options {
  readonly format: string;
  readonly date?: string;
  readonly json?: boolean;
  readonly library: string;
}

/** Exits 1 where a list is illegal, and 2 where a file was refused. */
export async function checkFiles(
  game: GameName,
  paths: readonly string[],
  { format, date = dateOf(localTime(new Date())), json, library }: Options,
): Promise<void> {
  if (!findFormat(game, format))
    throw new Error(`The format is one of: ${TOURNAMENT_FORMATS[game].map(({ id }) => id).join(', ')}.`);
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new Error('Write the date as 2026-11-07.');
  const terms = { game, format, date, bans: [] };
  const { lists, refused } = await readDecklists(
    library,
    terms,
    paths.map((path) => ({ name: basename(path), bytes: readFileSync(path) })),
  );
  const { legality, findings } = checkDecklists(
    library,
    terms,
    lists.map(({ cards }) => cards),
  );
  for (const [at, list] of lists.entries()) {
    const found = findings[at] ?? [];
    const notes = [...list.guesses, ...found.map(({ text, rule }) => (rule ? `${text} (${rule})` : text))];
    console.log(
      json
        ? JSON.stringify({ ...list, findings: found })
        : [`${list.source}: ${sizeOf(list.cards)} cards`, ...notes].join('\n  '),
    );
  }
  if (!json) console.log(legality);
  for (const { source, why } of refused) console.error(`${source} was refused. ${why}`);
  process.exitCode = refused.length > 0 ? 2 : Number(findings.flat().some(({ isFault }) => isFault));
}
