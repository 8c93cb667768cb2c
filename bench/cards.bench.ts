/** With the real card files imported: times each case in ../shared/cases, warm, and reading the Magic pool. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardNames, readCard } from '../engine/scenario/cards';
import { parseScenarios } from '../engine/scenario/file';
import { ruleOn } from '../engine/scenario/rule';
import { GAMES } from '../engine/scenario/types';
import { SHARED, withSharedLibrary } from './shared-library';
import { percentile, report, timed } from './timing';

const ROUNDS = 15;

withSharedLibrary((shelves) => {
  for (const game of GAMES) {
    const folder = join(SHARED, 'cases', game);
    const cases = readdirSync(folder).flatMap((file) => parseScenarios(readFileSync(join(folder, file), 'utf8')));
    const rounds = Array.from({ length: ROUNDS }, () =>
      cases.map(({ scenario }) => timed(() => ruleOn(scenario, shelves))),
    );
    const times = cases.map((_, index) =>
      percentile(
        rounds.map((round) => round[index] ?? 0),
        0.5,
      ),
    );
    const figures = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1));
    console.log(
      `${game}, ${cases.length} cases: median ${figures[0]} ms, 95th percentile ${figures[1]} ms (target 10), slowest ${figures[2]} ms`,
    );
  }
  const names = cardNames('magic', shelves);
  report(
    `Reading all ${names.length} Magic cards`,
    timed(() => names.map((name) => readCard('magic', name, shelves))),
    30_000,
  );
});
