import { checkCard } from '../../engine/check/check';
import type { CardCheck, Finding, LayerPart } from '../../engine/check/types';
import { makeScenarioFile } from '../../engine/scenario/file';
import type { GameName } from '../../engine/scenario/types';
import { obstacleLines } from './read';

interface Options {
  readonly name?: string;
  readonly type: string;
  readonly text: string;
  readonly json?: boolean;
}

export function lintCard(game: GameName, { name, type, text, json }: Options): void {
  // A shell passes a typed \n as two characters.
  const check = checkCard({ game, name, type, text: text.replaceAll('\\n', '\n') });
  if ('status' in check) throw new Error(check.error);
  console.log(json ? JSON.stringify(check) : inWords(check));
  process.exitCode = check.problems.length > 0 ? 1 : 0;
}

function inWords({ parts, problems, remarks, sentences, characteristicDefining, notDefining }: CardCheck): string {
  return [
    ...sentences.flatMap(({ text, obstacle }) =>
      obstacle ? [`Not understood, and so not checked: “${text}”`, ...obstacleLines(obstacle)] : [],
    ),
    ...(parts.length > 0 ? parts.map(partLine) : ['Nothing that was understood acts in the layers.']),
    ...(characteristicDefining ? ['It has a characteristic-defining ability.'] : []),
    ...notDefining,
    ...problems.flatMap((problem) => findingLines('Problem', problem)),
    ...remarks.flatMap((remark) => findingLines('Remark', remark)),
  ].join('\n');
}

function partLine({ layer, effect, reads }: LayerPart): string {
  const read = reads.map(({ what, layer: from }) => `${what} (${from})`).join(', ');
  return `Layer ${layer}: ${effect}.${read && ` It reads ${read}.`}`;
}

function findingLines(title: string, { message, rules, wordings = [], board }: Finding): string[] {
  return [
    `\n${title}: ${message} [${rules.join(', ')}]`,
    ...wordings.map((wording) => `  This works: ${wording}`),
    ...(board ? ['  This board shows it:', makeScenarioFile(board).trimEnd().replace(/^/gm, '    ')] : []),
  ];
}
