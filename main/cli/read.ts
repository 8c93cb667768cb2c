import { didYouMean } from '../../engine/core/names';
import type { CardReading, Obstacle } from '../../engine/core/result';
import { cardNames, explainCard, readCard } from '../../engine/scenario/cards';
import type { GameName } from '../../engine/scenario/types';
import { openShelves } from '../library/shelves';

interface Options {
  readonly all?: boolean;
  readonly json?: boolean;
  readonly library: string;
}

export function showReadings(game: GameName, name: string, { all = false, json, library }: Options): void {
  if (all === (name !== '')) throw new Error("Give either a card's name or --all.");
  const shelves = openShelves(library);
  for (const wanted of all ? cardNames(game, shelves) : [name]) {
    // Finding obstacles reads a card several times more, which is too slow for a whole pool.
    const card = all ? readCard(game, wanted, shelves) : explainCard({ game }, wanted, shelves);
    if (!card) throw new Error(`No card is called "${wanted}".${didYouMean(wanted, cardNames(game, shelves))}`);
    console.log(json ? JSON.stringify(card) : inWords(card));
  }
}

function inWords({ name, by, sentences }: CardReading): string {
  const lines = sentences.flatMap(({ text, reading, obstacle }) =>
    text === reading
      ? [`  ${text}`]
      : [`  ${text}`, `    → ${reading ?? 'not understood'}`, ...obstacleLines(obstacle).map((line) => `    ${line}`)],
  );
  return [
    `${name}${by === 'built-in' ? ' (built in)' : ''}`,
    ...(lines.length > 0 ? lines : ['  No abilities.']),
    '',
  ].join('\n');
}

export function obstacleLines(obstacle: Obstacle | undefined): string[] {
  const meanings = obstacle?.kind === 'ambiguous' ? obstacle.meanings : [];
  return obstacle ? [`  ${obstacle.message}`, ...meanings.map((meaning) => `  - ${meaning}`)] : [];
}
