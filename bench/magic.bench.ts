/** Times Magic's layers, and with a library imported, the shared cases and the reader. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import { gameOf } from '../engine/core/timing/context';
import { run } from '../engine/core/timing/driver';
import { magic } from '../engine/magic/engine';
import { applyLayers } from '../engine/magic/layers/loop';
import { rule } from '../engine/scenario/rule';
import { NO_LIBRARY } from '../engine/scenario/types';
import { defaultLibraryFolder, openShelves } from '../main/library/shelves';

const CASES = '../shared/cases/magic';

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;
}

function report(what: string, milliseconds: number, target: number): void {
  console.log(`${what.padEnd(58)}${`${milliseconds.toFixed(2)} ms`.padEnd(16)}target: ${target} ms`);
}

/** Each run has objects of its own, so that nothing worked out for one object is remembered for the next. */
function timeLayers(creatures: number, anthems: number, runs: number, target: number): void {
  const board = [
    ...Array.from({ length: creatures }, (_, n) => ({ id: `bears-${n}`, card: 'Grizzly Bears' })),
    ...Array.from({ length: anthems }, (_, n) => ({ id: `anthem-${n}`, card: 'Glorious Anthem' })),
  ];
  const game = gameOf(run(magic, { game: 'magic', board }, NO_LIBRARY.magic).start);
  const times = Array.from({ length: runs }, () => {
    const objects = new Map(Array.from(game.state.objects, ([id, object]) => [id, { ...object }]));
    let total = 0;
    const time = timed(() => {
      const view = applyLayers(game, { ...game.state, objects });
      for (const object of objects.values()) total += view.traitsOf(object).power ?? 0;
    });
    if (total !== creatures * (2 + anthems)) throw new Error(`The creatures' total power came to ${total}.`);
    return time;
  });
  report(`Layers, ${creatures} creatures and ${anthems} anthems (median)`, percentile(times, 0.5), target);
}

timeLayers(40, 20, 500, 2);
timeLayers(400, 200, 15, 100);

const shelves = openShelves(process.argv[2] ?? defaultLibraryFolder());
const pool = shelves.magic.names().flatMap((name) => shelves.magic.find(name) ?? []);
if (pool.length === 0) console.log('Import the Magic cards to time the cases and the reader as well.');

if (pool.length > 0 && existsSync(CASES)) {
  const cases = readdirSync(CASES).flatMap((file) =>
    parseAllDocuments(readFileSync(`${CASES}/${file}`, 'utf8')).map((one): unknown => one.toJS()),
  );
  const medians = cases.map((scenario) =>
    percentile(
      Array.from({ length: 11 }, () => timed(() => rule(scenario, shelves))),
      0.5,
    ),
  );
  report(`A shared case, warm (95th percentile of ${cases.length})`, percentile(medians, 0.95), 10);
}

if (pool.length > 0)
  report(
    `Reading all ${pool.length} cards`,
    timed(() => pool.map((card) => magic.cards.read(card))),
    30_000,
  );
